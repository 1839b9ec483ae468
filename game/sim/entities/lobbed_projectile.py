"""Things that are thrown over everything, to a place."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from game.scene import entities as scene
from game.scene import values
from game.sim.entities.projectile import Projectile
from game.sim.physics.geometry import Vec, add_scaled, distance, vector_between
from game.sim.state.dangers import Circle, GroundDanger
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class LobbedProjectile(Projectile, kw_only=True):
    """Its `position` is the ground beneath it. It touches nothing until it lands."""

    landing: Vec
    flight_ticks: int

    @classmethod
    def step_all(cls, run: RunState, projectiles: Sequence[Self]) -> None:
        for each in projectiles:
            if each in run.entities:
                each._fly(run)

    @property
    def height(self) -> float:
        progress = self.age / self.flight_ticks
        return (4 * self.definition.height * progress + self.definition.thrown_from) * (1 - progress)

    def appearance(self, run: RunState) -> scene.Entity:
        return replace(
            super().appearance(run),
            radius=values.length(self.shape(run).radius),
            height=values.length(self.height),
            landing=values.point(self.landing),
            since=run.tick - self.age,
            until=run.tick - self.age + self.flight_ticks,
        )

    def shape(self, run: RunState) -> Circle:
        return Circle(self.landing, self.definition.blast_radius(run.rules.library))

    def moving_danger(self, run: RunState) -> None:
        return None

    def ground_danger(self, run: RunState) -> GroundDanger:
        left = self.flight_ticks - self.age
        damages = bool(self.payload.specs) or self.definition.harms(run.rules.library)
        return GroundDanger(self.shape(run).area(), "warning", self.age, left, left + 1, damages, self.team)

    def _fly(self, run: RunState) -> None:
        start, left = self.position, self.flight_ticks - self.age
        self.position = add_scaled(start, vector_between(start, self.landing), 1 / left)
        self.flown, self.age = self.flown + distance(start, self.position), self.age + 1
        if self.definition.on_period:
            self._run_on_period(run)
        if left > 1 or self not in run.entities:
            return
        self.position = self.landing
        self._strike(run, self.landing)
        self.end(run)

    def _stop_at(self, impact: Vec) -> None:
        """It stays where it has landed."""

    def _reflect(self, defender: Fighter, owner: Fighter | None) -> None:
        """A perfect block only stops it."""
