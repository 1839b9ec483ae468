"""The cells that paths run through, for a body of one size. Each is looked at only when a path comes near."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import floor, sqrt

from game.content.combat import Pathfinding
from game.sim.physics.geometry import Vec, add_scaled, cross, distance, vector_between
from game.sim.physics.polygon import Polygon
from game.sim.physics.terrain import Terrain, bounds

Cell = int
"""A column and a row as one number, which sorts by column and then by row."""
Steps = tuple[tuple[int, ...], tuple[int, ...]]
"""What to add to a cell to get its neighbours: the straight ones, and the diagonal ones."""
Gap = tuple[Vec, Vec]

CELL = 16
# A little slimmer than the body, so that one that leans on a wall still finds a way along it.
SLIMMING = 0.75

_ROWS = (1 << 32) + 1009  # more than any map has, and odd so that columns do not collide in a dict
_ALL_STEPS: Steps = (-_ROWS, -1, 1, _ROWS), (-_ROWS - 1, -_ROWS + 1, _ROWS - 1, _ROWS + 1)
_HALF_A_DIAGONAL = CELL * 0.71
# A body slides round a corner, so a step may cut one by this share of its radius.
_STEP_SLIMMING = 0.5
# A body is never exactly on its path, so it needs less room to rejoin it than a step does.
_REJOIN_SLIMMING = 0.25
# A gap must be this much wider than a body.
_LEEWAY = 1e-3
# A place is within a cell of its own centre, so a step stays this near to the centre that it starts from.
_STEP_RANGE = 2 * CELL + _LEEWAY
_BLOCK = 4 * CELL
_MAX_GRIDS = 12


class Grid:
    """Paths join the centres of the cells that have room. It is cheap, and blind to anything finer."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.terrain, self.radius = terrain, radius
        self.place = cache(self._place)
        """Where in a cell a path passes; None if there is no room."""
        self.steps = cache(self._steps)

    def is_direct(self, start: Vec, end: Vec) -> bool:
        """Whether the body gets there by walking straight at it."""
        return self.terrain.can_walk(start, end, self.radius * SLIMMING)

    def goal_cell(self, point: Vec) -> Cell | None:
        """The nearest to a point, at which the body itself may have no room."""
        own = _cell_at(point)
        if self.place(own) == _centre(own):
            return own
        near = self._places_near(point, 2 + int(self.radius // CELL))
        return next((cell for cell, place in near if self.terrain.can_walk(point, place, 0)), None)

    def start_cells(self, point: Vec) -> Iterator[Cell]:
        """Those at which the body can join a path, the nearest first."""
        if (cell := self.goal_cell(point)) is not None:
            yield cell

    def farthest_ahead(self, start: Vec, path: list[Vec]) -> Vec:
        """The point of a path to walk straight at."""
        return next((place for place in reversed(path[1:]) if self.is_direct(start, place)), path[0])

    def _place(self, cell: Cell) -> Vec | None:
        centre = _centre(cell)
        return centre if self.terrain.has_room(centre, max(self.radius, CELL * 0.75)) else None

    def _steps(self, cell: Cell) -> Steps:
        straight = tuple([way for way in _ALL_STEPS[0] if self._joins(cell, cell + way)])
        diagonal = tuple([way for way in _ALL_STEPS[1] if self._joins(cell, cell + way)])
        # Most cells are on open floor, and share one answer.
        return _ALL_STEPS if (straight, diagonal) == _ALL_STEPS else (straight, diagonal)

    def _joins(self, cell: Cell, neighbour: Cell) -> bool:
        return self.place(neighbour) is not None

    def _places_near(self, point: Vec, cells: int) -> list[tuple[Cell, Vec]]:
        own, spread = _cell_at(point), range(-cells, cells + 1)
        around = (own + across * _ROWS + down for across in spread for down in spread)
        found = [(cell, place) for cell in around if (place := self.place(cell))]
        return sorted(found, key=lambda each: distance(each[1], point))


class FineGrid(Grid):
    """Paths take every gap that the body fits, and no other.

    Where a cell's centre is too near a wall, its place moves out to where there is room. Steps are tested.
    """

    def __init__(self, terrain: Terrain, radius: float) -> None:
        super().__init__(terrain, radius)
        self._narrow_gaps = cache(self._gaps_beside)
        self._gaps_near, self._gaps_in_block = cache(self._list_gaps_near), cache(self._list_gaps_in_block)
        self._open_stretch = cache(self._measure_open_stretch)
        self._clearance = cache(lambda cell: terrain.clearance(_centre(cell), radius + 2 * CELL))

    def is_direct(self, start: Vec, end: Vec) -> bool:
        return self._can_pass(start, end, SLIMMING)

    def start_cells(self, point: Vec) -> Iterator[Cell]:
        own = _cell_at(point)
        if self._is_roomy(own):
            yield own
        else:
            near = self._places_near(point, 1)
            yield from (cell for cell, place in near if self._can_pass(point, place, _REJOIN_SLIMMING))

    def farthest_ahead(self, start: Vec, path: list[Vec]) -> Vec:
        ahead = super().farthest_ahead(start, path)
        if distance(start, ahead) > CELL / 2:
            return ahead
        # In a tight place, a line that brushes the walls is better than standing still.
        brushing = (place for place in reversed(path) if self._can_pass(start, place, _REJOIN_SLIMMING))
        return next(brushing, ahead)

    def _place(self, cell: Cell) -> Vec | None:
        centre, clearance = _centre(cell), self._clearance(cell)
        if clearance >= self.radius:
            return centre
        if self.radius - clearance > _HALF_A_DIAGONAL:
            return None
        place = self.terrain.pushed_out(centre, self.radius)
        return place if place and distance(place, centre) <= CELL else None

    def _steps(self, cell: Cell) -> Steps:
        on_open_floor = self._clearance(cell) >= self.radius + 2 * _HALF_A_DIAGONAL
        return _ALL_STEPS if on_open_floor else super()._steps(cell)

    def _joins(self, cell: Cell, neighbour: Cell) -> bool:
        start, end = self.place(cell), self.place(neighbour)
        if start is None or end is None:
            return False
        if self._is_roomy(cell) and self._is_roomy(neighbour):
            return True
        # Most steps beside a wall are plainly clear of it, which is far cheaper to see than to test.
        is_clear = self._open_stretch(cell) + self._open_stretch(neighbour) > distance(start, end)
        if is_clear and not [gap for gap in self._gaps_near(cell) if _crosses(start, end, *gap)]:
            return True
        return self._can_pass(start, end, _STEP_SLIMMING)

    def _measure_open_stretch(self, cell: Cell) -> float:
        """How far a step from a cell's place is sure to keep clear of walls, whichever way it goes."""
        room, needed = max(self._clearance(cell), self.radius), self.radius * _STEP_SLIMMING + _LEEWAY
        return sqrt(max(room * room - needed * needed, 0.0))

    def _list_gaps_near(self, cell: Cell) -> list[Gap]:
        """All the narrow gaps that a step from a cell may cross."""
        x, y = _centre(cell)
        return [
            (start, end)
            for start, end in self._gaps_in_block(x - x % _BLOCK, y - y % _BLOCK)
            if min(start[0], end[0]) - _STEP_RANGE <= x <= max(start[0], end[0]) + _STEP_RANGE
            and min(start[1], end[1]) - _STEP_RANGE <= y <= max(start[1], end[1]) + _STEP_RANGE
        ]

    def _list_gaps_in_block(self, left: float, top: float) -> list[Gap]:
        block = left, top, left + _BLOCK, top + _BLOCK
        walls = self.terrain.walls_around(block, _STEP_RANGE + self.radius)
        return list(dict.fromkeys(gap for wall in walls for gap in self._narrow_gaps(wall)))

    def _is_roomy(self, cell: Cell) -> bool:
        """Whether the body has room all over the cell."""
        return self._clearance(cell) >= self.radius + _HALF_A_DIAGONAL

    def _can_pass(self, start: Vec, end: Vec, slimming: float) -> bool:
        """Whether a slimmer body clears the walls, on a line through no gap that the real one sticks in."""
        terrain = self.terrain
        if not (brushed := terrain.walls_along(start, end, self.radius)):
            return True
        if any(wall.first_contact(start, end, self.radius * slimming) < 1 for wall in brushed):
            return False
        return not any(_crosses(start, end, *gap) for wall in brushed for gap in self._narrow_gaps(wall))

    def _gaps_beside(self, wall: Polygon) -> list[Gap]:
        """Lines from a wall to its neighbours that are too short for the body to cross."""
        width, gaps = 2 * self.radius + _LEEWAY, []
        for other in self.terrain.walls_around(bounds(wall.corners), width):
            for near, far in ((wall, other), (other, wall)) if other is not wall else ():
                for corner in near.corners:
                    gap, outward = far.nearest(corner)
                    if 0 < gap < width:
                        gaps.append((corner, add_scaled(corner, outward, -gap)))
        return gaps


@lru_cache(_MAX_GRIDS)
def grid_of(terrain: Terrain, radius: float, pathfinding: Pathfinding) -> Grid:
    return {"coarse": Grid, "fine": FineGrid}[pathfinding](terrain, radius)


def _crosses(start: Vec, end: Vec, first: Vec, second: Vec) -> bool:
    line, other = vector_between(start, end), vector_between(first, second)
    return (
        cross(line, vector_between(start, first)) * cross(line, vector_between(start, second)) < 0
        and cross(other, vector_between(first, start)) * cross(other, vector_between(first, end)) <= 0
    )


def _cell_at(point: Vec) -> Cell:
    return floor(point[0] / CELL) * _ROWS + floor(point[1] / CELL) + _ROWS // 2


def _centre(cell: Cell) -> Vec:
    column, row = divmod(cell, _ROWS)
    return (column + 0.5) * CELL, (row - _ROWS // 2 + 0.5) * CELL
