"""The colossus: a crowned idol of jade blocks, held together by the fire that shows in its cracks."""

from random import Random

import numpy as np

from tools.art.geometry import Array, Bone, rotation, unit, vec
from tools.art.model import Model, Paint, Region
from tools.characters.character import Character
from tools.characters.skeleton import LEFT, RIGHT, Proportions, Skeleton, Triple

CRACK_WIDTH = 0.085  # at rest, in the units of `_fissures`; full heat doubles it
CROWN_POINTS = 7
FALL_TIME, TOP = 0.5, 55  # the share of the ruin for which one block falls, and the height of the last to go
SCATTER, HEAP_RADIUS, HEAP_SLOPE = 4, 20, 0.45
BOULDER_LUMPS = ((0, 0, 0), (9.5, 8.5, 8), 0), ((3, 1, 3), (6.5, 6.5, 6), 50), ((-4, -1, -2), (6, 7, 6), 110)


def _fissures(x: Array, y: Array, z: Array) -> Array:
    """Near zero along a net of jagged lines."""

    def zigzag(values: Array) -> Array:
        wave: Array = abs(values % 2 - 1) * 2 - 1
        return wave

    field: Array = abs(zigzag(x * 0.09 + y * 0.075 + 0.3) + 0.3 * zigzag(z * 0.3 + y * 0.1) + z * 0.035)
    return field


class _Masonry:
    """Lays blocks where the pose has them or, as it falls to ruin, on their way down to a heap."""

    def __init__(self, model: Model, skeleton: Skeleton) -> None:
        self._model, self._pose = model, skeleton.pose
        self._random = Random(0)  # the same draws in every frame, so each block keeps its own course
        self.fire = "ember" if self._pose.heat > -0.85 else "dark"
        self.flare = min(round(self._pose.heat), 2)
        """Tones that the fire is brighter than at rest."""

    def burning(self, region: Region) -> Paint:
        return [(self.fire, region), (self.flare - 1, region)]

    def cracks(self, width: float = 1) -> Paint:
        gap = CRACK_WIDTH * width * (1 + self._pose.heat)
        return [
            *self.burning(lambda x, y, z: _fissures(x, y, z) < gap),
            (-1, lambda x, y, z: abs(_fissures(x, y, z) - gap * 1.3) < gap * 0.6 + 0.02),
        ]

    def block(self, bone: Bone, at: Triple, radii: Triple, material: str, paint: Paint = ()) -> Bone:
        """Returns the block's own frame, for what is fixed to it."""
        placed = self._fallen(Bone(bone(*at), bone.turn), min(radii))
        self._model.blob(placed.at, radii, material, placed.turn, box=0.45, paint=paint)
        return placed

    def joint(self, at: Array, radius: float) -> None:
        """A ball of magma, which drains away as the idol falls."""
        size = round(radius * (1 - 2.5 * self._pose.ruin), 1)
        if size > 1:
            crust = self.burning(lambda x, y, z: _fissures(3 * x, 3 * y, 2 * z) < 0.6)
            self._model.blob(at, size, "red" if self.fire == "ember" else "dark", paint=crust)

    def _fallen(self, bone: Bone, thickness: float) -> Bone:
        right, forward, yaw, pitch, roll = (self._random.uniform(-1, 1) for _ in range(5))
        delay = (1 - FALL_TIME) * min(bone.at[2] / TOP, 1)
        share = float(np.clip((self._pose.ruin - delay) / FALL_TIME, 0, 1))
        rest = bone.at + vec(right, forward, 0) * SCATTER
        rest[2] = (
            thickness * 0.8 + max(HEAP_RADIUS - np.hypot(*rest[:2]), 0) * HEAP_SLOPE * bone.at[2] / TOP * 2
        )
        turn = rotation(35 * yaw * share, 30 * pitch * share, 35 * roll * share)
        return Bone(bone.at + (rest - bone.at) * share**2, turn @ bone.turn)


def _along(start: Array, end: Array, right: Array) -> Bone:
    """A frame midway along a limb, with z toward its end."""
    length = unit(end - start)
    forward = unit(np.cross(length, right))
    return Bone((start + end) / 2, np.column_stack([np.cross(forward, length), forward, length]))


