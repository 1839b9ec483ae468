"""Hides the steps in what a guest is told: other bodies glide, and its own hero's corrections fade."""

import numpy as np

from game.net.describing import DECIMALS, MOTION_COLUMNS
from game.sim.bodies import Bodies, Body, Floats
from game.sim.fighter import Fighter
from game.sim.geometry import Vec, along, between, length

# A little longer than from one update to the next, so that a late or lost one hardly shows.
GLIDE_TICKS = 5
JUMP = 120.0
"""Units. A body that is this far out has been moved on purpose, and is not eased."""
_ERROR_KEPT, _UNSEEN = 0.8, 0.05
_MOTION_ROWS = np.array([column.start + place for column in MOTION_COLUMNS for place in range(column.width)])


class Gliding:
    """Takes each replica from where it is drawn to where it was last reported."""

    def __init__(self, bodies: Bodies) -> None:
        self._bodies = bodies
        self._rows = np.zeros(0, dtype=np.intp)
        self._goals: Floats = np.zeros((2, 0))
        self._ticks_left = 0

    def aim(self, motion: Floats, hero: int, newcomers: list[int]) -> None:
        """`motion` has a column for each body, in the order of their rows."""
        bodies = self._bodies
        rows = self._rows = np.array([row for number, row in bodies.rows.items() if number != hero], np.intp)
        drawn, motion = bodies[Body.position][:, rows], motion[:, rows] / 10**DECIMALS
        self._goals, self._ticks_left = motion[:2].copy(), GLIDE_TICKS
        eased = np.abs(drawn - self._goals).max(axis=0) < JUMP
        if newcomers:
            eased &= ~np.isin(rows, [bodies.rows[number] for number in newcomers])
        np.copyto(motion[:2], drawn, where=eased)
        bodies.table[_MOTION_ROWS[:, None], rows] = motion

    def step(self) -> None:
        if self._ticks_left:
            position, self._ticks_left = self._bodies[Body.position], self._ticks_left - 1
            behind = position[:, self._rows] - self._goals
            position[:, self._rows] = self._goals + behind * (self._ticks_left / (self._ticks_left + 1))


class Easing:
    """Between steps the hero's body stands where it is to be drawn. `hide` puts the true place back."""

    def __init__(self) -> None:
        self.error: Vec = (0.0, 0.0)
        self._truth: Vec | None = None

    def hide(self, hero: Fighter) -> None:
        if self._truth:
            hero.run.bodies.set(hero.id, Body.position, self._truth)
        self._truth = None

    def absorb(self, was: Vec, now: Vec) -> None:
        error = along(self.error, between(now, was), 1)
        self.error = error if length(error) < JUMP else (0.0, 0.0)

    def show(self, hero: Fighter) -> None:
        if length(self.error) < _UNSEEN:
            self.error = 0.0, 0.0
            return
        self._truth, self.error = hero.position, along((0.0, 0.0), self.error, _ERROR_KEPT)
        hero.run.bodies.set(hero.id, Body.position, along(self._truth, self.error, 1))
