"""Effects are painted as fields of heat, which are then cut into the bands of one material's ramp."""

import math

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame
from tools.art.palette import MATERIALS, PALETTE, SHADOW
from tools.art.render import GROUND_SQUASH

HEAT_BANDS = (0.16, 0.34, 0.56, 0.8)  # where each tone above the coolest begins
WHITE_HOT = 1.2
NOISE_WAVES = 14


def plane(reach: int, angle: float = 0.0, squash: float = 1.0) -> tuple[Array, Array]:
    """For each pixel of a square round the origin, how far it is along `angle`, and how far across it."""
    down, right = np.mgrid[-reach:reach, -reach:reach] + 0.5
    down = down / squash
    return right * np.cos(angle) + down * np.sin(angle), down * np.cos(angle) - right * np.sin(angle)


def on_screen(angle: float) -> float:
    """Of a direction on the ground."""
    return math.atan2(math.sin(angle) * GROUND_SQUASH, math.cos(angle))


def noise(x: Array, y: Array, loop: float = 0.0, seed: int = 0) -> Array:
    """Smooth, about -1 to 1, with features a unit wide. It drifts to -x, and repeats as `loop` passes 1."""
    random = np.random.default_rng(seed)
    total: Array = np.zeros_like(x + y)
    for _ in range(NOISE_WAVES):
        cycles, across, phase = random.integers(1, 4), random.uniform(-3.5, 3.5), random.uniform(0, 7)
        total += np.sin(cycles * (x * 1.3 + loop * 2 * np.pi) + y * across + phase) / np.sqrt(cycles)
    return total / math.sqrt(NOISE_WAVES)


def paint(heat: Array, material: str, opacity: Array | float = 1.0) -> Frame:
    """Clear wherever the heat is not above zero. The origin is the middle."""
    tones = SHADOW + np.digitize(heat, HEAT_BANDS)
    rgba = np.dstack([PALETTE[MATERIALS[material], tones], (heat > 0) * opacity * 255])
    rgba[heat > WHITE_HOT, :3] = 255
    return Frame(rgba.astype(np.uint8), (heat.shape[1] // 2, heat.shape[0] // 2))


def outlined(frame: Frame) -> Frame:
    """With a dark edge, so that a marker reads on any ground."""
    rgba, solid = frame.rgba.copy(), frame.rgba[..., 3] > 0
    beside = np.any([np.roll(solid, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
    rgba[beside & ~solid] = (*PALETTE[MATERIALS["dark"], 0], 255)
    return Frame(rgba, frame.origin)
