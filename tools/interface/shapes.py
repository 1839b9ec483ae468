"""Painters of things with a shape to recognise: warnings, statuses, missiles and what a blast throws up."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH
from tools.interface.gradients import noise, on_screen, outlined, paint, plane

WHITE = 1.3


def pop(progress: float) -> float:
    """A size that begins too large, settles, and shrinks away at the very end."""
    return min(1 + 0.5 * max(0, 1 - progress * 6), 0.3 + (1 - progress) * 9)


def danger(progress: float, angle: float) -> Frame:
    """A triangle with an exclamation mark: no other sign has corners."""
    right, down = (axis / pop(progress) for axis in plane(26))
    depth = np.minimum(8 - down, (down + 14) * 0.5 - abs(right) * 0.87)
    mark = (abs(right) < 1.6) & (((down > -7) & (down < 1)) | ((down > 2) & (down < 5)))
    rim = WHITE if progress * 5 % 1 < 0.5 else 0.9
    return outlined(paint(np.select([mark, depth > 1.7, depth > 0], [WHITE, 0.45, rim]), "cape"))


def gathering(progress: float, angle: float) -> Frame:
    """Motes that spiral into a swelling orb."""
    along, across = plane(26, progress * 4)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau
    motes = (abs(radius - 22 * (1 - progress * 2 % 1)) < 1.1) & (turn * 5 % 1 < 0.45)
    return outlined(paint(np.maximum(motes * 0.9, (1 - radius / (2 + 5 * progress)) * 3), "plum"))


def lance(material: str, size: int, progress: float, angle: float) -> Frame:
    """A needle of light that passes through the victim, and the ring that it punches."""
    along, across = plane(size * 2, on_screen(angle))
    ahead = (along - size * 0.7 * progress) / size
    needle = ((1 - abs(ahead)) * 4.5 * (1 - progress) - abs(across)) / 2
    off_ring = abs(np.hypot(along * 2.4, across) - size * (0.3 + 0.3 * progress**0.5))
    return paint(np.maximum(needle, (2.4 * (1 - progress) - off_ring) / 1.8), material)


def cross(size: int, progress: float, angle: float) -> Frame:
    along, across = plane(size * 2, math.pi / 4)
    reach = size * (0.9 + 0.5 * progress)
    cuts = [(1 - abs(a) / reach) * 6 * (1 - progress) - abs(b) for a, b in ((along, across), (across, along))]
    return paint(np.maximum(*cuts) / 1.6, "ember")


def splinters(material: str, size: int, progress: float, angle: float) -> Frame:
    """Panes that fly apart, tumble and fall."""
    right, down = plane(size * 2)
    random, heat = np.random.default_rng(size), np.zeros_like(right)
    for turn in np.linspace(0, math.tau, 12, endpoint=False):
        flown = size * random.uniform(0.5, 1.2) * (1.35 - (1 - progress) ** 3)
        x, y = right - math.cos(turn) * flown * 0.8, down - math.sin(turn) * flown - size * 0.6 * progress**2
        spin = turn + progress * random.uniform(-7, 7)
        along, across = x * math.cos(spin) + y * math.sin(spin), y * math.cos(spin) - x * math.sin(spin)
        inside = abs(along) + abs(across) * 2 < size * random.uniform(0.2, 0.33) * (1 - progress**2)
        heat = np.where(inside, np.where(across > 0, WHITE, 0.6) - progress * 0.45, heat)
    return outlined(paint(heat, material))


def rising(shape: str, material: str, progress: float, angle: float) -> Frame:
    """Small signs that swell as they float up past a body, and shrink again. It loops."""
    right, down = plane(48)
    heat = np.zeros_like(right)
    for index, column in enumerate((-14, 9, -4, 16)):
        age = (progress + index / 4) % 1
        x, y = abs(right - column - 0.5), down + round(age * 34) - 0.5
        size = 4.2 * math.sin(math.pi * age) ** 0.6
        distance = np.hypot(x, y)
        drawn = {
            "plus": (np.minimum(x, abs(y)) < size / 3) & (np.maximum(x, abs(y)) < size),
            "bubble": distance < size * 0.85,
            "chevron": (abs(y - x) < 1.5) & (x < size),
            "star": x**0.6 + abs(y) ** 0.6 < size**0.7,
        }[shape]
        heat = np.where(drawn, np.where(y < x, 0.9, 0.65), heat)
    return outlined(paint(heat, material))


def fetters(progress: float, angle: float) -> Frame:
    """Two rings of frost that crawl round the ankles."""
    along, across = plane(26, progress * math.tau / 6, GROUND_SQUASH)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau * 6 % 1
    barbs = (radius > 16) & (radius < 25 - abs(turn - 0.5) * 42)
    return outlined(paint(np.select([barbs, abs(radius - 16) < 1.5], [WHITE, 0.9]), "blue"))


def whirl(progress: float, angle: float) -> Frame:
    along, across = plane(16, -progress * math.tau, 0.5)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau
    return outlined(paint(((radius / 8 - turn) % 1 < 0.4) * (radius < 14) * (1.2 - radius / 22), "gold"))


def sweat(progress: float, angle: float) -> Frame:
    right, down = plane(24)
    x, y = abs(right) - 9 - 9 * progress, down + 22 * progress * (0.65 - progress)
    drop = np.hypot(x, y.clip(0)) < (2.8 + y.clip(max=0) * 0.55) * (1 - progress**3)
    return outlined(paint(drop * np.where(x < 0, WHITE, 0.6), "magic"))


def buckler(progress: float, angle: float) -> Frame:
    right, down = plane(10)
    depth = np.minimum(down + 6, 5 - abs(right) - down.clip(0) ** 2 / 8)
    gleam = abs(right + down - (progress * 40 - 12)) < 1.5
    return outlined(
        paint((depth > 0) * np.select([gleam, depth < 1.2, right < 0], [WHITE, 0.7, 0.45], 0.2), "steel")
    )


def way(progress: float, angle: float) -> Frame:
    """Three chevrons on the ground, lit in turn."""
    along, across = plane(26, angle, GROUND_SQUASH)
    place = (along + abs(across) * 0.8 + 10) / 10
    drawn = (abs(across) < 10) & (place > 0) & (place < 3) & (place % 1 < 0.55)
    return outlined(paint(drawn * np.where(place.astype(int) == int(progress * 4), WHITE, 0.6), "gold"))


def orb(progress: float, angle: float) -> Frame:
    """A ball with two strands twisting behind it."""
    behind, across = plane(40, on_screen(angle) + math.pi)
    twist = np.sin(behind / 4 - progress * math.tau) * 4.5 * (1 - behind / 40)
    strands = (behind > 0) & (abs(abs(across) - abs(twist)) < 1.7 - behind / 22)
    return outlined(paint(np.maximum(strands * 0.9, (1 - np.hypot(behind, across) / 7) * 2.6), "magic"))


def cinder(progress: float, angle: float) -> Frame:
    """A tumbling splinter of hot rock."""
    along, across = plane(14, progress * math.pi)
    depth = 10 - abs(along) - abs(across) * 1.6
    return outlined(
        paint((depth > 0) * np.select([depth > 5.5, along * across > 0], [WHITE, 0.5], 0.1), "ember")
    )


def javelin(progress: float, angle: float) -> Frame:
    along, across = plane(44, on_screen(angle))
    shaft = paint((abs(across) < 1.2) * (along > -36) * (along < 0) * np.where(across < 0, 0.7, 0.4), "wood")
    leaf = abs(across) < np.minimum((along + 5) * 0.8, (13 - along) * 0.3)
    return outlined(stacked([shaft, paint(leaf * np.where(across < 0, WHITE, 0.6), "teal")]))


def crag(material: str, height: int, progress: float, angle: float) -> Frame:
    """Two teeth of rock that burst from the ground, leaning outward, and sink again."""
    right, down = plane(height + 6)
    risen, heat = min(1, 0.45 + progress * 5, (1 - progress) * 2.6), np.zeros_like(right)
    for shift, tall in (0, height), (5 if angle % 2 < 1 else -5, height * 0.55):
        x = right - shift + down * math.cos(angle) * 0.35
        width = (down + tall * risen) * 0.42 + noise(down / 3, down * 0, seed=shift + 5) * 0.7
        inside = (abs(x) < width) & (down > -tall * risen) & (down < 2 - abs(x) * 0.3)
        heat = np.where(inside, np.select([x < -width * 0.45, x < 0.5], [0.9, 0.65], 0.25), heat)
    return outlined(paint(heat, material))


def cracks(size: int, progress: float, angle: float) -> Frame:
    """A star of fissures that glows, cools and fades."""
    along, across = plane(size + 2, squash=GROUND_SQUASH)
    radius = np.hypot(along, across)
    turn = np.arctan2(across, along) / math.tau * 9 + noise(along / 11, across / 11) * 0.16
    width = 3.4 * (1 - radius / size) - abs(turn % 1 - 0.5) * radius * math.tau / 9
    dark = paint((width + 0.5).clip(max=0.1), "dark", round(0.75 * (1 - progress**3), 1))
    return stacked([dark, paint((width - progress * 9) * 0.4, "ember")])


def stacked(layers: Sequence[Frame]) -> Frame:
    rgba: Array = layers[0].rgba
    for layer in layers[1:]:
        rgba = np.where(layer.rgba[..., 3:] > 0, layer.rgba, rgba)
    return Frame(rgba, layers[0].origin)
