"""One tick of movement for every body at once: steer, turn, travel, keep apart, and stay out of walls.

In a small fight the cost is numpy's for each call, which is least when both sides are flat and equally long.
So here an array is every body's x followed by every body's y, and even a plain number, such as a speed,
is held twice.
"""

import numpy as np
from numpy.typing import NDArray

from game.content.spacing import Spacing
from game.sim.physics.bodies import Bodies, Body, Floats
from game.sim.physics.separation import Separation
from game.sim.physics.terrain import Terrain

# A body eases off over this distance from its ring, and backs away more slowly than it closes in.
_EASING_DISTANCE = np.array(24.0)
_BACKING_PACE, _FULL_PACE = np.array(-0.55), np.array(1.0)
_FARTHEST_STEP, _FARTHEST_STEP_BACK = np.array(2000.0), np.array(-2000.0)
_ZERO, _TINY = np.array(0.0), np.array(1e-9)
_SKIN = 1e-9

_DOUBLED = np.repeat(
    [
        column.start
        for column in (
            Body.ring,
            Body.approach,
            Body.speed,
            Body.acceleration,
            Body.paused_until,
            Body.detour,
        )
    ],
    2,
)


class Movement:
    """Holds views of the columns, so it is made afresh whenever the layout, walls or rules change."""

    def __init__(
        self, bodies: Bodies, terrain: Terrain, spacing: Spacing, earlier: "Movement | None" = None
    ) -> None:
        self._layout, self.terrain, self._spacing = bodies.layout, terrain, spacing
        self._separation, self._table = Separation(bodies, spacing), bodies.table
        self._position, self._velocity = bodies[Body.position].ravel(), bodies[Body.velocity].ravel()
        self._facing, self._heading = bodies[Body.facing].ravel(), bodies[Body.heading].ravel()
        self._stick, self._displacement = bodies[Body.stick].ravel(), bodies[Body.displacement].ravel()
        self._orbit, self._waypoint = bodies[Body.orbit].ravel(), bodies[Body.waypoint].ravel()
        self._cosine, self._sine = bodies[Body.turn]
        self._radius, self._rows = bodies[Body.radius].copy(), bodies.rows
        count = self._count = len(bodies.ids)
        self._doubled = self._table[_DOUBLED]
        self._ring, self._approach, self._speed, self._acceleration, self._paused_until, self._detour = (
            self._doubled.reshape(-1, 2 * count)
        )
        targets = enumerate(bodies[Body.target].tolist())
        self._target = self._places_of(np.array([self._rows.get(int(each), row) for row, each in targets]))
        self._y_then_x = np.arange(-count, count) % (2 * count)
        self._tick, self._products = np.array(0.0), np.empty(2 * count)
        self._x_products, self._y_products = self._products[:count], self._products[count:]
        # Where each body last asked about walls, and the square of how far it can go without meeting one.
        self._asked_at, self._free = self._position.copy(), np.zeros(count)
        if earlier and earlier.terrain is terrain and terrain.walls:
            self._remember_walls(earlier)

    def is_for(self, bodies: Bodies, terrain: Terrain, spacing: Spacing) -> bool:
        return self._layout == bodies.layout and self.terrain is terrain and self._spacing is spacing

    def step(self, tick: int) -> None:
        self._table.take(_DOUBLED, 0, self._doubled, "clip")
        self._tick[()] = tick
        position, moving = self._position, self._paused_until < self._tick
        before = position.copy()

        goal = position[self._target]
        np.putmask(goal, self._detour, self._waypoint)
        toward = goal - position
        squares = toward * toward
        distance = np.sqrt(squares + squares[self._y_then_x])
        toward /= np.maximum(distance, _TINY)

        self._walk(toward, distance, moving)
        np.putmask(toward, distance <= _TINY, self._heading)
        self._face(toward, moving)
        travel = np.maximum(
            np.minimum(self._velocity + self._displacement, _FARTHEST_STEP), _FARTHEST_STEP_BACK
        )
        np.putmask(position, moving, position + travel)
        np.putmask(self._displacement, moving, _ZERO)
        self._separation.push_apart(moving)
        if self.terrain.walls:
            self._stop_at_walls(before, moving)

    def _places_of(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """Where these bodies' x are in an array, and then their y."""
        return np.concatenate([rows, rows + self._count])

    def _remember_walls(self, earlier: "Movement") -> None:
        """So that one arrival or death does not send a whole crowd to ask about walls again."""
        rows = np.array([earlier._rows.get(body, -1) for body in self._rows])
        self._asked_at, free = earlier._asked_at[earlier._places_of(rows)], earlier._free[rows]
        unchanged = (rows >= 0) & (earlier._radius[rows] == self._radius)
        self._free = np.where(unchanged & (self._strayed() < free), free, 0.0)

    def _strayed(self) -> Floats:
        """The square of how far each body is from where it last asked about walls."""
        way = self._position - self._asked_at
        return self._dot(way, way)

    def _dot(self, first: Floats, second: Floats) -> Floats:
        """One number for each body."""
        np.multiply(first, second, self._products)
        return self._x_products + self._y_products

    def _walk(self, toward: Floats, distance: Floats, moving: NDArray[np.bool_]) -> None:
        closing = np.maximum(
            np.minimum((distance - self._ring) / _EASING_DISTANCE, _FULL_PACE), _BACKING_PACE
        )
        wanted = (
            toward * (closing * self._approach) + toward[self._y_then_x] * self._orbit + self._stick
        ) * self._speed
        limit = self._acceleration
        change = np.maximum(np.minimum(wanted - self._velocity, limit), -limit)
        np.putmask(self._velocity, moving, self._velocity + change)

    def _face(self, wanted: Floats, moving: NDArray[np.bool_]) -> None:
        facing = self._facing
        # Few bodies at a time have further to turn than a tick allows.
        for row in (self._dot(facing, wanted) < self._cosine).nonzero()[0].tolist():
            y_row = row + self._count
            x, y = facing.item(row), facing.item(y_row)
            cosine, sine = self._cosine.item(row), self._sine.item(row)
            if x * wanted.item(y_row) < y * wanted.item(row):
                sine = -sine
            wanted[row], wanted[y_row] = x * cosine - y * sine, y * cosine + x * sine
        np.putmask(facing, moving, wanted)

    def _stop_at_walls(self, before: Floats, moving: NDArray[np.bool_]) -> None:
        position = self._position
        for row in (self._strayed() >= self._free).nonzero()[0].tolist():
            if not moving[row]:
                continue
            y_row, radius = row + self._count, self._radius.item(row)
            start, end = (before.item(row), before.item(y_row)), (position.item(row), position.item(y_row))
            slid = self.terrain.slide(start, end, radius)
            position[row], position[y_row] = self._asked_at[row], self._asked_at[y_row] = slid
            free = max(self.terrain.clearance(end) - radius - _SKIN, 0.0) if slid is end else 0.0
            self._free[row] = free * free
