"""The burn and chill families' sprites. Ice is painted in fire's colours, which its element replaces."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH
from tools.interface.gradients import WHITE_HOT, noise, outlined, paint, plane

WHITE = WHITE_HOT + 0.1


def flame_wave(progress: float, angle: float) -> Frame:
    """A crescent of tongues of fire, tallest in the middle."""
    right, down = plane(48)
    heat = np.zeros_like(right)
    for index, across in enumerate(np.linspace(-30, 30, 11)):
        along = 8 - across**2 / 44
        x = right - (along * math.cos(angle) - across * math.sin(angle))
        up = (along * math.sin(angle) + across * math.cos(angle)) * GROUND_SQUASH - down
        heat = np.maximum(heat, _tongue(x, up, 5.5, 30 - across**2 / 56, progress, index))
    return paint(heat, "ember")


def fire_pillar(progress: float, angle: float) -> Frame:
    """It shoots up, then thins and leaves the ground."""
    right, down = plane(80)
    width, lifted = 12 * (1 - progress**2) + 1, 60 * max(progress - 0.5, 0)
    tall = 70 * min(1, 0.4 + progress * 3) - lifted
    return paint(_tongue(right, -down - lifted, width, tall, progress, 3), "ember", 0.85)


def ice_spike(progress: float, angle: float) -> Frame:
    right, down = plane(22)
    return outlined(paint(_spikes(right, down, progress, [(3, 9, 2.4, 0.35), (-1, 16, 3.2, -0.05)]), "ember"))


def ice_block(progress: float, angle: float) -> Frame:
    """Clear enough to show who is inside."""
    right, down = plane(56)
    tall = [(-11, 36, 8, -0.16), (11, 40, 8, 0.14), (0, 52, 11, 0.0)]
    body = _spikes(right, down - 3, progress, tall)
    foot = _spikes(right, down - 6, progress, [(-14, 15, 4, -0.45), (14, 17, 4, 0.4), (-3, 12, 4, -0.1)])
    edge = (body > 0) & ((np.roll(body, -1, 1) != body) | (np.roll(body, 1, 1) == 0))
    heat = np.where(foot > 0, foot, np.where(edge, 0.9, body))
    return paint(heat, "ember", np.where((foot > 0) | edge, 0.95, 0.24))


def ember(progress: float, angle: float) -> Frame:
    right, down = plane(12)
    return paint(_tongue(right, 2 - down, 3.2, 9, progress, 1) * 1.4, "ember")


def snowflake(progress: float, angle: float) -> Frame:
    right, down = plane(9)
    radius, turn = np.hypot(right - 0.5, down - 0.5), np.arctan2(right - 0.5, down - 0.5)
    off_arm = abs((turn + math.pi / 6) % (math.pi / 3) - math.pi / 6) * radius
    drawn = (radius < 6.2) & (off_arm < np.where(abs(radius - 4) < 0.7, 1.4, 0.6))
    return outlined(paint(drawn * (WHITE if progress < 0.5 else 0.7), "ember"))


def hailstone(progress: float, angle: float) -> Frame:
    """A long crystal, point down along its fall."""
    along, across = plane(20, math.atan2(2, 1))
    inside = abs(across) < np.minimum((16 - along) * 0.28, (along + 12) * 0.9)
    return outlined(paint(inside * np.select([abs(across) < 1, across > 0], [WHITE, 0.7], 0.3), "ember"))


def _tongue(right: Array, up: Array, width: float, tall: float, progress: float, seed: int) -> Array:
    licks = noise(-up / 9, right / 3, progress, seed) * (0.08 + up.clip(0) / tall * 0.3)
    heat: Array = 1 - (right / width) ** 2 - np.where(up > 0, up / tall, (up / 3) ** 2) + licks
    return heat.clip(0)


def _spikes(
    right: Array, down: Array, progress: float, spikes: Sequence[tuple[int, int, float, float]]
) -> Array:
    """Each is a shift, a height, a half-width and a lean. Later ones stand in front."""
    heat = np.zeros_like(right)
    gleam = abs(down + right / 2 + progress * 120 - 4) < 1.5
    for shift, tall, wide, lean in spikes:
        x = right - shift + down * lean
        inside = (abs(x) < np.minimum((down + tall) * 0.7, wide)) & (down < 1 - abs(x) / 3)
        heat = np.where(inside, np.select([gleam, x < 0], [WHITE, 0.7], 0.4), heat)
    return heat
