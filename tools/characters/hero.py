"""The hero: a red-bearded warrior with a horned helm, a cape, a rune shield and a two-headed axe."""

import math
from functools import partial

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import OUTLINE
from tools.characters.cape import build_cape
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

MAX_BLADE_SLANT = 22  # degrees that the flat of the axe may be rolled from the viewer
BLADE_FLATTENING = 0.65  # how much of the head's tilt along the line of sight is taken away


def _body(model: Model, skeleton: Skeleton) -> None:
    for side in LEFT, RIGHT:
        _leg(model, skeleton, side)
        _arm(model, skeleton, side)
    _torso(model, skeleton.pelvis, skeleton.chest)
    build_cape(model, skeleton)
    if skeleton.pose.flask > 0.5:
        build_flask(model, skeleton.weapon)


def build_flask(model: Model, grip: Bone) -> None:
    """It is held by the neck, and its belly lies along y."""
    model.blob(grip(0, 6.5, 0), 5, "green", paint=[(1, lambda x, y, z: z > -1)])
    model.limb([grip(0, -3.5, 0), grip(0, 3, 0)], [1.5, 2], "bone")
    model.blob(grip(0, -3.5, 0), 2, "gold")


def build_axe(model: Model, grip: Bone, to_viewer: Array) -> None:
    """The haft runs along y, and the greater edge faces down z."""
    turn = _toward_viewer(grip.turn, to_viewer)
    seen_face = math.copysign(1, to_viewer @ turn[:, 0])

    model.limb([grip(0, -6, 0), grip(0, 23, 0)], [1.15, 1.15], "wood")
    model.blob(grip(0, -6.5, 0), 1.8, "gold")
    for side, size in (-1, 1.1), (1, 0.75):
        honed = [(3, lambda x, y, z: abs(x) < 0.55), (-1, lambda x, y, z: abs(x) > 1.45)]
        model.sheet(grip(0, 19, 0), turn, (24, 17), partial(_blade, seen_face, side, size), "steel", honed)
    model.blob(grip(0, 19, 0), (2.8, 2.8, 2), "gold", turn, box=0.4)
    model.limb([grip(0, 23, 0), grip(0, 27, 0)], [1.3, 0.3], "steel")


def build_shield(model: Model, hand: Bone) -> None:
    """It faces along y."""
    model.blob(
        hand(0, 2.8, 0),
        (8, 1.8, 8),
        "blue",
        hand.turn,
        paint=[
            ("hide", lambda x, y, z: y < 0),
            ("gold", lambda x, y, z: np.hypot(x, z) > 6.6),
            ("magic", lambda x, y, z: (y > 0) & (abs(abs(x) + abs(z) - 4.4) < 0.7)),
        ],
    )
    model.blob(hand(0, 4.4, 0), 1.7, "magic", paint=[(1, lambda x, y, z: z > -0.5)])


def _toward_viewer(turn: Array, to_viewer: Array) -> Array:
    """Rolls and tips an axe head on its haft, so that it is never seen edge-on or end-on."""
    flat, _, edge = to_viewer @ turn
    slant = (math.degrees(math.atan2(edge, flat)) + 90) % 180 - 90
    turn = turn @ rotation(0, 0, float(np.clip(slant, -MAX_BLADE_SLANT, MAX_BLADE_SLANT)) - slant)
    flat, along, _ = to_viewer @ turn
    tilt = math.degrees(math.atan2(along * math.copysign(1, flat), abs(flat)))
    tipped: Array = turn @ rotation(tilt * BLADE_FLATTENING)
    return tipped


def _blade(face: float, side: int, size: float, u: Array, outward: Array) -> tuple[Array, Array, Array]:
    across = 2 * u - 1
    flare, crescent = 2.2 + 6.8 * outward**2, 11.5 - 3.4 * across**2
    return face * 2.4 * (1 - outward), across * flare * size, side * outward * crescent * size


