"""The badges and auras of elites. Each has a shape of its own, so that none depends on its colour."""

import math

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH
from tools.interface import emblems
from tools.interface.emblems import arc, box, mirrored, relief
from tools.interface.gradients import outlined, paint, plane
from tools.interface.shapes import WHITE, stacked
from tools.interface.skill_emblems import turned

BADGE_SIZE = 10

_FLAME = [(0, -1), (0.3, -0.2), (0.7, -0.6), (0.85, 0.4), (0.4, 1), (-0.4, 1), (-0.85, 0.4), (-0.65, -0.4),
          (-0.35, 0)]  # fmt: skip
_HELM = mirrored([(0, -1), (0.6, -0.85), (0.85, -0.3), (0.85, 1), (0, 1)])
_VISOR = [box(-0.6, -0.2, 0.6, 0.15), box(-0.2, 0, 0.2, 1)]
_BOMB = [arc(-0.15, 0.25, 0.75), [(0.1, -0.3), (0.7, -1), (1, -0.75), (0.4, -0.05)]]
_SNOWFLAKE = [turned([box(-1, -0.14, 1, 0.14)], degrees)[0] for degrees in (0, 45, 90, 135)]
_BANNER = [box(-0.8, -1, -0.45, 1), [(-0.5, -1), (1, -1), (0.5, -0.4), (1, 0.2), (-0.5, 0.2)]]


def badges() -> dict[str, Array]:
    size = BADGE_SIZE
    return {
        "shielded": relief([arc(0, 0, 1)], "magic", size, [arc(0, 0, 0.55)]),
        "swift": relief(emblems.CHEVRONS, "gold", size),
        "vampiric": relief(emblems.DROP, "cape", size),
        "molten": relief([_FLAME], "ember", size),
        "volatile": relief(_BOMB, "hair", size),
        "freezing": relief(_SNOWFLAKE, "linen", size),
        "summoner": relief(_BANNER, "green", size),
        "armoured": relief([_HELM], "steel", size, _VISOR),
    }


def crown(progress: float, angle: float) -> Frame:
    """A ring of points on the ground, under every elite."""
    along, across = plane(32, progress * math.tau / 10, GROUND_SQUASH)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau * 10 % 1
    points = (radius > 21) & (radius < 30 - abs(turn - 0.5) * 24)
    return outlined(paint(np.select([abs(radius - 21) < 1.3, points], [0.7, 0.45]), "gold"))


def bubble(progress: float, angle: float) -> Frame:
    """Clear in the middle, so that a wind-up shows through it."""
    right, down = plane(34)
    edge = np.hypot(right / 30, down / 32)
    gleam = (abs(edge - 0.8) < 0.04) & (np.cos(np.arctan2(down, right) - progress * math.tau) > 0.9)
    cases = [edge > 1, edge > 0.96, gleam, edge > 0.86]
    return paint(
        np.select(cases, [0, 0.7, WHITE, 0.4], 0.2), "magic", np.select(cases, [0, 1, 0.9, 0.4], 0.1)
    )


def wings(progress: float, angle: float) -> Frame:
    """Three feathers to each side, which beat."""
    right, down = plane(40)
    out, heat = abs(right) - 7, np.zeros_like(right)
    for feather, reach in enumerate((29, 24, 18)):
        turn = -0.75 + 0.42 * feather + 0.2 * math.sin(progress * math.tau)
        along = out * math.cos(turn) + down * math.sin(turn)
        across = down * math.cos(turn) - out * math.sin(turn)
        inside = abs(across) < 3.2 * np.sin(np.pi * (along / reach).clip(0, 1) ** 1.5) - 0.1
        heat = np.where(inside, np.where(across < 0, 0.9, 0.45), heat)
    return outlined(paint(heat, "linen"))


def _orbit(count: int, near: bool, progress: float, radius: float) -> list[tuple[int, int]]:
    """Where those of `count` evenly spaced things are that pass before the fighter, or else behind it."""
    turns = ((progress + index) / count * math.tau for index in range(count))
    return [
        (round(math.cos(turn) * radius), round(math.sin(turn) * radius * 0.35))
        for turn in turns
        if (math.sin(turn) > 0) == near
    ]


