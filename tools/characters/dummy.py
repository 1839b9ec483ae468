"""The practice dummy: a straw sack on a post, with a bucket for a helm, a padded club and a plank shield."""

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import OUTLINE
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton


def _body(model: Model, skeleton: Skeleton) -> None:
    root, pelvis, chest = skeleton.root, skeleton.pelvis, skeleton.chest
    for yaw in 45, -45:
        model.blob(root(0, 0, 1.6), (11, 2, 1.6), "wood", root.turn @ rotation(yaw), box=1.5)
    model.blob(root(0, 0, 4), (3.2, 3.2, 2), "iron", root.turn, box=0.4)
    model.limb([root(0, 0, 4), pelvis.at, chest(0, 0, 19)], [2, 2, 1.8], "wood")
    wisps = [(None, lambda x, y, z: z < -2.6 + 1.8 * np.sin(np.arctan2(y, x) * 11))]
    target: Paint = [
        ("bone", lambda x, y, z: np.hypot(x, z) < 5.2),
        ("cape", lambda x, y, z: (abs(np.hypot(x, z) - 4.3) < 0.9) | (np.hypot(x, z) < 1.7)),
        ("straw", lambda x, y, z: y < 0),
        ("hide", lambda x, y, z: abs(z + 6) < 0.8),
    ]
    model.lathe(pelvis.at, [-4.5, 3], [7, 4], "straw", pelvis.turn, ribs=(11, 0.1), paint=wisps)
    model.blob(chest(0, 0, 9), (7.2, 5.8, 7.6), "straw", chest.turn, box=0.15, paint=target)
    model.limb([skeleton.arms[LEFT].root, skeleton.arms[RIGHT].root], [1.9, 1.9], "wood")
    for arm in skeleton.arms.values():
        model.limb(arm, [1.6, 1.5, 1.5], "wood")
        model.blob(arm.root, 3, "straw")
        model.blob(arm.joint, 2.1, "iron")


def _head(model: Model, head: Bone, gape: float) -> None:
    hoop = [("iron", lambda x, y, z: z < 3.4)]
    model.blob(head.at, (5.4, 5.2, 5.4), "straw", head.turn, paint=[(1, lambda x, y, z: y > 2)])
    tipped = head.turn @ rotation(0, 6, 12)
    model.lathe(head.at, [2, 8, 8.1], [5.9, 4.4, 0.1], "steel", tipped, paint=hoop)
    model.dot(head(0, 4.6, -2.8), head.turn[:, 1], "dark", OUTLINE, (3, 1 + round(gape)))
    for side in LEFT, RIGHT:
        model.dot(head(side * 2.3, 4.7, 0.4), head.turn @ vec(side * 0.5, 0.85, 0), "dark", OUTLINE, (2, 2))


def _padded_club(model: Model, grip: Bone, to_viewer: Array) -> None:
    binding = [("cape", lambda x, y, z: abs(z - 3) < 1.1)]
    model.limb([grip(0, -4, 0), grip(0, 15, 0)], [1.3, 1.6], "wood")
    model.limb([grip(0, 15, 0), grip(0, 21, 0)], [3.6, 4], "bone", binding)


def _plank_shield(model: Model, hand: Bone) -> None:
    planks: Paint = [
        (-1, lambda x, y, z: (x + 1.8) % 3.6 < 0.8),
        ("iron", lambda x, y, z: abs(abs(z) - 4) < 0.8),
    ]
    model.blob(hand(0, 2.4, 0), (6, 1.2, 7.4), "wood", hand.turn, box=0.6, paint=planks)


DUMMY = Character(
    name="dummy",
    facings=8,
    clips=("ogre", "club", "dummy"),
    body=Proportions(
        scale=1.1,
        hip=(3, 16),
        leg_bone=8,
        ankle_height=2.5,
        shoulder=(9.5, 13.5),
        arm_bone=8.5,
        neck=(1, 21.5),
        head_pitch=17,
        weapon_head=18,
        weapon_reach=21,
        weapon_radius=6,
        three_quarter=24,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_padded_club,
    build_shield=_plank_shield,
)
