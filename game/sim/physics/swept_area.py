"""The ground that a blade covers in one swing, while its fighter moves."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

import numpy as np
from pymunk.autogeometry import simplify_curves

from game.content.fighters import SwingPath
from game.sim.physics.bodies import Floats
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle, normalize, rotate, vector_between

MAX_CORNERS = 60
_DEGREES_BETWEEN_BLADES, _UNITS_BETWEEN_BLADES, _MAX_BLADES = 12, 12, 96
_THINNEST = 2.0
_TOLERANCE = 0.5
_SIDE_RAYS = 12
_FAN = [from_angle(degrees) for degrees in range(-90, 91, 3)]

Path = tuple[Vec, ...]
"""Where a fighter is at evenly spaced moments of a swing."""


class SweptArea:
    """In the fighter's frame, where x is ahead and y is to its right. It covers `paths` and all between."""

    def __init__(self, swing: SwingPath, paths: tuple[Path, ...]) -> None:
        self._thickness = max(swing.thickness, _THINNEST)
        turn = max(abs(first[0] - second[0]) for first, second in pairwise(swing.path))
        stride = distance(paths[-1][0], paths[-1][-1]) / (len(swing.path) - 1)
        each_key = max(turn / _DEGREES_BETWEEN_BLADES, stride / _UNITS_BETWEEN_BLADES, 3)
        count = min((len(swing.path) - 1) * ceil(each_key), _MAX_BLADES)
        shares = np.linspace(0, 1, count + 1)
        angles, nears, fars = _resampled(swing.path, shares)
        directions = np.array([from_angle(each) for each in angles.tolist()]).T
        starts: list[Floats] = []
        ends: list[Floats] = []
        moments: list[Floats] = []
        last_tips = None
        for path in paths:
            centres = _resampled(path, shares)
            hilts, tips = centres + directions * nears, centres + directions * fars
            # Each blade, and the way of its two ends from one blade to the next.
            starts += [hilts, hilts[:, :-1], tips[:, :-1]]
            ends += [tips, hilts[:, 1:], tips[:, 1:]]
            moments += [shares, shares[1:], shares[1:]]
            if last_tips is not None:
                starts, ends, moments = [*starts, last_tips], [*ends, tips], [*moments, shares]
            last_tips = tips
        self._starts, self._ends, self._moments = np.hstack(starts), np.hstack(ends), np.hstack(moments)
        self.outline = self._trace(paths[0][0], paths[-1][-1])
        """Clockwise. Ground between the fighter and the blade counts as covered."""

    def first_touch(self, centre: Vec, radius: float) -> float | None:
        """How far through the swing it first touches a body, from 0 to 1."""
        (x, y), (across, down) = np.array(centre)[:, None] - self._starts, self._ends - self._starts
        along = ((x * across + y * down) / np.maximum(across * across + down * down, 1e-9)).clip(0, 1)
        x, y, reach = x - along * across, y - along * down, radius + self._thickness
        touching = self._moments[x * x + y * y <= reach * reach]
        return float(touching.min()) if len(touching) else None

    def _trace(self, first: Vec, last: Vec) -> tuple[Vec, ...]:
        """Casts rays outward from the fighter's way, and joins the farthest points that they touch."""
        way = normalize(vector_between(first, last))
        rays = []
        for start, end, ahead in (last, first, (-way[0], -way[1])), (first, last, way):
            stride, left = vector_between(start, end), rotate(ahead, _FAN[0])
            rays += [(*add_scaled(start, stride, each / _SIDE_RAYS), *left) for each in range(1, _SIDE_RAYS)]
            rays += [(*end, *rotate(ahead, turn)) for turn in _FAN]
        x, y, across, down = np.array(rays).T
        lengths = self._farthest(x[:, None], y[:, None], across[:, None], down[:, None])
        points = np.array([x + across * lengths, y + down * lengths]).T[lengths > 0]
        return simplified([(x, y) for x, y in points.tolist()] or [first] * 3)

    def _farthest(self, x: Floats, y: Floats, across: Floats, down: Floats) -> Floats:
        """For each ray, the distance at which it leaves the last of the thick lines; 0 if it meets none."""
        radius = self._thickness

        def along_and_aside(points: Floats) -> tuple[Floats, Floats]:
            right, lower = points[0] - x, points[1] - y
            return right * across + lower * down, lower * across - right * down

        line = self._ends - self._starts
        normal = line[::-1] * [[-radius], [radius]] / np.sqrt(np.maximum((line * line).sum(axis=0), 1e-9))
        along, aside = along_and_aside(np.hstack([self._starts, self._ends]))
        inside = radius * radius - aside * aside
        round_ends = np.where(inside >= 0, along + np.sqrt(np.abs(inside)), 0)
        along, aside = along_and_aside(np.hstack([self._starts + normal, self._starts - normal]))
        end_along, end_aside = along_and_aside(np.hstack([self._ends + normal, self._ends - normal]))
        crosses = aside * end_aside < 0
        share = aside / np.where(crosses, aside - end_aside, 1)
        sides = np.where(crosses, along + (end_along - along) * share, 0)
        lengths: Floats = np.maximum(round_ends.max(axis=1), sides.max(axis=1))
        return lengths


swept_area = lru_cache(maxsize=1024)(SweptArea)


def simplified(outline: Sequence[Vec]) -> tuple[Vec, ...]:
    """Without the corners that hardly turn, and with `MAX_CORNERS` at most."""
    points = [point for last, point in pairwise([outline[-1], *outline]) if distance(last, point) > 1e-6]
    tolerance, kept = _TOLERANCE, points
    while len(kept) > (3 if kept is points else MAX_CORNERS):
        kept, tolerance = [(x, y) for x, y in simplify_curves(points, tolerance)], 2 * tolerance
    return tuple(kept if len(kept) >= 3 else (*outline[:3], *outline[:2])[:3])


def _resampled(keys: Sequence[Sequence[float]], shares: Floats) -> Floats:
    """A row for each of the keys' columns, with its value at each share of the way through them."""
    known = np.linspace(0, 1, len(keys))
    return np.array([np.interp(shares, known, column) for column in zip(*keys, strict=True)])
