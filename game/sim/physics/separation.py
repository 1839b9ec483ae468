"""Keeps bodies out of one another, and eases them out of the personal space of those who fight."""

import numpy as np
from numpy.typing import NDArray

from game.content.spacing import Spacing
from game.sim.limits import MAX_NEIGHBOURS, check_capacity
from game.sim.physics.bodies import Bodies, Body, Floats

Rows = NDArray[np.intp]

# Pairs this much farther apart than touching are listed too, so the list lasts for some ticks.
_MIN_SLACK = 20.0
_SHARED_SLACK = 4000.0  # a few bodies can afford a longer list, which lasts longer, or for good
_FIRMNESS, _NONE = np.array(0.6), np.array(0.0)
_ROW_LENGTH = 1 << 24
_PAST_THE_NEIGHBOURS = np.array([[2], [_ROW_LENGTH + 2]])

# The rows of the table of pairs, which is one array so that one call picks out those that touch.
# The way from the first body to the second, and its length.
_GAP, _APART = slice(0, 2), 2
# How far apart they touch, and keep when side by side, and how much more when in file.
_TOUCH, _ACROSS, _EXTRA = 3, 4, 5
# How much of a push each one takes, for x and for y.
_FIRST_SHARE, _SECOND_SHARE = slice(6, 8), slice(8, 10)


class Separation:
    """The list of near pairs is only a cache: those that overlap, and their order, do not depend on it."""

    def __init__(self, bodies: Bodies, spacing: Spacing) -> None:
        self._space, self._softness = spacing.personal_space, np.array(spacing.firmness)
        self._has_target, self._kept = bodies[Body.target] != 0, bodies[Body.space]
        self._position, self._radius = bodies[Body.position].ravel(), bodies[Body.radius]
        self._mass, self._solid = bodies[Body.mass], bodies[Body.solid]
        self._slack = max(_MIN_SLACK, _SHARED_SLACK / len(bodies.ids))
        self._most_drift = np.array(self._slack / 3)
        self._list_pairs()

    def push_apart(self, moving: NDArray[np.bool_]) -> None:
        position = self._position
        if not self._has_every_pair and np.count_nonzero(abs(position - self._listed_at) > self._most_drift):
            self._list_pairs()
        if self._solid.tobytes() != self._was_solid:
            self._leave_out_ghosts()
        gap = np.subtract(position[self._second], position[self._first], self._gap)
        squares = gap * gap
        touching = (np.sqrt(squares[0] + squares[1], self._apart) < self._reach).nonzero()[0]
        if not len(touching):
            return
        pairs = self._pairs.take(touching, 1)
        gap, apart = pairs[_GAP], pairs[_APART]
        if np.count_nonzero(apart) < len(apart):
            gap[0, apart == 0] = apart[apart == 0] = 1e-3
        sine = gap[1] / apart
        intrusion = np.maximum(pairs[_ACROSS] + pairs[_EXTRA] * sine * sine - apart, _NONE)
        overlap = np.maximum((pairs[_TOUCH] - apart) * _FIRMNESS, intrusion * self._softness)
        push = gap * (overlap / apart)
        first, second = self._first.take(touching, 1).ravel(), self._second.take(touching, 1).ravel()
        given = np.bincount(second, (push * pairs[_SECOND_SHARE]).ravel(), len(position))
        given -= np.bincount(first, (push * pairs[_FIRST_SHARE]).ravel(), len(position))
        np.putmask(position, moving, position + given)

    def _list_pairs(self) -> None:
        position, radius, count = self._position.reshape(2, -1), self._radius, len(self._radius)
        self._listed_at = self._position.copy()
        margin = max(self._space) + self._slack
        first, second = _pairs_in_neighbouring_cells(position, 2 * radius.max() + margin)
        xs, ys, limit = position[0], position[1], radius[first] + radius[second] + margin
        right, down = xs[second] - xs[first], ys[second] - ys[first]
        near = (right * right + down * down < limit * limit).nonzero()[0]
        first, second = first[near], second[near]
        low, high = np.minimum(first, second), np.maximum(first, second)
        first, second = np.divmod(np.sort(low * count + high), count)
        self._has_every_pair = 2 * len(first) == count * (count - 1)
        # Where each one's x and y are among all the positions' numbers.
        self._first, self._second = np.array([first, first + count]), np.array([second, second + count])
        touch, wary = radius[first] + radius[second], self._has_target[first] | self._has_target[second]
        (across, along), kept = self._space, wary * np.minimum(self._kept[first], self._kept[second])
        share = self._mass[first] / (self._mass[first] + self._mass[second])
        pairs = self._pairs = np.empty((_SECOND_SHARE.stop, len(first)))
        pairs[_TOUCH], pairs[_ACROSS], pairs[_EXTRA] = touch, touch + kept * across, kept * (along - across)
        pairs[_FIRST_SHARE], pairs[_SECOND_SHARE] = 1 - share, share
        self._gap, self._apart = pairs[_GAP], pairs[_APART]
        self._solid_reach = touch + kept * max(self._space)
        self._leave_out_ghosts()

    def _leave_out_ghosts(self) -> None:
        solid, self._was_solid = self._solid, self._solid.tobytes()
        self._reach = self._solid_reach * solid[self._first[0]] * solid[self._second[0]]


def _pairs_in_neighbouring_cells(position: Floats, cell: float) -> tuple[Rows, Rows]:
    x, y = (position // cell).astype(np.int64)
    keys = y * _ROW_LENGTH + x
    order = keys.argsort()
    keys = keys[order]
    # A body pairs with two stretches of the others: those after it up to the end of the next cell,
    # and those in the three cells below.
    starts = np.array([np.arange(1, len(keys) + 1), keys.searchsorted(keys + (_ROW_LENGTH - 1))])
    ends = keys.searchsorted(keys + _PAST_THE_NEIGHBOURS)
    counts = (ends - starts).ravel()
    check_capacity(counts.sum(), MAX_NEIGHBOURS, "pairs of fighters who stand close together")
    partners = (ends.ravel() - counts.cumsum()).repeat(counts)
    return np.concatenate([order, order]).repeat(counts), order[partners + np.arange(len(partners))]
