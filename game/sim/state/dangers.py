"""The shapes and dangers that entities and montage windows describe, for bots, the AI and the inspector."""

from typing import Literal

from msgspec import Struct

from game.content.level import Area
from game.sim.physics.geometry import Vec, add_scaled, from_angle

_OCTAGON = [add_scaled((0, 0), from_angle(22.5 + 45 * side), 1 / from_angle(22.5)[0]) for side in range(8)]


class Circle(Struct, frozen=True):
    """A circle on the ground."""

    centre: Vec
    radius: float

    def area(self) -> Area:
        """An octagon round it."""
        return Area(tuple(add_scaled(self.centre, corner, self.radius) for corner in _OCTAGON))


class MovingDanger(Struct, frozen=True):
    """Something that flies in a straight line, and harms those who are not on its team."""

    owner: int
    team: str
    position: Vec
    direction: Vec
    radius: float
    speed: float
    """In units a second."""
    range: float
    """How much farther it can go."""
    blockable: bool


class GroundDanger(Struct, frozen=True):
    """Ground that affects whoever stands on it, now or from time to time."""

    area: Area
    phase: Literal["idle", "warning", "active"]
    age: int
    """Ticks since the phase began."""
    until_active: int | None
    """Ticks: 0 while it is active, None while it is switched off."""
    until_idle: int | None
    """Ticks until the present or coming active phase ends; None if that is not in sight."""
    damages: bool
    """False if it only hinders."""
    spares: str | None = None
    """The team that it does not affect."""
