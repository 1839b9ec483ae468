"""The hero's cape: it streams and ripples, keeps off his back and the floor, and wraps him in a roll."""

import math

import numpy as np

from tools.art.geometry import IDENTITY, Array, rotation, vec
from tools.art.model import Model
from tools.characters.skeleton import Skeleton

LENGTH = 26
BALL_RADIUS = 14.5
BACK_CENTRE, BACK_RADII = 3, (12, 8.4, 16)  # an ellipsoid up the spine that holds torso and skirt


def build_cape(model: Model, skeleton: Skeleton) -> None:
    curl = skeleton.pose.curl

    def cloth(u: Array, down: Array) -> tuple[Array, Array, Array]:
        across = 2 * u - 1
        folds = np.sin(across * 8 + skeleton.pose.cape[1] * 3) * 1.5 * down
        hanging = _off_the_back(skeleton, _hanging(skeleton, across, down, folds))
        wrapped = _wrapped(skeleton, across, down, folds)
        x, y, z = np.moveaxis(hanging + (wrapped - hanging) * curl, -1, 0)
        return x, y, np.maximum(z, 0.5 + folds / 3)

    model.sheet(vec(0, 0, 0), IDENTITY, (40, 38 + 24 * curl), cloth, "cape")


def _hanging(skeleton: Skeleton, across: Array, down: Array, folds: Array) -> Array:
    (lift, sway), (twist, lean, _) = skeleton.pose.cape, skeleton.pose.spine
    wave = np.sin(math.tau * (down * 0.9 - skeleton.pose.ripple) + across) * down * (0.9 + 2.4 * lift)
    length = down * (LENGTH - 3 * across**2 + 1.2 * np.cos(across * 11))
    # Radians from hanging straight: it lies along the back at least, and gravity bends the far end.
    swing = max(lift * 1.25 + 0.12, math.radians(lean)) - 0.15 * lift * down
    right = across * (6 + 5 * down) + sway * 10 * down**2
    forward = -5.5 + 3 * across**2 - length * np.sin(swing) + (folds + wave) * np.cos(swing)
    up = -length * np.cos(swing) - (folds + wave) * np.sin(swing)
    lagging = skeleton.root.turn @ rotation(twist * 0.7)
    points: Array = np.stack([right, forward, up], axis=-1) @ lagging.T + skeleton.chest(0, 0, 16)
    return points


def _off_the_back(skeleton: Skeleton, points: Array) -> Array:
    chest, (width, depth, height) = skeleton.chest, BACK_RADII
    right, forward, up = np.moveaxis((points - chest(0, 0, BACK_CENTRE)) @ chest.turn, -1, 0)
    inside = np.maximum(1 - (right / width) ** 2 - (up / height) ** 2, 0)
    sunk = np.maximum(forward + depth * np.sqrt(inside), 0) * np.minimum(4 * inside, 1)
    pushed: Array = points - sunk[..., None] * chest.turn[:, 1]
    return pushed


def _wrapped(skeleton: Skeleton, across: Array, down: Array, folds: Array) -> Array:
    """A shell from the nape over the back and under the seat, which hides the tangle of limbs."""
    round_back, sideways = np.radians(30 + 225 * down), across * 1.25
    radius = BALL_RADIUS + folds * 0.6 + 0.7 * np.sin(down * 16 + across * 3)  # creases show it turning
    ring = radius * np.cos(sideways)
    shell = np.stack(
        [radius * np.sin(sideways) * 0.85, ring * np.cos(round_back), ring * np.sin(round_back)], -1
    )
    points: Array = shell @ skeleton.ball.turn.T + skeleton.ball.at
    return points