def bats(near: bool, progress: float, angle: float) -> Frame:
    right, down = plane(38)
    heat = np.zeros_like(right)
    for left, top in _orbit(3, near, progress, 29):
        x, y = abs(right - left), down - top
        y_wing = y + np.minimum(x, 9 - x * 0.8) * 0.8 * math.cos(progress * math.tau * 3)
        wing = (x < 8) & (y_wing > -1.5) & (y_wing < 2.6 - x * 0.2 - (x % 3 > 2))
        body = (np.hypot(x, y * 0.7) < 2) | ((abs(x - 1.5) < 0.5) & (y > -4) & (y < 0))
        heat = np.select([body, wing], [0.9, 0.6], heat)
    return outlined(paint(heat, "cape"))


def plates(near: bool, progress: float, angle: float) -> Frame:
    """Slabs of steel, which turn edge-on at each side."""
    right, down = plane(34)
    heat = np.zeros_like(right)
    for left, top in _orbit(5, near, progress, 26):
        x, y = right - left, down - top
        depth = np.minimum(y + 6, 2 + abs(top) * 0.4 - abs(x) - y.clip(0) ** 2 / 12)
        heat = np.where(depth > 0, np.select([depth < 1, x < 0], [0.9, 0.6], 0.4) - 0.2 * (not near), heat)
    return outlined(paint(heat, "steel"))


def bombs(near: bool, progress: float, angle: float) -> Frame:
    return _bombs(_orbit(3, near, progress, 26), 1.1, progress)


def bomb(progress: float, angle: float) -> Frame:
    """One that swells and trembles."""
    return _bombs([(round(math.cos(progress * 60) * progress), 0)], 1 + progress, progress)


def _bombs(places: list[tuple[int, int]], scale: float, progress: float) -> Frame:
    """With fuses that spit."""
    right, down = (axis / scale for axis in plane(42))
    shells, sparks = np.zeros_like(right), np.zeros_like(right)
    for left, top in places:
        x, y = right - left, down - top
        shell = (np.hypot(x, y) < 5.2) | ((abs(x - 1) < 1) & (y > -8) & (y < 0))
        shells = np.where(
            shell, np.where(np.hypot(x + 2, y + 2) < 1.6, WHITE, (0.4 - (x + y) / 16).clip(0.05)), shells
        )
        size = 2.4 + 0.5 * math.cos(progress * math.tau * 6)
        sparks = np.maximum(sparks, 2.5 * (1 - (abs(x - 1.5) ** 0.6 + abs(y + 9.5) ** 0.6) / size))
    return outlined(stacked([paint(shells, "hair"), paint(sparks, "ember")]))


def icicles(near: bool, progress: float, angle: float) -> Frame:
    """Spikes that lean out from round the feet."""
    right, down = plane(44)
    heat = np.zeros_like(right)
    for left, top in _orbit(7, near, 0.25, 19):
        tall = 11 if near else 30
        x, y = right - left + (down - top) * left / 45, down - top
        inside = (abs(x) < np.minimum((y + tall) * 0.3, 3.2)) & (y < 1)
        gleam = abs(y + progress * 70 - 6) < 1.5
        heat = np.where(inside, np.select([gleam, x < 0], [WHITE, 0.7], 0.25), heat)
    return outlined(paint(heat, "magic"))


def banner(progress: float, angle: float) -> Frame:
    """A swallow-tailed flag, on a pole that stands on the origin."""
    right, down = plane(50)
    out = -right - 1
    wave = np.sin(out / 3.5 - progress * math.tau)
    y = down + 39 + wave * out / 12
    cloth = (out > 0) & (abs(y) < 7) & (out < 15 + abs(y))
    pole = (abs(right) < 1) & (down > -48) & (down < 0)
    return outlined(stacked([paint(cloth * (0.3 + 0.12 * wave), "witchfire"), paint(pole * 0.7, "bone")]))