def _leg(model: Model, skeleton: Skeleton, side: int) -> None:
    (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
    # The left leg is a tone darker, which keeps the two apart when they overlap.
    shade = [(-1 if side == LEFT else 0, lambda x, y, z: np.ones_like(x, bool))]
    model.limb([hip, knee], [3.4, 2.7], "iron", shade)
    model.limb([knee, ankle], [2.8, 2.3], "hide", shade)
    model.blob(knee + skeleton.pelvis.turn @ vec(0, 0.8, 0), 2.9, "steel")
    model.blob(foot(0, 1.4, -0.8), (2.7, 4.4, 2.3), "hide", foot.turn, box=0.2)


def _arm(model: Model, skeleton: Skeleton, side: int) -> None:
    (shoulder, elbow, hand), chest = skeleton.arms[side], skeleton.chest
    model.limb([shoulder, elbow], [3, 2.5], "skin")
    model.limb([elbow, hand], [2.7, 2.3], "hide")
    model.blob(hand, 2.6, "skin")
    model.blob(
        chest(side * 9, 0, 13.4),
        (4.8, 4.6, 4.2),
        "steel",
        chest.turn @ rotation(0, 0, side * 25),
        paint=[("gold", lambda x, y, z: z < -0.2), (None, lambda x, y, z: z < -1.5)],
    )


def _torso(model: Model, pelvis: Bone, chest: Bone) -> None:
    hem = [("gold", lambda x, y, z: z < -4.8)]
    buckle = [("gold", lambda x, y, z: (y > 0) & (abs(x) < 1.9))]
    breastplate = [("steel", lambda x, y, z: z > -3)]
    model.lathe(pelvis.at, [-6, 2], [8, 5.4], "blue", pelvis.turn, squash=0.8, ribs=(7, 0.04), paint=hem)
    model.blob(chest(0, 0, 2.5), (6, 4.9, 2.1), "hide", chest.turn, box=0.2, paint=buckle)
    model.blob(chest(0, 0, 9.5), (7.6, 5.6, 7), "blue", chest.turn, box=0.1, paint=breastplate)
    model.blob(chest(0, -1.2, 15.8), (7, 5.8, 2.4), "cape", chest.turn)


def _head(model: Model, head: Bone, jaw: float) -> None:
    face: Paint = [(1, lambda x, y, z: y > 2), ("hair", lambda x, y, z: y < 1)]
    bands = [("gold", lambda x, y, z: (z < 1.6) | (abs(x) < 0.8)), (None, lambda x, y, z: z < 0.3)]
    model.blob(head.at, (5.6, 5.6, 5.8), "skin", head.turn, box=0.1, paint=face)
    model.blob(head(0, -0.2, 1.6), (6.2, 6.1, 6.2), "steel", head.turn, paint=bands)
    model.blob(head(0, 3.6, -4.8 - jaw), (4.6, 3.2, 3), "hair", head.turn)
    model.limb([head(0, 4.6, -6 - jaw), head(0, 5.4, -10 - jaw)], [2.8, 1], "hair")
    if jaw > 0.5:
        model.dot(head(0, 6, -2.8), head.turn[:, 1], "dark", OUTLINE, (3, 2))
    for side in LEFT, RIGHT:
        horn = [(5.5, 0, 3), (9, 0.3, 4.6), (10, 0.8, 8), (8.8, 1.4, 11)]
        model.limb([head(side * x, y, z) for x, y, z in horn], [2, 1.7, 1.2, 0.4], "bone")
        model.dot(head(side * 2.3, 5.3, 0.2), head.turn @ vec(side * 0.5, 0.85, 0), "dark", OUTLINE, (1, 2))


HERO = Character(
    name="hero",
    facings=16,
    clips=("hero", "axe"),
    body=Proportions(
        scale=1.2,
        hip=(3.5, 21),
        leg_bone=9.8,
        ankle_height=3,
        shoulder=(8.5, 13),
        arm_bone=7.5,
        neck=(1, 21),
        head_pitch=17,
        weapon_head=19,
        weapon_reach=24,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=build_axe,
    build_shield=build_shield,
    liveries={
        "second": {"cape": "teal", "blue": "teal", "hair": "iron", "steel": "gold", "gold": "steel"},
        "violet": {"cape": "plum", "blue": "iron", "hair": "bone", "steel": "plum"},
        "violet_second": {"cape": "teal", "blue": "teal", "hair": "bone", "steel": "jade", "gold": "steel"},
    },
)
