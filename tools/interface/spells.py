"""Painters for spells. What is painted in `ember` takes the colours of a cue's element."""

import math

import numpy as np

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH, TO_VIEWER, render
from tools.characters.hero import build_axe
from tools.interface.gradients import noise, on_screen, outlined, paint, plane
from tools.interface.shapes import WHITE, stacked


def comet(size: float, progress: float, angle: float) -> Frame:
    """A bright ball whose tail ripples."""
    behind, across = plane(round(size * 5.5), on_screen(angle) + math.pi)
    tail = (behind / (size * 5)).clip(0, 1)
    across = across + np.sin(behind / size * 1.6 - progress * math.tau) * tail * size * 0.45
    streak = (behind > 0) * (size * 0.8 * (1 - tail) - abs(across)) / size * 1.1
    return paint(np.maximum(streak, (1 - np.hypot(behind, across) / size) * 2.2), "ember")


def wave(progress: float, angle: float) -> Frame:
    """A crescent of water that runs over the ground, with a white crest."""
    layers = []
    for height in range(11):
        along, across = plane(36, angle, GROUND_SQUASH)
        along, across = (np.roll(axis, -height, 0) for axis in (along, across))
        reach = 24 * (1 - (height / 12) ** 2)
        behind = 8 + height / 3 - across**2 / 26 - along
        foam = noise(across / 4, along / 4 + height / 5, progress) * 1.2
        body = (
            (abs(across) < reach + foam) & (behind > 0) & (behind < 12 - height / 2 - across**2 / 70 + foam)
        )
        layers.append(paint(body * (0.4 + height / 10 + foam / 12), "teal"))
    return outlined(stacked(layers))


def dart(size: float, progress: float, angle: float) -> Frame:
    """A long, faceted point with two streaks behind it."""
    along, across = plane(round(size * 2.6), on_screen(angle))
    inside = abs(across) < np.minimum((size - along) * 0.34, (along + size * 0.9) * 0.42)
    facets = np.select([abs(across) < 0.7, across < 0], [WHITE, 0.7], 0.4)
    dashes = (along / size + progress + (across > 0) * 0.5) % 1 < 0.7
    streaks = (abs(abs(across) - size * 0.2) < 0.6) & (along < -size * 0.7) & (along > -size * 2.4) & dashes
    return stacked([paint(streaks * 0.45, "ember"), outlined(paint(inside * facets, "ember"))])


def arrow(progress: float, angle: float) -> Frame:
    """A barbed spear of light inside two racing rings."""
    along, across = plane(52, on_screen(angle))
    head = np.minimum((13 - along) * 0.48 - abs(across), along + 1 + abs(across) * 0.9)
    shaft = (along < 2) * (3.2 * (1 + along / 50) - abs(across)) * 0.5
    heat = np.maximum(head * 0.6, shaft)
    for age in progress / 2, progress / 2 + 0.5:
        off_ring = abs(np.hypot((along + 6 + age * 34) * 2.6, across) - 6 - age * 6)
        heat = np.maximum(heat, (off_ring < 1.7 - age) * (0.9 - age * 0.7))
    return paint(heat, "ember")


