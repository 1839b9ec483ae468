"""Footwork for running, strafing and lunging, worked out so that a planted foot never slides."""

import math

import msgspec
from msgspec.structs import replace

from tools.art.geometry import polar
from tools.characters.skeleton import LEFT, RIGHT, Pose, Proportions, Triple

HEEL_KICK = 0.75  # below 1, a foot is highest early in its swing
HIP_RISE = 0.6  # in a leap, as a share of the feet's: the knees tuck


class Leap(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Both feet leave the ground while an attack carries the fighter, however far that turns out to be."""

    start: float
    end: float
    """The frame of landing."""
    height: float

    def lift(self, pose: Pose, frame: int) -> Pose:
        if not self.start < frame < self.end:
            return pose
        flight = (frame - self.start) / (self.end - self.start)
        rise = self.height * math.sqrt(math.sin(math.pi * flight))  # steep at both ends, so no toe drags
        left, right = ((x, y, max(z, rise)) for x, y, z in (pose.left, pose.right))
        hip = pose.hip[0], pose.hip[1], pose.hip[2] + rise * HIP_RISE
        return replace(pose, hip=hip, left=left, right=right)


class Gait(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each foot travels about the place its pose gives it. The left lands as the cycle begins."""

    stride: float
    """World units covered by one cycle."""
    heading: float
    """The yaw of travel."""
    stance: float
    """The share of the cycle for which a foot is planted."""
    lift: float
    bounce: float

    def step(self, body: Proportions, pose: Pose, cycle: float) -> Pose:
        # Lowest when a foot is under the body, twice a cycle.
        bob = -self.bounce * math.cos(2 * math.tau * (cycle - self.stance / 2))
        return replace(
            pose,
            hip=(pose.hip[0], pose.hip[1], pose.hip[2] + bob),
            left=self._foot(body, pose.left, cycle, LEFT),
            right=self._foot(body, pose.right, cycle, RIGHT),
        )

    def _foot(self, body: Proportions, rest: Triple, cycle: float, side: int) -> Triple:
        since_landing = (cycle + (side == RIGHT) / 2) % 1
        stride = self.stride / body.scale
        ahead, lift = stride * (self.stance / 2 - since_landing), 0.0
        if since_landing > self.stance:
            # Over the ground, the foot eases from one print to the next.
            swing = (since_landing - self.stance) / (1 - self.stance)
            ahead += stride * (1 - math.cos(math.pi * swing)) / 2
            lift = self.lift * math.sin(math.pi * swing**HEEL_KICK)
        right, forward, _ = polar(self.heading, 0, ahead)
        return rest[0] + right, rest[1] + forward, lift
