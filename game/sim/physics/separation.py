"""Keeps bodies out of one another, and eases them out of the personal space of those who fight."""

import numpy as np
from numpy.typing import NDArray

from game.content.spacing import Spacing
from game.sim.limits import MAX_NEIGHBOURS, check_capacity
from game.sim.physics.bodies import Bodies, Body, Floats, squared_lengths

Rows = NDArray[np.intp]

# Pairs this much farther apart than touching are listed too, so the list lasts for some ticks.
_MIN_SLACK = 20.0
_SHARED_SLACK = 2000.0  # a few bodies can afford a longer list, which lasts longer
_FIRMNESS, _NONE, _WHOLE = np.array(0.6), np.array(0.0), np.array(1.0)
_ROW_LENGTH = 1 << 24
_HALF_OF_THE_NEIGHBOURS = np.array([0, 1, _ROW_LENGTH - 1, _ROW_LENGTH, _ROW_LENGTH + 1])


class Separation:
    """The list of near pairs is only a cache: those that overlap, and their order, do not depend on it."""

    def __init__(self, bodies: Bodies, spacing: Spacing) -> None:
        self._space, self._softness = spacing.personal_space, np.array(spacing.firmness)
        self._has_target, self._kept = bodies[Body.target] != 0, bodies[Body.space]
        self._position, self._radius = bodies[Body.position], bodies[Body.radius]
        self._mass, self._solid = bodies[Body.mass], bodies[Body.solid]
        self._slack = max(_MIN_SLACK, _SHARED_SLACK / len(bodies.ids))
        self._most_drift = np.array(self._slack / 3)
        self._list_pairs()

    def push_apart(self, moving: NDArray[np.bool_]) -> None:
        position = self._position
        if np.count_nonzero(np.abs(position - self._listed_at) > self._most_drift):
            self._list_pairs()
        gap = position.take(self._second) - position.take(self._first)
        squares = gap * gap
        apart = np.sqrt(squares[0] + squares[1])
        touching = (apart < self._reach).nonzero()[0]
        if not len(touching):
            return
        first, second = self._first.take(touching, 1), self._second.take(touching, 1)
        apart, gap = apart[touching], gap.take(touching, 1)
        if np.count_nonzero(apart) < len(apart):
            gap[0, apart == 0] = apart[apart == 0] = 1e-3
        touch, across, extra = self._sizes.take(touching, 1)
        sine = gap[1] / apart
        intrusion = np.maximum(across + extra * sine * sine - apart, _NONE)
        overlap = np.maximum((touch - apart) * _FIRMNESS, intrusion * self._softness)
        push = gap * (overlap * self._solid[first[0]] * self._solid[second[0]] / apart)
        share = self._share.take(touching, 1)
        given = np.bincount(second.ravel(), (push * share).ravel(), position.size)
        given -= np.bincount(first.ravel(), (push * (_WHOLE - share)).ravel(), position.size)
        given = given.reshape(position.shape)
        np.putmask(position, np.logical_and(moving, given), position + given)

    def _list_pairs(self) -> None:
        position, radius = self._position, self._radius
        self._listed_at = position.copy()
        margin = max(self._space) + self._slack
        first, second = _pairs_in_neighbouring_cells(position, 2 * radius.max() + margin)
        gap, touch = position.take(second, 1) - position.take(first, 1), radius[first] + radius[second]
        near = squared_lengths(gap)[0] < (touch + margin) * (touch + margin)
        low, high = np.minimum(first, second)[near], np.maximum(first, second)[near]
        first, second = np.divmod(np.sort(low * len(radius) + high), len(radius))
        touch, wary = radius[first] + radius[second], self._has_target[first] | self._has_target[second]
        (across, along), kept = self._space, wary * np.minimum(self._kept[first], self._kept[second])
        self._reach = touch + kept * max(self._space)
        # How far apart each pair touches, and keeps when side by side, and how much more when in file.
        self._sizes = np.array([touch, touch + kept * across, kept * (along - across)])
        self._share = np.array([self._mass[first] / (self._mass[first] + self._mass[second])] * 2)
        # Where each one's x and y are among all the positions' numbers.
        self._first, self._second = (np.array([rows, rows + len(radius)]) for rows in (first, second))


def _pairs_in_neighbouring_cells(position: Floats, cell: float) -> tuple[Rows, Rows]:
    x, y = (position // cell).astype(np.int64)
    keys = y * _ROW_LENGTH + x
    order = keys.argsort()
    keys = keys[order]
    wanted = keys + _HALF_OF_THE_NEIGHBOURS[:, None]
    starts, ends = keys.searchsorted(wanted), keys.searchsorted(wanted, side="right")
    starts[0] = np.arange(1, len(keys) + 1)  # Within its own cell, a body pairs only with those after it.
    counts = (ends - starts).ravel()
    check_capacity(counts.sum(), MAX_NEIGHBOURS, "pairs of fighters who stand close together")
    each = np.arange(len(counts)).repeat(counts)
    partners = (ends.ravel() - counts.cumsum())[each] + np.arange(len(each))
    return order[each % len(keys)], order[partners]
