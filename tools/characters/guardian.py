"""The Guardian: a squat, tusked ogre with a spiked club."""

import math

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import LIT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

CLUB_SPIKES = 8
JAW_DROP, JAW_SWING = 3.2, 22  # rig units and degrees, when wide open


def _body(model: Model, skeleton: Skeleton) -> None:
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
        _, elbow, hand = skeleton.arms[side]
        model.limb([hip, knee], [3.9, 3.2], "green")
        model.limb([knee, ankle], [3.2, 2.8], "hide")
        model.blob(foot(side * 0.5, 1.8, -0.5), (3.3, 4.6, 2.1), "green", foot.turn, box=0.15)
        model.limb(skeleton.arms[side], [4, 3, 3], "green")
        model.limb([elbow + (hand - elbow) * share for share in (0.4, 0.6)], [3.6, 3.5], "steel")
        model.blob(hand, 3.7, "green", box=0.15)
    _torso(model, skeleton.pelvis, skeleton.chest)


def _head(model: Model, head: Bone, gape: float) -> None:
    _skull(model, head)
    build_jaw(model, head, gape, "belly")


def build_club(model: Model, grip: Bone, to_viewer: Array) -> None:
    """It runs along y, and looks the same from every side."""
    band = [("iron", lambda x, y, z: abs(z - 7.8) < 0.9)]
    model.limb([grip(0, -5, 0), grip(0, 6, 0), grip(0, 19, 0)], [1.4, 1.9, 4.5], "wood", band)
    for spike in range(CLUB_SPIKES):
        angle, along = math.tau * spike / CLUB_SPIKES, 17 + spike % 2 * 3.5
        ends = [grip(radius * math.cos(angle), along, radius * math.sin(angle)) for radius in (4, 7)]
        model.limb(ends, [1.2, 0.3], "bone")


def _torso(model: Model, pelvis: Bone, chest: Bone) -> None:
    tatters = [(None, lambda x, y, z: z < -4.4 + 1.5 * np.sin(np.arctan2(y, x) * 9))]
    belly_and_belt = [
        ("belly", lambda x, y, z: y > 3.6),
        ("iron", lambda x, y, z: z < -2.6),
        ("gold", lambda x, y, z: (z < -2.2) & (abs(x) < 2) & (y > 0)),
    ]
    # A dark jerkin, deep in the back, is what parts the green arm from the green body in profile.
    open_front: Paint = [
        ("green", lambda x, y, z: (y > 3) & (abs(x) < 5)),
        ("wood", lambda x, y, z: abs(x + z * 1.1) < 1.6),
    ]
    tarnished_dome = [(-1, lambda x, y, z: z >= -1), (None, lambda x, y, z: z < -1)]
    model.lathe(
        pelvis.at, [-6, 2], [10.2, 8.4], "clay", pelvis.turn, squash=0.85, ribs=(9, 0.05), paint=tatters
    )
    model.blob(chest(0, 1.6, 5.5), (8.6, 8.8, 7), "hide", chest.turn, paint=belly_and_belt)
    model.blob(chest(0, -2, 13), (10.2, 8.6, 7.4), "hide", chest.turn, paint=open_front)
    for back, up in (-7, 18), (-9.5, 13):
        model.limb([chest(0, back, up), chest(0, back * 1.55, up * 1.25)], [1.8, 0.3], "bone")
    model.blob(chest(10.5, 0, 16.5), (4.6, 4.8, 3.4), "iron", chest.turn @ rotation(0, 0, 25))
    pauldron = chest.turn @ rotation(0, 0, -25)
    model.blob(chest(-11, 0, 16), (5.6, 5.4, 4.4), "gold", pauldron, paint=tarnished_dome)
    model.limb([chest(-12.5, 0, 19), chest(-15.5, 0, 24)], [1.7, 0.3], "bone")


def _skull(model: Model, head: Bone) -> None:
    scowl: Paint = [
        (1, lambda x, y, z: y > 2),
        ("dark", lambda x, y, z: (y > 2.5) & (z < abs(x) * 0.55 - 0.1) & (z > -1.1) & (abs(x) < 5.6)),
    ]
    brim = [(None, lambda x, y, z: z < 1.4 + y * 0.2)]
    model.blob(head(0, 0, 0.8), (7.6, 7, 6.8), "green", head.turn, paint=scowl)
    model.blob(head(0, 7, -0.8), (1.9, 1.6, 1.3), "green", head.turn)
    model.blob(head(0, 0, 2), (7.7, 7.3, 6.6), "iron", head.turn, paint=brim)
    model.limb([head(0, 0, 8), head(0, -0.5, 12)], [1.7, 0.3], "bone")
    for side in LEFT, RIGHT:
        ear = [(6.5, -1, 1), (10, -1.6, 2.8), (15, -2.5, 6.5)]
        model.limb([head(side * x, y, z) for x, y, z in ear], [1.8, 2.3, 0.3], "green")
        model.dot(head(side * 3.1, 6.5, 0.9), head.turn @ vec(side * 0.5, 0.85, 0), "ember", LIT, (2, 1))


def build_jaw(model: Model, head: Bone, gape: float, material: str) -> None:
    """An ogre's underbite and tusks."""
    jaw = Bone(head(0, 2.8, -5 - JAW_DROP * gape), head.turn @ rotation(0, -JAW_SWING * gape))
    mouth = [("dark", lambda x, y, z: (z > 1.9) & (y < 4.4))]
    model.blob(jaw.at, (6.8, 5.4, 2.9), material, jaw.turn, box=0.15, paint=mouth)
    if gape > 0.3:
        model.blob(head(0, 3.4, -4.6), (5, 3.6, 2.8), "cape", head.turn, paint=[(-2, lambda x, y, z: z > -1)])
    for side in LEFT, RIGHT:
        tusk = [jaw(side * 5, 4, 0.4), jaw(side * 6.2, 5, 3.6)]
        model.limb(tusk, [1.3, 0.55], "bone", [(1, lambda x, y, z: z > 0)])


GUARDIAN = Character(
    name="guardian",
    facings=8,
    clips=("ogre", "club"),
    body=Proportions(
        scale=1.1,
        hip=(4.5, 14),
        leg_bone=6.6,
        ankle_height=2.5,
        shoulder=(10.5, 14.5),
        arm_bone=8.5,
        neck=(4.5, 22),
        head_pitch=19,
        weapon_head=18,
        weapon_reach=20,
        weapon_radius=7,
        three_quarter=24,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=build_club,
)
