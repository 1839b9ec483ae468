"""The walls of a level. pymunk answers questions about them; its space is never stepped."""

import weakref
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import pymunk

from game.content.level import Wall
from game.sim.geometry import Vec, along, between, distance

_TALL, _LOW = 1, 2
_ANY_WALL = pymunk.ShapeFilter(mask=_TALL | _LOW)
_TALL_WALL = pymunk.ShapeFilter(mask=_TALL)

_FARTHEST_LOOK = 200.0
_PUSHES = 4
_SKIN = 1e-6


class Terrain:
    def __init__(self, walls: Sequence[Wall]) -> None:
        self.walls = walls
        self._space = pymunk.Space()
        # A cached space that lasts into the interpreter's last moments crashes it, so let go of it at exit.
        weakref.finalize(self, vars(self).clear)
        for wall in walls:
            shape = pymunk.Poly(self._space.static_body, wall.corners)
            shape.filter = pymunk.ShapeFilter(categories=_LOW if wall.low else _TALL)
            self._space.add(shape)

    def first_wall(self, start: Vec, end: Vec) -> Vec | None:
        """Where a line first meets a wall that stops blades and sight."""
        hit = self._space.segment_query_first(start, end, 0, _TALL_WALL) if self.walls else None
        return None if hit is None else along(start, between(start, end), hit.alpha)

    def can_see(self, start: Vec, end: Vec) -> bool:
        return self.first_wall(start, end) is None

    def can_walk(self, start: Vec, end: Vec, radius: float) -> bool:
        return not self.walls or self._space.segment_query_first(start, end, radius, _ANY_WALL) is None

    def clearance(self, point: Vec) -> float:
        """The distance to the nearest wall, negative inside one. Beyond a long way it is an underestimate."""
        nearest = self._space.point_query_nearest(point, _FARTHEST_LOOK, _ANY_WALL)
        return _FARTHEST_LOOK if nearest is None else nearest.distance

    def has_room(self, point: Vec, radius: float) -> bool:
        return self._space.point_query_nearest(point, radius, _ANY_WALL) is None

    def slide(self, start: Vec, end: Vec, radius: float) -> Vec:
        """Where a body ends that tries to move from `start` to `end`. At no speed does it pass a wall."""
        strides = ceil(distance(start, end) / (radius / 2)) or 1
        stride, at, touched = between(start, end), start, False
        for _ in range(strides):
            wanted = along(at, stride, 1 / strides)
            freed = self._pushed_out(wanted, radius)
            touched |= freed is not wanted
            at = freed or at
        # Untouched, the result must be exactly what a body too far from walls to ask would get.
        return at if touched else end

    def _pushed_out(self, point: Vec, radius: float) -> Vec | None:
        for _ in range(_PUSHES):
            nearest = self._space.point_query_nearest(point, radius, _ANY_WALL)
            if nearest is None:
                return point
            point = along(point, (nearest.gradient.x, nearest.gradient.y), radius - nearest.distance + _SKIN)
        return None


@lru_cache(maxsize=16)
def terrain_of(walls: tuple[Wall, ...]) -> Terrain:
    return Terrain(walls)
