"""The pictures on the signs of a descent's doors."""

import numpy as np

from tools.art.geometry import Array
from tools.interface import effects, emblems
from tools.interface.emblems import Shape, arc, box, mirrored, relief
from tools.interface.skill_emblems import turned

_ARM = [
    box(-0.09, -1, 0.09, 1),
    *([(0, y), (x, y * 1.65), (x, y * 1.25), (0, y * 0.6)] for x in (-0.34, 0.34) for y in (-0.55, 0.55)),
]
SNOWFLAKE: Shape = [part for angle in (0, 60, 120) for part in turned(_ARM, angle)]
PURSE: Shape = [arc(0, 0.3, 0.72), mirrored([(0, -0.8), (0.5, -0.95), (0.22, -0.3), (0, -0.3)])]
CUIRASS: Shape = [
    mirrored(
        [
            (0, -0.5),
            (0.3, -0.6),
            (0.38, -0.9),
            (1, -0.6),
            (0.9, -0.15),
            (0.58, -0.2),
            (0.5, 0.45),
            (0.68, 0.85),
            (0, 1),
        ]
    )
]
SCROLL: Shape = [box(-0.6, -0.7, 0.6, 0.7), box(-0.85, -1, 0.85, -0.62), box(-0.85, 0.62, 0.85, 1)]
WRITING: Shape = [box(-0.38, y, 0.38, y + 0.13) for y in (-0.38, -0.06, 0.26)]
CROWN: Shape = [mirrored([(0, -0.9), (0.35, -0.05), (0.95, -0.65), (0.75, 0.7), (0, 0.7)])]


def layers() -> dict[str, tuple[str, list[Array]]]:
    """Each with the material of its tile."""
    return {
        "boon": ("plum", [relief(emblems.burst(8, 0.5), "gold", 22)]),
        "burn": ("red", [effects.flame(6.5, 22, effects.UP, 0.3).rgba]),
        "chill": ("blue", [relief(SNOWFLAKE, "magic", 23)]),
        "shock": ("plum", [relief(emblems.BOLT, "straw", 22)]),
        "poison": ("moss", [relief(emblems.DROP, "green", 21)]),
        "rank": ("teal", [relief(emblems.RISING, "gold", 20)]),
        "vigour": ("red", [relief(emblems.KITE_SHIELD, "gold", 21)]),
        "skill": ("blue", [relief(SCROLL, "bone", 20, WRITING)]),
        "gear": ("iron", [relief(CUIRASS, "steel", 21)]),
        "gold": ("hide", [_coins()]),
        "merchant": ("moss", [relief(PURSE, "ochre", 21, [box(-0.4, -0.42, 0.4, -0.28)])]),
        "rest": ("teal", [relief(emblems.HEART, "cape", 20)]),
        "boss": ("cape", [relief(CROWN, "gold", 21)]),
    }


def elite_mark() -> Array:
    return relief(emblems.SKULL, "bone", 13, emblems.SOCKETS)


def _coins() -> Array:
    """Three in a heap, the last in front."""
    coin = relief([arc(0, 0, 1)], "gold", 11, [box(-0.14, -0.45, 0.14, 0.45)])
    size = len(coin)
    heap = np.zeros((size + 8, size + 10, 4), coin.dtype)
    for top, left in (0, 5), (8, 0), (8, 10):
        part = heap[top : top + size, left : left + coin.shape[1]]
        part[:] = np.where(coin[..., 3:] > 0, coin, part)
    return heap