def _body(model: Model, skeleton: Skeleton) -> None:
    masonry = _Masonry(model, skeleton)
    for side in LEFT, RIGHT:
        _leg(masonry, skeleton, side)
        _arm(model, masonry, skeleton, side)
    _torso(model, masonry, skeleton)
    _head(model, masonry, skeleton)
    if skeleton.pose.thrown <= 0.5:
        hands = (skeleton.arms[LEFT].end + skeleton.arms[RIGHT].end) / 2
        build_boulder(model, Bone(hands + vec(0, 1, 4), skeleton.chest.turn), 1 - skeleton.pose.thrown)


def build_boulder(model: Model, bone: Bone, size: float = 1) -> None:
    """What it throws: a piece of the floor, with lava in its cracks."""
    veins: Paint = [
        (-1, lambda x, y, z: _fissures(x, y, z) < 0.3),
        ("ember", lambda x, y, z: _fissures(x, y, z) < 0.11),
    ]
    for offset, radii, yaw in BOULDER_LUMPS:
        turn = bone.turn @ rotation(yaw, yaw / 2, 20)
        model.blob(bone(*vec(*offset) * size), tuple(vec(*radii) * size), "stone", turn, box=0.4, paint=veins)


def _leg(masonry: _Masonry, skeleton: Skeleton, side: int) -> None:
    (hip, knee, ankle), right = skeleton.legs[side], skeleton.pelvis.turn[:, 0]
    toes = [(-2, lambda x, y, z: (y > 2.5) & (abs(abs(x) - 1.6) < 0.3))]
    anklet: Paint = [*masonry.cracks(), ("gold", lambda x, y, z: abs(z - 2) < 0.8)]
    masonry.block(_along(hip, knee, right), (0, 0, 0), (4, 4, 4.8), "jade")
    masonry.joint(knee, 3.2)
    masonry.block(_along(knee, ankle, right), (0, 0, 0.8), (4.5, 4.5, 4.4), "jade", anklet)
    masonry.block(skeleton.feet[side], (0, 1.5, -0.6), (4.8, 6.2, 2.4), "jade", toes)


def _arm(model: Model, masonry: _Masonry, skeleton: Skeleton, side: int) -> None:
    (shoulder, elbow, hand), chest = skeleton.arms[side], skeleton.chest
    hinge = unit(np.cross(elbow - shoulder, hand - elbow) + chest.turn[:, 0] * 20)
    forearm = _along(elbow, hand, hinge)

    def grooves(x: Array, y: Array, z: Array) -> Array:
        width = 0.3 + 0.25 * skeleton.pose.heat
        between_fingers: Array = (z > 0.5) & (abs(x) < 4) & (abs((x + 1.5) % 3 - 1.5) < width)
        return between_fingers

    cuff: Paint = [*masonry.cracks(), ("gold", lambda x, y, z: z > 1.6)]
    fingers: Paint = [
        (1, lambda x, y, z: (z > 4) & ~grooves(x, y, z)),
        *masonry.burning(grooves),
    ]
    masonry.block(_along(shoulder, elbow, hinge), (0, 0, 0), (3.6, 3.6, 5), "jade")
    masonry.joint(elbow, 3.2)
    masonry.block(forearm, (0, 0, -1), (4.5, 4.5, 4), "jade", cuff)
    masonry.block(Bone(hand, forearm.turn), (0, 0, 1), (6.2, 5.8, 5.6), "jade", fingers)

    slab = Bone(chest(side * 14.5, 0, 21), chest.turn @ rotation(0, 0, side * 18))
    rimmed: Paint = [*masonry.cracks(0.7), ("gold", lambda x, y, z: abs(z + 1.8) < 0.7)]
    pauldron = masonry.block(slab, (0, 0, 0), (6, 6.2, 4), "jade", rimmed)
    for out, height in (-1.5, 8), (2.8, 10):
        spike = [pauldron(side * out, 0, 3), pauldron(side * (out + 2), -0.5, height)]
        model.limb(spike, [2, 0.3], "jade", masonry.burning(lambda x, y, z: z > 3.5))


