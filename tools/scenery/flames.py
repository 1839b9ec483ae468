"""A looping flame: a teardrop of heat, through which noise rises."""

import numpy as np

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import Canvas, material

EMBER = material("ember")
COLD_FIRE = [(EMBER, material("magic"))]
HEAT_BANDS = (0, 0.15, 0.33, 0.52, 0.72)


def flame(width: int, height: int, frames: int) -> list[Array]:
    canvas = Canvas("flame", width, height)
    bends, licks = canvas.noise(width, 9) - 0.5, canvas.noise(3.5, 8) - 0.5
    up = 1 - canvas.y / height
    pictures = []
    for frame in range(frames):
        risen = -frame * height // frames
        across = 2 * canvas.x / (width - 1) - 1 + shift(bends, 0, risen) * up * 1.2
        body = (1 - up) ** 0.55 * np.minimum(1, 0.45 + 5 * up) - (0.85 + 0.6 * up) * abs(across) ** 1.4
        heat = body + shift(licks, 0, risen) * (0.15 + 0.7 * up) - 0.2
        pictures.append(EMBER[np.digitize(heat, HEAT_BANDS)] * (heat > 0)[..., None])
    return pictures
