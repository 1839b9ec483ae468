"""The weakling: a scrawny, sallow goblin, mostly ears, with a root for a cudgel, too long for it."""

import numpy as np

from tools.art.geometry import Array, Bone, vec
from tools.art.model import Model, Paint
from tools.art.palette import MID, OUTLINE
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    for side in LEFT, RIGHT:
        foot = skeleton.feet[side]
        model.limb(skeleton.legs[side], [2, 1.8, 1.4], "sallow")
        model.blob(foot(0, 2, -0.8), (2.4, 4.4, 1.6), "sallow", foot.turn)
        model.limb(skeleton.arms[side], [2, 1.5, 1.5], "sallow")
        model.blob(skeleton.arms[side].end, 2.5, "sallow")
    rag = [(None, lambda x, y, z: z < -3.6 + 1.6 * np.sin(np.arctan2(y, x) * 5))]
    strap = [("hide", lambda x, y, z: abs(x - z) < 1.7)]
    model.lathe(pelvis.at, [-5, 3], [6.4, 4.4], "hide", pelvis.turn, squash=0.85, paint=rag)
    model.blob(chest(0, 0, 7), (5, 4.2, 6.5), "sallow", chest.turn, paint=strap)


def _head(model: Model, head: Bone, gape: float) -> None:
    face: Paint = [(1, lambda x, y, z: y > 2)]
    model.blob(head.at, (7.2, 6.4, 6.2), "sallow", head.turn, paint=face)
    model.limb([head(0, 6, -1), head(0, 10, -2)], [1.6, 0.6], "sallow")
    model.limb([head(0, 1, 5), head(0, -2, 8), head(0, -6, 9)], [2.2, 1.9, 0.4], "hide")
    model.dot(head(0, 5.4, -3.6), head.turn[:, 1], "dark", OUTLINE, (4, 1 + round(gape)))
    for side in LEFT, RIGHT:
        ear = [(6, -1, 0.5), (10.5, -1.6, 2), (17, -3, 4.5)]
        model.limb([head(side * x, y, z) for x, y, z in ear], [1.8, 2.9, 0.3], "sallow")
        model.dot(head(side * 3.2, 5.7, 1.4), head.turn @ vec(side * 0.5, 0.85, 0), "cape", MID, (2, 2))


def _cudgel(model: Model, grip: Bone, to_viewer: Array) -> None:
    """Dark, with one dull tooth at its tip: five hundred pale ones would hide the fight."""
    dull: Paint = [(-1, lambda x, y, z: z < 11)]
    model.limb([grip(0, -4, 0), grip(0, 14, 0), grip(0, 26, 0)], [1.2, 1.4, 3.4], "hide", dull)
    model.blob(grip(0, 29, 0), 1.8, "bone", paint=[(-2, lambda x, y, z: z < 2)])


WEAKLING = Character(
    name="weakling",
    facings=8,
    clips=("weakling",),
    body=Proportions(
        scale=0.8,
        hip=(3, 14),
        leg_bone=7.2,
        ankle_height=2.5,
        shoulder=(5.5, 11),
        arm_bone=9.5,
        neck=(3.5, 18),
        head_pitch=19,
        weapon_head=25,
        weapon_reach=30,
        weapon_radius=5,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_cudgel,
    liveries={
        "rust": {"sallow": "clay", "hide": "iron"},
        "ash": {"sallow": "steel", "hide": "red"},
        "sand": {"sallow": "wood", "hide": "plum"},
    },
)
