"""The shaman: a goblin that floats in a tall hood and a robe, with a forked staff that holds a cold light."""

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

SPELL_RADIUS = 4.5  # in the free hand, at full heat
BEADS = 7
ROBE_LENGTH, HEAP_HEIGHT = 17, 6
STREAMING = 10  # how far the hem trails at a `cape` of 1
EMPTY = 0.5  # the `ruin` at which no one is left in the robe
HOT_CORE: Paint = [(2, lambda x, y, z: z > np.hypot(x, y) * 0.5), (-1, lambda x, y, z: z < -0.5)]


def _body(model: Model, skeleton: Skeleton) -> None:
    """A pose's `ruin` empties the robe, which sinks into a heap."""
    chest, pose = skeleton.chest, skeleton.pose
    for side in LEFT, RIGHT:
        shoulder, elbow, hand = skeleton.arms[side]
        model.limb([shoulder, elbow, elbow + (hand - elbow) * 0.4], [2.4, 2.4, 3.1], "plum")
        if pose.ruin < EMPTY:
            model.limb([elbow, hand], [1.4, 1.3], "green")
            model.blob(hand, 2.2, "green")
    _robe(model, skeleton)
    stole = [("gold", lambda x, y, z: (y > 0) & (abs(x) < 1.2))]
    feathers = [(None, lambda x, y, z: z < 11.5 + 1.4 * np.sin(np.arctan2(y, x) * 9))]
    model.blob(chest(0, 0, 8), (5.6, 4.8, 8.5), "plum", chest.turn, paint=stole)
    model.lathe(chest.at, [10, 15, 17.5], [9, 7.4, 3], "teal", chest.turn, squash=0.8, paint=feathers)
    for angle in np.linspace(-1.3, 1.3, BEADS):
        model.blob(chest(6 * np.sin(angle), 7 * np.cos(angle), 15 - 4 * np.cos(angle)), 1.1, "bone")
    if pose.heat > 0.1:
        spell = skeleton.arms[LEFT].end + vec(0, 0, 4)
        model.blob(spell, round(SPELL_RADIUS * pose.heat, 1), "magic", paint=HOT_CORE)


def _robe(model: Model, skeleton: Skeleton) -> None:
    """It hides no feet. The hem streams with `cape`, and spreads where it meets the floor."""
    pose, waist = skeleton.pose, skeleton.pelvis(0, 0, 3)
    waist[2] = max(waist[2], HEAP_HEIGHT)
    (back, right), down = pose.cape, -min(ROBE_LENGTH, waist[2] - 0.5)
    spread = 4.2 + (ROBE_LENGTH + down) * 0.6

    def cloth(around: Array, drop: Array) -> tuple[Array, Array, Array]:
        angle = around * 2 * np.pi
        wave = np.sin(angle * 7 + pose.ripple * 2 * np.pi)
        radius, stream = 5 + drop * (spread + 0.9 * wave), STREAMING * drop**2
        height = drop * (down + 0.8 * (1 + wave) + stream * 0.25 * np.hypot(back, right))
        return radius * np.cos(angle) + right * stream, radius * np.sin(angle) - back * stream, height

    trim = [("gold", lambda x, y, z: (z < down * 0.78) | ((y > 3) & (abs(x) < 1.2)))]
    model.sheet(waist, skeleton.pelvis.turn, (110, 30), cloth, "plum", trim)


def _head(model: Model, head: Bone, gape: float) -> None:
    """With a `jaw` below 0, the hood is empty."""

    def opening(x: Array, y: Array, z: Array) -> Array:
        distance: Array = np.where(y > 0, np.hypot(x, (z + 1.5) * 1.1), np.inf)
        return distance

    hood: Paint = [
        ("gold", lambda x, y, z: opening(x, y, z) < 5.9),
        (None, lambda x, y, z: opening(x, y, z) < 5),
    ]
    model.blob(head.at, (6.8, 6.8, 7), "plum", head.turn, paint=hood)
    peak = [(0, -1, 3), (0, -1, 9), (0, -2.5, 14), (0, -7, 16)]
    model.limb([head(*point) for point in peak], [5.2, 3.2, 1.7, 0.4], "plum")
    if gape < 0:
        model.blob(head.at, 5.4, "dark")
    else:
        _face(model, head, gape)


def _face(model: Model, head: Bone, gape: float) -> None:
    face: Paint = [(1, lambda x, y, z: y > 2), ("dark", lambda x, y, z: z > -0.2)]
    model.blob(head(0, 0.6, -0.6), (5.3, 5.4, 5.4), "green", head.turn, paint=face)
    model.limb([head(0, 5, -1), head(0, 9, -2.6)], [1.5, 0.6], "green")
    model.blob(head(0, 3.6, -4.6 - 2 * gape), (3.4, 2.6, 1.6), "belly", head.turn)
    for side in LEFT, RIGHT:
        ear = [(6, 0, 0), (9, -0.6, 0.4), (13, -1.5, -1.5)]
        model.limb([head(side * x, y, z) for x, y, z in ear], [1.4, 1.8, 0.3], "green")
        model.dot(head(side * 2.2, 5.6, 1), head.turn @ vec(side * 0.4, 0.9, 0), "magic", BRIGHT, (2, 1))


def _staff(model: Model, grip: Bone, to_viewer: Array) -> None:
    """It runs along y, and its fork opens across the line of sight."""
    flat, _, edge = to_viewer @ grip.turn
    fork = Bone(grip.at, grip.turn @ rotation(0, 0, np.degrees(np.arctan2(flat, edge))))
    model.limb([grip(0, -16, 0), grip(0.5, 4, 0), grip(0, 16, 0)], [0.9, 1.1, 1.3], "wood")
    model.blob(grip(0, 15.5, 0), 2, "gold")
    for side in LEFT, RIGHT:
        prong = [(1, 16.5), (5, 19), (5.6, 24), (3, 28)]
        model.limb([fork(side * x, y, 0) for x, y in prong], [1.2, 1.1, 0.9, 0.3], "bone")
    model.blob(grip(0, 22.5, 0), 3.5, "magic", paint=HOT_CORE)


SHAMAN = Character(
    name="shaman",
    facings=8,
    clips=("shaman",),
    body=Proportions(
        scale=1.05,
        hip=(3, 15),
        leg_bone=7,
        ankle_height=2.5,
        shoulder=(6.5, 13.5),
        arm_bone=8,
        neck=(3.5, 21.5),
        head_pitch=19,
        weapon_head=22,
        weapon_reach=22,
        weapon_radius=6,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=_staff,
)
