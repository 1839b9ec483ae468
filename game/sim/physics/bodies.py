"""Every fighter's body, as numpy columns with one row for each, in order of id."""

from collections.abc import Sequence
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.geometry import Vec

Floats: TypeAlias = NDArray[np.float64]


def squared_lengths(vectors: Floats) -> Floats:
    """Of a row of x and a row of y."""
    squares = vectors * vectors
    lengths: Floats = squares[0] + squares[1]
    return lengths


class Column:
    """One number, or an x and a y, for each body."""

    def __init__(self, width: int = 1, *, saved: bool = True) -> None:
        self.width: int = width
        self.start: int = sum(column.width for column in COLUMNS)
        self.saved = saved
        COLUMNS.append(self)

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name


COLUMNS: list[Column] = []


class Body:
    """The columns. Those that are not saved follow from the character, its attributes and its tags."""

    position = Column(2)
    velocity = Column(2)
    """From walking, in units a tick."""
    facing = Column(2)
    stick = Column(2)
    """Where a player steers."""
    heading = Column(2)
    """Where to turn when watching no one."""
    displacement = Column(2)
    """Travel that a move has asked for, and that the next unpaused tick will make."""
    target = Column()
    """The id of the fighter it watches, or 0."""
    ring = Column()
    """How far from its target it wants to be."""
    approach = Column()
    """The share of its speed that it spends on getting to that distance."""
    orbit = Column(2)
    """The share spent on circling, as (−share, share), which turns the way to its target sideways."""
    detour = Column()
    """1 while it heads for `waypoint` in place of its target."""
    waypoint = Column(2)

    radius = Column(saved=False)
    mass = Column(saved=False)
    space = Column(saved=False)
    """The share of the rules' personal space that it keeps."""
    speed = Column(saved=False)
    acceleration = Column(saved=False)
    turn = Column(2, saved=False)
    """The cosine and sine of the most that it can turn in a tick."""
    solid = Column(saved=False)
    paused_until = Column(saved=False)


_X, _Y = Body.position.start, Body.position.start + 1
_HEIGHT = sum(column.width for column in COLUMNS)
_SAVED = np.array([column.saved for column in COLUMNS for _ in range(column.width)])


class Bodies:
    """The table of every body's columns, and the row that each id has in it."""

    def __init__(self) -> None:
        self.ids: list[int] = []
        self.rows: dict[int, int] = {}
        self._use(np.zeros((_HEIGHT, 0)))
        self.layout = 0
        """Counts the changes after which row numbers, sizes or targets must be looked up again."""

    def __getitem__(self, column: Column) -> Floats:
        if (view := self._views.get(column)) is None:
            rows = slice(column.start, column.start + 2) if column.width == 2 else column.start
            view = self._views[column] = self.table[rows]
        return view

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own views of the table. A bot that remembers a fighter is copied with its run."""
        return {name: value for name, value in vars(self).items() if name != "_cells"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._use(self.table)

    def add(self, ids: Sequence[int]) -> None:
        if len(ids) == 1 and self.ids and ids[0] > self.ids[-1]:
            # A spawn, which need not look at each of the others.
            self._use(np.hstack([self.table, np.zeros((_HEIGHT, 1))]))
            self.ids, self.rows = [*self.ids, *ids], self.rows | {ids[0]: len(self.ids)}
            self.layout += 1
        else:
            self._arrange(sorted([*self.ids, *ids]))

    def remove(self, ids: Sequence[int]) -> None:
        gone = frozenset(ids)
        self._arrange([number for number in self.ids if number not in gone])

    def number(self, body: int, column: Column) -> float:
        return self._cells[column.start, self.rows[body]]

    def vector(self, body: int, column: Column) -> Vec:
        row, cells, start = self.rows[body], self._cells, column.start
        return cells[start, row], cells[start + 1, row]

    def set(self, body: int, column: Column, value: float | Vec) -> None:
        row, cells, start = self.rows[body], self._cells, column.start
        if isinstance(value, tuple):
            cells[start, row], cells[start + 1, row] = value
        else:
            cells[start, row] = value

    def set_course(self, body: int, ring: float, approach: float, orbit: float, via: Vec | None) -> None:
        row, cells = self.rows[body], self._cells
        cells[Body.ring.start, row], cells[Body.approach.start, row] = ring, approach
        cells[Body.orbit.start, row], cells[Body.orbit.start + 1, row] = -orbit, orbit
        cells[Body.detour.start, row] = via is not None
        if via:
            self.set(body, Body.waypoint, via)

    def between(self, first: int, second: int) -> Vec:
        """The way from one body to another."""
        start, end, cells = self.rows[first], self.rows[second], self._cells
        return cells[_X, end] - cells[_X, start], cells[_Y, end] - cells[_Y, start]

    def near(self, point: Vec, reach: float) -> list[int]:
        """The ids of the bodies that come within `reach` of a point, in order."""
        x, y, limit = self.xs - point[0], self.ys - point[1], self[Body.radius] + reach
        return [self.ids[row] for row in (x * x + y * y <= limit * limit).nonzero()[0].tolist()]

    def save(self, body: int) -> dict[str, list[float]]:
        values = self.table[:, self.rows[body]].tolist()
        return {
            column.name: values[column.start : column.start + column.width]
            for column in COLUMNS
            if column.saved
        }

    def restore(self, body: int, saved: dict[str, list[float]]) -> None:
        target = self.number(body, Body.target)
        self.table[_SAVED, self.rows[body]] = [
            value for column in COLUMNS if column.saved for value in saved[column.name]
        ]
        self.layout += target != self.number(body, Body.target)

    def _use(self, table: Floats) -> None:
        # Movement flattens pairs of rows, which gives a view only of an array in this order.
        self.table = table = np.ascontiguousarray(table)
        self.xs: Floats = table[_X]
        self.ys: Floats = table[_Y]
        self._views: dict[Column, Floats] = {}
        # A memoryview reads and writes single numbers faster than numpy does.
        self._cells = cast("memoryview[float]", table.data)

    def _arrange(self, ids: list[int]) -> None:
        padded = np.hstack([self.table, np.zeros((_HEIGHT, 1))])
        self._use(padded[:, [self.rows.get(number, -1) for number in ids]])
        self.ids, self.rows = ids, {number: row for row, number in enumerate(ids)}
        self.layout += 1
