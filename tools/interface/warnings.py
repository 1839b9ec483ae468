"""Painters of the glints that give the moment to parry, and of the mark of being hit, which must differ."""

import math

import numpy as np

from tools.art.packing import Frame
from tools.interface.gradients import noise, on_screen, outlined, paint, plane


def parry_glint(progress: float, angle: float) -> Frame:
    """A thin cross inside a closing ring. It is whole on its first frame, since that is the signal."""
    right, down = plane(26)
    size, radius = 22 * (1 - 0.55 * progress**2), np.hypot(right, down)
    far, near = np.maximum(abs(right), abs(down)), np.minimum(abs(right), abs(down))
    cross = (0.5 + 3.4 * (1 - far / size).clip(0) ** 2.5 - near) * (far < size) * 1.1
    cross = np.where((near < 1) & (far < size), np.maximum(cross, 1.3 - far / size), cross)
    ring = 0.4 * (abs(radius - 12 * (1 - 0.8 * progress)) < 0.8)
    return outlined(paint(np.maximum(cross, ring), "ember"))


def dodge_glint(progress: float, angle: float) -> Frame:
    """A thick X, for a blow that no shield stops."""
    along, across = plane(26, math.pi / 4)
    size, half_width = 17 * (1 - 0.35 * progress**2), 3.8 * (1 - 0.5 * progress)
    far, near = np.maximum(abs(along), abs(across)), np.minimum(abs(along), abs(across))
    return outlined(paint(np.minimum(half_width - near, size - far - near) / 1.9, "ember"))


def splash(progress: float, angle: float) -> Frame:
    """Blunt drops that fly on along the blow. It has no rays, so it cannot be taken for a glint."""
    along, across = plane(44, on_screen(angle))
    heat = (1 - np.hypot(along * 1.5, across) / (11 * (1 - progress) + 0.1)) * 1.7
    heat += noise(along / 4, across / 4) * 0.3 * (heat > 0)
    for turn, reach, size in (
        (-0.9, 18, 3.0),
        (-0.45, 27, 3.8),
        (0.0, 33, 3.2),
        (0.4, 24, 4.2),
        (0.95, 19, 2.8),
    ):
        flown = reach * (0.5 + 0.6 * progress**0.6)
        apart = np.hypot(along - flown * math.cos(turn), across - flown * math.sin(turn))
        heat = np.maximum(heat, (1 - apart / (size * (1 - 0.6 * progress))) * 1.1)
    return paint(heat, "cape")
