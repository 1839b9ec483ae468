"""The bomber: a ball of an ogre in goggles and an apron, under a stack of firepots."""

from tools.art.geometry import Bone, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import LIT, OUTLINE
from tools.characters.character import Character
from tools.characters.pot import build_pot
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

# Where each pot sits, from the chest, and the yaw at which it rolls away from a corpse.
LOAD = [
    ((-9, -12, 17), 110),
    ((9, -12, 17), -120),
    ((-6, -9, 27), 60),
    ((6, -9, 27), -70),
    ((0, -7, 36), 170),
]
SWAY = 0.3  # how far a pot swings with the pose's `cape`, for each unit of its height
SPILL_DISTANCE, SPILL_ARC = 31, 16


def _body(model: Model, skeleton: Skeleton) -> None:
    """A pose's `heat` lights the pot in its hand, `cape` rocks the load, and `ruin` spills it."""
    chest, pose = skeleton.chest, skeleton.pose
    for side in LEFT, RIGHT:
        foot, arm = skeleton.feet[side], skeleton.arms[side]
        model.limb(skeleton.legs[side], [3.6, 3, 2.6], "hide")
        model.blob(foot(0, 2, -0.5), (3.4, 4.8, 2.1), "ochre", foot.turn, box=0.15)
        model.limb(arm, [3.4, 2.6, 2.4], "ochre")
        model.blob(arm.end, 3.3, "hide")
    apron: Paint = [
        ("hide", lambda x, y, z: z < -7),
        ("hide", lambda x, y, z: (abs(abs(x) - 6.5) < 1.2) & (z > 0)),
        ("hide", lambda x, y, z: (y > 0) & (abs(x) < 7.5) & (z < 2)),
        (-1, lambda x, y, z: (y > 0) & (abs(x) < 3.5) & (abs(z + 3) < 2)),
    ]
    model.blob(chest(0, 1, 8), (13.5, 13, 12.5), "ochre", chest.turn, paint=apron)
    model.blob(chest(0, -12, 10.5), (14, 6, 1.4), "wood", chest.turn, box=1)
    _load(model, skeleton)
    if pose.thrown <= 0.5:
        build_pot(model, Bone(skeleton.weapon(0, 0, 6), skeleton.weapon.turn), pose.heat)


def _load(model: Model, skeleton: Skeleton) -> None:
    chest, (lift, sway), spilt = skeleton.chest, skeleton.pose.cape, skeleton.pose.ruin
    for (x, y, z), yaw in LOAD:
        above = (z - 12) * SWAY
        carried = chest(x + sway * above, y, z + lift * above)
        fallen = polar(yaw + skeleton.pose.turn, 0, SPILL_DISTANCE) + vec(0, 0, 5)
        at = carried + (fallen - carried) * spilt + vec(0, 0, SPILL_ARC * 4 * spilt * (1 - spilt))
        turn = rotation(yaw * spilt, 0, x * 2 + sway * 20 + spilt * (yaw + 20))
        build_pot(model, Bone(at, chest.turn @ turn))


def _head(model: Model, head: Bone, gape: float) -> None:
    cap: Paint = [(1, lambda x, y, z: y > 2), ("hide", lambda x, y, z: z > 0.6)]
    model.blob(head.at, (6.6, 6, 5.6), "ochre", head.turn, paint=cap)
    model.blob(head(0, 2.4, -3.4 - 1.5 * gape), (6, 4.6, 2.8), "ochre", head.turn)
    model.dot(head(0, 6.9, -2.6), head.turn[:, 1], "dark", OUTLINE, (5, 1 + round(2 * gape)))
    for side in LEFT, RIGHT:
        model.blob(head(side * 3, 4.8, 1.6), (2.9, 1.8, 2.9), "iron", head.turn)
        model.dot(head(side * 3.1, 6.6, 2.2), head.turn @ vec(side * 0.4, 0.9, 0), "witchfire", LIT, (3, 2))
        model.limb([head(side * 6, 0, 0), head(side * 10, -1, -2)], [1.8, 0.5], "ochre")


BOMBER = Character(
    name="bomber",
    facings=8,
    clips=("bomber",),
    body=Proportions(
        scale=1.05,
        hip=(6, 11),
        leg_bone=4.8,
        ankle_height=2.5,
        shoulder=(12.5, 13),
        arm_bone=7.5,
        neck=(6, 22),
        head_pitch=19,
        weapon_head=6,
        weapon_reach=6,
    ),
    build_body=_body,
    build_head=_head,
)
