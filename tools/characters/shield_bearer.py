"""The shield-bearer: a temple soldier in crested bronze, behind a shield nearly as tall as it is."""

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

SHIELD_HALF_WIDTH, SHIELD_HALF_HEIGHT = 11.5, 17
SHIELD_BOW = 6  # how far its sides curve back, which is what shows of it in profile


def _body(model: Model, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    for side in LEFT, RIGHT:
        (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
        shoulder, elbow, hand = skeleton.arms[side]
        model.limb([hip, knee], [3.6, 3], "green")
        model.limb([knee, ankle], [3.3, 2.7], "gold")
        model.blob(foot(0, 1.6, -0.6), (3, 4.6, 2.1), "iron", foot.turn, box=0.3)
        model.limb([shoulder, elbow], [3.3, 2.8], "green")
        model.limb([elbow, hand], [3, 2.8], "hide")
        model.blob(hand, 3, "iron", box=0.2)
        rim: Paint = [(-1, lambda x, y, z: z < -0.4), (None, lambda x, y, z: z < -1.6)]
        model.blob(
            chest(side * 9.5, 0, 15), (5, 5, 4), "gold", chest.turn @ rotation(0, 0, side * 22), paint=rim
        )
    hem: Paint = [("cape", lambda x, y, z: z < -6)]
    model.lathe(pelvis.at, [-8, 3], [9, 6.4], "bone", pelvis.turn, squash=0.85, ribs=(11, 0.06), paint=hem)
    # Its back is plain cloth under crossed straps, so that the side to strike looks soft.
    cuirass: Paint = [
        ("bone", lambda x, y, z: y < -1),
        ("hide", lambda x, y, z: (y < -1) & (abs(abs(x) - abs(z)) < 1.3)),
        ("hide", lambda x, y, z: z < -6),
    ]
    model.blob(chest(0, 0, 10), (8.4, 6.6, 8.4), "gold", chest.turn, box=0.15, paint=cuirass)


def _head(model: Model, head: Bone, jaw: float) -> None:
    visor: Paint = [
        (-1, lambda x, y, z: abs(z - 2.6) < 0.8),
        ("dark", lambda x, y, z: (y > 2) & (abs(z - 0.4) < 1.2) & (abs(x) < 4.6)),
        ("dark", lambda x, y, z: (y > 2) & (z < 0) & (abs(x) < 0.9 + jaw)),
    ]
    model.blob(head(0, 0, 0.5), (5.8, 6, 6.6), "gold", head.turn, box=0.2, paint=visor)
    bristles: Paint = [
        (-1, lambda x, y, z: np.sin(np.arctan2(z, y) * 14) > 0.4),
        (None, lambda x, y, z: z < y * 0.5 - 2),
    ]
    model.blob(head(0, -1.5, 7), (2.2, 8.5, 7), "cape", head.turn, paint=bristles)
    for side in LEFT, RIGHT:
        model.dot(head(side * 2.4, 6, 1), head.turn @ vec(side * 0.5, 0.85, 0), "ember", BRIGHT, (2, 1))


def _pike(model: Model, grip: Bone, to_viewer: Array) -> None:
    model.limb([grip(0, -13, 0), grip(0, 23, 0)], [1.1, 1.1], "wood")
    model.blob(grip(0, 22, 0), 2, "cape")
    model.limb([grip(0, 24, 0), grip(0, 27, 0), grip(0, 35, 0)], [1.2, 2.6, 0.2], "steel")


def _shield(model: Model, hand: Bone) -> None:
    """It faces along y: white in front, with a wave for the spring that it guards, and boards behind."""

    def plate(u: Array, v: Array) -> tuple[Array, Array, Array]:
        across, up = 2 * u - 1, 2 * v - 1
        return (
            across * SHIELD_HALF_WIDTH,
            -SHIELD_BOW * across**2,
            up * (SHIELD_HALF_HEIGHT - 1.5 * across**4),
        )

    def is_rim(x: Array, y: Array, z: Array) -> Array:
        rim: Array = (abs(x) > SHIELD_HALF_WIDTH - 1.8) | (abs(z) > SHIELD_HALF_HEIGHT - 2.4)
        return rim

    face: Paint = [
        ("bone", lambda x, y, z: ~is_rim(x, y, z)),
        ("cape", lambda x, y, z: ~is_rim(x, y, z) & (abs(x - 2.4 * np.sin(z * 0.42)) < 2.6)),
        (1, is_rim),
    ]
    boards: Paint = [(-1, lambda x, y, z: x % 4.6 < 1), ("gold", is_rim)]
    size = 3 * SHIELD_HALF_WIDTH, 2 * SHIELD_HALF_HEIGHT
    model.sheet(hand(0, 5.6, 0), hand.turn, size, plate, "gold", face)
    model.sheet(hand(0, 4.2, 0), hand.turn, size, plate, "wood", boards)
    model.blob(hand(0, 5.8, 0), (3.8, 2.8, 3.8), "gold", hand.turn)


SHIELD_BEARER = Character(
    name="shield_bearer",
    facings=16,  # which way it faces is the whole of its question
    clips=("shield_bearer",),
    body=Proportions(
        scale=1.25,
        hip=(4, 18),
        leg_bone=8.4,
        ankle_height=2.6,
        shoulder=(9.5, 14),
        arm_bone=8,
        neck=(1.5, 23.5),
        head_pitch=15,
        weapon_head=28,
        weapon_reach=31,
        weapon_radius=4,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_pike,
    build_shield=_shield,
)
