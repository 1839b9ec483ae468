"""The bomber's firepot, which is the same on its back, in its hand and in the air."""

from tools.art.geometry import Bone
from tools.art.model import Model, Paint

HOT_CORE: Paint = [(1, lambda x, y, z: z < 2), (-1, lambda x, y, z: z > 4)]


def build_pot(model: Model, pot: Bone, flame: float = 0, fire: str = "witchfire") -> None:
    """Its belly is at the bone. A wick glows in its neck, and burns higher as `flame` goes to 1."""
    band: Paint = [("bone", lambda x, y, z: abs(z - 0.3) < 0.8)]
    model.lathe(
        pot.at,
        [-5, -4.6, -2, 1, 3.6, 4.6, 6.4],
        [0.1, 2.6, 5, 5.2, 3.2, 2.1, 3],
        "iron",
        pot.turn,
        paint=band,
    )
    model.blob(pot(0, 0, 6), (2.1, 2.1, 1.3), fire, pot.turn)
    if flame > 0.1:
        model.limb(
            [pot(0, 0, 8), pot(0, 0, 8 + 6 * flame)], [round(1.2 + 1.8 * flame, 1), 0.4], fire, HOT_CORE
        )
