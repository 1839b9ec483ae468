"""The sprites of the shock and poison families, in fire's colours, which an element replaces."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH
from tools.interface.emblems import BOLT, DROP, relief
from tools.interface.gradients import noise, outlined, paint, plane


def shock_mark(progress: float, angle: float) -> Frame:
    return _centred(relief(BOLT, "ember", 9))


def poison_mark(progress: float, angle: float) -> Frame:
    return _centred(relief(DROP, "ember", 8))


def sky_bolt(width: float, progress: float, angle: float) -> Frame:
    """It keeps its path, and thins. The origin is where it lands."""
    right, down = plane(120)
    random, heights = np.random.default_rng(round(width * 10)), np.linspace(0, 118, 12)
    path = np.interp(-down, heights, [0, *(random.uniform(2, 9, 11) * (-1) ** np.arange(11))])
    path += noise(down / 4, down * 0, progress) * 1.2
    thickness = width * (1 - 0.75 * progress) * np.clip((118 + down) / 40, 0, 1) + 0.01
    heat = (1 - abs(right - path) / thickness) * (1.7 - progress) * (down < 0)
    for start, lean in (78, 0.7), (50, -0.8):
        along = start + down
        heat = np.maximum(
            heat, (along > 0) * (along < 24) * (1.2 - progress - abs(right - path - along * lean)) * 0.7
        )
    return paint(heat, "ember")


def ground_arcs(progress: float, angle: float) -> Frame:
    """Forks that run outward over the floor."""
    random = np.random.default_rng(round(progress * 100))
    heat = np.zeros((64, 64))
    for turn in 0.4 + np.arange(5) * math.tau / 5:
        along, across = plane(32, turn, GROUND_SQUASH)
        bend = np.interp(along, np.linspace(0, 30, 6), [0, *random.uniform(-4, 4, 5)])
        lit = (along > 26 * progress**2) & (along < 18 + 12 * progress)
        heat = np.maximum(heat, lit * (1.4 - abs(across - bend)) * (0.9 - 0.5 * progress))
    return paint(heat, "ember")


def storm_cloud(progress: float, angle: float) -> Frame:
    """Dark, with a flicker inside."""
    right, down = plane(28)
    puffs = (-15, 2, 7), (-6, -3, 9), (6, -2, 10), (16, 2, 6.5)
    tops = [
        (np.hypot(right - x, (down - y) * 1.2) < radius + math.sin(math.tau * progress + x) * 0.8)
        * (8 - down + y)
        for x, y, radius in puffs
    ]
    body = np.max(tops, axis=0) * (down < 7)
    flicker = 0.9 - np.hypot(right - 12 * math.sin(math.tau * progress * 2), (down - 5) * 2.5) / 9
    return outlined(paint(np.where(body > 0, np.maximum(body / 46, flicker), 0), "ember", 0.85))


def rain(progress: float, angle: float) -> Frame:
    right, down = plane(100)
    column = np.floor(right + down * 0.15)
    offset = np.random.default_rng(5).uniform(0, 1, 256)[column.astype(int)]
    fallen = (down / 60 - progress * 2 + offset * 7) % 1
    ground = (offset - 0.5) * 60
    falls = (column % 5 == 0) & (abs(column) < 56) & (down < ground) & (down > -92)
    return paint(falls * (fallen < 0.16) * (0.35 + fallen * 3), "ember", 0.8)


def spout(width: float, height: float, progress: float, angle: float) -> Frame:
    """A jet with a crown, which rises and falls back."""
    right, down = plane(round(height + width * 2))
    top, ripple = height * math.sin(math.pi * (0.15 + 0.8 * progress)), noise(down / 6, right / 5, progress)
    jet = (1 - abs(right) / (width * (0.65 + 0.12 * ripple))) * (down < 0) * (down > -top)
    crown = 1 - np.hypot(right / 1.5, down + top) / (width * (1 + 0.2 * ripple - 0.3 * progress))
    pool = (1 - np.hypot(right, down / GROUND_SQUASH) / (width * (1.6 + progress))) * 0.6
    return paint(np.maximum.reduce([jet, crown, pool]) * (1.3 - 0.5 * progress), "ember", 0.85)


def fungus(progress: float, angle: float) -> Frame:
    """A spotted cap that breathes."""
    right, down = plane(16)
    size = 7 + math.sin(math.tau * progress) * 0.8
    cap = (np.hypot(right, (down + 6) * 1.1) < size) & (down < -4)
    spots = np.any([np.hypot(right - x, down - y) < 1.3 for x, y in ((-3, -8), (1, -10), (4, -6.5))], axis=0)
    stem = (abs(right) < 2) & (down < 1) & (down > -5)
    return outlined(paint(np.where(cap, np.where(spots, 1, 0.4 - right / 40), stem * 0.7), "ember"))


def fumes(progress: float, angle: float) -> Frame:
    """Thin enough to show the ground."""
    right, down = plane(30)
    cloud = 1 - np.hypot(right, (down + 8 * progress) * 1.4) / (13 + 9 * progress)
    cloud += 0.22 * noise(right / 6, down / 6, progress / 2) - 0.5 * progress**2
    return paint(np.minimum(cloud, 0.7), "ember", 0.42 * math.sin(math.pi * (0.2 + 0.75 * progress)))


def crystal_cluster(progress: float, angle: float) -> Frame:
    """Three faceted points that spring up, and sink."""
    right, down = plane(30)
    grown, heat = min(0.45 + progress * 6, 1, (1.08 - progress) * 4), np.zeros((60, 60))
    for x, height, lean in (-4, 13, -0.4), (4, 15, 0.35), (0, 24, 0.03):
        across, up = right - x + down * lean, -down / (height * grown)
        inside = (up > 0) & (abs(across) < np.minimum(3.2, (1 - up) * 8))
        heat = np.where(inside, np.where(across < 0, 0.6, 0.25) + up * 0.4, heat)
    return outlined(paint(heat, "ember"))


def _centred(rgba: Array) -> Frame:
    return Frame(rgba, (rgba.shape[1] // 2, rgba.shape[0] // 2))


PAINTERS: dict[str, tuple[Callable[[float, float], Frame], int]] = {
    "shock_mark": (shock_mark, 1),
    "poison_mark": (poison_mark, 1),
    "sky_bolt": (partial(sky_bolt, 3.4), 5),
    "great_bolt": (partial(sky_bolt, 6), 6),
    "ground_arcs": (ground_arcs, 6),
    "storm_cloud": (storm_cloud, 10),
    "rain": (rain, 16),
    "spout": (partial(spout, 5, 28), 9),
    "geyser": (partial(spout, 15, 96), 10),
    "fungus": (fungus, 8),
    "fumes": (fumes, 12),
    "crystal_cluster": (crystal_cluster, 14),
}
"""By name, each painter and its number of frames."""
