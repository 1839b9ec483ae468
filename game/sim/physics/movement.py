"""One tick of movement for every body at once: steer, turn, travel, keep apart, and stay out of walls.

In a small fight the cost is numpy's for each call, which is least when both sides are arrays of one shape.
So here even a plain number, such as a speed, is held twice: once for x and once for y.
"""

import numpy as np
from numpy.typing import NDArray

from game.content.spacing import Spacing
from game.sim.physics.bodies import Bodies, Body, Floats, squared_lengths, swapped
from game.sim.physics.separation import Separation
from game.sim.physics.terrain import Terrain

# A body eases off over this distance from its ring, and backs away more slowly than it closes in.
_EASING_DISTANCE = np.array(24.0)
_BACKING_PACE, _FULL_PACE = np.array(-0.55), np.array(1.0)
_FARTHEST_STEP, _FARTHEST_STEP_BACK = np.array(2000.0), np.array(-2000.0)
_TINY = np.array(1e-9)
_SKIN = 1e-9

_DOUBLED = np.array(
    [
        [column.start] * 2
        for column in (
            Body.ring,
            Body.approach,
            Body.speed,
            Body.acceleration,
            Body.paused_until,
            Body.detour,
        )
    ]
)


class Movement:
    """Holds views of the columns, so it is made afresh whenever the layout, walls or rules change."""

    def __init__(
        self, bodies: Bodies, terrain: Terrain, spacing: Spacing, earlier: "Movement | None" = None
    ) -> None:
        self._layout, self.terrain, self._spacing = bodies.layout, terrain, spacing
        self._separation, self._table = Separation(bodies, spacing), bodies.table
        self._position, self._velocity = bodies[Body.position], bodies[Body.velocity]
        self._facing, self._heading = bodies[Body.facing], bodies[Body.heading]
        self._cosine, self._sine = bodies[Body.turn]
        self._stick, self._displacement = bodies[Body.stick], bodies[Body.displacement]
        self._orbit, self._waypoint = bodies[Body.orbit], bodies[Body.waypoint]
        self._radius, self._rows = bodies[Body.radius].copy(), bodies.rows
        self._doubled = self._table[_DOUBLED]
        self._ring, self._approach, self._speed, self._acceleration, self._paused_until, self._detour = (
            self._doubled
        )
        targets = enumerate(bodies[Body.target].tolist())
        self._target = np.array([bodies.rows.get(int(target), row) for row, target in targets])
        # Where each body last asked about walls, and how far it can go from there without meeting one.
        self._asked_at, self._free = self._position.copy(), np.zeros(len(bodies.ids))
        if earlier and earlier.terrain is terrain:
            self._remember_walls(earlier)

    def is_for(self, bodies: Bodies, terrain: Terrain, spacing: Spacing) -> bool:
        return self._layout == bodies.layout and self.terrain is terrain and self._spacing is spacing

    def step(self, tick: int) -> None:
        self._table.take(_DOUBLED, 0, self._doubled, "clip")
        position = self._position
        moving = self._paused_until < float(tick)
        before = position.copy()

        goal = position.take(self._target, 1)
        np.putmask(goal, self._detour, self._waypoint)
        toward = goal - position
        distance = np.sqrt(squared_lengths(toward))
        toward /= np.maximum(distance, _TINY)

        self._walk(toward, distance, moving)
        np.putmask(toward, distance <= _TINY, self._heading)
        self._face(toward, moving)
        travel = np.maximum(
            np.minimum(self._velocity + self._displacement, _FARTHEST_STEP), _FARTHEST_STEP_BACK
        )
        np.putmask(position, moving, position + travel)
        np.putmask(self._displacement, moving, 0.0)
        self._separation.push_apart(moving)
        if self.terrain.walls:
            self._stop_at_walls(before, moving[0])

    def _remember_walls(self, earlier: "Movement") -> None:
        """So that one arrival or death does not send a whole crowd to ask about walls again."""
        rows = np.array([earlier._rows.get(body, -1) for body in self._rows])
        self._asked_at, free = earlier._asked_at.take(rows, axis=1), earlier._free[rows]
        unchanged = (rows >= 0) & (earlier._radius[rows] == self._radius)
        self._free = np.where(unchanged & (self._strayed() < free), free, 0.0)

    def _strayed(self) -> Floats:
        """The square of how far each body is from where it last asked about walls."""
        strayed: Floats = squared_lengths(self._position - self._asked_at)[0]
        return strayed

    def _walk(self, toward: Floats, distance: Floats, moving: NDArray[np.bool_]) -> None:
        closing = np.maximum(
            np.minimum((distance - self._ring) / _EASING_DISTANCE, _FULL_PACE), _BACKING_PACE
        )
        wanted = (
            toward * (closing * self._approach) + swapped(toward) * self._orbit + self._stick
        ) * self._speed
        limit = self._acceleration
        change = np.maximum(np.minimum(wanted - self._velocity, limit), -limit)
        np.putmask(self._velocity, moving, self._velocity + change)

    def _face(self, wanted: Floats, moving: NDArray[np.bool_]) -> None:
        facing = self._facing
        ahead = facing * wanted
        # Few bodies at a time have further to turn than a tick allows.
        for row in (ahead[0] + ahead[1] < self._cosine).nonzero()[0].tolist():
            x, y = facing.item(0, row), facing.item(1, row)
            cosine, sine = self._cosine.item(row), self._sine.item(row)
            if x * wanted.item(1, row) < y * wanted.item(0, row):
                sine = -sine
            wanted[0, row], wanted[1, row] = x * cosine - y * sine, y * cosine + x * sine
        np.putmask(facing, moving, wanted)

    def _stop_at_walls(self, before: Floats, moving: NDArray[np.bool_]) -> None:
        position = self._position
        for row in ((self._strayed() >= self._free) & moving).nonzero()[0].tolist():
            start, end = (
                (before.item(0, row), before.item(1, row)),
                (position.item(0, row), position.item(1, row)),
            )
            radius = self._radius.item(row)
            slid = self.terrain.slide(start, end, radius)
            position[0, row], position[1, row] = self._asked_at[0, row], self._asked_at[1, row] = slid
            free = max(self.terrain.clearance(end) - radius - _SKIN, 0.0) if slid is end else 0.0
            self._free[row] = free * free
