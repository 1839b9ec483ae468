"""Pots."""

from collections.abc import Iterable
from typing import Self

from game.content.level import Level
from game.scene import entities as scene
from game.sim.entities.loot_droppers import drop_pot_loot
from game.sim.entities.pickup import drop_item, roll_drop
from game.sim.state.dangers import Circle
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class Pot(Entity, kw_only=True):
    """It breaks at a touch, and drops its `item`, or else what the rules' `pot_drop` rolls."""

    kind = "pot"
    static = True
    persistent = True

    item: str | None = None
    broken: bool = False

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for each in level.pots:
            x, y = map(float, each.at)
            yield cls(id=f"{cls.kind} {x},{y}", position=(x, y), item=each.item)

    def appearance(self, run: RunState) -> scene.Entity:
        return scene.Entity(self.position, prop="pot", state="broken" if self.broken else "whole")

    def shape(self, run: RunState) -> Circle | None:
        return None if self.broken else Circle(self.position, run.rules.combat.levels.pot_radius)

    def can_break(self) -> bool:
        return not self.broken

    def shatter(self, breaker: Fighter) -> None:
        run = breaker.run
        self.broken = True
        run.entities.wake()
        run.play_level_cue(run.rules.combat.levels.pot_cue, self.position)
        if self.item:
            drop_item(run, self.item, self.position)
        else:
            roll_drop(breaker, run.rules.combat.levels.pot_drop, self.position)
        if run.decides_for(None):
            drop_pot_loot(run, self.id, self.position)
