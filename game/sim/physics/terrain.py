"""The walls of a level. pymunk finds those that are near; each answer is then worked out by `Polygon`."""

import weakref
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import ceil, floor, inf

import numpy as np
import pymunk

from game.content.level import Wall
from game.sim.physics.bodies import Floats
from game.sim.physics.geometry import Vec, add_scaled, distance, length, vector_between
from game.sim.physics.polygon import Polygon

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

MAX_SLIDE = 4000.0
"""The farthest that a body is carried at once, which bounds the work."""

_TALL, _LOW = 1, 2
_ANY_WALL = pymunk.ShapeFilter(mask=_TALL | _LOW)
_TALL_WALL = pymunk.ShapeFilter(mask=_TALL)

_FARTHEST_LOOK = 200.0
_PUSHES = 4
_SKIN = 1e-6
# pymunk is asked about this much more than is needed, so that its rounding never decides.
_SLACK = 0.01
# The walls near each square of this size are listed once.
_SQUARE = 64
_MAX_SQUARES = 8192
# The open space round each cell of this size is measured once.
_CELL = 16.0
_HALF_A_DIAGONAL = _CELL * 0.71
_MAX_CELLS = 32_768
_ROWS = (1 << 30) + 1009  # A cell is its column times this, plus its row.


class Terrain:
    """Answers questions about a fixed set of walls. Its pymunk space is never stepped.

    If the walls begin with those of a `base`, the two share their polygons.
    """

    def __init__(self, walls: Sequence[Wall], base: "Terrain | None" = None) -> None:
        self.walls = walls
        shared: list[Polygon] = base._by_wall if base else []
        self._by_wall: list[Polygon] = [*shared, *(Polygon(wall.corners) for wall in walls[len(shared) :])]
        self._space = pymunk.Space()
        # A cached space that lasts into the interpreter's last moments crashes it, so let go of it at exit.
        weakref.finalize(self, vars(self).clear)
        polygons: dict[pymunk.Shape, Polygon] = {}
        for wall, polygon in zip(walls, self._by_wall, strict=True):
            shape = pymunk.Poly(self._space.static_body, wall.corners)
            shape.filter = pymunk.ShapeFilter(categories=_LOW if wall.low else _TALL)
            self._space.add(shape)
            polygons[shape] = polygon
        # Of two walls that are equally near, the lower number counts. Recordings depend on this order.
        shapes = self._space.bb_query(pymunk.BB(-inf, -inf, inf, inf), _ANY_WALL)
        self._numbers: dict[pymunk.Shape | None, int] = {shape: number for number, shape in enumerate(shapes)}
        self._polygons = [polygons[shape] for shape in shapes]
        self._boxes = [bounds(polygon.corners) for polygon in self._polygons]
        self._squares: dict[tuple[int, int], list[tuple[float, int]]] = {}
        self._open_radius_of = lru_cache(_MAX_CELLS)(partial(_measure_open_radius, self._space))

    def open_radius(self, point: Vec) -> float:
        """No wall that stops weapons and sight is this near a point. It errs low, and is cheap to ask."""
        return self._open_radius_of(floor(point[0] / _CELL) * _ROWS + floor(point[1] / _CELL))

    def open_radii(self, points: Floats) -> Floats:
        """`open_radius` for each of a row of x and a row of y."""
        columns, rows = np.floor(points / _CELL).astype(np.int64)
        return np.fromiter(
            map(self._open_radius_of, (columns * _ROWS + rows).tolist()), np.float64, len(rows)
        )

    def first_wall(self, start: Vec, end: Vec) -> Vec | None:
        """Where a line first meets a wall that stops weapons and sight."""
        crossed = self._along(start, end, 0, _TALL_WALL)
        share = min((wall.first_contact(start, end, 0) for wall in crossed), default=1.0)
        return add_scaled(start, vector_between(start, end), share) if share < 1 else None

    def wall_normal(self, start: Vec, end: Vec) -> Vec:
        """The way out of the wall at `first_wall`, which must have found one."""
        crossed, way = list(self._along(start, end, 0, _TALL_WALL)), vector_between(start, end)
        share = min(wall.first_contact(start, end, 0) for wall in crossed)
        # Just short of a seam between two walls, the nearer is the one whose face the line meets.
        before = add_scaled(start, way, share - _SLACK / (length(way) or 1.0))
        return min(wall.nearest(before) for wall in crossed)[1]

    def can_see(self, start: Vec, end: Vec) -> bool:
        if not self.walls or distance(start, end) < self.open_radius(start):
            return True
        return self._is_clear(start, end, 0, _TALL_WALL)

    def can_walk(self, start: Vec, end: Vec, radius: float) -> bool:
        return self._is_clear(start, end, radius, _ANY_WALL)

    def walls_along(self, start: Vec, end: Vec, radius: float) -> list[Polygon]:
        """All that come within `radius` of a line, and perhaps a few more, in no particular order."""
        hits = self._space.segment_query(start, end, radius + _SLACK, _ANY_WALL)
        return [self._polygons[self._numbers[hit.shape]] for hit in hits]

    def walls_around(self, box: Box, reach: float) -> list[Polygon]:
        """All that come within `reach` of a box, and perhaps a few more, in no particular order."""
        return [self._polygons[number] for number in self._around(box, reach)]

    def clearance(self, point: Vec, limit: float = _FARTHEST_LOOK) -> float:
        """The distance to the nearest wall, negative inside one, and `limit` at the most."""
        return self._nearest(point, limit)[0]

    def has_room(self, point: Vec, radius: float) -> bool:
        return self._nearest(point, radius)[1] is None

    def slide(self, start: Vec, end: Vec, radius: float) -> Vec:
        """Where a body ends that tries to move from `start` to `end`. At no speed does it pass a wall."""
        stride, at, touched = vector_between(start, end), start, False
        if (far := length(stride)) > MAX_SLIDE:
            return self.slide(start, add_scaled(start, stride, (MAX_SLIDE - 1) / far), radius)
        strides = ceil(far / (radius / 2)) or 1
        for _ in range(strides):
            wanted = add_scaled(at, stride, 1 / strides)
            freed = self.pushed_out(wanted, radius)
            touched |= freed is not wanted
            if freed in (None, at):
                break
            at = freed or at
        # Untouched, the result must be exactly what a body too far from walls to ask would get.
        return at if touched else end

    def pushed_out(self, point: Vec, radius: float) -> Vec | None:
        """The place near a point where a body has room; None if a few pushes find none."""
        for _ in range(_PUSHES):
            gap, outward = self._nearest(point, radius)
            if outward is None:
                return point
            point = add_scaled(point, outward, radius - gap + _SKIN)
        return None

    def _is_clear(self, start: Vec, end: Vec, radius: float, kinds: pymunk.ShapeFilter) -> bool:
        return all(
            wall.first_contact(start, end, radius) == 1 for wall in self._along(start, end, radius, kinds)
        )

    def _along(self, start: Vec, end: Vec, radius: float, kinds: pymunk.ShapeFilter) -> Iterator[Polygon]:
        """The walls that a moving circle may touch. The first mostly settles a question, and comes cheap."""
        first = self._space.segment_query_first(start, end, radius + _SLACK, kinds) if self.walls else None
        if first is not None:
            yield self._polygons[self._numbers[first.shape]]
            for hit in self._space.segment_query(start, end, radius + _SLACK, kinds):
                if hit.shape is not first.shape:
                    yield self._polygons[self._numbers[hit.shape]]

    def _around(self, box: Box, reach: float) -> list[int]:
        (left, top, right, bottom), reach = box, reach + _SLACK
        wider = pymunk.BB(left - reach, top - reach, right + reach, bottom + reach)
        return [self._numbers[shape] for shape in self._space.bb_query(wider, _ANY_WALL)]

    def _nearest(self, point: Vec, limit: float) -> tuple[float, Vec | None]:
        """The distance to the nearest wall within `limit`, and the way from it. Else `limit` and None."""
        (x, y), outward, nearest = point, None, -1
        square = floor(x / _SQUARE), floor(y / _SQUARE)
        if (near := self._squares.get(square)) is None:
            near = self._list_square(square)
        reach = limit + _SLACK
        for at_least, number in near:
            if at_least > reach:
                break
            left, top, right, bottom = self._boxes[number]
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                gap, direction = self._polygons[number].nearest(point, reach)
                if gap < limit or (gap == limit and number < nearest):
                    limit, outward, nearest, reach = gap, direction, number, max(gap, 0.0) + _SLACK
        return limit, outward

    def _list_square(self, square: tuple[int, int]) -> list[tuple[float, int]]:
        """The walls near a square, each after the least that it can be from a point in it; nearest first."""
        x, y, near = square[0] * _SQUARE, square[1] * _SQUARE, []
        for number in self._around((x, y, x + _SQUARE, y + _SQUARE), _FARTHEST_LOOK):
            left, top, right, bottom = self._boxes[number]
            across, down = max(left - x - _SQUARE, x - right, 0), max(top - y - _SQUARE, y - bottom, 0)
            near.append((length((across, down)), number))
        if len(self._squares) >= _MAX_SQUARES:
            self._squares.clear()
        self._squares[square] = near = sorted(near)
        return near


def _measure_open_radius(space: pymunk.Space, cell: int) -> float:
    column, row = divmod(cell + _ROWS // 2, _ROWS)
    centre = (column + 0.5) * _CELL, (row - _ROWS // 2 + 0.5) * _CELL
    wall = space.point_query_nearest(centre, _FARTHEST_LOOK, _TALL_WALL)
    return (wall.distance if wall else _FARTHEST_LOOK) - _HALF_A_DIAGONAL


def bounds(points: Sequence[Vec]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@lru_cache(maxsize=16)
def terrain_of(walls: tuple[Wall, ...]) -> Terrain:
    return Terrain(walls)