def ray(length: int) -> Frame:
    """A white-hot beam that widens toward the upper right."""
    along, across = plane(length // 2, -math.pi / 4)
    return paint((1 - abs(across) / (4.5 + along * 0.16)) * 1.7, "ember")


def crackle(size: int, core: float, progress: float, angle: float) -> Frame:
    """Forks of lightning that jump about a core."""
    right, down = plane(size + 2)
    random, radius = np.random.default_rng(round(progress * 100)), np.hypot(right, down)
    heat = (core - radius) * 0.5
    for turn in random.uniform(0, 1.4, 4) + np.arange(4) * math.tau / 4:
        along, across = plane(size + 2, turn)
        bend = np.interp(along, np.linspace(0, size, 5), [0, *random.uniform(-3, 3, 4)])
        fork = (along > 0) & (radius < size * random.uniform(0.6, 1))
        heat = np.maximum(heat, fork * (1.25 - abs(across - bend)) * 0.9)
    return paint(heat, "ember")


def crystal(progress: float, angle: float) -> Frame:
    """Three spikes that grow from the ground, gleam and sink."""
    right, down = plane(18)
    risen, heat = min(1, 0.3 + progress * 5, (1 - progress) * 5), np.zeros_like(right)
    for shift, tall, lean in (-3, 8, -0.4), (3, 9, 0.4), (0, 14, 0.05):
        x = right - shift + down * lean
        inside = (abs(x) < np.minimum((down + tall * risen) * 0.6, 2.2)) & (down < 1)
        gleam = abs(down + progress * 30 - 6) < 1.2
        heat = np.where(inside, np.select([gleam, x < 0], [WHITE, 0.7], 0.25), heat)
    return paint(heat, "ember")


def blister(progress: float, angle: float) -> Frame:
    """A bubble that swells out of a pool, and pops."""
    right, down = plane(12)
    if progress < 0.75:
        size = 2 + progress * 5
        lit = 1.15 - np.hypot(right + size * 0.3, down + size * 0.6) / size * 0.85
        return paint(((np.hypot(right, down) < size) & (down < 1.5)) * lit.clip(0.05), "ember")
    drops = (np.arctan2(down, right) * 1.3 % 1 < 0.45) & (down < 1)
    return paint((abs(np.hypot(right, down) - progress * 10) < 1) * drops * 0.7, "ember")


def mote(progress: float, angle: float) -> Frame:
    """A small star that rises, swelling and shrinking."""
    right, down = plane(24)
    size = 0.6 + 4.6 * math.sin(math.pi * progress)
    x, y = abs(right - 0.5), abs(down + round(progress * 16) - 0.5)
    return paint((1 - (x**0.6 + y**0.6) / size**0.6) * 2 + 0.2, "ember")


def sigil(progress: float, angle: float) -> Frame:
    """A ring of runes on the ground, which turns. It loops."""
    along, across = plane(28, progress * math.tau / 6, GROUND_SQUASH)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau * 6 % 1
    runes = (abs(radius - 20.5) < 2.2) & (abs(turn - 0.5) < 0.12)
    return paint(
        np.select([runes, abs(radius - 25) < 0.9, abs(radius - 16) < 0.7], [0.9, 0.5, 0.25]), "ember"
    )


def grapnel(progress: float, angle: float) -> Frame:
    along, across = plane(16, on_screen(angle))
    shank = (abs(across) < np.minimum(1.6, (11 - along) * 0.6)) & (along > -8)
    flukes = (abs(np.hypot(along + 1, across) - 7) < 0.5 + (along + 5) * 0.16) & (along > -4)
    return outlined(paint((shank | flukes) * np.where(across < 0, 0.9, 0.45), "steel"))


def thrown_axe(progress: float, angle: float) -> Frame:
    """The hero's own axe, spinning flat in a blur."""
    model, turn = Model(0.85), rotation(-progress * 360, 0, -90)
    build_axe(model, Bone(turn @ vec(0, -13, 0), turn), TO_VIEWER)
    axe = render(model, rim=None)
    along, across = plane(32, progress * math.tau - math.pi / 2, GROUND_SQUASH)
    radius, behind = np.hypot(along, across), -np.arctan2(across, along) / math.tau % 1
    blur = paint((radius < 19) * (radius > 11 + behind * 12) * (0.95 - behind), "magic", 0.75)
    x, y = axe.origin
    padded = np.pad(axe.rgba, ((32, 32), (32, 32), (0, 0)))[y : y + 64, x : x + 64]
    return stacked([blur, Frame(padded, blur.origin)])


def meteor(progress: float, angle: float) -> Frame:
    """A cracked boulder in a sheath of fire, coming down from the upper left."""
    behind, across = plane(84, math.atan2(-2, -1))
    tail, radius = (behind / 80).clip(0), np.hypot(behind, across)
    licks = noise(-behind / 14, across / 5, progress * 3, seed=3)
    sheath = 1 - np.hypot(behind.clip(max=0), across) ** 2 / (17 * (1 - tail * 0.6)) ** 2
    fire = paint((tail < 1) * ((sheath - tail) * 1.15 + licks * (0.1 + tail * 0.3)), "ember")
    along, aside = plane(84, progress * 5)
    lumps = noise(along / 6, aside / 6, seed=2)
    rock = (radius < 11.5 + lumps * 1.2) & (abs(lumps) > 0.13)
    return stacked([fire, paint(rock * (0.22 - behind / 40).clip(0.05), "hide")])


def build_mine(model: Model, lamp: str = "ember") -> None:
    """A spiked iron dome with a lamp on top."""
    model.lathe(vec(0, 0, 0), [0, 2.5, 5, 6.5], [8.5, 8.5, 6, 0.1], "iron", paint=[("gold", _is_band)])
    for yaw in range(30, 390, 60):
        spike = Bone(vec(0, 0, 2.5), rotation(yaw, 25))
        model.limb([spike(0, 7, 0), spike(0, 12, 0)], [1.6, 0.4], "steel")
    model.blob(vec(0, 0, 7), 2.8, lamp)


def _is_band(x: Array, y: Array, z: Array) -> Array:
    return abs(z - 3.6) < 0.8


def mine(progress: float, angle: float) -> Frame:
    model = Model()
    build_mine(model, "ember" if progress < 0.3 else "red")
    sprite = render(model)
    return Frame(sprite.rgba, sprite.origin)
