"""Paths round walls, from flow fields that everyone who chases the same spot shares."""

from functools import lru_cache
from itertools import filterfalse

from game.content.combat import Pathfinding
from game.sim.physics.geometry import Vec, distance
from game.sim.physics.grids import CELL, Cell, Grid, grid_of
from game.sim.physics.terrain import Terrain

_STRAIGHT, _DIAGONAL = 10, 14
_FARTHEST_GOAL = 150 * CELL
_MAX_PATH = _FARTHEST_GOAL // CELL * _STRAIGHT
# Ample for any room; it bounds the search for a way that does not exist, on a floor with no edge.
_MAX_CELLS = 20_000
_MAX_FIELDS = 24  # kept; a field over a whole level is about a megabyte
_LOOK_AHEAD = 6


class FlowField:
    """For each cell, the next on the way to a goal. It spreads only as far as someone has asked about."""

    def __init__(self, grid: Grid, goal: Cell) -> None:
        self._grid = grid
        self._next: dict[Cell, Cell] = {}
        # By the cost of the way: the cells that have been offered one, each with its first step.
        self._offers: dict[int, dict[Cell, Cell]] = {0: {goal: goal}}

    def path_from(self, cell: Cell) -> list[Cell]:
        """The first few cells of the way, beginning with this one; none if there is no way."""
        while cell not in self._next and self._offers and len(self._next) < _MAX_CELLS:
            self._settle_cheapest()
        path = [cell] if cell in self._next else []
        for _ in range(_LOOK_AHEAD if path else 0):
            path.append(self._next[path[-1]])
        return path

    def _settle_cheapest(self) -> None:
        """A step of Dijkstra's search, for all the cells of one cost at once."""
        settled, cost = self._next, min(self._offers)
        offered = self._offers.pop(cost)
        reached = sorted(filterfalse(settled.__contains__, offered))
        del reached[_MAX_CELLS - len(settled) :]
        settled |= {cell: offered[cell] for cell in reached}
        steps = list(map(self._grid.steps, reached))
        for kind, step in enumerate((_STRAIGHT, _DIAGONAL)) if reached and cost < _MAX_PATH else ():
            offers = self._offers.setdefault(cost + step, {})
            for cell, ways in zip(reached, steps, strict=True):
                for way in ways[kind]:
                    # Of equal offers the first holds: the one from the cheaper cell, and then the lower.
                    if (neighbour := cell + way) not in settled and neighbour not in offers:
                        offers[neighbour] = cell


_field = lru_cache(_MAX_FIELDS)(FlowField)


def waypoint(
    terrain: Terrain, start: Vec, goal: Vec, radius: float, pathfinding: Pathfinding = "fine"
) -> Vec | None:
    """The point to walk straight at, on the way to `goal`; None if there is no way."""
    grid = grid_of(terrain, radius, pathfinding)
    goal_cell = grid.goal_cell(goal) if distance(start, goal) <= _FARTHEST_GOAL else None
    if goal_cell is None:
        return None
    for cell in grid.start_cells(start):
        if path := _field(grid, goal_cell).path_from(cell):
            return grid.farthest_ahead(start, list(filter(None, map(grid.place, path))))
    return None
