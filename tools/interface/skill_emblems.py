"""The shapes on the skills' icons. See `emblems`."""

import math
from itertools import pairwise

from tools.interface.emblems import Polygon, Shape, arc, box, mirrored, pair


def turned(shape: Shape, degrees: float) -> Shape:
    """Clockwise, round the middle."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return [[(x * cos - y * sin, x * sin + y * cos) for x, y in polygon] for polygon in shape]


def band(x: float, y: float, radius: float, width: float, first: float = 0, last: float = 360) -> Polygon:
    """Part of a ring, inward from `radius`."""
    return [*arc(x, y, radius, first, last), *arc(x, y, radius - width, last, first)]


def line(width: float, *points: tuple[float, float]) -> Shape:
    strokes: list[Polygon] = [arc(x, y, width / 2) for x, y in points]
    for (x, y), (next_x, next_y) in pairwise(points):
        scale = width / 2 / math.hypot(next_x - x, next_y - y)
        a, b = (y - next_y) * scale, (next_x - x) * scale
        strokes.append([(x + a, y + b), (next_x + a, next_y + b), (next_x - a, next_y - b), (x - a, y - b)])
    return strokes


ARROW = [mirrored([(0, -1), (0.36, -0.3), (0.11, -0.42), (0.11, 0.55), (0.28, 0.75), (0.28, 1), (0, 0.82)])]
BOW = turned([band(0, 0.55, 1, 0.2, 200, 340), *line(0.09, (-0.85, 0.22), (0, 0.8), (0.85, 0.22))], 45)
HOOK = turned(
    [
        band(0, -0.72, 0.3, 0.17),
        box(-0.11, -0.5, 0.11, 0.9),
        band(0, 0.2, 0.78, 0.24, 0, 180),
        *pair([(0.35, 0.28), (0.72, -0.3), (0.95, 0.32)]),
    ],
    225,
)
FORKS = [
    *line(0.24, (-0.8, -0.8), (-0.05, -0.45), (-0.4, 0), (0.25, 0.2), (0.1, 0.8)),
    *line(0.17, (-0.05, -0.45), (0.35, -0.65), (0.75, -0.3)),
    *line(0.17, (0.25, 0.2), (0.8, 0.45)),
]
FAN = [
    polygon
    for degrees in (-38, 0, 38)
    for polygon in turned([mirrored([(0, -1.55), (0.27, -0.95), (0.09, -1), (0.07, -0.25)])], degrees)
]
FAN = [[(x * 0.95, y + 0.8) for x, y in polygon] for polygon in FAN]
RICOCHET = [
    *line(0.2, (-0.85, -0.55), (-0.15, 0.6), (0.45, -0.35)),
    [(0.85, -0.95), (0.78, -0.05), (0.02, -0.55)],
]
FIGURE = [arc(0, -0.62, 0.32), mirrored([(0, -0.25), (0.52, -0.15), (0.58, 0.4), (0.3, 0.4), (0.3, 1)])]
HALO = [[(x, y * 0.5) for x, y in band(0, 0, 1, 0.3)]]
THORNS = [
    band(0, 0, 0.62, 0.24),
    *(
        polygon
        for step in range(8)
        for polygon in turned([[(-0.2, -0.5), (0.2, -1.05), (0.2, -0.5)]], 45 * step)
    ),
]
HORN = [[(-1, -0.16), (-0.5, -0.25), (0.15, -0.7), (0.15, 0.7), (-0.5, 0.25), (-1, 0.16)]]
WAVES = [band(0, 0, radius, 0.17, -42, 42) for radius in (0.58, 1)]
RETURN = [band(0, 0, 1, 0.2, -70, 150), [(-1.05, 0.72), (-0.95, 0), (-0.42, 0.38)]]
