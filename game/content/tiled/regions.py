"""Which parts of a map a hero can walk between, for any choice of open doors."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from math import ceil, floor, hypot

import numpy as np
from numpy.typing import NDArray

from game.content.level import Area, Corners, Point, Wall

Cell = tuple[int, int]

_CELL = 16
_BODY = 14
"""The radius of the walker. With the cell's size, it matches the paths that enemies and bots find."""
_WALL, _FLOOR = -2, -1
_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]


class Regions:
    """Splits the ground into stretches of floor and doorways, and notes which of them touch."""

    def __init__(self, ground: Area, walls: Sequence[Wall], doors: Sequence[Area]) -> None:
        left, top, right, bottom = ground.bounds
        self._left, self._top = floor(left / _CELL) - 1, floor(top / _CELL) - 1
        shape = ceil(right / _CELL) - self._left + 1, ceil(bottom / _CELL) - self._top + 1
        self._kinds = np.full(shape, _WALL)
        """For each cell: wall, floor, or the number of its door. The rim is wall."""
        self._kinds[1:-1, 1:-1] = _FLOOR
        for number, door in enumerate(doors):
            self._paint(door.corners, number)
        for wall in walls:
            self._paint(wall.corners, _WALL)
        self._region: dict[Cell, int] = {}
        self._door: list[int] = []
        self._touching: list[dict[int, None]] = []
        self._label()

    def at(self, point: Point) -> set[int]:
        """The region of the nearest place to stand, if one is near."""
        x, y = floor(point[0] / _CELL) - self._left, floor(point[1] / _CELL) - self._top
        near = [(x + dx, y + dy) for dx, dy in [(0, 0), *_AROUND] if (x + dx, y + dy) in self._region]
        near.sort(key=lambda cell: hypot(*np.subtract(self._centre(cell), point)))
        return {self._region[cell] for cell in near[:1]}

    def under(self, area: Area) -> set[int]:
        left, top, right, bottom = area.bounds
        xs, ys = self._span(left, right, 0), self._span(top, bottom, 1)
        inside = (c for x in xs for y in ys if (c := (x, y)) in self._region)
        return {self._region[c] for c in inside if area.contains(self._centre(c))} or self.at(area.centre)

    def reach(self, origins: Collection[int], shut: Collection[int]) -> list[int]:
        """The regions that can be walked to without passing a shut door, nearest first."""
        found = sorted(origins)
        seen = set(found)
        for region in found:
            fresh = [r for r in self._touching[region] if r not in seen and self._door[r] not in shut]
            seen.update(fresh)
            found += fresh
        return found

    def _centre(self, cell: Cell) -> Point:
        return (cell[0] + self._left + 0.5) * _CELL, (cell[1] + self._top + 0.5) * _CELL

    def _span(self, low: float, high: float, axis: int) -> range:
        """The cells along an axis whose centres lie strictly between two coordinates."""
        origin = (self._left, self._top)[axis]
        first, last = floor(low / _CELL + 0.5) - origin, ceil(high / _CELL - 0.5) - origin
        return range(max(first, 1), min(last, self._kinds.shape[axis] - 1))

    def _paint(self, corners: Corners, kind: int) -> None:
        left, top, right, bottom = Area(corners).bounds
        xs, ys = self._span(left - _BODY, right + _BODY, 0), self._span(top - _BODY, bottom + _BODY, 1)
        if not (xs and ys):
            return
        x, y = (np.array(xs)[:, None] + self._left + 0.5) * _CELL, (np.array(ys) + self._top + 0.5) * _CELL
        covered: NDArray[np.bool_] = np.ones((len(xs), len(ys)), bool)
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
            covered &= (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > -_BODY * hypot(x2 - x1, y2 - y1)
        self._kinds[xs.start : xs.stop, ys.start : ys.stop][covered] = kind

    def _label(self) -> None:
        kinds = self._kinds.tolist()
        for x, y in np.argwhere(self._kinds != _WALL).tolist():
            if (x, y) not in self._region:
                region = len(self._door)
                self._door.append(kinds[x][y])
                self._touching.append({})
                for other in self._fill((x, y), region, kinds):
                    self._touching[region][other] = self._touching[other][region] = None

    def _fill(self, first: Cell, region: int, kinds: list[list[int]]) -> Iterator[int]:
        """Labels one region, and yields the earlier ones that it touches."""
        labels, kind, frontier = self._region, self._door[region], deque([first])
        labels[first] = region
        while frontier:
            x, y = frontier.popleft()
            for dx, dy in _AROUND:
                cell = x + dx, y + dy
                label = labels.get(cell)
                if label is None and kinds[x + dx][y + dy] == kind:
                    labels[cell] = region
                    frontier.append(cell)
                elif label is not None and label != region:
                    yield label
