"""Painters for the rocks that the Colossus throws and shakes down, and for the spring beneath it."""

import math

import numpy as np

from tools.art.geometry import Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.render import render
from tools.characters.colossus import build_boulder
from tools.interface.gradients import paint, plane
from tools.interface.shapes import stacked

SPRING_HEIGHT = 96


def boulder(scale: float, progress: float, angle: float) -> Frame:
    """It turns end over end."""
    model = Model(scale)
    build_boulder(model, Bone(vec(0, 0, 0), rotation(20, 15, progress * 360)))
    sprite = render(model)
    return Frame(sprite.rgba, sprite.origin)


def spring(progress: float, angle: float) -> Frame:
    """A loop of water that jets up from a rippling pool, and falls back in two arcs."""
    right, down = plane(SPRING_HEIGHT + 16)
    up, turn = -down, progress * math.tau
    out = np.hypot(right, down * 16 / 9) + 2 * np.sin(np.arctan2(down, right) * 7 + turn)
    pool = (out < 58) * (0.2 + 0.35 * (np.sin(out / 3.2 - turn) > 0.55) + 0.7 * (out < 24))
    surge = np.sin(up / 6 - 2 * turn + abs(right) / 2)
    width = 8 + 1.6 * surge + 9 * np.exp(-abs(up) / 9) + 5 * (up / SPRING_HEIGHT) ** 2
    crown = SPRING_HEIGHT - right**2 / 22 + 3 * np.sin(right / 2.5 + turn)
    jet = ((up > -4) & (up < crown)) * (1 - abs(right) / width).clip(0) * (1.5 + 0.4 * surge)
    drops = np.sin(up / 3.5 + 2 * turn + np.sign(right)) > 0.7 - 1.3 * up / SPRING_HEIGHT
    falling = (abs(up - crown + 5) < 4 + abs(right) / 4) & drops & (up > 0)
    return stacked([paint(pool, "magic"), paint(np.maximum(jet, falling * 0.8), "magic")])
