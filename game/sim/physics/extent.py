"""The size and shape of a piece of ground, apart from where it lies."""

from msgspec import Struct

from game.sim.physics.geometry import (
    Vec,
    add_scaled,
    cross,
    distance,
    dot,
    from_angle,
    length,
    rotate,
    vector_between,
)

_ARC_EDGES = 24


class Extent(Struct, frozen=True, omit_defaults=True):
    """A circle round a point; with an `angle`, a cone from it; or with a `length`, a line from it."""

    radius: float = 0.0
    angle: float = 360.0
    """The cone's whole width, in degrees."""
    length: float = 0.0
    width: float = 0.0

    @property
    def reach(self) -> float:
        """No part of it is farther than this from its origin."""
        return length((self.length, self.width / 2)) if self.length else self.radius

    @property
    def is_circle(self) -> bool:
        return not self.length and self.angle >= 360

    def corners(self, origin: Vec, direction: Vec) -> list[Vec]:
        """Its outline, in which an arc is a row of short edges."""
        if self.length:
            side = self.width / 2
            points = [(0.0, -side), (self.length, -side), (self.length, side), (0.0, side)]
        else:
            angle = min(self.angle, 360.0)
            arc = (from_angle(angle * (step / _ARC_EDGES - 0.5)) for step in range(_ARC_EDGES + 1))
            points = [(0.0, 0.0)] * (angle < 360) + [(x * self.radius, y * self.radius) for x, y in arc]
        return [add_scaled(origin, rotate(direction, point), 1.0) for point in points]

    def touches(self, origin: Vec, direction: Vec, centre: Vec, radius: float) -> bool:
        """Whether a body reaches into it."""
        offset = vector_between(origin, centre)
        ahead, aside = dot(direction, offset), abs(cross(direction, offset))
        if self.length:
            nearest = min(max(ahead, 0.0), self.length), min(aside, self.width / 2)
            return distance(nearest, (ahead, aside)) <= radius
        if length(offset) > self.radius + radius:
            return False
        if self.angle >= 360:
            return True
        edge = from_angle(self.angle / 2)
        if ahead >= edge[0] * length(offset):
            return True
        along = min(max(dot(edge, (ahead, aside)), 0.0), self.radius)
        return distance((edge[0] * along, edge[1] * along), (ahead, aside)) <= radius

    def bounding_circle(self) -> tuple[float, float]:
        """How far ahead of the origin the centre of a circle round it is, and that circle's radius."""
        if self.length:
            return self.length / 2, length((self.length / 2, self.width / 2))
        if self.angle >= 180:
            return 0.0, self.radius
        cosine, sine = from_angle(self.angle / 2)
        if sine >= cosine:
            return self.radius * cosine, self.radius * sine
        return self.radius / (2 * cosine), self.radius / (2 * cosine)
