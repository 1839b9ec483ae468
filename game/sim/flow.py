"""Paths round walls, from flow fields that everyone who chases the same spot shares."""

from functools import lru_cache
from heapq import heappop, heappush
from math import floor, inf

from game.sim.geometry import Vec, distance
from game.sim.terrain import Terrain

Cell = tuple[int, int]

CELL = 16
_STRAIGHT, _DIAGONAL = 10, 14
_STEPS = [(x, y, _DIAGONAL if x and y else _STRAIGHT) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_FARTHEST_GOAL = 150 * CELL
_LONGEST_PATH = _FARTHEST_GOAL // CELL * _STRAIGHT
# Ample for any room; it bounds the search for a way that does not exist, on a floor with no edge.
_MOST_CELLS = 20_000
_LOOK_AHEAD = 6
# A little slimmer than the body, so that one that leans on a wall still finds a way along it.
SLIMMING = 0.75


class Grid:
    """Where a body of one size can stand. Cells are looked at only when a path comes near them."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.terrain, self.radius = terrain, radius
        self._open: dict[Cell, bool] = {}
        self._exits: dict[Cell, list[tuple[Cell, int]]] = {}
        self.field_to = lru_cache(maxsize=64)(lambda goal: FlowField(self, goal))

    def is_open(self, cell: Cell) -> bool:
        if cell not in self._open:
            self._open[cell] = self.terrain.clearance(_centre(cell)) >= max(self.radius, CELL * 0.75)
        return self._open[cell]

    def exits(self, cell: Cell) -> list[tuple[Cell, int]]:
        if cell not in self._exits:
            x, y = cell
            self._exits[cell] = [
                ((x + dx, y + dy), cost) for dx, dy, cost in _STEPS if self.is_open((x + dx, y + dy))
            ]
        return self._exits[cell]

    def nearest_open(self, point: Vec) -> Cell | None:
        x, y = floor(point[0] / CELL), floor(point[1] / CELL)
        if self.is_open((x, y)):
            return x, y
        spread = range(-2 - int(self.radius // CELL), 3 + int(self.radius // CELL))
        around = sorted(
            ((x + dx, y + dy) for dx in spread for dy in spread), key=lambda c: distance(_centre(c), point)
        )
        return next(
            (c for c in around if self.is_open(c) and self.terrain.can_walk(point, _centre(c), 0)), None
        )


class FlowField:
    """For each cell, the next on the way to a goal. It spreads only as far as someone has asked about."""

    def __init__(self, grid: Grid, goal: Cell) -> None:
        self._grid = grid
        self._frontier = [(0, goal, goal)]
        self._costs = {goal: 0}
        self._next: dict[Cell, Cell] = {}

    def step_from(self, cell: Cell) -> Cell | None:
        frontier, costs, settled = self._frontier, self._costs, self._next
        while cell not in settled and frontier and len(settled) < _MOST_CELLS:
            cost, reached, toward = heappop(frontier)
            if reached in settled:
                continue
            settled[reached] = toward
            for beside, step in self._grid.exits(reached) if cost < _LONGEST_PATH else ():
                if cost + step < costs.get(beside, inf):
                    costs[beside] = cost + step
                    heappush(frontier, (cost + step, beside, reached))
        return settled.get(cell)


@lru_cache(maxsize=32)
def _grid(terrain: Terrain, radius: float) -> Grid:
    return Grid(terrain, radius)


def waypoint(terrain: Terrain, start: Vec, goal: Vec, radius: float) -> Vec | None:
    """The point to walk straight at, on the way to `goal`; None if there is no way."""
    if distance(start, goal) > _FARTHEST_GOAL:
        return None
    grid = _grid(terrain, radius)
    cell, goal_cell = grid.nearest_open(start), grid.nearest_open(goal)
    if cell is None or goal_cell is None:
        return None
    field, path = grid.field_to(goal_cell), [cell]
    for _ in range(_LOOK_AHEAD):
        following = field.step_from(path[-1])
        if following is None:
            return None
        path.append(following)
    reachable = (c for c in reversed(path[1:]) if terrain.can_walk(start, _centre(c), radius * SLIMMING))
    return _centre(next(reachable, cell))


def _centre(cell: Cell) -> Vec:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL
