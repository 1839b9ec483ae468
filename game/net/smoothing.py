"""Hides the steps in what a guest is told: other bodies glide, and its own hero's corrections fade."""

import numpy as np

from game.net.motion import ROWS, Motion
from game.sim.physics.bodies import Bodies, Body, Floats
from game.sim.physics.geometry import Vec, add_scaled, length, vector_between
from game.sim.state.fighter import Fighter

# A little longer than from one update to the next, so that a late or lost one hardly shows.
GLIDE_TICKS = 5
_MAX_GLIDE_TICKS = 15
JUMP = 120.0
"""Units. A body that is this far out has been moved on purpose, and is not eased."""
_ERROR_KEPT, _UNSEEN = 0.8, 0.05


class Interpolator:
    """Takes each replica from where it is drawn to where it was last reported."""

    def __init__(self, bodies: Bodies, hero: int) -> None:
        self._bodies, self._hero = bodies, hero
        self._rows: dict[int, int] = {}
        self._goals: Floats = np.zeros((2, 0))
        self._ticks_left: Floats = np.zeros(0)
        self.reported_at: Floats = np.zeros(0)
        """For each body, the host's tick that its place is from."""

    def place(self, newcomers: dict[int, list[float]], tick: int) -> None:
        """Call it when bodies have come or gone, with the first motion of those that have come."""
        bodies = self._bodies
        kept = [number for number in bodies.ids if number not in newcomers]
        new, old = [bodies.rows[number] for number in kept], [self._rows[number] for number in kept]
        count = len(bodies.ids)
        goals, ticks_left, reported_at = np.zeros((2, count)), np.zeros(count), np.full(count, float(tick))
        goals[:, new], ticks_left[new] = self._goals[:, old], self._ticks_left[old]
        reported_at[new] = self.reported_at[old]
        self._rows, self._goals, self._ticks_left = dict(bodies.rows), goals, ticks_left
        self.reported_at = reported_at
        for number, motion in newcomers.items():
            if number != self._hero:
                bodies.table[ROWS, bodies.rows[number]] = motion

    def aim(self, motion: Motion) -> None:
        """Bodies that the guest does not have, or has later word of, are passed over."""
        rows = np.array([self._rows.get(number, -1) for number in motion.ids], dtype=np.intp)
        usable = (rows >= 0) & (rows != self._rows[self._hero]) & (self.reported_at[rows] <= motion.tick)
        rows, table = rows[usable], motion.table[:, usable]
        drawn = self._bodies[Body.position][:, rows]
        # One that is reported seldom glides for longer, so that it does not stop and start.
        self._ticks_left[rows] = np.clip(motion.tick - self.reported_at[rows], GLIDE_TICKS, _MAX_GLIDE_TICKS)
        self._goals[:, rows], self.reported_at[rows] = table[:2], motion.tick
        np.copyto(table[:2], drawn, where=np.abs(drawn - table[:2]).max(axis=0) < JUMP)
        self._bodies.table[ROWS[:, None], rows] = table

    def step(self) -> None:
        if len(rows := np.flatnonzero(self._ticks_left)):
            position, goals, left = self._bodies[Body.position], self._goals[:, rows], self._ticks_left[rows]
            position[:, rows] = goals + (position[:, rows] - goals) * ((left - 1) / left)
            self._ticks_left[rows] = left - 1


class ErrorSmoother:
    """Between steps the hero's body stands where it is to be drawn."""

    def __init__(self) -> None:
        self.error: Vec = (0.0, 0.0)
        self._truth: Vec | None = None

    def restore_true_position(self, hero: Fighter) -> None:
        if self._truth:
            hero.run.bodies.set(hero.id, Body.position, self._truth)
        self._truth = None

    def add_correction(self, was: Vec, now: Vec) -> None:
        error = add_scaled(self.error, vector_between(now, was), 1)
        self.error = error if length(error) < JUMP else (0.0, 0.0)

    def show(self, hero: Fighter) -> None:
        if length(self.error) < _UNSEEN:
            self.error = 0.0, 0.0
            return
        self._truth, self.error = hero.position, add_scaled((0.0, 0.0), self.error, _ERROR_KEPT)
        hero.run.bodies.set(hero.id, Body.position, add_scaled(self._truth, self.error, 1))
