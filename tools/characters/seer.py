"""The Seer: a blindfolded woman in a long robe, with a gold halo behind her head and a ringed staff."""

import math

import numpy as np

from tools.art.geometry import IDENTITY, Array, Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import BRIGHT, OUTLINE, SHADOW
from tools.characters.character import Character
from tools.characters.hero import build_flask
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton

SKIRT_LENGTH, STREAMING = 25, 9  # and how far the hem trails at a `cape` of 1
SPELL_RADIUS = 3.6  # in the free hand, at full heat
GONE = 0.5  # the `ruin` from which she is only a star
RING_AT, RING_RADIUS, HALO_RADIUS = 22, 5, 8.6
SHINING: Paint = [(1, lambda x, y, z: np.ones_like(x, bool))]
DARK: Paint = [(-1, lambda x, y, z: np.ones_like(x, bool))]
CORE: Paint = [(2, lambda x, y, z: z > np.hypot(x, y) * 0.3)]


def _body(model: Model, skeleton: Skeleton) -> None:
    """`cape` streams her hem, sleeves and hair, `heat` lights her free hand, and `ruin` makes her a star."""
    pose, chest = skeleton.pose, skeleton.chest
    if pose.ruin > GONE:
        _star(model, vec(0, 0, 24), 12 * pose.ruin)
        return
    _skirt(model, skeleton)
    for side in LEFT, RIGHT:
        _arm(model, skeleton, side)
        foot = skeleton.feet[side]
        model.blob(foot(0, 1.4, -0.8), (1.7, 3.2, 1.5), "gold", foot.turn)
    collar: Paint = [("teal", lambda x, y, z: (y > 0) & (abs(abs(x) - (z + 1) * 0.45) < 0.8))]
    model.blob(chest(0, 0.3, 10), (5, 4, 5.6), "linen", chest.turn, paint=collar)
    model.blob(chest(0, 0, 4), (4.1, 3.5, 2.6), "cape", chest.turn, box=0.3)
    model.blob(chest(0, 3.4, 4), 1.3, "gold")
    _hair(model, skeleton)
    if pose.heat > 0.1:
        spell = skeleton.arms[LEFT].end + vec(0, 1.5, 2.5)
        model.blob(spell, round(SPELL_RADIUS * pose.heat, 1), "teal", paint=CORE)
    if pose.flask > 0.5:
        build_flask(model, skeleton.weapon)


def _star(model: Model, at: Array, size: float) -> None:
    model.blob(at, 3.5, "teal", paint=CORE)
    for ray in *(0.7 * IDENTITY[:2]), IDENTITY[2] * 1.3:
        model.limb([at - ray * size, at, at + ray * size], [0.3, 2, 0.3], "teal", SHINING)


def _skirt(model: Model, skeleton: Skeleton) -> None:
    """It swings out toward each foot as she strides, and spreads where it meets the floor."""
    pose, pelvis = skeleton.pose, skeleton.pelvis
    waist, (back, right) = pelvis(0, 0, 3), pose.cape
    feet = [(skeleton.legs[side].end - waist) @ pelvis.turn for side in (LEFT, RIGHT)]
    down = -min(SKIRT_LENGTH, (waist[2] - 1.5) / max(pelvis.turn[2, 2], 0.05))
    spread = 4.6 + (SKIRT_LENGTH + down) * 0.55

    def cloth(around: Array, drop: Array) -> tuple[Array, Array, Array]:
        angle = around * math.tau
        wave, cos, sin = np.sin(angle * 6 + pose.ripple * math.tau), np.cos(angle), np.sin(angle)
        kick = np.maximum(np.maximum(*(x * cos + y * sin for x, y, _ in feet)) - 4, 0) * 0.5
        radius, stream = 3.9 + drop**0.8 * (spread + 0.7 * wave + kick), STREAMING * drop**2
        lifted = 0.5 * (1 + wave) + stream * 0.3 * math.hypot(back, right) * (1 - sin) / 2
        trailing = stream * (0.55 - 0.45 * sin)
        return radius * cos + right * trailing, radius * sin * 0.9 - back * trailing, drop * (down + lifted)

    trim: Paint = [
        ("linen", lambda x, y, z: (y > 1) & (abs(x) < 0.8 - z * 0.14)),
        ("gold", lambda x, y, z: z < down * 0.87),
    ]
    model.sheet(waist, pelvis.turn, (90, 32), cloth, "teal", trim)


def _arm(model: Model, skeleton: Skeleton, side: int) -> None:
    (shoulder, elbow, hand), (back, right) = skeleton.arms[side], skeleton.pose.cape
    cuff = elbow + (hand - elbow) * 0.6
    tip = cuff + skeleton.root.turn @ vec(right * 3, -back * 5, -7 + 3 * back)
    model.limb([shoulder, elbow, cuff], [2.2, 2, 2.5], "linen")
    model.limb([(elbow + cuff) / 2, tip], [2.5, 0.7], "linen")
    model.blob(hand, 1.8, "skin", paint=[(1, lambda x, y, z: z > -1)])


