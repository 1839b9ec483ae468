"""The Seer's effects and icons. What is painted in `ember` takes the colours of a cue's element."""

import math

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH, HEIGHT_SQUASH, TO_VIEWER, render
from tools.characters.seer import build_staff
from tools.interface import emblems, skill_emblems
from tools.interface.emblems import Shape, arc, relief
from tools.interface.gradients import outlined, paint, plane
from tools.interface.shapes import stacked
from tools.interface.skill_emblems import band, line, turned

Layer = tuple[Array, float, float]
"""A picture, and how far right and down of a tile's middle it is, in shares of the tile."""


def _star_heat(right: Array, down: Array, size: float) -> Array:
    heat: Array = (1 - (abs(right) ** 0.6 + abs(down) ** 0.6) / size**0.6) * 3
    return heat


def spark(progress: float, angle: float) -> Frame:
    """A small star that spins."""
    return paint(_star_heat(*plane(10, progress * math.pi / 2), 10), "ember")


def falling_star(progress: float, angle: float) -> Frame:
    """Its tail lies along the slant on which a cue's `drop` brings it down."""
    behind, across = plane(60, math.atan2(-2, -1))
    tail = (behind > 0) * (5 * (1 - behind / 58) - abs(across)) / 5
    return paint(np.maximum(tail, _star_heat(*plane(60, progress), 24)), "ember")


def eye(progress: float, angle: float) -> Frame:
    """An eye that opens, stares and shuts."""
    right, down = plane(14)
    opening = min(1, 0.3 + progress * 5, (1 - progress) * 4)
    inside = 6 * opening * (1 - (right / 12) ** 2) - abs(down)
    radius = np.hypot(right, down)
    heat = np.select([inside <= 0, inside < 1.2, radius < 1.8, radius < 4], [0, 0.6, 0.05, 0.45], 1.3)
    return outlined(paint(heat, "gold"))


def ward(progress: float, angle: float) -> Frame:
    """An upright, bowed disc in front of the origin: two rings round a star that turns."""
    reach, bulge, middle, half_arc = 52, 26, 25, 1.2
    sideways, upward = (axis.ravel() for axis in np.mgrid[-1:1:240j, -1:1:240j])
    radius, spin = np.hypot(sideways, upward), np.arctan2(upward, sideways) / math.tau * 8 + progress
    turn, out = angle + sideways * half_arc, bulge * (1 - 0.25 * upward**2)
    height = middle * (1 + upward) * HEIGHT_SQUASH
    pixels = (
        (np.sin(turn) * out * GROUND_SQUASH - height + reach).astype(int),
        (np.cos(turn) * out + reach).astype(int),
    )
    points = abs(radius - 0.42 - 0.7 * abs(spin % 1 - 0.5)) < 0.035
    cases = [radius > 1, radius > 0.95, abs(radius - 0.8) < 0.015, points]
    heat, opacity = np.zeros((2, 2 * reach, 2 * reach))
    np.maximum.at(heat, pixels, np.select(cases, [0, 0.7, 0.4, 0.7], 0.2))
    np.maximum.at(opacity, pixels, np.select(cases, [0, 1, 0.7, 0.6], 0.2))
    return paint(heat, "ember", opacity)


def wave(progress: float, angle: float) -> Frame:
    """A low wall of light that spreads over a third of a circle, and thins."""
    along, across = plane(96, angle, GROUND_SQUASH)
    front = 44 + 44 * progress * (2 - progress)
    taper = 1 - (np.arctan2(across, along) / math.radians(65)) ** 2
    behind = front - np.hypot(along, across)
    crest = (behind > 0) * (behind < 16 * taper * (1 - progress * 0.8))
    rows = round(10 * (1 - progress)) + 1
    return stacked(
        [
            paint(np.roll(crest * (behind < 16 - row * 1.2) * (0.3 + 0.6 * row / rows), -row, 0), "ember")
            for row in range(rows)
        ]
    )


