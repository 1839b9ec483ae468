"""Paths round walls, from flow fields that everyone who chases the same spot shares."""

from functools import cache, lru_cache
from itertools import filterfalse
from math import floor

from game.sim.geometry import Vec, distance
from game.sim.terrain import Terrain

Cell = int
"""A column and a row as one number, which sorts by column and then by row."""

CELL = 16
_ROWS = (1 << 32) + 1009  # more than any map has, and odd so that columns do not collide in a dict
_STRAIGHT, _DIAGONAL = 10, 14
_STEPS = (
    (_STRAIGHT, (-_ROWS, -1, 1, _ROWS)),
    (_DIAGONAL, (-_ROWS - 1, -_ROWS + 1, _ROWS - 1, _ROWS + 1)),
)
_FARTHEST_GOAL = 150 * CELL
_LONGEST_PATH = _FARTHEST_GOAL // CELL * _STRAIGHT
# Ample for any room; it bounds the search for a way that does not exist, on a floor with no edge.
_MOST_CELLS = 20_000
_MOST_GRIDS, _MOST_FIELDS = 12, 24  # kept; a field over a whole level is about a megabyte
_LOOK_AHEAD = 6
# A little slimmer than the body, so that one that leans on a wall still finds a way along it.
SLIMMING = 0.75


class Grid:
    """Where a body of one size can stand. Cells are looked at only when a path comes near them."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.terrain, self.radius = terrain, radius
        room = max(radius, CELL * 0.75)
        self.is_open = cache(lambda cell: terrain.has_room(_centre(cell), room))

    def nearest_open(self, point: Vec) -> Cell | None:
        x, y = floor(point[0] / CELL), floor(point[1] / CELL)
        if self.is_open(_cell(x, y)):
            return _cell(x, y)
        spread = range(-2 - int(self.radius // CELL), 3 + int(self.radius // CELL))
        around = sorted(
            (_cell(x + dx, y + dy) for dx in spread for dy in spread),
            key=lambda c: distance(_centre(c), point),
        )
        return next(
            (c for c in around if self.is_open(c) and self.terrain.can_walk(point, _centre(c), 0)), None
        )


class FlowField:
    """For each cell, the next on the way to a goal. It spreads only as far as someone has asked about."""

    def __init__(self, grid: Grid, goal: Cell) -> None:
        self._grid = grid
        self._next: dict[Cell, Cell] = {}
        # By the cost of the way: the cells that have been offered one, each with its first step.
        self._offers: dict[int, dict[Cell, Cell]] = {0: {goal: goal}}

    def step_from(self, cell: Cell) -> Cell | None:
        while cell not in self._next and self._offers and len(self._next) < _MOST_CELLS:
            self._settle_cheapest()
        return self._next.get(cell)

    def _settle_cheapest(self) -> None:
        """A step of Dijkstra's search, for all the cells of one cost at once."""
        settled, cost = self._next, min(self._offers)
        offered = self._offers.pop(cost)
        reached = sorted(filter(self._grid.is_open, filterfalse(settled.__contains__, offered)))
        del reached[_MOST_CELLS - len(settled) :]
        settled |= {cell: offered[cell] for cell in reached}
        for step, ways in _STEPS if reached and cost < _LONGEST_PATH else ():
            # Of equal offers the first holds: the one from the cheaper cell, and then the lower.
            offers = {cell + way: cell for cell in reversed(reached) for way in ways}
            self._offers[cost + step] = offers | self._offers.get(cost + step, {})


_grid = lru_cache(_MOST_GRIDS)(Grid)
_field = lru_cache(_MOST_FIELDS)(FlowField)


def waypoint(terrain: Terrain, start: Vec, goal: Vec, radius: float) -> Vec | None:
    """The point to walk straight at, on the way to `goal`; None if there is no way."""
    if distance(start, goal) > _FARTHEST_GOAL:
        return None
    grid = _grid(terrain, radius)
    cell, goal_cell = grid.nearest_open(start), grid.nearest_open(goal)
    if cell is None or goal_cell is None:
        return None
    field, path = _field(grid, goal_cell), [cell]
    for _ in range(_LOOK_AHEAD):
        following = field.step_from(path[-1])
        if following is None:
            return None
        path.append(following)
    reachable = (c for c in reversed(path[1:]) if terrain.can_walk(start, _centre(c), radius * SLIMMING))
    return _centre(next(reachable, cell))


def _cell(column: int, row: int) -> Cell:
    return column * _ROWS + row + _ROWS // 2


def _centre(cell: Cell) -> Vec:
    column, row = divmod(cell, _ROWS)
    return (column + 0.5) * CELL, (row - _ROWS // 2 + 0.5) * CELL
