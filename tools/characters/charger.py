"""The charger: a humped boar with a bronze ram on its brow.

The skeleton's legs are its hind legs. Each forefoot trots with the hind foot across from it, and a pose's
`off` (left) and `hand` (right) move it from there. Its back is level at no lean, and `cape` lifts and wags
its tail.
"""

import numpy as np

from tools.art.geometry import Array, Bone, middle_joint, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

LENGTH = 19  # from the hind feet to the forefeet
FORELEG_BONE = 7
MANE = (
    (24, 12, 5),
    (20, 15, 7),
    (15.5, 16, 8),
    (11, 15, 7),
    (6.5, 12.5, 5.5),
    (2, 10, 4),
)  # ahead, up, length


def _body(model: Model, skeleton: Skeleton) -> None:
    pose, back = skeleton.pose, skeleton.chest
    for side, hind, moved in (LEFT, pose.right, pose.off), (RIGHT, pose.left, pose.hand):
        hip, _, ankle = skeleton.legs[side]
        hock = middle_joint(hip, ankle, skeleton.body.leg_bone, back.turn @ vec(0, -1, 0))
        _leg(model, [hip, hock, ankle], [5, 2.6, 2], skeleton.root.turn)
        shoulder = back(side * 7.5, LENGTH, 0)
        foot = vec(-hind[0] * 1.3, hind[1] + LENGTH, hind[2] + skeleton.body.ankle_height) + polar(*moved)
        wrist = skeleton.root(*foot)
        knee = middle_joint(shoulder, wrist, FORELEG_BONE, back.turn @ vec(0, 1, 0))
        _leg(model, [shoulder, knee, wrist], [5.2, 3, 2.3], skeleton.root.turn)
    stripes: Paint = [("clay", lambda x, y, z: z > 3.5 + 3 * np.sin(y * 1.1)), (1, lambda x, y, z: z < -4)]
    model.blob(back(0, 3, 3), (8.8, 10, 7.6), "skin", back.turn, paint=stripes)
    girth: Paint = [*stripes, ("hide", lambda x, y, z: abs(y + 3) < 1.5)]
    model.blob(back(0, 16, 5.5), (12.2, 11, 11), "skin", back.turn, paint=girth)
    for ahead, up, length in MANE:
        bristle = [back(0, ahead, up - 1), back(0, ahead - length * 0.55, up + length)]
        model.limb(bristle, [2.9, 0.4], "bone")
    lift, wag = pose.cape
    tail = [back(0, -6, 6), back(wag * 2, -10, 6 + 4 * lift), back(wag * 5, -12, 1 + 14 * lift)]
    model.limb(tail, [1.2, 0.9, 0.9], "skin")
    model.blob(tail[-1], 1.9, "bone")


def _leg(model: Model, joints: list[Array], radii: list[float], turn: Array) -> None:
    model.limb(joints[:2], radii[:2], "skin")
    model.limb(joints[1:], radii[1:], "clay")
    model.blob(joints[-1] + turn @ vec(0, 0.6, -0.6), (2.5, 3, 1.9), "iron", turn, box=0.3)


def _head(model: Model, head: Bone, gape: float) -> None:
    model.blob(head.at, (7.2, 7.4, 7), "skin", head.turn)
    model.limb([head(0, 3, -1.5), head(0, 10, -3)], [5, 3.4], "skin")
    nostrils: Paint = [("dark", lambda x, y, z: (y > 0) & (np.hypot(abs(x) - 1.4, z) < 1))]
    model.blob(head(0, 13, -3), (3.5, 1.5, 2.9), "red", head.turn, paint=nostrils)
    jaw = Bone(head(0, 2, -5), head.turn @ rotation(0, -8 - 30 * gape))
    model.blob(jaw(0, 4, 0), (3.8, 5.6, 1.9), "clay", jaw.turn, paint=[("cape", lambda x, y, z: z > 0.8)])
    ram = Bone(head(0, 3.6, 4.4), head.turn @ rotation(0, -36))
    model.blob(ram.at, (5.6, 6.8, 2.6), "gold", ram.turn, box=0.25)
    model.limb([ram(0, 1, 1.5), ram(0, 2, 7)], [2.4, 0.4], "steel")
    for side in LEFT, RIGHT:
        tusk = [(3.4, 8, -4.5), (7.5, 11, -4), (9, 15, -0.5), (7.5, 16.5, 5.5)]
        model.limb([head(side * x, y, z) for x, y, z in tusk], [2, 1.9, 1.4, 0.3], "bone")
        model.limb([head(side * 5.5, -2, 4), head(side * 10, -5, 8)], [2.4, 0.5], "clay")
        model.blob(head(side * 5.1, 4.2, 0.8), (1.5, 2, 1.5), "dark", head.turn)
        model.dot(head(side * 6, 5.4, 1), head.turn @ vec(side * 0.7, 0.7, 0), "ember", BRIGHT, (2, 1))


CHARGER = Character(
    name="charger",
    facings=16,  # so that it points down its lane
    clips=("charger",),
    body=Proportions(
        scale=1.4,
        hip=(4.6, 14),
        leg_bone=6.8,
        ankle_height=2.4,
        shoulder=(6.5, 0),
        arm_bone=FORELEG_BONE,
        neck=(27, 3.5),
        head_pitch=6,
        weapon_head=0,
        weapon_reach=0,
    ),
    build_body=_body,
    build_head=_head,
)
