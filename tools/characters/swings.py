"""Poses a weapon to the simulation's blade paths, so that what is drawn is what hits."""

import math
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Literal

import msgspec
import numpy as np
from msgspec.structs import replace

from game.content.paths import ASSETS
from tools.art.geometry import Array, polar, rotation, unit, vec
from tools.characters.skeleton import RIGHT, Pose, Proportions, Skeleton, reaching

BladePath = list[list[float]]
"""Evenly spaced keys of degrees to the right, near end and far end."""


class Swing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a clip's weapon follows a blade path."""

    path: str
    """The blade path that the `active` phase follows."""
    grip_heights: list[float]
    """Evenly spaced over that phase."""
    hands: Literal["right", "left", "both"] = "right"
    """The left, or both side by side, are for bare fists."""

    def follow(self, body: Proportions, pose: Pose, path: BladePath, progress: float) -> Pose:
        """`pose` with its weapon's head over the path's far end. The weapon keeps its pitch and roll."""
        degrees_right, _, far = (along(column, progress) for column in zip(*path, strict=True))
        height = along(self.grip_heights, progress)
        if self.hands == "left":
            return _aim(body, pose.mirrored(), degrees_right, far, vec(0, 0, height)).mirrored()
        if self.hands == "both":
            aimed = _aim(body, pose, -degrees_right, far, vec(body.weapon_radius, 0, height))
            return replace(aimed, off=aimed.mirrored().off)
        return _aim(body, pose, -degrees_right, far, vec(0, 0, height))


@cache
def load_blade_paths() -> dict[str, BladePath]:
    texts = (path.read_text("utf-8-sig") for path in sorted((ASSETS / "data").rglob("*.toml")))
    files = (tomllib.loads(text) for text in texts if "swings" in text)
    return {name: swing["path"] for file in files for name, swing in file.get("swings", {}).items()}


def along(keys: Sequence[float], progress: float) -> float:
    """Interpolates evenly spaced keys."""
    return float(np.interp(progress, np.linspace(0, 1, len(keys)), keys))


def _aim(body: Proportions, pose: Pose, bearing: float, far: float, offset: Array) -> Pose:
    yaw, (_, pitch, roll) = bearing - pose.turn, pose.weapon
    grip = polar(yaw, 0, far / body.scale) - polar(yaw, pitch, body.weapon_reach) * vec(1, 1, 0) + offset
    reach = grip - rotation(-pose.turn) @ Skeleton(body, pose).arms[RIGHT].root

    # Where the arm is too short, the body goes after the weapon.
    level_reach = vec(reach[0], reach[1], 0)
    arm_span = math.sqrt(max((2 * body.arm_bone) ** 2 - reach[2] ** 2, 0))
    lunge = unit(level_reach) * max(math.hypot(*level_reach) - arm_span, 0)
    return replace(
        pose,
        hip=(pose.hip[0] + lunge[0], pose.hip[1] + lunge[1], pose.hip[2]),
        hand=reaching(reach - lunge),
        weapon=(yaw, pitch, roll),
        pinned=1,
    )
