"""The archer: a heron of a creature, on stilt legs and in a beaked mask, with a bow as tall as itself."""

import numpy as np

from tools.art.geometry import Array, Bone, rotation, unit, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

CANT, DRAWN_CANT = 14, 20  # degrees that the bow leans back from the viewer, so that it is never edge-on
ARROW_LENGTH = 34


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot, arm = skeleton.legs[side], skeleton.feet[side], skeleton.arms[side]
        model.limb([hip, knee], [2.5, 1.6], "cape")
        model.limb([knee, ankle], [1.6, 1.2], "straw")
        model.limb([foot(0, -2, -1.4), foot(0, 0, -0.8), foot(0, 5, -1.6)], [0.6, 1.5, 0.6], "straw")
        model.limb(arm, [1.8, 1.4, 1.3], "straw")
        model.blob(arm.end, 1.9, "hide")
    belt: Paint = [("hide", lambda x, y, z: (z < -4) | (abs(x + z * 0.8) < 1.2))]
    feathers: Paint = [(None, lambda x, y, z: z < 11.5 + 1.8 * np.sin(np.arctan2(y, x) * 7))]
    model.blob(chest(0, 0, 8), (4, 3.6, 9), "cape", chest.turn, paint=belt)
    model.lathe(chest.at, [9.5, 15, 18], [7.2, 6.2, 2], "cape", chest.turn, squash=0.75, paint=feathers)
    model.limb([chest(0, 0, 17), skeleton.head.at], [1.7, 1.5], "straw")
    lift, sway = skeleton.pose.cape
    for spread in -1, 0, 1:
        tip = pelvis(spread * 4 + sway * 5, -9 - 6 * lift, -12 + 12 * lift + 2 * abs(spread))
        model.limb([pelvis(spread, -2.5, 2), (pelvis(0, -5, 2) + tip) / 2, tip], [1.4, 1.9, 0.4], "cape")
    model.limb([chest(-2, -5, 5), chest(4, -6, 18)], [1.9, 2.4], "hide")
    for x in 4, 7:
        model.limb([chest(4, -6, 18), chest(x + 1, -6.5, 25 - x / 3)], [0.6, 1.2], "bone")


def _bow(model: Model, skeleton: Skeleton, to_viewer: Array) -> None:
    """A pose's `heat` bends it, and above 0 the string and an arrow are in the right hand."""
    bend, away = skeleton.pose.heat, LEFT if to_viewer[0] > 0.01 else RIGHT
    cant = away * (CANT + DRAWN_CANT * abs(bend)) * (1 - skeleton.pose.ruin)
    grip = Bone(skeleton.shield.at, skeleton.shield.turn @ rotation(0, 0, cant))
    nock = skeleton.arms[RIGHT].end if bend > 0 else grip(0, -7 - 4 * bend, 0)
    for end in -1, 1:
        stave = [(0, 0), (-0.8 - bend, 9), (-3.5 - 3 * bend, 18 - bend), (-7 - 6 * bend, 26 - 3 * bend)]
        joints = [grip(0, y, end * z) for y, z in stave]
        model.limb(joints, [1.5, 1.4, 1.1, 0.8], "wood", [(1, lambda x, y, z: z > -9)])
        model.limb([joints[-1], joints[-1] + grip.turn @ vec(0, 2, end * 3)], [1.1, 0.5], "bone")
        model.limb([joints[-1], nock], [0.42, 0.42], "linen")
    if bend > 0:
        along = unit(grip.at - nock)
        point = nock + along * ARROW_LENGTH
        model.limb([nock, point], [0.6, 0.6], "bone")
        model.limb([point, point + along * 4], [1.7, 0.3], "steel")


def _head(model: Model, head: Bone, gape: float) -> None:
    mask: Paint = [("bone", lambda x, y, z: y > 0), ("dark", lambda x, y, z: (y > 1) & (abs(z - 0.9) < 1.3))]
    model.blob(head.at, (4.4, 4.8, 4.6), "cape", head.turn, paint=mask)
    model.limb([head(0, 3.5, -1.4), head(0, 8, -2.6), head(0, 13, -5.5)], [2.2, 1.5, 0.3], "bone")
    if gape > 0.3:
        model.limb([head(0, 3, -3), head(0, 9, -6 - 4 * gape)], [1.4, 0.3], "bone")
    for side, back, up in (-2.5, -8, 8), (0, -7, 13), (2.5, -8, 8):
        model.limb(
            [head(0, 0, 3), head(side / 2, back / 3, up * 0.65), head(side, back, up)],
            [1.5, 1.6, 0.3],
            "cape",
        )
    for side in LEFT, RIGHT:
        model.dot(head(side * 2.4, 3.8, 1.2), head.turn @ vec(side * 0.6, 0.8, 0), "ember", BRIGHT, (2, 1))


ARCHER = Character(
    name="archer",
    facings=16,  # its arrow must point along its line
    clips=("archer",),
    body=Proportions(
        scale=1.1,
        hip=(2.6, 28),
        leg_bone=13.2,
        ankle_height=2.5,
        shoulder=(5.5, 15),
        arm_bone=10,
        neck=(2.5, 23),
        head_pitch=16,
        weapon_head=0,
        weapon_reach=0,
    ),
    build_body=_body,
    build_head=_head,
    build_prop=_bow,
)
