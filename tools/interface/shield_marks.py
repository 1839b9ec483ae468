"""The sign over a shield-bearer whose guard is wearing down."""

import math

import numpy as np

from tools.art.packing import Frame
from tools.interface.gradients import outlined, paint, plane


def cracked_shield(split: bool, progress: float, angle: float) -> Frame:
    """A crack runs half-way down it. A `split` one is drawn over that, in two halves that glow."""
    right, down = plane(11)
    depth = np.minimum(down + 8, 6.5 - abs(right) - down.clip(0) ** 2 / 11)
    off_crack = abs(right - (abs((down + 9) % 6 - 3) - 1.5))
    crack = off_crack < 1.3 if split else (off_crack < 0.9) & (down < 1)
    tone = 0.17 + 0.1 * math.sin(math.tau * progress) if split else 0.5
    tones = np.select([depth < 1.2, right < 0], [tone + 0.3, tone + 0.1], tone)
    frame = outlined(paint((depth > 0) * np.where(crack, 0.01, tones), "ember" if split else "gold"))
    frame.rgba[crack & (depth > 0), :3] = 12, 8, 18
    return frame
