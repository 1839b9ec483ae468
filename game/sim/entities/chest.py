"""Chests."""

from collections.abc import Iterable
from typing import Self

from game.content.level import Level
from game.content.loot_drops import loot_drops
from game.scene import entities as scene
from game.sim.entities.dropped_loot import drop_loot
from game.sim.happenings import Milestone
from game.sim.rewards.claims import is_claimed
from game.sim.rewards.loot import Loot
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class Chest(Entity, kw_only=True):
    """Whoever opens it, it gives every player a roll of its loot table."""

    kind = "chest"
    static = True
    persistent = True
    use_margin = 20.0

    loot: str
    after: str | None = None
    """It is locked until this encounter is beaten."""
    behind: str | None = None
    """No hero can get to it before this encounter is beaten."""
    opened_at: int | None = None

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for each in level.chests:
            x, y = map(float, each.at)
            yield cls(
                id=f"{cls.kind} {x},{y}",
                position=(x, y),
                loot=each.loot,
                after=each.after,
                behind=each.behind,
            )

    def appearance(self, run: RunState) -> scene.Entity:
        loot = run.rules.all(Loot).get(self.loot)
        look = loot.chest if loot else ""
        return scene.Entity(
            self.position, prop="chest", name=look, state=self._state(run), since=self.opened_at
        )

    def prompt(self, run: RunState) -> str | None:
        return "Open" if self._state(run) == "shut" else None

    def use(self, hero: Fighter) -> None:
        run = hero.run
        self.opened_at = run.tick
        drop_loot(run, self.loot, self.position, self.id)
        run.entities.wake()
        run.play_level_cue(loot_drops(run.rules.library).chest_cue, self.position)
        run.event_queue.add(Milestone, hero.id, "chest_opened", self.loot)

    def _state(self, run: RunState) -> str:
        if self.opened_at is not None or is_claimed(run, self.id):
            return "open"
        return "shut" if run.level_state.is_past(self.after) else "locked"
