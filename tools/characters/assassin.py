"""The assassin: a slight figure in a long-eared fox mask, with a trailing scarf and a sickle in each hand."""

import math

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

SCARF_LINKS, SCARF_LINK = 7, 3.6
# A sickle's blade: sideways and along the haft, and how thick it is there.
SICKLE = ((0, 4, 1.1), (-3, 7, 1.5), (-3.6, 11, 1.6), (-1.4, 14.6, 1.4), (2.6, 15.6, 1), (6, 13.6, 0.3))


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    wrapped: Paint = [(-1, lambda x, y, z: z % 3 < 1)]
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
        shoulder, elbow, hand = skeleton.arms[side]
        model.limb([hip, knee], [2.7, 2.9], "hair")
        model.limb([knee, ankle], [1.9, 1.4], "bone", wrapped)
        model.blob(foot(0, 1.6, -0.6), (1.7, 3.6, 1.4), "iron", foot.turn)
        model.limb([shoulder, elbow], [2.2, 1.6], "hair")
        model.limb([elbow, hand], [1.6, 1.6], "bone", wrapped)
        model.blob(hand, 1.9, "iron")
    model.blob(pelvis(0, 0, 1.5), (4, 3.3, 3.2), "iron", pelvis.turn)
    strap: Paint = [("iron", lambda x, y, z: abs(x - z) < 1.3)]
    model.blob(chest(0, 0, 8.5), (5, 3.7, 5.6), "hair", chest.turn, paint=strap)
    model.blob(chest(0, 0, 13.6), (4.6, 4.2, 2), "cape", chest.turn)
    for side in LEFT, RIGHT:
        model.limb(_scarf(skeleton, side), [*np.linspace(1.4, 2, SCARF_LINKS).tolist(), 0.5], "cape")


def _scarf(skeleton: Skeleton, side: int) -> list[Array]:
    """One of its two ends, which hang, stream and ripple as a cape does."""
    pose, points = skeleton.pose, [skeleton.chest(side, -3.5, 14)]
    lift, sway = pose.cape
    for link in range(SCARF_LINKS):
        wave = math.sin(math.tau * (link / SCARF_LINKS - pose.ripple) + side)
        pitch = -75 + 80 * lift + wave * (10 + 20 * lift) + side * 9
        yaw = 180 + pose.turn + side * 18 + sway * 14 * link
        x, y, z = points[-1] + rotation(yaw, pitch)[:, 1] * SCARF_LINK * (1 + side * 0.12)
        points.append(vec(x, y, max(z, 1.5)))
    return points


def _head(model: Model, head: Bone, jaw: float) -> None:
    mask: Paint = [
        ("bone", lambda x, y, z: y > 0),
        (1, lambda x, y, z: y > 0),
        ("dark", lambda x, y, z: (y > 1) & (abs(z - abs(x) * 0.6 + 0.3) < 1.1) & (abs(x) > 0.8)),
    ]
    white: Paint = [(1, lambda x, y, z: np.ones_like(x, bool))]
    model.blob(head.at, (5, 4.8, 4.7), "hair", head.turn, paint=mask)
    model.limb([head(0, 3, -1.4), head(0, 8, -2.6)], [2.6, 0.9], "bone", white)
    model.blob(head(0, 8.6, -2.4), 1, "dark")
    for side in LEFT, RIGHT:
        ear = [head(side * 3, -0.5, 3), head(side * 4.4, -1.5, 7), head(side * 5.4, -3, 13.5)]
        model.limb(ear[:2], [1.8, 2.1], "hair")
        model.limb(ear[1:], [2.1, 0.3], "hair", [("bone", lambda x, y, z: z > 3)])
        model.dot(head(side * 2.4, 4.4, 1), head.turn @ vec(side * 0.5, 0.85, 0), "ember", BRIGHT, (1, 1))


def _sickle(model: Model, grip: Bone, hook: Array) -> None:
    """It runs along y, and its point curves toward `hook`."""
    model.limb([grip(0, -3, 0), grip(0, 4, 0)], [1, 1], "wood")
    blade = [grip(0, along, 0) + hook * aside for aside, along, _ in SICKLE]
    model.limb(blade, [each[2] for each in SICKLE], "steel", [(1, lambda x, y, z: np.ones_like(x, bool))])


def _right_sickle(model: Model, grip: Bone, to_viewer: Array) -> None:
    _sickle(model, grip, -grip.turn[:, 0])


def _left_sickle(model: Model, hand: Bone) -> None:
    _sickle(model, hand, hand.turn[:, 0])


ASSASSIN = Character(
    name="assassin",
    facings=8,
    clips=("assassin",),
    body=Proportions(
        scale=1.1,
        hip=(2.8, 20),
        leg_bone=9.6,
        ankle_height=2,
        shoulder=(5.6, 11.5),
        arm_bone=7.4,
        neck=(1.5, 18.5),
        head_pitch=16,
        weapon_head=12,
        weapon_reach=15,
        weapon_radius=5,
        three_quarter=16,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_right_sickle,
    build_shield=_left_sickle,
)
