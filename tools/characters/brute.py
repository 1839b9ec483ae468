"""The brute: a huge red ogre, all shoulders, with a low horned head and an iron-bound maul."""

import math

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.guardian import build_jaw
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

MAUL_STUDS = 6


def _body(model: Model, skeleton: Skeleton) -> None:
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
        shoulder, elbow, hand = skeleton.arms[side]
        model.limb([hip, knee], [4.4, 3.4], "red")
        model.limb([knee, ankle], [3.5, 3], "hide")
        model.blob(foot(side * 0.5, 1.8, -0.5), (3.6, 4.8, 2.1), "red", foot.turn, box=0.2)
        model.limb([shoulder, elbow, hand], [5.2, 3.5, 4], "red")
        model.limb([elbow + (hand - elbow) * share for share in (0.45, 0.6)], [4.4, 4.5], "steel")
        model.blob(hand, 4.3, "red", box=0.2)
    _torso(model, skeleton.pelvis, skeleton.chest)


def _torso(model: Model, pelvis: Bone, chest: Bone) -> None:
    tatters = [(None, lambda x, y, z: z < -5.4 + 1.6 * np.sin(np.arctan2(y, x) * 7))]
    gut: Paint = [("skin", lambda x, y, z: y > 4.8), ("iron", lambda x, y, z: z < -2.4)]
    harness: Paint = [
        ("iron", lambda x, y, z: abs(abs(x) - z * 0.9 - 1) < 1.6),
        ("gold", lambda x, y, z: np.hypot(x, z + 1) < 2.2),
    ]
    model.lathe(
        pelvis.at, [-7, 2], [9.4, 7.6], "hide", pelvis.turn, squash=0.85, ribs=(7, 0.06), paint=tatters
    )
    model.blob(chest(0, 1, 5.5), (8.2, 7.6, 7), "red", chest.turn, paint=gut)
    model.blob(chest(0, 8.2, 1.6), (2.6, 1.6, 2.4), "bone", chest.turn)
    model.blob(chest(0, -1.5, 15), (12.5, 8.6, 8.6), "red", chest.turn, paint=harness)
    for back, up, length in (-2, 23, 6), (-7, 21, 6.5), (-9.5, 16, 5):  # a ridge of spines over the hump
        root = chest(0, back, up)
        outward = (root - chest(0, 0, 13)) / math.hypot(back, up - 13)
        model.limb([root, root + outward * length], [2, 0.3], "bone")
    pauldron = Bone(chest(-13, 0, 18), chest.turn @ rotation(0, 0, -28))
    plates: Paint = [(-1, lambda x, y, z: abs(z - 0.6) < 0.4), (None, lambda x, y, z: z < -1.6)]
    model.blob(pauldron.at, (6.8, 6.8, 5), "gold", pauldron.turn, paint=plates)
    for forward in -3, 3:
        model.limb([pauldron(0, forward, 4), pauldron(-1, forward * 1.6, 9.5)], [1.6, 0.3], "steel")


def _head(model: Model, head: Bone, gape: float) -> None:
    scowl: Paint = [
        (1, lambda x, y, z: y > 2),
        ("dark", lambda x, y, z: (y > 2.5) & (z < abs(x) * 0.5) & (z > -1.3) & (abs(x) < 5)),
    ]
    brim = [(None, lambda x, y, z: z < 0.6 + abs(x) * 0.15 + y * 0.1)]
    model.blob(head(0, 0, 0.4), (6.4, 6.4, 5.8), "red", head.turn, paint=scowl)
    model.blob(head(0, 6.4, -1.2), (2, 1.5, 1.2), "red", head.turn)
    model.blob(head(0, 0, 1.2), (6.7, 6.7, 5.8), "steel", head.turn, paint=brim)
    for side in LEFT, RIGHT:
        horn = [(5.5, 0, 3), (10.5, 1, 3.4), (12.5, 3.5, 6.5), (11, 6, 10.5)]
        model.limb([head(side * x, y, z) for x, y, z in horn], [2.3, 2, 1.4, 0.3], "bone")
        model.dot(head(side * 2.7, 5.9, 0.5), head.turn @ vec(side * 0.5, 0.85, 0), "ember", BRIGHT, (3, 2))
    build_jaw(model, head, gape, "red")


def _maul(model: Model, grip: Bone, to_viewer: Array) -> None:
    upright = grip.turn @ rotation(0, -90)
    hoops = [("iron", lambda x, y, z: abs(z - 6) > 2.2)]
    model.limb([grip(0, -6, 0), grip(0, 13, 0)], [1.5, 2], "wood")
    model.lathe(grip(0, 12, 0), [0, 0.5, 11, 13], [0.1, 4, 5.2, 0.1], "wood", upright, paint=hoops)
    for stud in range(2 * MAUL_STUDS):
        angle, along = math.pi * stud / MAUL_STUDS, 14.6 + stud % 2 * 6.8
        ends = [grip(radius * math.cos(angle), along, radius * math.sin(angle)) for radius in (4.4, 7.4)]
        model.limb(ends, [1.2, 0.3], "bone")


BRUTE = Character(
    name="brute",
    facings=8,
    clips=("brute",),
    body=Proportions(
        scale=1.6,
        hip=(4.8, 15),
        leg_bone=7,
        ankle_height=2.5,
        shoulder=(12.5, 16),
        arm_bone=9.2,
        neck=(7.5, 22),
        head_pitch=19,
        weapon_head=18,
        weapon_reach=20,
        weapon_radius=7,
        three_quarter=26,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_maul,
)
