"""Finds which of many circles overlap which of many others, without comparing every pair."""

import numpy as np

from game.sim.physics.bodies import Floats

# The sweep looks this much farther than it must, so that its rounding never decides.
_SLACK = 0.01


def overlapping_pairs(discs: Floats, centres: Floats, radii: Floats) -> list[tuple[int, int]]:
    """Each index of a disc with that of a circle that it touches, in order.

    `discs` has the rows x, y and radius, and `centres` has the rows x and y.
    """
    if not (discs.size and len(radii)):
        return []
    x, y, radius, xs, ys = discs[0], discs[1], discs[2], centres[0], centres[1]
    # With the circles sorted by x, those that a disc can reach are one stretch of them.
    order = xs.argsort()
    sorted_x, reach = xs[order], radius + (radii.item(radii.argmax()) + _SLACK)
    ends = sorted_x.searchsorted(x + reach)
    counts = ends - sorted_x.searchsorted(x - reach)
    first = np.arange(len(x)).repeat(counts)
    second = order[(ends - counts.cumsum())[first] + np.arange(len(first))]
    across, down, limit = xs[second] - x[first], ys[second] - y[first], radii[second] + radius[first]
    touching = (across * across + down * down <= limit * limit).nonzero()[0]
    return sorted(zip(first[touching].tolist(), second[touching].tolist(), strict=True))
