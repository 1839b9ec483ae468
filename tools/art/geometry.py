"""Vectors and rotations in model space: x right, y forward, z up, in world units. Angles are degrees."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

IDENTITY = np.eye(3)


def vec(*components: float) -> Array:
    return np.array(components, float)


def unit(vectors: Array) -> Array:
    """Normalises along the last axis; a zero vector stays zero."""
    lengths: Array = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return vectors / (lengths + 1e-9)


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """Positive yaw turns left, positive pitch lifts the forward axis, positive roll tips the top right."""
    (sin_yaw, cos_yaw), (sin_pitch, cos_pitch), (sin_roll, cos_roll) = (
        (math.sin(angle), math.cos(angle)) for angle in map(math.radians, (yaw, pitch, roll))
    )
    about_z = np.array([[cos_yaw, -sin_yaw, 0], [sin_yaw, cos_yaw, 0], [0, 0, 1]])
    about_x = np.array([[1, 0, 0], [0, cos_pitch, -sin_pitch], [0, sin_pitch, cos_pitch]])
    about_y = np.array([[cos_roll, 0, sin_roll], [0, 1, 0], [-sin_roll, 0, cos_roll]])
    turn: Array = about_z @ about_x @ about_y
    return turn


def polar(yaw: float, pitch: float, distance: float) -> Array:
    return rotation(yaw, pitch)[:, 1] * distance


def middle_joint(start: Array, end: Array, bone_length: float, pole: Array) -> Array:
    """The elbow or knee of a limb of two equal bones, bent toward `pole`. Too long a reach stretches it."""
    along = unit(end - start)
    bend = math.sqrt(max(bone_length**2 - ((end - start) ** 2).sum() / 4, 0))
    joint: Array = (start + end) / 2 + unit(pole - along * (pole @ along)) * bend
    return joint


@dataclass(frozen=True)
class Bone:
    """A local frame. Calling it turns local coordinates into a point of the model."""

    at: Array
    turn: Array = field(default_factory=IDENTITY.copy)

    def __call__(self, x: float, y: float, z: float) -> Array:
        point: Array = self.at + self.turn @ vec(x, y, z)
        return point
