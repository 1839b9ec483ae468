"""The merchant: a stout ferrywoman who carries her boat on her back, with a lantern hung from its oar."""

import math

from tools.art.geometry import Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT, OUTLINE, SHADOW
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

OAR_LENGTH = 46


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    for side in LEFT, RIGHT:
        foot, arm = skeleton.feet[side], skeleton.arms[side]
        model.blob(foot(0, 3, 0), (3, 4.6, 2.4), "hide", foot.turn)
        model.limb([arm.root, arm.joint, arm.end], [3.4, 3, 2.2], "teal")
        model.blob(arm.end, 2.5, "skin")
    apron: Paint = [("linen", lambda x, y, z: (y > 0) & (abs(x) < 5.5)), ("ochre", lambda x, y, z: z < -7.5)]
    model.lathe(pelvis.at, [-9, -3, 3], [11, 10.5, 8], "teal", pelvis.turn, 0.85, (9, 0.04), apron)
    belt: Paint = [("hide", lambda x, y, z: z < -3)]
    model.blob(chest(0, 0, 7), (8.6, 7, 7), "teal", chest.turn, paint=belt)
    model.blob(chest(0, 1.5, 12), (6.6, 6, 2.6), "ochre", chest.turn)
    model.blob(pelvis(-7, 7, -1), (3, 2.6, 3.4), "gold")
    _boat(model, Bone(chest(0, -10, 14), chest.turn @ rotation(0, 6)), skeleton.pose.ripple)
    _oar(model, skeleton)


def _boat(model: Model, boat: Bone, cycle: float) -> None:
    """It stands on its stern, open to the front, and its thwarts are her shelves."""
    heights, radii = [-22, -21.9, -8, 8, 22, 32, 39], [0.1, 11, 16.5, 17, 13.5, 7.5, 0.5]
    planks: Paint = [
        (-1, lambda x, y, z: y < -2),
        ("wood", lambda x, y, z: (y < -2) & (abs(x) % 5 < 1)),
        ("cape", lambda x, y, z: y > -2),
        (None, lambda x, y, z: y > 1),
    ]
    model.lathe(boat.at, heights, radii, "wood", boat.turn, 0.5, paint=planks)
    for side in LEFT, RIGHT:
        rail = [boat(side * radius, 1, height) for height, radius in zip(heights, radii, strict=True)]
        model.limb(rail[1:], [1.4] * (len(rail) - 1), "cape")
    model.blob(boat(0, 1, 40), 2.4, "gold")
    model.blob(boat(0, -1, 20), (13, 3.5, 1), "straw", boat.turn, box=1)
    for x, material in (-6, "magic"), (0, "green"), (6, "ember"):
        model.lathe(boat(x, 0, 21), [0, 2, 4, 7], [1.6, 2.4, 1, 1], material, boat.turn)
    for place, (x, z, material) in enumerate([(-18, 14, "steel"), (-19, -2, "clay"), (18, 0, "gold")]):
        hung = boat(x + 0.9 * math.sin(math.tau * cycle + 2 * place), 3, z - 6)
        model.limb([boat(x * 0.85, 2, z), hung], [0.5, 0.5], "bone")
        model.blob(hung, (3.2, 2, 3.6), material)


def _oar(model: Model, skeleton: Skeleton) -> None:
    hand = skeleton.arms[RIGHT].end
    foot = vec(hand[0], hand[1], 0)
    top = foot + vec(2, 0, OAR_LENGTH)
    model.limb([foot, top, top + vec(7, 0, 2)], [1.2, 1.2, 0.8], "straw")
    model.blob(foot + vec(0, 0, 6), (3, 1, 7), "straw", box=0.4)
    lantern = top + vec(7 + 1.5 * math.sin(math.tau * skeleton.pose.ripple), 0, -7)
    model.limb([top + vec(7, 0, 2), lantern], [0.5, 0.5], "iron")
    cage: Paint = [("iron", lambda x, y, z: abs(z) > 3.2)]
    model.lathe(lantern, [-4.5, -4.4, 0, 3.4, 5], [0.1, 2.6, 3.6, 2.8, 0.1], "ember", paint=cage)


def _head(model: Model, head: Bone, gape: float) -> None:
    scarf: Paint = [("linen", lambda x, y, z: z > 2.2), ("cape", lambda x, y, z: (z > 4) | (y < 0.5))]
    model.blob(head.at, (6.8, 6.2, 6.4), "skin", head.turn, paint=scarf)
    model.blob(head(0, 6.2, -1.4), 1.4, "skin")
    for side in LEFT, RIGHT:
        normal = head.turn @ vec(side * 0.4, 0.9, 0)
        model.limb([head(0, 0, 6), head(side * 4.5, -1, 9.5)], [1.2, 1.9], "cape")
        model.limb([head(side * 6, 1.5, 0), head(side * 7, 4, -8)], [1.9, 1.3], "linen")
        model.dot(head(side * 2.8, 5.6, 0.2), normal, "dark", OUTLINE, (1, 2))
        model.dot(head(side * 4.2, 4.6, -2.2), normal, "cape", BRIGHT)
    model.dot(head(0, 5.2, -3.8), head.turn @ vec(0, 1, 0), "cape", SHADOW, (3, 1 + round(gape)))


PEDLAR = Character(
    name="pedlar",
    facings=4,
    clips=("pedlar",),
    body=Proportions(
        scale=1.1,
        hip=(4.2, 12),
        leg_bone=5.4,
        ankle_height=2.4,
        shoulder=(8.5, 10.5),
        arm_bone=6.5,
        neck=(3, 19),
        head_pitch=22,
        weapon_head=10,
        weapon_reach=10,
    ),
    build_body=_body,
    build_head=_head,
)