def _hair(model: Model, skeleton: Skeleton) -> None:
    """A long plait, and the two ends of the blindfold."""
    pose, nape = skeleton.pose, skeleton.head(0, -3.8, -1)
    back, right = pose.cape
    swing = max(0.28 + back * 0.95, math.radians(pose.spine[1]) + 0.25)

    def strand(length: float, lift: float, aside: float) -> list[Array]:
        shares = np.linspace(0, 1, 5)
        wave = np.sin(math.tau * (shares * 0.8 - pose.ripple) + aside) * shares * (0.6 + 1.6 * back)
        along = shares * length
        offsets = np.column_stack(
            [
                (aside + right * 7 * shares) * shares + wave / 2,
                -along * math.sin(swing + lift),
                -along * math.cos(swing + lift) + wave,
            ]
        )
        return list(nape + offsets @ skeleton.root.turn.T)

    model.limb(strand(20, 0, 0), [3.2, 3, 2.5, 1.8, 0.5], "blue", DARK)
    for side in LEFT, RIGHT:
        model.limb(strand(15, 0.3, side * 7), [0.9, 0.9, 1, 1, 0.6], "cape")


def _head(model: Model, head: Bone, jaw: float) -> None:
    """With a `jaw` below 0 there is none."""
    if jaw < 0:
        return
    face: Paint = [
        (1, lambda x, y, z: (y > 1.2) & (z < -0.75)),
        ("blue", lambda x, y, z: (y < 1.2) | (z > 3.3 - abs(x) * 0.25)),
        (-1, lambda x, y, z: y < 1.2),
        ("cape", lambda x, y, z: abs(z - 0.5) < 1.25),
    ]
    fringe: Paint = [(None, lambda x, y, z: z < -0.8)]
    model.blob(head.at, (4.9, 5, 5.5), "skin", head.turn, paint=face)
    model.blob(head(0, -1, 2.6), (5.2, 4.8, 3.6), "blue", head.turn, paint=[*DARK, *fringe])
    model.dot(head(0, 5.2, 0.5), head.turn[:, 1], "gold", BRIGHT, (2, 1))
    mouth = (OUTLINE, (2, 2)) if jaw > 0.5 else (SHADOW, (2, 1))
    model.dot(head(0, 4.3, -3.2), head.turn[:, 1], "skin", *mouth)
    _halo(model, Bone(head(0, -4.5, 3.5), head.turn))


def _halo(model: Model, centre: Bone) -> None:
    def at(degrees: float, radius: float) -> Array:
        return centre(radius * math.sin(math.radians(degrees)), 0, radius * math.cos(math.radians(degrees)))

    rim = [at(degrees, HALO_RADIUS) for degrees in range(-135, 136, 27)]
    model.limb(rim, [0.8] * len(rim), "gold", SHINING)
    for degrees, length in (-80, 3), (-40, 3.5), (0, 5.5), (40, 3.5), (80, 3):
        model.limb([at(degrees, HALO_RADIUS), at(degrees, HALO_RADIUS + length)], [1, 0.35], "gold", SHINING)


def build_staff(model: Model, grip: Bone, to_viewer: Array) -> None:
    """It runs along y, and its ring faces the viewer."""
    flat, _, edge = to_viewer @ grip.turn
    ring = Bone(grip.at, grip.turn @ rotation(0, 0, np.degrees(np.arctan2(flat, edge))))
    model.limb([grip(0, -21, 0), grip(0, RING_AT - RING_RADIUS, 0)], [0.8, 1], "bone")
    model.blob(grip(0, -21, 0), 1.3, "gold")
    angles = np.linspace(0, math.tau, 13)
    rim = [ring(RING_RADIUS * math.sin(each), RING_AT + RING_RADIUS * math.cos(each), 0) for each in angles]
    model.limb(rim, [0.9] * len(rim), "gold")
    model.limb(
        [grip(0, RING_AT + RING_RADIUS, 0), grip(0, RING_AT + RING_RADIUS + 4.5, 0)], [1.2, 0.3], "gold"
    )
    model.blob(grip(0, RING_AT, 0), 2.7, "teal", paint=CORE)


SEER = Character(
    name="seer",
    facings=16,
    clips=("seer",),
    body=Proportions(
        scale=1.15,
        hip=(2.6, 23),
        leg_bone=10.6,
        ankle_height=2.5,
        shoulder=(5.6, 13.5),
        arm_bone=7.4,
        neck=(0.8, 20.5),
        head_pitch=17,
        weapon_head=RING_AT,
        weapon_reach=RING_AT,
        weapon_radius=6,
    ),
    build_body=_body,
    build_head=_head,
    build_weapon=build_staff,
    liveries={"second": {"teal": "ochre", "cape": "teal", "blue": "hair", "gold": "steel"}},
)
