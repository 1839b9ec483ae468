"""The hero with the cistern's spear: a long ash shaft, a leaf blade with a venomous groove, and a pennon."""

from dataclasses import replace

import numpy as np

from tools.art.geometry import Array, Bone, unit
from tools.art.model import Model, Paint
from tools.characters.hero import HERO


def _spear(model: Model, grip: Bone, to_viewer: Array) -> None:
    """It runs along y, and the blade keeps its flat to the viewer."""
    along = grip.turn[:, 1]
    across = unit(np.cross(along, to_viewer))
    turn = np.column_stack([across, np.cross(along, across), along])
    wrapping = [("hide", lambda x, y, z: abs(z - 12) < 4.5)]
    honed: Paint = [(2, lambda x, y, z: z > 0), ("green", lambda x, y, z: (abs(x) < 0.6) & (abs(z - 5) < 4))]
    model.limb([grip(0, -12, 0), grip(0, 27, 0)], [1.05, 1.05], "wood", wrapping)
    model.blob(grip(0, -12.5, 0), 1.6, "gold")
    model.lathe(grip(0, 20, 0), [0, 1.5, 5], [1.2, 2.7, 1.4], "cape", turn, ribs=(5, 0.15))
    model.blob(grip(0, 26, 0), (3.8, 1.5, 1.2), "gold", turn)
    model.lathe(grip(0, 27, 0), [0, 4, 9, 15], [1.3, 3.7, 2.6, 0.2], "steel", turn, squash=0.35, paint=honed)


HERO_SPEAR = replace(
    HERO,
    name="hero_spear",
    clips=("hero", "spear"),
    body=replace(HERO.body, weapon_head=33, weapon_reach=38, weapon_radius=6),
    build_weapon=_spear,
)
