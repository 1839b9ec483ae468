"""Where bodies are. This is most of a crowd's traffic, so it travels apart and takes what room is left."""

from collections.abc import Iterator
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from game.content.units import TICK_RATE
from game.sim.physics.bodies import Bodies, Body, Floats, squared_lengths
from game.sim.run import Run

_COLUMNS = Body.position, Body.facing, Body.velocity, Body.target
"""What is sent of each body: enough to draw it and to bump into it."""
ROWS = np.array([column.start + place for column in _COLUMNS for place in range(column.width)])
"""Where those are in the table of bodies."""
_EXACT = np.array([100, 100, 100, 100, 100, 100, 1])[:, None]
_COARSE = np.array([2, 2, 10, 10, 5, 5, 1])[:, None]
"""The steps to a unit, for each of those rows."""

FARTHEST = 10**9
VIEW_DISTANCE = 900
"""No farther from the hero than this can a body be on the screen, even with the hero in its corner."""
REFRESH_TICKS = TICK_RATE // 2
"""A body that is at rest or out of view is sent this seldom."""
_NEAR = 200
"""A body at this distance waits twice as long for its turn as one that is touching the hero."""
_IDLE_URGENCY = 1 / 8
_EXACT_BODIES = 24
"""So many of the nearest are sent exactly even while they move."""
_MAX_BODIES, _MAX_MESSAGES = 96, 10
_BYTES_A_BODY = {False: 8, True: 12}

_Column = Annotated[list[Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]], Meta(max_length=_MAX_BODIES)]


class Motion(Struct, frozen=True, array_like=True, tag="motion"):
    """Some of the bodies. It fits a datagram, and is of use whichever others arrive."""

    tick: Annotated[int, Meta(ge=0, le=2**53)]
    exact: bool = True
    id_steps: _Column = []
    """From each id to the next."""
    columns: Annotated[list[_Column], Meta(max_length=len(ROWS))] = []

    @classmethod
    def of(cls, bodies: Bodies, rows: NDArray[np.intp], tick: int, *, exact: bool) -> Self:
        table = bodies.table[ROWS[:, None], rows] * (_EXACT if exact else _COARSE)
        steps = np.diff(np.array(bodies.ids)[rows], prepend=0)
        return cls(tick, exact, steps.tolist(), table.round().astype(np.int64).tolist())

    @property
    def ids(self) -> list[int]:
        ids: list[int] = np.cumsum(self.id_steps, dtype=np.int64).tolist()
        return ids

    @property
    def table(self) -> Floats:
        steps = np.array(self.columns, dtype=float).reshape(len(ROWS), len(self.id_steps))
        table: Floats = steps / (_EXACT if self.exact else _COARSE)
        return table


class MotionScheduler:
    """Chooses the bodies to send to one guest: the longer one has waited and the nearer it is, the sooner."""

    def __init__(self, run: Run, hero: int) -> None:
        self._run, self._hero = run, hero
        self._ids = np.zeros(0, dtype=np.int64)
        self._last: Floats = np.zeros((len(ROWS), 0))
        self._sent_at: Floats = np.zeros(0)
        self._moved_at: Floats = np.zeros(0)
        """When each last moved in view, or out of it."""

    def messages(self, room: float) -> Iterator[Motion]:
        """As many of the bodies that are due as fit in about `room` bytes."""
        bodies, tick = self._run.bodies, self._run.tick
        present = bodies.table[ROWS]
        self._follow_comings_and_goings(present)
        distance, moving = self._distances(present), (present != self._last).any(axis=0)
        self._moved_at[moving & (np.minimum(distance, self._distances(self._last)) < VIEW_DISTANCE)] = tick
        self._last = present
        # What has just stopped is repeated for a while, in case its last step was lost.
        lively, waited = tick - self._moved_at < REFRESH_TICKS, tick - self._sent_at
        distance[[bodies.rows[hero.id] for hero in self._run.heroes]] = 0
        due = np.flatnonzero((lively | (waited >= REFRESH_TICKS)) & (self._ids != self._hero))
        urgency = waited / (_NEAR + distance) * np.where(lively, 1, _IDLE_URGENCY)
        due = due[np.argsort(-urgency[due], kind="stable")]
        exact = ~moving
        exact[np.argsort(distance, kind="stable")[:_EXACT_BODIES]] = True
        costs = np.where(exact[due], _BYTES_A_BODY[True], _BYTES_A_BODY[False]).cumsum()
        chosen = due[costs <= room][: _MAX_BODIES * _MAX_MESSAGES]
        self._sent_at[chosen] = tick
        for precision in (True, False):
            rows = np.sort(chosen[exact[chosen] == precision])
            for start in range(0, len(rows), _MAX_BODIES):
                yield Motion.of(bodies, rows[start : start + _MAX_BODIES], tick, exact=precision)

    def _distances(self, table: Floats) -> Floats:
        hero = np.array(self._run.bodies.vector(self._hero, Body.position))[:, None]
        distances: Floats = np.sqrt(squared_lengths(table[:2] - hero))
        return distances

    def _follow_comings_and_goings(self, present: Floats) -> None:
        ids, tick = np.array(self._run.bodies.ids, dtype=np.int64), float(self._run.tick)
        if np.array_equal(ids, self._ids):
            return
        _, new, old = np.intersect1d(ids, self._ids, assume_unique=True, return_indices=True)
        last, sent_at, moved_at = present.copy(), np.full(len(ids), tick - 1), np.full(len(ids), tick)
        last[:, new], sent_at[new], moved_at[new] = (
            self._last[:, old],
            self._sent_at[old],
            self._moved_at[old],
        )
        self._ids, self._last, self._sent_at, self._moved_at = ids, last, sent_at, moved_at
