"""A pose, and the joints it gives a body. Lengths are rig units: world units before the body's scale."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from tools.art.geometry import Array, Bone, middle_joint, polar, rotation, vec
from tools.art.render import HEIGHT_SQUASH

Pair = tuple[float, float]
Triple = tuple[float, float, float]

LEFT, RIGHT = -1, 1
FREE_TWIST = 20  # degrees the chest turns before head and hips follow; a steady face does not shimmer
TOE_DROP, MAX_TOE_DROP = 7, 55  # degrees for each unit a foot is lifted, and at most
TUCKED_NECK = 0.2  # how much nearer the hip the head is drawn in a ball
BALL_CENTRE = vec(0, 7, 4)  # the middle of a tucked body, from its hip


class Pose(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Angles are degrees. Yaw is positive to the left, and pitch upward."""

    hip: Triple = (0, 0, 0)
    """Right, forward and up from where it is when standing straight."""
    spine: Triple = (0, 0, 0)
    """Twist to the left, lean forward, tilt to the right."""
    pelvis: float = 0
    """Yaw of hips, knees and toes."""
    head: Pair = (0, 0)
    """Yaw and pitch."""
    jaw: float = 0
    """From 0, shut, to 1."""
    hand: Triple = (0, -90, 10)
    """The weapon hand's yaw, pitch and distance from its shoulder."""
    weapon: Triple = (0, 0, 0)
    """Yaw, pitch and roll. The edge faces down at roll 0 and left at 90. It ignores `tumble`."""
    pinned: float = 0
    """1 where the weapon must stay exactly as posed, and not be turned for the camera's sake."""
    off: Triple = (0, -90, 10)
    """The other hand, with yaw counted from the chest's twist."""
    shield: Pair = (0, 0)
    """Yaw from the chest's twist, and pitch."""
    left: Triple = (0, 0, 0)
    """The left foot: right, forward and up from the fighter's centre."""
    right: Triple = (0, 0, 0)
    cape: Pair = (0, 0)
    """Lift, from 0 (hanging) to 1 (streaming), and sway to the right."""
    ripple: float = 0
    """The phase, in cycles, of the wave that runs down the cape."""
    turn: float = 0
    """Yaw of the whole body, feet and weapon too."""
    tumble: Pair = (0, 0)
    """Pitch and roll of the whole body about its hip."""
    curl: float = 0
    """1 when rolled into a ball: the cape wraps the body, which tumbles about its middle."""
    thrown: float = 0
    """Above 0.5, the weapon has left the hand."""
    flask: float = 0
    """Above 0.5, the weapon hand holds a flask, which `weapon` tips."""
    heat: float = 0
    """How fiercely a creature's own fire burns: 0 at rest, 1 at its fiercest, -1 when it is out."""
    ruin: float = 0
    """From 0, whole, to 1, a heap of rubble."""

    def mirrored(self) -> "Pose":
        """Left for right. The hands change places, and what they hold stays as it was."""
        twist, lean, tilt = self.spine
        return replace(
            self,
            hip=_flipped(self.hip),
            spine=(-twist, lean, -tilt),
            pelvis=-self.pelvis,
            head=(-self.head[0], self.head[1]),
            hand=(-twist - self.off[0], self.off[1], self.off[2]),
            off=(twist - self.hand[0], self.hand[1], self.hand[2]),
            left=_flipped(self.right),
            right=_flipped(self.left),
            turn=-self.turn,
            tumble=(self.tumble[0], -self.tumble[1]),
        )


def _flipped(point: Triple) -> Triple:
    return -point[0], point[1], point[2]


@dataclass(frozen=True)
class Proportions:
    """The measurements of a body, in rig units."""

    scale: float
    hip: Pair  # half its width, and its height
    leg_bone: float
    ankle_height: float
    shoulder: Pair  # out from the spine, and up from the hip
    arm_bone: float
    neck: Pair  # the head's centre, forward and up from the hip
    head_pitch: float  # faces are tipped up toward the camera
    weapon_head: float  # from the grip to the middle of the head
    weapon_reach: float  # and to the point of it that follows a blade path's far end
    weapon_radius: float = 8  # of a ball that would cover the head
    three_quarter: float = 0  # degrees that the chest turns to the viewer, when it would be in profile


