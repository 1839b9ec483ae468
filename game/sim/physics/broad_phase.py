"""Finds which of many circles overlap which of many others, without comparing every pair."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from game.sim.physics.bodies import Floats

Disc = tuple[float, float, float]
"""The x and y of a circle's centre, and its radius."""

# The sweep looks this much farther than it must, so that its rounding never decides.
_SLACK = 0.01


def overlapping_pairs(discs: Sequence[Disc], centres: Floats, radii: Floats) -> list[tuple[int, int]]:
    """Each index of a disc with that of a circle that it touches, in order. `centres` has rows x and y."""
    if not (discs and len(radii)):
        return []
    x, y, radius = np.fromiter(chain.from_iterable(discs), np.float64, 3 * len(discs)).reshape(-1, 3).T
    # With the circles sorted by x, those that a disc can reach are one stretch of them.
    order = centres[0].argsort()
    sorted_x, reach = centres[0].take(order), radius + (radii.max() + _SLACK)
    starts, ends = sorted_x.searchsorted(x - reach), sorted_x.searchsorted(x + reach)
    counts = ends - starts
    first = np.arange(len(discs)).repeat(counts)
    second = order.take((ends - counts.cumsum()).take(first) + np.arange(len(first)))
    across, down = centres[0].take(second) - x.take(first), centres[1].take(second) - y.take(first)
    limit = radii.take(second) + radius.take(first)
    touching = across * across + down * down <= limit * limit
    first, second = np.divmod(np.sort(first[touching] * len(radii) + second[touching]), len(radii))
    return list(zip(first.tolist(), second.tolist(), strict=True))
