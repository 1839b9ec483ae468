"""Keeps bodies out of one another."""

import numpy as np
from numpy.typing import NDArray

from game.sim.bodies import Bodies, Body, Floats
from game.sim.limits import MOST_NEIGHBOURS, require_room

Rows = NDArray[np.intp]

# Pairs this much farther apart than touching are listed too, so the list lasts for some ticks.
_SLACK = 20.0
_FIRMNESS = 0.6
_ROW_LENGTH = 1 << 24
_HALF_OF_THE_NEIGHBOURS = np.array([0, 1, _ROW_LENGTH - 1, _ROW_LENGTH, _ROW_LENGTH + 1])


class Crowding:
    """The list of near pairs is only a cache: those that overlap, and their order, do not depend on it."""

    def __init__(self, bodies: Bodies) -> None:
        self._position, self._radius = bodies[Body.position], bodies[Body.radius]
        self._mass, self._solid = bodies[Body.mass], bodies[Body.solid]
        self._list_pairs()

    def push_apart(self, moving: NDArray[np.bool_]) -> None:
        position = self._position
        drift = np.abs(position - self._listed_at)
        if drift.max() > _SLACK / 3:
            self._list_pairs()
        if not len(self._touch):
            return
        gap = position.take(self._second, axis=1) - position.take(self._first, axis=1)
        squares = gap * gap
        apart = np.sqrt(squares[0] + squares[1])
        touching = (apart < self._touch).nonzero()[0]
        if not len(touching):
            return
        first, second, apart, gap = (
            self._first[touching],
            self._second[touching],
            apart[touching],
            gap[:, touching],
        )
        if not apart.all():
            gap[0, apart == 0] = apart[apart == 0] = 1e-3
        overlap = (self._touch[touching] - apart) * self._solid[first] * self._solid[second]
        push = gap * (overlap * _FIRMNESS / apart)
        share, count = self._share[touching], position.shape[1]
        for axis in (0, 1):
            given = np.bincount(second, push[axis] * share, count) - np.bincount(
                first, push[axis] * (1 - share), count
            )
            np.add(position[axis], given, out=position[axis], where=moving & (given != 0))

    def _list_pairs(self) -> None:
        position, radius = self._position, self._radius
        self._listed_at = position.copy()
        first, second = _pairs_in_neighbouring_cells(position, 2 * radius.max() + _SLACK)
        gap, touch = position[:, second] - position[:, first], radius[first] + radius[second]
        near = gap[0] * gap[0] + gap[1] * gap[1] < (touch + _SLACK) * (touch + _SLACK)
        low, high = np.minimum(first, second)[near], np.maximum(first, second)[near]
        self._first, self._second = np.divmod(np.sort(low * len(radius) + high), len(radius))
        self._touch = radius[self._first] + radius[self._second]
        self._share = self._mass[self._first] / (self._mass[self._first] + self._mass[self._second])


def _pairs_in_neighbouring_cells(position: Floats, cell: float) -> tuple[Rows, Rows]:
    x, y = (position // cell).astype(np.int64)
    keys = y * _ROW_LENGTH + x
    order = keys.argsort()
    keys = keys[order]
    wanted = keys + _HALF_OF_THE_NEIGHBOURS[:, None]
    starts, ends = keys.searchsorted(wanted), keys.searchsorted(wanted, side="right")
    starts[0] = np.arange(1, len(keys) + 1)  # Within its own cell, a body pairs only with those after it.
    counts = (ends - starts).ravel()
    require_room(counts.sum(), MOST_NEIGHBOURS, "pairs of fighters who stand close together")
    each = np.arange(len(counts)).repeat(counts)
    partners = (ends.ravel() - counts.cumsum())[each] + np.arange(len(each))
    return order[each % len(keys)], order[partners]
