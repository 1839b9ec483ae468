"""A fighter in the air."""

from collections.abc import Iterable

from game.sim.physics.geometry import Vec, add_scaled, vector_between
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import SavedScope
from game.sim.scripts.step import Script
from game.sim.scripts.threats import threats_in
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState
from game.sim.state.threat import Threat


class Leap(Entity, kw_only=True):
    """Carries a fighter from `position` to its scope's `here`, and then runs a script there."""

    kind = "leap"

    scope: SavedScope
    script: Script
    ticks: int
    top: float
    age: int = 0

    @property
    def owner(self) -> int:
        return self.scope.cast.caster

    @property
    def landing(self) -> Vec:
        return self.scope.here

    @property
    def height(self) -> float:
        """In pixels. The arc peaks late, so that the fall is quicker than the rise."""
        progress = self.age / self.ticks
        eased = progress * (1 + progress) / 2
        return 4 * self.top * eased * (1 - eased)

    def step(self, run: RunState) -> None:
        fighter = run.fighters.get(self.owner)
        if fighter and fighter.paused:
            return
        self.age += 1
        if fighter and run.decides_for(fighter):
            way = vector_between(self.position, self.landing)
            fighter.place(add_scaled(self.position, way, self.age / self.ticks))
        if fighter is None or self.age >= self.ticks:
            run.entities.remove(self)
            if fighter and fighter.alive and run.decides_for(None):
                run_script(self.script, self.scope.resume(run))

    def casting_ability(self) -> str:
        return self.scope.cast.ability

    def threats(self, run: RunState) -> Iterable[Threat]:
        return threats_in(self.script, self.scope.resume(run), self.ticks - self.age, self.age)
