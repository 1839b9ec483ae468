"""The Warden: a tall duellist in a pale coat, with a mask, a wide hat, two streamers and a long blade."""

import math
from functools import partial

import numpy as np

from tools.art.geometry import IDENTITY, Array, Bone, rotation, unit, vec
from tools.art.model import Model, Paint
from tools.art.palette import GLINT, LIT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

BLADE_LENGTH, BLADE_WIDTH, BLADE_CURVE = 36, 2.8, 2.5
STREAMER_LENGTHS = {LEFT: 38, RIGHT: 30}
COAT_LENGTH = 19
COAT_SPREAD = 2.5  # radians to either side of the back; the front is open, to show the legs


def _body(model: Model, skeleton: Skeleton) -> None:
    chest = skeleton.chest
    for side in LEFT, RIGHT:
        _leg(model, skeleton, side)
        _arm(model, skeleton, side)
        size = (5, STREAMER_LENGTHS[side] * 1.5)
        for upright in False, True:  # two crossed strips are never edge-on
            model.sheet(vec(0, 0, 0), IDENTITY, size, partial(_streamer, skeleton, side, upright), "gold")
    lapels = [("plum", lambda x, y, z: (y > 0) & (abs(x) < 0.42 * (z + 2)))]
    model.blob(chest(0, 0, 10), (5.8, 4.2, 7), "bone", chest.turn, box=0.1, paint=lapels)
    model.blob(chest(0, 0, 3), (4.6, 3.9, 2.4), "plum", chest.turn, box=0.3)
    model.blob(chest(0, -0.4, 16.4), (4.8, 4.4, 1.9), "gold", chest.turn)
    hem = [("plum", lambda x, y, z: np.arange(len(x)) > 0.88 * len(x))]
    model.sheet(vec(0, 0, 0), IDENTITY, (70, 1.4 * COAT_LENGTH), partial(_coat, skeleton), "bone", hem)


def _leg(model: Model, skeleton: Skeleton, side: int) -> None:
    (hip, knee, ankle), foot = skeleton.legs[side], skeleton.feet[side]
    model.limb([hip, knee], [2.7, 2.9], "plum")
    model.limb([knee, ankle], [2.1, 1.5], "bone")
    model.blob(foot(0, 1.4, -1.2), (1.9, 4, 1.8), "iron", foot.turn, box=0.2)


def _arm(model: Model, skeleton: Skeleton, side: int) -> None:
    (shoulder, elbow, hand), chest = skeleton.arms[side], skeleton.chest
    model.limb([shoulder, elbow], [2.2, 2.9], "bone")
    model.limb([elbow, hand], [1.8, 1.5], "iron")
    model.blob(hand, 1.9, "bone")
    model.blob(chest(side * 7.2, 0, 15.2), (4.4, 3.4, 1.5), "bone", chest.turn @ rotation(0, 0, -side * 12))


def _coat(skeleton: Skeleton, u: Array, down: Array) -> tuple[Array, Array, Array]:
    """Its tails flare and trail as the pose's `cape` says."""
    (lift, sway), angle = skeleton.pose.cape, (2 * u - 1) * COAT_SPREAD
    behind = (1 + np.cos(angle)) / 2
    wave = np.sin(math.tau * (down * 0.6 - skeleton.pose.ripple) + angle * 2) * down * (0.3 + 1.2 * lift)
    radius = 4.6 + down * (4.6 + 0.7 * np.cos(angle * 7)) + wave
    right = radius * np.sin(angle) + sway * 6 * down**2
    forward = -radius * np.cos(angle) * 0.85 - lift * 11 * down**1.5 * behind
    up = 2 - down * COAT_LENGTH * (0.8 + 0.25 * behind) * (1 - 0.4 * lift * behind)
    return _above_the_floor(np.stack([right, forward, up], -1) @ skeleton.pelvis.turn.T + skeleton.pelvis.at)