def whirlpool(progress: float, angle: float) -> Frame:
    """Three arms that wind inward. It loops."""
    along, across = plane(86, squash=GROUND_SQUASH)
    radius = np.hypot(along, across) / 84
    arm = (np.arctan2(across, along) / math.tau * 3 + radius * 2.2 + progress) % 1
    width = 0.26 * np.sin(np.pi * radius.clip(0, 1))
    return paint((arm < width) * (0.75 - arm * 2.4).clip(0.1), "ember", 0.6)


def halo(progress: float, angle: float) -> Frame:
    """Three blades of light that chase each other round a circle. It loops."""
    along, across = plane(68, squash=GROUND_SQUASH)
    lead = (np.arctan2(across, along) / math.tau * 3 - progress) % 1
    off_ring = abs(np.hypot(along, across) - 61)
    return paint((off_ring < 0.4 + 3.4 * lead**3) * (0.25 + lead**2), "ember")


PAINTERS = {
    "seer_spark": (spark, 4, 1),
    "seer_star": (falling_star, 3, 1),
    "seer_eye": (eye, 10, 1),
    "seer_ward": (ward, 6, 16),
    "seer_wave": (wave, 7, 16),
    "seer_whirlpool": (whirlpool, 10, 1),
    "seer_halo": (halo, 12, 1),
}
"""Each with its numbers of frames and facings."""

_STAR = emblems.burst(4, 0.3)
_SPIRAL = line(0.17, *((t / 11 * math.cos(t), t / 11 * math.sin(t)) for t in np.linspace(1.5, 10, 28)))
_EYE = [[*arc(0, 0.6, 1.16, 211, 329), *arc(0, -0.6, 1.16, 31, 149)]]
_PRISM = [[(0, -1), (0.9, 0.7), (-0.9, 0.7)]]


def ability_icons() -> dict[str, tuple[str, list[Layer]]]:
    """The material of each one's tile, and its pictures."""

    def emblem(shape: Shape, material: str, pixels: int, right: float = 0, down: float = 0) -> Layer:
        return relief(shape, material, pixels), right, down

    def star(pixels: int, right: float = 0, down: float = 0, material: str = "teal") -> Layer:
        return emblem(_STAR, material, pixels, right, down)

    streak = turned([[(0, -0.6), (0.22, 1), (-0.22, 1)]], 225)
    return {
        "weapon_staff": ("iron", [(_staff(0.95), -0.3, 0.36)]),
        "staff_light": ("blue", [emblem(streak, "magic", 22, -0.02, 0.02), star(19, 0.12, -0.12)]),
        "staff_heavy": (
            "plum",
            [emblem([band(-0.8, 0, each, 0.26, -42, 42) for each in (0.85, 1.3, 1.75)], "teal", 20)],
        ),
        "seer_blink": (
            "moss",
            [emblem(skill_emblems.FIGURE, "linen", 17, -0.17, 0.06), star(19, 0.2, -0.06)],
        ),
        "ward": (
            "blue",
            [emblem([band(0, 0, 1, 0.2)], "teal", 22), emblem(emblems.burst(8, 0.5), "teal", 14)],
        ),
        "undertow": ("blue", [emblem(_SPIRAL, "teal", 24)]),
        "halo": (
            "hide",
            [emblem(skill_emblems.FIGURE, "linen", 18), emblem(skill_emblems.HALO, "gold", 24, 0, 0.14)],
        ),
        "starfall": (
            "plum",
            [
                (relief(_EYE, "gold", 20, [arc(0, 0, 0.3)]), 0, -0.18),
                *(star(10, right, down) for right, down in ((-0.26, 0.18), (0, 0.28), (0.26, 0.18))),
            ],
        ),
    }


def item_icons() -> dict[str, Array]:
    return {"item_prism": relief(_PRISM, "teal", 20), "item_insight_stone": relief(emblems.GEM, "gold", 13)}


def _staff(scale: float) -> Array:
    model = Model(scale)
    build_staff(model, Bone(vec(0, 0, 0), rotation(-90, 52)), TO_VIEWER)
    return render(model, 0, rim=None).rgba