def reaching(offset: Array) -> Triple:
    """The yaw, pitch and distance of a hand that is `offset` from its shoulder."""
    right, forward, up = offset.tolist()
    yaw, pitch = math.atan2(-right, forward), math.atan2(up, math.hypot(right, forward))
    return math.degrees(yaw), math.degrees(pitch), math.hypot(right, forward, up)


class Limb(NamedTuple):
    """The three joint positions of an arm or a leg."""

    root: Array
    joint: Array
    end: Array


class Skeleton:
    """The bones and limbs of a body in one pose."""

    def __init__(self, body: Proportions, pose: Pose) -> None:
        self.body, self.pose = body, pose
        twist, lean, tilt = pose.spine
        follow = math.copysign(max(abs(twist) - FREE_TWIST, 0), twist) / 2
        hip = vec(*pose.hip[:2], self._on_whole_pixel(pose.hip[2]) + body.hip[1])

        spin, tumble = rotation(pose.turn), rotation(0, *pose.tumble)
        pivot = hip + BALL_CENTRE * pose.curl
        self.root = Bone(spin @ (pivot - tumble @ pivot), spin @ tumble)
        self.pelvis = Bone(self.root(*hip), self.root.turn @ rotation(pose.pelvis + follow))
        back = Bone(self.pelvis.at, self.root.turn @ rotation(0, -lean, tilt))
        self.chest = Bone(back.at, back.turn @ rotation(twist))
        gaze = rotation(pose.head[0] + follow, pose.head[1] + body.head_pitch, tilt / 2)
        self.head = Bone(back(*vec(0, *body.neck) * (1 - TUCKED_NECK * pose.curl)), self.root.turn @ gaze)
        self.ball = Bone(self.root(*pivot), self.root.turn)

        off_yaw, off_pitch, off_distance = pose.off
        self.arms = {
            LEFT: self._arm(LEFT, polar(twist + off_yaw, off_pitch, off_distance)),
            RIGHT: self._arm(RIGHT, polar(*pose.hand)),
        }
        self.legs = {LEFT: self._leg(LEFT, pose.left), RIGHT: self._leg(RIGHT, pose.right)}
        self.feet = {LEFT: self._foot(LEFT, pose.left), RIGHT: self._foot(RIGHT, pose.right)}
        self.weapon = Bone(self.arms[RIGHT].end, spin @ rotation(*pose.weapon))
        shield_turn = rotation(twist + pose.shield[0], pose.shield[1])
        self.shield = Bone(self.arms[LEFT].end, self.root.turn @ shield_turn)

    def _on_whole_pixel(self, height: float) -> float:
        """A body that bobs by part of a pixel is redrawn differently each frame, and boils."""
        pixels_per_unit = HEIGHT_SQUASH * self.body.scale
        return round(height * pixels_per_unit) / pixels_per_unit

    def _arm(self, side: int, reach: Array) -> Limb:
        shoulder = self.chest(side * self.body.shoulder[0], 0, self.body.shoulder[1])
        hand = shoulder + self.root.turn @ reach
        out_and_back = self.chest.turn @ vec(side, -0.7, -0.5)
        return Limb(shoulder, middle_joint(shoulder, hand, self.body.arm_bone, out_and_back), hand)

    def _leg(self, side: int, foot: Triple) -> Limb:
        hip = self.pelvis(side * self.body.hip[0], 0, 0)
        ankle = self.root(foot[0], foot[1], foot[2] + self.body.ankle_height)
        out_and_forward = self.pelvis.turn @ vec(side * 0.4, 1, 0.3)
        return Limb(hip, middle_joint(hip, ankle, self.body.leg_bone, out_and_forward), ankle)

    def _foot(self, side: int, foot: Triple) -> Bone:
        toe_drop = float(np.clip(foot[2] * TOE_DROP, 0, MAX_TOE_DROP))
        return Bone(self.legs[side].end, self.pelvis.turn @ rotation(-side * 16, -toe_drop))
