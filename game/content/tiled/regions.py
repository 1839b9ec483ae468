"""Which parts of a map a hero can walk between, for any choice of open doors."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

import numpy as np

from game.content.level import Area, Corners, Point, Wall

_CELL = 4
_WALKER_RADIUS = 12
"""The radius of the walker: half a cell less than a hero's, so that any gap that a hero fits holds a cell."""
_MAX_STANDING_DISTANCE = 24
"""How far an object may be from the nearest walkable cell."""
_WALL, _FLOOR = -2, -1


class Span(NamedTuple):
    """Cells of one column that are all floor, or all one door's. `bottom` is the first row past it."""

    top: int
    bottom: int
    kind: int
    number: int


class Regions:
    """Splits the ground into stretches of floor and doorways, and notes which of them touch."""

    def __init__(self, ground: Area, walls: Sequence[Wall], doors: Sequence[Area]) -> None:
        left, top, right, bottom = ground.bounds
        self._left, self._top = floor(left / _CELL) - 1, floor(top / _CELL) - 1
        shape = ceil(right / _CELL) - self._left + 1, ceil(bottom / _CELL) - self._top + 1
        self._kinds = np.full(shape, _WALL, np.int16)
        """For each cell: wall, floor, or the number of its door. The rim is wall."""
        self._kinds[1:-1, 1:-1] = _FLOOR
        for number, door in enumerate(doors):
            self._paint(door.corners, number)
        for wall in walls:
            self._paint(wall.corners, _WALL)
        self._columns: list[list[Span]] = []
        self._parent: list[int] = []
        """For each span, another of its region. The one that is its own parent numbers the region."""
        self._door: list[int] = []
        self._touching: dict[int, dict[int, None]] = {}
        self._label()

    def at(self, point: Point) -> set[int]:
        """The region of the nearest place to stand, if one is near."""
        x, y = point
        nearest: tuple[float, int] | None = None
        columns = self._range(x - _MAX_STANDING_DISTANCE, x + _MAX_STANDING_DISTANCE, 0)
        for across, column in sorted((abs(self._centre(column, 0) - x), column) for column in columns):
            if nearest and across > nearest[0]:
                break
            for span in self._spans(column, y - _MAX_STANDING_DISTANCE, y + _MAX_STANDING_DISTANCE):
                top, bottom = self._centre(span.top, 1), self._centre(span.bottom - 1, 1)
                found = hypot(across, max(top - y, y - bottom, 0)), span.number
                nearest = min(found, nearest or found)
        return {self._region(nearest[1])} if nearest else set()

    def under(self, area: Area) -> set[int]:
        columns, tops, bottoms = self._slices(area.corners, 0)
        spans = (span for each in zip(columns, tops, bottoms, strict=True) for span in self._spans(*each))
        return {self._region(span.number) for span in spans} or self.at(area.centre)

    def reach(self, origins: Collection[int], shut: Collection[int]) -> list[int]:
        """The regions that can be walked to without passing a shut door, nearest first."""
        found = sorted(origins)
        seen = set(found)
        for region in found:
            fresh = [r for r in self._touching.get(region, ()) if r not in seen and self._door[r] not in shut]
            seen.update(fresh)
            found += fresh
        return found

    def _centre(self, cell: int, axis: int) -> float:
        return (cell + (self._left, self._top)[axis] + 0.5) * _CELL

    def _range(self, low: float, high: float, axis: int) -> range:
        """The cells along an axis whose centres lie strictly between two coordinates."""
        origin = (self._left, self._top)[axis]
        first, last = floor(low / _CELL + 0.5) - origin, ceil(high / _CELL - 0.5) - origin
        return range(max(first, 1), min(last, self._kinds.shape[axis] - 1))

    def _spans(self, column: int, top: float, bottom: float) -> list[Span]:
        rows = self._range(top, bottom, 1)
        return _overlapping(self._columns[column], rows.start, rows.stop) if rows else []

    def _slices(self, corners: Corners, margin: float) -> tuple[range, list[float], list[float]]:
        """The columns that a shape covers once it is thickened, and its top and bottom in each."""
        left, top, right, bottom = Area(corners).bounds
        columns = self._range(left - margin, right + margin, 0)
        x = (np.array(columns) + self._left + 0.5) * _CELL
        tops, bottoms = np.full(len(x), top - margin), np.full(len(x), bottom + margin)
        for (x1, y1), (across, down) in _outward(corners):
            if down:
                limit = y1 + (margin * hypot(across, down) - (x - x1) * across) / down
                if down > 0:
                    bottoms = np.minimum(bottoms, limit)
                else:
                    tops = np.maximum(tops, limit)
        return columns, np.minimum(tops, bottom + margin).tolist(), np.maximum(bottoms, top - margin).tolist()

    def _paint(self, corners: Corners, kind: int) -> None:
        columns, tops, bottoms = self._slices(corners, _WALKER_RADIUS)
        if columns and (rows := self._range(min(tops), max(bottoms), 1)):
            y = (np.array(rows) + self._top + 0.5) * _CELL
            covered = (y > np.array(tops)[:, None]) & (y < np.array(bottoms)[:, None])
            self._kinds[columns.start : columns.stop, rows.start : rows.stop][covered] = kind

    def _label(self) -> None:
        """Joins each span to those of its kind that it touches, also at a corner."""
        kinds, contacts, last = self._kinds, [], list[Span]()
        for column, differs in enumerate([True, *(kinds[1:] != kinds[:-1]).any(axis=1).tolist()]):
            if differs:
                spans = list(self._new_spans(column))
                for index, span in enumerate(spans):
                    above = [each for each in spans[index - 1 : index] if each.bottom == span.top]
                    for other in above + _overlapping(last, span.top - 1, span.bottom + 1):
                        if other.kind == span.kind:
                            first, second = sorted((self._region(span.number), self._region(other.number)))
                            self._parent[second] = first
                        else:
                            contacts.append((span.number, other.number))
                last = spans
            self._columns.append(last)
        for first, second in (map(self._region, pair) for pair in contacts):
            self._touching.setdefault(first, {})[second] = self._touching.setdefault(second, {})[first] = None

    def _new_spans(self, column: int) -> Iterator[Span]:
        kinds = self._kinds[column]
        for top, bottom in pairwise((np.flatnonzero(kinds[1:] != kinds[:-1]) + 1).tolist()):
            if (kind := kinds.item(top)) != _WALL:
                yield Span(top, bottom, kind, len(self._parent))
                self._parent.append(len(self._parent))
                self._door.append(kind)

    def _region(self, span: int) -> int:
        parent = self._parent
        while parent[span] != span:
            parent[span] = parent[parent[span]]
            span = parent[span]
        return span


def _overlapping(spans: list[Span], top: int, bottom: int) -> list[Span]:
    first = bisect_right(spans, top, key=lambda span: span.bottom)
    return spans[first : bisect_left(spans, bottom, key=lambda span: span.top)]


def _outward(corners: Corners) -> Iterator[tuple[Point, Point]]:
    """Corners, with directions that lead away from the shape: across each side, and out of each corner."""
    sides = [(start, end) for start, end in pairwise((*corners, corners[0])) if start != end]
    normals = [
        ((y2 - y1) / (size := hypot(x2 - x1, y2 - y1)), (x1 - x2) / size) for (x1, y1), (x2, y2) in sides
    ]
    for index, (corner, _) in enumerate(sides):
        (x1, y1), (x2, y2) = normals[index - 1], normals[index]
        yield corner, (x2, y2)
        yield corner, (x1 + x2, y1 + y2)
