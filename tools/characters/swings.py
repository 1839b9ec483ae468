"""Poses a weapon to the simulation's blade paths, so that what is drawn is what hits."""

import math
import tomllib
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.content.paths import ASSETS
from tools.art.geometry import polar, rotation, unit, vec
from tools.characters.skeleton import RIGHT, Pose, Proportions, Skeleton

BladePath = Sequence[Sequence[float]]
"""Evenly spaced keys of degrees to the right, near end and far end."""


def load_blade_paths() -> dict[str, BladePath]:
    swings = tomllib.loads((ASSETS / "data" / "swings.toml").read_text("utf-8-sig"))["swings"]
    return {name: swing["path"] for name, swing in swings.items()}


def along(keys: Sequence[float], progress: float) -> float:
    """Interpolates evenly spaced keys."""
    return float(np.interp(progress, np.linspace(0, 1, len(keys)), keys))


def aim(body: Proportions, pose: Pose, path: BladePath, progress: float, grip_height: float) -> Pose:
    """`pose` with its weapon's head over the path's far end. The weapon keeps its pitch and roll."""
    degrees_right, _, far = (along(column, progress) for column in zip(*path, strict=True))
    yaw, (_, pitch, roll) = -degrees_right - pose.turn, pose.weapon
    grip = polar(yaw, 0, far / body.scale) - polar(yaw, pitch, body.weapon_reach)
    grip[2] = grip_height
    reach = grip - rotation(-pose.turn) @ Skeleton(body, pose).arms[RIGHT].root

    # Where the arm is too short, the body goes after the weapon.
    level_reach = vec(reach[0], reach[1], 0)
    arm_span = math.sqrt(max((2 * body.arm_bone) ** 2 - reach[2] ** 2, 0))
    lunge = unit(level_reach) * max(math.hypot(*level_reach) - arm_span, 0)
    right, forward, up = reach - lunge
    hand_yaw, hand_pitch = np.degrees(
        [math.atan2(-right, forward), math.atan2(up, math.hypot(right, forward))]
    )
    return replace(
        pose,
        hip=(pose.hip[0] + lunge[0], pose.hip[1] + lunge[1], pose.hip[2]),
        hand=(hand_yaw, hand_pitch, math.hypot(right, forward, up)),
        weapon=(yaw, pitch, roll),
        pinned=1,
    )
