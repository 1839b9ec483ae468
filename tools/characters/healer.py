"""The healer: a veiled water-bearer in white, with a wide basin on its head and a ladle in its hand."""

import math

from tools.art.geometry import Array, Bone, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

BASIN_RADIUS = 14.5
BELLS, DROPS = 6, 5
FALLEN_BASIN = vec(-17, 12, 0.5)


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot, arm = skeleton.legs[side], skeleton.feet[side], skeleton.arms[side]
        model.limb([hip, knee, (knee + ankle) / 2], [3, 4, 2.6], "linen")
        model.limb([knee, ankle], [1.6, 1.4], "clay")
        model.limb([foot(0, 0, -0.8), foot(0, 4, -1), foot(0, 6, 1)], [1.8, 1.4, 0.4], "gold")
        model.limb([arm.root, arm.joint], [2.7, 2.2], "linen")
        model.limb([arm.joint, arm.end], [1.5, 1.4], "clay")
        model.blob(arm.end, 2, "clay")
    sash: Paint = [("blue", lambda x, y, z: z < -2.6), (1, lambda x, y, z: z < -2.6)]
    model.blob(chest(0, 0, 7), (5.4, 4.4, 7.5), "linen", chest.turn, paint=sash)
    model.limb([pelvis(0, 4.5, 2), pelvis(0, 5.5, -6)], [1.4, 2], "blue", [(1, lambda x, y, z: z > -9)])
    _basin(model, skeleton)


def _basin(model: Model, skeleton: Skeleton) -> None:
    """A pose's `cape` tips it forward and to the right, `heat` raises a fountain, and `ruin` drops it."""
    pose = skeleton.pose
    (forward, right), fallen = pose.cape, pose.ruin
    worn, floor = skeleton.head(0, -0.5, 6), rotation(pose.turn) @ FALLEN_BASIN
    at = worn + (floor - worn) * fallen + vec(0, 0, 40 * fallen * (1 - fallen))
    basin = Bone(at, rotation(pose.turn, (15 - 30 * forward) * (1 - fallen), 30 * right - 360 * fallen))
    rim: Paint = [("linen", lambda x, y, z: z < 5), ("blue", lambda x, y, z: abs(z - 3.6) < 0.7)]
    heights = [0, 0.1, 2.5, 5.5, 6.8, 5]
    radii = [0.1, 4.5, 10.5, BASIN_RADIUS - 0.6, BASIN_RADIUS, BASIN_RADIUS - 2.5]
    model.lathe(basin.at, heights, radii, "gold", basin.turn, paint=rim)
    ripples: Paint = [(-1, lambda x, y, z: ((x * x + y * y) ** 0.5 / 7 - pose.ripple) % 1 < 0.5)]
    water = "magic" if fallen < 0.5 else "iron"
    model.lathe(basin.at, [5.5, 5.4], [0.1, BASIN_RADIUS - 2], water, basin.turn, paint=ripples)
    for bell in range(BELLS if fallen < 0.5 else 0):
        hook = basin(*polar(360 * (bell + 0.5) / BELLS, 0, BASIN_RADIUS) + vec(0, 0, 5))
        swing = math.sin(math.tau * pose.ripple + bell)
        model.limb([hook, hook + vec(swing, 0, -5)], [0.4, 1.4], "gold")
    if pose.heat > 0.1:
        _fountain(model, basin(0, 0, 5.5), pose.heat, pose.ripple)


def _fountain(model: Model, foot: Array, strength: float, cycle: float) -> None:
    top = 15 * strength
    model.limb([foot, foot + vec(0, 0, top)], [1.6, 2.8], "magic", [(1, lambda x, y, z: z > top * 0.7)])
    for drop in range(DROPS):
        flown = (cycle + drop * 0.4) % 1
        place = polar(360 * drop / DROPS, 0, 3 + 9 * flown) + vec(0, 0, top * (1 + flown - 2 * flown**2))
        model.blob(foot + place, 1.5, "magic")


def _head(model: Model, head: Bone, gape: float) -> None:
    slit: Paint = [("dark", lambda x, y, z: (y > 1.5) & (abs(z + 0.2) < 1.6))]
    model.blob(head.at, (5.4, 5.2, 5.4), "linen", head.turn, paint=slit)
    model.limb([head(0, 3, -3.4), head(0, 4 + 3 * gape, -8)], [2.6, 0.8], "linen")
    for side in LEFT, RIGHT:
        model.dot(head(side * 2.2, 4.8, 0.2), head.turn @ vec(side * 0.4, 0.9, 0), "magic", BRIGHT, (2, 1))


def _ladle(model: Model, grip: Bone, to_viewer: Array) -> None:
    model.limb([grip(0, -3, 0), grip(0, 15, 0)], [0.9, 0.9], "gold")
    model.blob(grip(0, 18, 0), 3.6, "gold")
    model.blob(grip(0, 18, 0) + to_viewer * 2 + vec(0, 0, 0.8), 2.2, "magic")


HEALER = Character(
    name="healer",
    facings=8,
    clips=("healer",),
    body=Proportions(
        scale=1.05,
        hip=(3.4, 16),
        leg_bone=7.2,
        ankle_height=2.5,
        shoulder=(6, 11.5),
        arm_bone=7.5,
        neck=(2.5, 19),
        head_pitch=19,
        weapon_head=18,
        weapon_reach=20,
        weapon_radius=4,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_ladle,
)