def _streamer(
    skeleton: Skeleton, side: int, upright: bool, u: Array, along: Array
) -> tuple[Array, Array, Array]:
    """One end of the scarf. Even at rest it floats, as if under water."""
    (lift, sway), length = skeleton.pose.cape, along * STREAMER_LENGTHS[side]
    swing = 0.5 + lift  # radians from hanging straight
    wave = np.sin(math.tau * (along * 1.2 - skeleton.pose.ripple) + side) * along * (2 + 1.5 * lift)
    across = (2 * u - 1) * (1.7 - 0.9 * along**3)
    outward = wave + across * upright
    right = side * (1.5 + 9 * along) + sway * 14 * along**2 + wave * 0.6 + across * (not upright)
    forward = -length * math.sin(swing) + outward * math.cos(swing)
    up = -length * math.cos(swing) - outward * math.sin(swing)
    nape = skeleton.chest(0, -4, 16.5)
    return _above_the_floor(np.stack([right, forward, up], -1) @ skeleton.root.turn.T + nape)


def _above_the_floor(points: Array) -> tuple[Array, Array, Array]:
    x, y, z = np.moveaxis(points, -1, 0)
    return x, y, np.maximum(z, 0.5)


def _head(model: Model, head: Bone, jaw: float) -> None:
    """Only its eyes show between hat and mask. They flare with the pose's `jaw`."""
    mask: Paint = [("bone", lambda x, y, z: (y > 0.6) & (z < -2))]
    model.blob(head.at, (4.2, 4.2, 5.2), "dark", head.turn, paint=mask)
    bands = [("gold", lambda x, y, z: z > 3.6), ("plum", lambda x, y, z: z < 0.5)]
    hat = head.turn @ rotation(0, 6)
    model.lathe(head(0, -1, 3.8), [0, 2.4, 6], [11.5, 5, 0.2], "bone", hat, ribs=(12, 0.02), paint=bands)
    tone, size = (GLINT, (2, 2)) if jaw > 0.5 else (LIT, (2, 1))
    for side in LEFT, RIGHT:
        model.dot(head(side * 1.9, 4, -0.4), head.turn @ vec(side * 0.5, 0.85, 0), "ember", tone, size)


def _sword(model: Model, grip: Bone, to_viewer: Array) -> None:
    """The blade runs along y, with its flat to the viewer."""
    along = grip.turn[:, 1]
    across = unit(np.cross(along, to_viewer))
    across *= math.copysign(1, across[2])  # it curves upward
    turn = np.column_stack([across, along, np.cross(across, along)])

    def blade(u: Array, v: Array) -> tuple[Array, Array, float]:
        width = BLADE_WIDTH * np.minimum(1, 0.15 + 6 * (1 - v))
        return (u - 0.5) * width + BLADE_CURVE * v**2, v * BLADE_LENGTH, 0

    model.limb([grip(0, -6, 0), grip(0, 2, 0)], [1.1, 1.1], "plum")
    model.blob(grip(0, 2.6, 0), (2.9, 0.9, 2.9), "gold", grip.turn)
    base = grip(0, 3, 0)
    polished_above_the_floor: Paint = [
        (3, lambda x, y, z: y >= 0),
        (None, lambda x, y, z: base[2] + y * along[2] < -1),
    ]
    model.sheet(base, turn, (BLADE_WIDTH, BLADE_LENGTH * 1.1), blade, "steel", polished_above_the_floor)


WARDEN = Character(
    name="warden",
    facings=8,
    clips=("warden",),
    body=Proportions(
        scale=1.33,
        hip=(3, 26),
        leg_bone=12.2,
        ankle_height=3,
        shoulder=(6.8, 14),
        arm_bone=8.5,
        neck=(0.8, 22),
        head_pitch=20,
        weapon_head=24,
        weapon_reach=38,
        weapon_radius=6,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_sword,
)
