"""The icons of the burn and chill families' boons."""

from typing import TypeAlias

from tools.art.geometry import Array
from tools.interface import effects, emblems
from tools.interface.emblems import Shape, arc, box, mirrored, relief
from tools.interface.skill_emblems import FIGURE, HALO, band, line, turned

Layer: TypeAlias = tuple[Array, float, float]
"""A picture, and how far right of and below the tile's middle it is, in shares of the tile."""

SNOWFLAKE = [
    polygon
    for degrees in range(0, 360, 60)
    for polygon in turned(
        [*line(0.17, (0, 0), (0, -1)), *line(0.14, (-0.26, -0.82), (0, -0.55), (0.26, -0.82))], degrees
    )
]
ICICLE = [mirrored([(0, -1), (0.24, 0.45), (0, 1)])]
SPIKES = [
    [
        (x - wide, 1),
        (x - wide + lean * 0.6, top + 0.5),
        (x + lean, top),
        (x + wide + lean * 0.6, top + 0.5),
        (x + wide, 1),
    ]
    for x, top, wide, lean in ((-0.52, -0.2, 0.2, -0.35), (0, -1, 0.26, 0), (0.52, -0.4, 0.2, 0.35))
]
CRACK = line(0.13, (0.15, -1), (-0.2, -0.35), (0.25, 0.1), (-0.15, 0.5), (0.05, 1))
CLOUD = [arc(-0.5, 0.15, 0.45), arc(0, -0.2, 0.58), arc(0.52, 0.12, 0.48), box(-0.5, 0.1, 0.5, 0.6)]
POT = [mirrored([(0, -0.6), (1, -0.6), (1, -0.35), (0.8, -0.35), (0.6, 0.45), (0.3, 0.7), (0, 0.7)])]
LOGS = [*line(0.3, (-0.9, -0.3), (0.9, 0.3)), *line(0.3, (-0.9, 0.3), (0.9, -0.3))]


def pictures(size: int, shield: Array, roll: Array) -> dict[str, tuple[str, list[Layer]]]:
    """By boon, its tile's material and its layers."""

    def shape(
        polygons: Shape, material: str, share: float, right: float = 0, down: float = 0, holes: Shape = ()
    ) -> Layer:
        return relief(polygons, material, size * share, holes), right, down

    def fire(share: float, right: float = 0, down: float = 0, angle: float = effects.UP) -> Layer:
        return effects.flame(size * share * 0.32, size * share, angle, 0.3 + right).rgba, right, down

    def ice(polygons: Shape, share: float, right: float = 0, down: float = 0, holes: Shape = ()) -> Layer:
        return shape(polygons, "magic", share, right, down, holes)

    def flake(share: float, right: float = 0, down: float = 0) -> Layer:
        return shape(SNOWFLAKE, "linen", share, right, down)

    def skull(share: float, down: float) -> Layer:
        return shape(emblems.SKULL, "bone", share, 0, down, emblems.SOCKETS)

    burn = {
        "ember_edge": [fire(0.6, 0.16, -0.12), shape(emblems.SLASHES, "steel", 0.7, -0.04, 0.04)],
        "flame_wave": [
            shape([band(-0.5, 0, 1.2, 0.42, -55, 55)], "ember", 0.8, 0.22),
            shape([band(-0.5, 0, 1.2, 0.3, -50, 50)], "gold", 0.56, 0),
            fire(0.46, -0.24),
        ],
        "backdraft": [
            fire(0.56, -0.24, -0.12),
            fire(0.56, 0.24, -0.12),
            fire(0.7, 0, -0.14),
            (shield, 0, 0.14),
        ],
        "pillar_of_fire": [shape(HALO, "gold", 0.82, 0, 0.26), fire(0.9, 0, -0.06)],
        "flashpoint": [
            shape(emblems.burst(9, 0.5), "ember", 0.92),
            shape(emblems.burst(6, 0.5), "linen", 0.48),
        ],
        "wildfire": [fire(0.34, -0.28, 0.16), fire(0.5, -0.05, 0.06), fire(0.7, 0.22, -0.04)],
        "funeral_pyre": [fire(0.8, 0, -0.1), shape(LOGS, "wood", 0.8, 0, 0.3), skull(0.44, 0.1)],
        "choking_smoke": [fire(0.5, 0, 0.2), shape(CLOUD, "stone", 0.76, 0, -0.16)],
        "crucible": [fire(0.6, 0, -0.18), shape(POT, "iron", 0.72, 0, 0.18)],
        "inferno": [
            fire(0.6, -0.22, 0.08),
            fire(0.6, 0.22, 0.08),
            fire(0.9),
            shape(emblems.RISING, "linen", 0.36, 0, 0.2),
        ],
        "flying_sparks": [
            shape(emblems.burst(4, 0.3), material, share, right, down)
            for material, share, right, down in (
                ("ember", 0.6, -0.14, 0.14),
                ("gold", 0.42, 0.2, -0.16),
                ("gold", 0.3, -0.18, -0.26),
                ("ember", 0.28, 0.26, 0.22),
            )
        ],
        "fever": [fire(0.74, 0, -0.14), shape(emblems.HEART, "cape", 0.56, 0, 0.18)],
    }
    chill = {
        "rime_edge": [shape(emblems.SLASHES, "magic", 0.72, 0.06, 0.04), flake(0.44, -0.2, -0.2)],
        "icicle_fan": [
            ice(turned(ICICLE, 32 * side), 0.72, 0.22 * side, 0.1 * abs(side) - 0.06) for side in (-1, 1, 0)
        ],
        "black_ice": [ice([[(x, y * 0.4) for x, y in arc(0, 0, 1)]], 0.86, 0, 0.24), (roll, 0, -0.08)],
        "frost_nova": [ice(emblems.burst(10, 0.62), 0.96), (shield, 0, 0)],
        "hailstone": [
            ice(emblems.GEM, 0.3, -0.22, 0.2),
            ice(emblems.GEM, 0.44, 0.14, 0.24),
            shape(CLOUD, "steel", 0.72, 0, -0.2),
        ],
        "brittle": [ice(emblems.GEM, 0.88, holes=CRACK)],
        "ice_shards": [
            ice(
                [
                    each
                    for degrees in range(0, 360, 60)
                    for each in turned([[(x * 0.8, y * 0.38 - 0.62) for x, y in ICICLE[0]]], degrees)
                ],
                0.92,
            )
        ],
        "cold_snap": [ice([band(0, 0, 1, 0.16)], 0.9), flake(0.62)],
        "gnawing_cold": [ice(emblems.FANGS, 0.76, 0, -0.14), flake(0.42, 0, 0.2)],
        "ice_armour": [ice(emblems.KITE_SHIELD, 0.8), shape(FIGURE, "blue", 0.48, 0, -0.02)],
        "killing_cold": [ice(SPIKES, 0.8, 0, -0.1), skull(0.52, 0.16)],
        "meltwater": [ice(emblems.DROP, 0.8), flake(0.38, 0, 0.14)],
        "first_frost": [flake(0.86)],
    }
    return {
        name: (material, layers)
        for material, family in (("red", burn), ("blue", chill))
        for name, layers in family.items()
    }