def _torso(model: Model, masonry: _Masonry, skeleton: Skeleton) -> None:
    pelvis, chest = skeleton.pelvis, skeleton.chest
    sun = 2.8 + 0.6 * skeleton.pose.heat
    furnace: Paint = [
        *masonry.cracks(),
        ("gold", lambda x, y, z: (y > 0) & (np.hypot(x, z + 1) < 4.6)),
        *masonry.burning(lambda x, y, z: (y > 0) & (np.hypot(x, z + 1) < sun)),
        (2, lambda x, y, z: (y > 0) & (np.hypot(x, z + 1) < sun * 0.6)),
    ]
    tabard = [("gold", lambda x, y, z: (z < -4) | (abs(x) + abs(z) < 1.8))]
    masonry.block(pelvis, (0, 0, 1), (8, 5.6, 3.4), "jade", [("gold", lambda x, y, z: abs(z - 1) < 0.9)])
    for forward in -5.2, 5.2:
        masonry.block(pelvis, (0, forward, -3.5), (3.4, 1.1, 5.6), "cape", tabard)
    masonry.joint(chest(0, 0, 5), 5)
    masonry.block(chest, (0, 0, 8), (7.6, 5.4, 2.6), "jade", masonry.cracks())
    masonry.block(chest, (0, 0, 16.5), (11, 8, 6.6), "jade", furnace)
    hump = masonry.block(chest, (0, -7.5, 17.5), (7, 4, 5.4), "jade", masonry.cracks(1.4))
    for right, length in (-5, 9), (0, 12), (5, 9):
        spine = [hump(right, -2, 2), hump(right * 1.6, -2 - length * 0.5, 2 + length * 0.8)]
        model.limb(spine, [2.4, 0.3], "jade", masonry.burning(lambda x, y, z: z > 5))


def _head(model: Model, masonry: _Masonry, skeleton: Skeleton) -> None:
    def eyes(x: Array, y: Array, z: Array) -> Array:
        """Below 1 inside two slanted slits."""
        distance: Array = np.maximum(abs(abs(x) - 2.5) / 1.4, abs(z + 0.6 - abs(x) * 0.35) / 0.6) + 9 * (
            y < 0
        )
        return distance

    face: Paint = [
        (1, lambda x, y, z: (y > 3) & (eyes(x, y, z) > 1.6)),
        ("dark", lambda x, y, z: eyes(x, y, z) < 1.6),
        (masonry.fire, lambda x, y, z: eyes(x, y, z) < 1),
        (1, lambda x, y, z: eyes(x, y, z) < 1),
        ("gold", lambda x, y, z: z > 2.6),
        (masonry.fire, lambda x, y, z: (z > 3) & (np.hypot(x, y) < 3.6)),
    ]
    head, gape = skeleton.head, skeleton.pose.jaw
    skull = masonry.block(head, (0, 0, 1), (5.4, 5, 4.4), "jade", face)
    model.blob(skull(0, 5, -1.6), (1, 1, 1.6), "jade", skull.turn, box=0.4)
    for point in range(CROWN_POINTS):
        right, forward, _ = rotation(360 * point / CROWN_POINTS)[:, 1]
        ends = [skull(right * 4.6, forward * 4.3, 3.4), skull(right * 6.6, forward * 6, 9 + forward)]
        model.limb(ends, [1.3, 0.25], "gold")
    masonry.joint(head(0, 1, -3.5 - gape), 3.9)
    jaw = masonry.block(head, (0, 1.6, -5.6 - 3.2 * gape), (5.2, 4.4, 1.7), "jade")
    for side in LEFT, RIGHT:
        model.limb([jaw(side * 4, 3.6, 1), jaw(side * 5, 4.6, 4.4)], [1.1, 0.3], "bone")


COLOSSUS = Character(
    name="colossus",
    facings=8,
    clips=("colossus",),
    body=Proportions(
        scale=2.5,
        hip=(5.5, 20),
        leg_bone=9,
        ankle_height=3,
        shoulder=(15, 18),
        arm_bone=12,
        neck=(4.5, 29),
        head_pitch=16,
        weapon_head=0,
        weapon_reach=4,
        weapon_radius=6.5,
        three_quarter=34,
    ),
    build_body=_body,
)
