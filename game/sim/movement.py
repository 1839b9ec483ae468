"""One tick of movement for every body at once: steer, turn, travel, keep apart, and stay out of walls."""

import numpy as np
from numpy.typing import NDArray

from game.sim.bodies import Bodies, Body, Floats
from game.sim.crowding import Crowding
from game.sim.terrain import Terrain

# A body eases off over this distance from its ring, and backs away more slowly than it closes in.
_EASING_DISTANCE = 24.0
_BACKING_PACE = -0.55
_FARTHEST_STEP = 2000.0
_TINY = 1e-9


class Movement:
    """Holds views of the columns, so it is made afresh whenever the bodies' layout or the walls change."""

    def __init__(self, bodies: Bodies, terrain: Terrain) -> None:
        self.layout, self.terrain = bodies.layout, terrain
        self._crowding = Crowding(bodies)
        self._position, self._velocity = bodies[Body.position], bodies[Body.velocity]
        self._facing, self._heading, self._turn = bodies[Body.facing], bodies[Body.heading], bodies[Body.turn]
        self._stick, self._shove = bodies[Body.stick], bodies[Body.shove]
        self._ring, self._approach, self._orbit = bodies[Body.ring], bodies[Body.approach], bodies[Body.orbit]
        self._detour, self._waypoint = bodies[Body.detour], bodies[Body.waypoint]
        self._speed, self._acceleration = bodies[Body.speed], bodies[Body.acceleration]
        self._radius, self._paused_until = bodies[Body.radius], bodies[Body.paused_until]
        targets = enumerate(bodies[Body.target].tolist())
        self._target = np.array([bodies.rows.get(int(target), row) for row, target in targets])
        # Where each body last asked about walls, and how far it can go from there without meeting one.
        self._asked_at, self._free = self._position.copy(), np.zeros(len(bodies.ids))

    def step(self, tick: int) -> None:
        position = self._position
        moving = self._paused_until < tick
        before = position.copy()

        goal = position.take(self._target, axis=1)
        np.copyto(goal, self._waypoint, where=self._detour > 0)
        toward = goal - position
        squares = toward * toward
        distance = np.sqrt(squares[0] + squares[1])
        toward /= np.maximum(distance, _TINY)

        self._walk(toward, distance, moving)
        self._face(np.where(distance > _TINY, toward, self._heading), moving)
        travel = np.maximum(np.minimum(self._velocity + self._shove, _FARTHEST_STEP), -_FARTHEST_STEP)
        np.add(position, travel, out=position, where=moving)
        np.copyto(self._shove, 0.0, where=moving)
        self._crowding.push_apart(moving)
        if self.terrain.walls:
            self._stop_at_walls(before, moving)

    def _walk(self, toward: Floats, distance: Floats, moving: NDArray[np.bool_]) -> None:
        closing = np.maximum(np.minimum((distance - self._ring) / _EASING_DISTANCE, 1.0), _BACKING_PACE)
        wanted = (
            toward * (closing * self._approach) + toward[::-1] * self._orbit + self._stick
        ) * self._speed
        limit = self._acceleration
        change = np.maximum(np.minimum(wanted - self._velocity, limit), -limit)
        np.add(self._velocity, change, out=self._velocity, where=moving)

    def _face(self, wanted: Floats, moving: NDArray[np.bool_]) -> None:
        facing, (cosine, sine) = self._facing, self._turn
        ahead, sideways = facing * wanted, facing * wanted[::-1]
        arrives = ahead[0] + ahead[1] >= cosine
        if not arrives.all():
            sine = np.where(sideways[0] >= sideways[1], sine, -sine)
            stepped = facing * cosine
            stepped[0] -= facing[1] * sine
            stepped[1] += facing[0] * sine
            wanted = np.where(arrives, wanted, stepped)
        np.copyto(facing, wanted, where=moving)

    def _stop_at_walls(self, before: Floats, moving: NDArray[np.bool_]) -> None:
        position = self._position
        gone = position - self._asked_at
        gone *= gone
        for row in ((gone[0] + gone[1] >= self._free) & moving).nonzero()[0].tolist():
            start, end = (
                (before.item(0, row), before.item(1, row)),
                (position.item(0, row), position.item(1, row)),
            )
            radius = self._radius.item(row)
            end = self.terrain.slide(start, end, radius)
            position[0, row], position[1, row] = self._asked_at[0, row], self._asked_at[1, row] = end
            free = max(self.terrain.clearance(end) - radius - _TINY, 0.0)
            self._free[row] = free * free
