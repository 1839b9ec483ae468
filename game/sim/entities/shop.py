"""The merchants that a map places."""

from collections.abc import Iterable
from math import inf
from typing import Self

from game.content.level import Level
from game.content.merchants import Merchant
from game.scene import entities as scene
from game.sim.happenings import Milestone
from game.sim.physics.geometry import distance
from game.sim.players.dialogue import say
from game.sim.rewards.shop import roll_stock
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class Shop(Entity, kw_only=True):
    """A merchant in the world. Using it opens a player's shop screen, and trades come back as commands."""

    kind = "shop"
    phase = "level"
    static = True
    persistent = True
    use_margin = 36.0

    merchant: str
    loot: str | None = None
    dialogue: str | None = None
    """What is still to be said to the first hero who comes near."""
    after: str | None = None
    """The merchant appears once this encounter is beaten."""
    behind: str | None = None
    """No hero can get to it before this encounter is beaten."""

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for each in level.merchants:
            x, y = map(float, each.at)
            yield cls(
                id=f"{cls.kind} {x},{y}",
                position=(x, y),
                merchant=each.merchant,
                loot=each.loot,
                dialogue=each.dialogue,
                after=each.after,
                behind=each.behind,
            )

    def step(self, run: RunState) -> float | None:
        if self.dialogue and any(map(self.serves, run.heroes)):
            say(run, self.dialogue)
            self.dialogue = None
        return None if self.dialogue else inf

    def appearance(self, run: RunState) -> scene.Entity | None:
        merchant = self._present(run)
        return scene.Entity(self.position, prop="merchant", name=merchant.sprite) if merchant else None

    def prompt(self, run: RunState) -> str | None:
        return "Trade" if self._present(run) and run.encounter.name is None else None

    def use(self, hero: Fighter) -> None:
        run = hero.run
        if (merchant := self._present(run)) and (player := run.player_of(hero)):
            roll_stock(run, player, self.id, merchant, self.loot or merchant.stock)
            run.event_queue.add(Milestone, hero.id, "shop_opened", self.id)

    def serves(self, hero: Fighter) -> bool:
        """Whether this hero may trade now: alive, near, and between fights."""
        merchant = self._present(hero.run)
        is_near = merchant is not None and distance(hero.position, self.position) <= merchant.reach
        return is_near and hero.alive and hero.run.encounter.name is None

    def _present(self, run: RunState) -> Merchant | None:
        is_due = run.level_state.is_past(self.after)
        return run.rules.all(Merchant).get(self.merchant) if is_due else None
