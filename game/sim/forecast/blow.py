"""One hit that is on its way, with the exact ground that it will cover."""

from functools import lru_cache
from math import sqrt

from msgspec import Struct

from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, cross, dot, vector_between
from game.sim.physics.polygon import Polygon
from game.sim.physics.swept_area import SweptArea, simplified

_PLACES_TRIED = 24


class Blow(Struct, frozen=True):
    """The warnings show these. The AI and the bots go by `Threat`, which is rougher and cheaper."""

    owner: int
    origin: Vec
    direction: Vec
    shape: Extent | SweptArea
    ticks: float
    """Until it begins to land. It is negative once it has."""
    progress: float
    """From 0 when it is announced to 1 when it lands."""
    blockable: bool = True
    lasts: float = 0.0
    """Ticks from its beginning to its end."""
    travel: float = 0.0
    """How far an extent moves along `direction` in that time."""
    flown: float | None = None
    """For a projectile in straight flight, the ticks since its launch."""
    sheltered: bool = True
    """Whether a wall between its origin and a fighter stops it."""

    def outline(self) -> tuple[Vec, ...] | None:
        """From its origin, with x along its direction. None for a circle."""
        if isinstance(self.shape, SweptArea):
            return self.shape.outline
        return None if self.shape.is_circle and not self.travel else _outline(self.shape, round(self.travel))

    def arrival(self, centre: Vec, radius: float) -> float | None:
        """Ticks until it reaches a body that stays where it is. None if it never does."""
        offset, shape = vector_between(self.origin, centre), self.shape
        ahead, aside = dot(self.direction, offset), cross(self.direction, offset)
        if isinstance(shape, SweptArea):
            share = shape.first_touch((ahead, aside), radius)
        elif not self.travel:
            share = 0.0 if shape.touches(self.origin, self.direction, centre, radius) else None
        elif shape.is_circle:
            room = (shape.radius + radius) * (shape.radius + radius) - aside * aside
            half = sqrt(max(room, 0.0))
            is_met = room >= 0 and -half <= ahead <= self.travel + half
            share = max(ahead - half, 0.0) / self.travel if is_met else None
        else:
            shares = (each / _PLACES_TRIED for each in range(_PLACES_TRIED + 1))
            places = ((each, add_scaled(self.origin, self.direction, each * self.travel)) for each in shares)
            share = next(
                (each for each, at in places if shape.touches(at, self.direction, centre, radius)), None
            )
        return None if share is None else self.ticks + share * self.lasts


@lru_cache(maxsize=1024)
def _outline(extent: Extent, travel: float) -> tuple[Vec, ...]:
    corners = extent.corners((0.0, 0.0), (1.0, 0.0))
    if not travel:
        return tuple(corners)
    return simplified(Polygon([*corners, *((x + travel, y) for x, y in corners)]).corners)
