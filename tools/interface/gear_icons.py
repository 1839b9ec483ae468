"""The icons of gear, gold and wares. Each is a stack of shapes in low relief; see `emblems`."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.geometry import Array
from tools.interface import emblems
from tools.interface.emblems import Shape, arc, box, burst, mirrored, pair, relief
from tools.interface.skill_emblems import FIGURE, band, line, turned

ON_THE_GROUND = 17


class Layer(NamedTuple):
    """A shape, with its size and its distance from the middle as shares of the picture."""

    shape: Shape
    material: str
    size: float = 1
    right: float = 0
    down: float = 0
    holes: Shape = ()


DISC = [arc(0, 0, 1)]
TABLET = [
    [
        (-0.5, -1),
        (0.55, -0.95),
        (0.9, -0.45),
        (0.85, 0.7),
        (0.45, 1),
        (-0.6, 0.97),
        (-0.9, 0.5),
        (-0.85, -0.55),
    ]
]
CORD = Layer([band(0, 0, 1, 0.3)], "wood", 0.5, 0, -0.26)
TUNIC = [mirrored([(0, -0.6), (0.3, -0.9), (0.7, -0.8), (1, -0.1), (0.7, 0.05), (0.55, -0.25), (0.62, 0.95)])]
ROBE = [mirrored([(0, -1), (0.32, -0.9), (0.45, -0.55), (1, 0.2), (0.7, 0.42), (0.45, 0), (0.68, 1)])]
CUIRASS = [
    mirrored([(0, -0.55), (0.35, -0.85), (0.72, -0.6), (0.68, 0.1), (0.48, 0.5), (0.62, 0.85), (0, 1)])
]
PAULDRONS = pair(arc(0.68, -0.42, 0.36, 150, 390))
BELT = [box(-0.62, 0.25, 0.62, 0.48)]
QUILTING = [box(x - 0.03, -0.5, x + 0.03, 1) for x in (-0.3, 0, 0.3)]
RINGS = [arc(x + 0.15 * (row % 2), row * 0.26 - 0.4, 0.07) for row in range(5) for x in (-0.38, -0.08, 0.22)]
BLADE = turned(
    [mirrored([(0, -1.2), (0.26, -0.8), (0.22, 0.45), (0.6, 0.45), (0.6, 0.7), (0.15, 0.7), (0.15, 1.2)])], 40
)
ANVIL = [
    [
        (-1, -0.65),
        (0.85, -0.65),
        (0.85, -0.2),
        (0.35, 0.05),
        (0.7, 0.7),
        (-0.6, 0.7),
        (-0.25, 0.05),
        (-0.6, -0.15),
    ]
]
FEATHER = turned([mirrored([(0, -1.25), (0.4, -0.7), (0.42, 0.1), (0.1, 0.7), (0.07, 1.3)])], 40)
BARBS = turned(
    [*line(0.06, (0, -0.8), (0, 0.7)), *line(0.07, (0, 0), (0.5, -0.35)), *line(0.07, (0, 0.3), (-0.5, 0))],
    40,
)
SCUTES = [
    *line(0.1, *arc(0, 0, 0.45)[::4], (0.45, 0)),
    *(each for n in range(6) for each in turned(line(0.1, (0.45, 0), (1, 0)), 62 * n)),
]
PIPS = [arc(x, y, 0.17) for x, y in ((-0.45, -0.45), (0.45, -0.45), (0, 0), (-0.45, 0.45), (0.45, 0.45))]
BOTTLE = [arc(0, 0.3, 0.7), box(-0.22, -0.8, 0.22, 0)]
BELL = [mirrored([(0, -1), (0.2, -0.8), (0.5, -0.55), (0.62, 0.25), (0.95, 0.68), (0.2, 0.68), (0.15, 1)])]
MOON = [[*arc(0, 0, 1, 50, 310), *arc(0.5, 0, 0.75, 280, 80)]]


def _rune(sign: Shape, material: str) -> list[Layer]:
    return [Layer(TABLET, "stone"), Layer(sign, material, 0.62)]


def _pendant(shape: Shape, material: str, holes: Shape = ()) -> list[Layer]:
    return [CORD, Layer(shape, material, 0.72, 0, 0.14, holes)]


GEAR: dict[str, tuple[str, list[Layer]]] = {
    "whetstone_rune": ("blue", _rune(BLADE, "magic")),
    "anvil_rune": ("hide", _rune(ANVIL, "ember")),
    "star_rune": ("plum", _rune(burst(5, 0.45), "gold")),
    "gale_rune": ("teal", _rune(emblems.SLASHES, "teal")),
    "fang_rune": ("red", _rune(emblems.FANGS, "bone")),
    "padded_coat": ("moss", [Layer(TUNIC, "straw", holes=QUILTING), Layer(BELT, "hide")]),
    "ring_mail": ("blue", [Layer(TUNIC, "steel", holes=RINGS)]),
    "temple_plate": (
        "iron",
        [Layer(CUIRASS, "jade"), Layer(PAULDRONS, "gold"), Layer(emblems.GEM, "gold", 0.35)],
    ),
    "scout_leathers": (
        "moss",
        [Layer(TUNIC, "hide"), Layer(line(0.2, (-0.45, -0.7), (0.45, 0.4)), "green"), Layer(BELT, "wood")],
    ),
    "priest_robe": ("plum", [Layer(ROBE, "linen"), Layer([box(-0.13, -0.6, 0.13, 0.95)], "blue")]),
    "iron_charm": ("red", _pendant(turned([box(-0.75, -0.75, 0.75, 0.75)], 45), "steel", [arc(0, 0, 0.25)])),
    "river_pearl": (
        "blue",
        [CORD, Layer(burst(9, 0.85), "teal", 0.76, 0, 0.12), Layer(DISC, "linen", 0.42, 0, 0.12)],
    ),
    "heron_feather": ("teal", [Layer(FEATHER, "linen", 0.95, holes=BARBS)]),
    "turtle_shell": ("hide", _pendant(DISC, "green", SCUTES)),
    "amber_heart": ("hide", _pendant(emblems.HEART, "ochre")),
    "bone_die": (
        "cape",
        [Layer(turned([box(-0.8, -0.8, 0.8, 0.8)], 15), "bone", 0.85, holes=turned(PIPS, 15))],
    ),
    "duellists_oath": (
        "blue",
        [Layer(TABLET, "gold"), Layer(BLADE, "steel", 0.75), Layer(turned(BLADE, -80), "linen", 0.75)],
    ),
    "headsmans_mark": (
        "cape",
        [Layer(TABLET, "gold"), Layer(emblems.SKULL, "bone", 0.62, holes=emblems.SOCKETS)],
    ),
    "turning_tide": (
        "teal",
        [
            Layer(TABLET, "gold"),
            Layer(turned(MOON, 20), "magic", 0.55, -0.08, -0.06),
            Layer(turned(MOON, 200), "cape", 0.55, 0.08, 0.06),
        ],
    ),
    "stillwater_mail": (
        "blue",
        [Layer(CUIRASS, "magic"), Layer(PAULDRONS, "linen"), Layer(emblems.DROP, "linen", 0.42, 0, 0.03)],
    ),
    "martyrs_shroud": ("iron", [Layer(ROBE, "cape"), Layer(emblems.HEART, "ember", 0.42)]),
    "ferrymans_coin": ("teal", [Layer(DISC, "gold", 0.95), Layer(FIGURE, "iron", 0.6)]),
    "powder_flask": (
        "red",
        [
            Layer(BOTTLE, "iron", 0.9, 0, 0.05),
            Layer(burst(6, 0.45), "ember", 0.5, 0.1, -0.28),
            Layer(emblems.CROSS, "gold", 0.32, 0, 0.18),
        ],
    ),
    "echoing_bell": (
        "plum",
        [Layer(BELL, "plum", 0.75, 0.14, -0.08), Layer(BELL, "gold", 0.82, -0.08, 0.05)],
    ),
}
"""By name, the material of its tile, and its layers."""

WARES: dict[str, tuple[str, list[Layer]]] = {
    "gold": ("hide", [Layer(DISC, "gold", 0.55, *at) for at in ((0, -0.18), (-0.2, 0.16), (0.2, 0.16))]),
    "item_river_tonic": (
        "blue",
        [
            Layer(BOTTLE, "magic"),
            Layer([box(-0.3, -1, 0.3, -0.68)], "wood"),
            Layer(emblems.CROSS, "linen", 0.36, 0, 0.15),
        ],
    ),
}


def tiles(sizes: dict[str, int]) -> Iterator[tuple[str, int, str, Array]]:
    """For each prefix and size: an icon's name, its size, its tile's material and its picture."""
    for name, (material, layers) in ({f"gear_{name}": each for name, each in GEAR.items()} | WARES).items():
        for prefix, size in sizes.items():
            yield prefix + name, size, material, _picture(layers, size * 0.82)


def on_the_ground() -> dict[str, Array]:
    return {f"item_gear_{name}": _picture(layers, ON_THE_GROUND) for name, (_, layers) in GEAR.items()}


def _picture(layers: list[Layer], size: float) -> Array:
    side = round(size) + 8
    whole = Image.new("RGBA", (side, side))
    for shape, material, share, right, down, holes in layers:
        part = Image.fromarray(relief(shape, material, size * share, holes))
        corner = (
            (side - part.width) // 2 + round(right * size),
            (side - part.height) // 2 + round(down * size),
        )
        whole.paste(part, corner, part)
    return np.asarray(whole.crop(whole.getbbox()))
