"""The icons of the shock and poison families' boons, and of those that need two families."""

from tools.art.geometry import Array
from tools.interface import effects, emblems
from tools.interface.burn_and_chill_icons import CLOUD, CRACK, SNOWFLAKE, SPIKES, Layer
from tools.interface.emblems import BOLT, DROP, Shape, arc, box, burst, mirrored, relief
from tools.interface.skill_emblems import FIGURE, FORKS, HALO, band, line, turned

ZIGZAG = line(0.2, (-0.9, 0.1), (-0.45, -0.35), (-0.15, 0.3), (0.2, -0.35), (0.45, 0.3), (0.9, -0.1))
CAP = [arc(0, 0.45, 1, 180, 360)]
SPOTS = [arc(-0.5, 0.12, 0.14), arc(0.02, -0.18, 0.17), arc(0.52, 0.15, 0.13)]
STEM = [mirrored([(0.3, -1), (0.42, 1)])]
JET = [mirrored([(0, -1), *arc(0.42, -0.58, 0.36, 230, 440), (0.2, -0.15), (0.26, 0.7), (0.8, 1)])]
RING = [band(0, 0, 1, 0.18)]
COIL = [
    box(-0.14, -0.3, 0.14, 1),
    *(box(-wide, y, wide, y + 0.2) for y, wide in ((0, 0.35), (0.4, 0.5), (0.8, 0.65))),
]
FLASK = [mirrored([(0.34, -1), (0.34, -0.8), (0.2, -0.8), *arc(0, 0.32, 0.68, -70, 90)])]


def pictures(size: int, shield: Array, roll: Array) -> dict[str, tuple[str, list[Layer]]]:
    """By boon, its tile's material and its layers."""

    def shape(
        polygons: Shape, material: str, share: float, right: float = 0, down: float = 0, holes: Shape = ()
    ) -> Layer:
        return relief(polygons, material, size * share, holes), right, down

    def bolt(share: float, right: float = 0, down: float = 0) -> Layer:
        return shape(BOLT, "gold", share, right, down)

    def drop(share: float, right: float = 0, down: float = 0) -> Layer:
        return shape(DROP, "green", share, right, down)

    def fire(share: float, right: float = 0, down: float = 0) -> Layer:
        return effects.flame(size * share * 0.32, size * share, effects.UP, 0.3).rgba, right, down

    def mushroom(share: float, right: float, down: float) -> list[Layer]:
        stem = shape(STEM, "bone", share * 0.55, right, down + share * 0.28)
        return [stem, shape(CAP, "green", share, right, down - share * 0.12, SPOTS)]

    skull = shape(emblems.SKULL, "bone", 0.5, 0, 0.2, emblems.SOCKETS)
    shock = {
        "spark_edge": [shape(emblems.SLASHES, "steel", 0.74, -0.06, 0.02), bolt(0.6, 0.18, 0.04)],
        "thunderclap": [shape(HALO, "magic", 0.86, 0, 0.26), bolt(0.6, -0.22), bolt(0.8, 0.12, -0.08)],
        "storm_step": [(roll, -0.04, 0), bolt(0.56, 0.02, 0.02)],
        "lightning_rod": [(shield, 0, 0.14), shape(ZIGZAG, "gold", 0.86, 0, -0.26)],
        "thunderhead": [bolt(0.6, 0, 0.18), shape(CLOUD, "steel", 0.8, 0, -0.18)],
        "forked_lightning": [shape(FORKS, "gold", 0.86)],
        "conduction": [
            *(shape(FIGURE, "steel", 0.56, side, 0.06) for side in (-0.26, 0.26)),
            shape(ZIGZAG, "gold", 0.56),
        ],
        "overcharge": [bolt(0.46, -0.26, 0.12), bolt(0.62, -0.03, 0.05), bolt(0.8, 0.22)],
        "overload": [shape(burst(10, 0.55), "magic", 0.92), bolt(0.8)],
        "restless_charge": [shape(emblems.HOURGLASS, "steel", 0.66, -0.12), bolt(0.66, 0.2, 0.04)],
        "live_wire": [shape(ZIGZAG, "gold", 0.9, 0, 0.16), shape(burst(4, 0.3), "linen", 0.52, 0.1, -0.18)],
        "short_circuit": [shape(emblems.WAR_MASK, "steel", 0.74, holes=emblems.GLARE), bolt(0.56, 0.2, 0.18)],
        "ball_lightning": [shape([arc(0, 0, 1)], "magic", 0.62), shape(turned(ZIGZAG, -35), "gold", 0.96)],
    }
    poison = {
        "venom_edge": [shape(emblems.SLASHES, "steel", 0.74, -0.06, -0.04), drop(0.46, 0.2, 0.18)],
        "bog_eruption": [shape(JET, "green", 0.42, -0.26, 0.16), shape(JET, "green", 0.74, 0.12)],
        "spore_trail": [(roll, -0.1, -0.06), *mushroom(0.46, 0.18, 0.16)],
        "adder_guard": [(shield, 0, -0.04), shape(emblems.FANGS, "green", 0.66, 0, 0.14)],
        "miasma": [shape(CLOUD, "green", 0.9), shape(emblems.SKULL, "bone", 0.36, 0, 0.04, emblems.SOCKETS)],
        "contagion": [drop(0.34, -0.28, 0.2), drop(0.34, 0.28, 0.2), drop(0.56, 0, -0.12)],
        "virulence": [drop(0.86), shape(emblems.RISING, "bone", 0.36, 0, 0.14)],
        "corrosion": [shape(emblems.KITE_SHIELD, "steel", 0.72, 0, 0.06, CRACK), drop(0.4, 0.2, -0.22)],
        "relapse": [shape(RING, "bone", 0.84, holes=[box(0, -1.1, 0.5, 0)]), drop(0.48)],
        "rupture": [shape(burst(8, 0.5), "green", 0.92), shape(DROP, "bone", 0.56, holes=CRACK)],
        "bitter_remedy": [shape(FLASK, "green", 0.82), shape(emblems.CROSS, "bone", 0.3, 0, 0.14)],
        "corpse_bloom": [*mushroom(0.58, 0.04, -0.16), skull],
        "wasting": [shape(FIGURE, "bone", 0.76, -0.12), shape(emblems.FALLING, "green", 0.46, 0.22, 0.14)],
    }
    pairs = {
        "geyser": [fire(0.5, -0.26, 0.14), fire(0.5, 0.26, 0.14), shape(JET, "magic", 0.84)],
        "thunderstones": [
            fire(0.74, 0.06, -0.1),
            shape(turned(burst(5, 0.45), 15), "linen", 0.56, 0, 0.16),
            bolt(0.44, -0.28, -0.14),
        ],
        "marsh_gas": [fire(0.8, 0, -0.08), shape(CLOUD, "green", 0.74, 0, 0.22)],
        "superconductor": [
            shape(ZIGZAG, "gold", 0.94, 0, -0.16),
            shape(COIL, "steel", 0.7, 0, 0.16),
            shape(SNOWFLAKE, "magic", 0.48, 0, -0.18),
        ],
        "nightshade": [shape(HALO, "green", 0.88, 0, 0.26), shape(SPIKES, "magic", 0.72), drop(0.34, 0, 0.2)],
        "acid_rain": [
            drop(0.3, -0.26, 0.22),
            drop(0.3, 0.26, 0.22),
            bolt(0.5, 0, 0.2),
            shape(CLOUD, "steel", 0.8, 0, -0.18),
        ],
    }
    tiles = ("blue", shock), ("moss", poison), ("plum", pairs)
    return {name: (material, layers) for material, group in tiles for name, layers in group.items()}
