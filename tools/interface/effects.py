"""The effect sprites. Each painter takes its progress, 0 to 1, and the angle that it faces on the ground."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.art.packing import Frame
from tools.art.render import GROUND_SQUASH, HEIGHT_SQUASH
from tools.interface import (
    colossus,
    elites,
    enemy_projectiles,
    fire_and_ice,
    shapes,
    spells,
    starlight,
    storm_and_venom,
    warnings,
)
from tools.interface.gradients import noise, on_screen, outlined, paint, plane
from tools.interface.shield_marks import cracked_shield

UP = -math.pi / 2


def star(material: str, size: int, progress: float, angle: float) -> Frame:
    """Whole on its first frame, which is the one that hit-pause holds; then it hollows into flying rays."""
    along, across = plane(size * 2, on_screen(angle) + 0.25)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau * 8
    lengths = np.array([1, 0.5, 0.8, 0.42, 0.85, 0.55, 0.72, 0.45])[np.rint(turn).astype(int) % 8]
    off_ray = abs(turn - np.rint(turn)) * math.tau / 8 * radius
    reach = lengths * size * (1 + 0.55 * progress)
    half_width = size * 0.21 * (1 - progress) * (1 - radius / reach)
    rays = (half_width - off_ray) / (size * 0.11)
    core = (1 - radius / (size * 0.4)) * 2
    hollow = radius < reach * (progress * 1.15 - 0.2)
    return paint(np.where(hollow, 0, np.maximum(rays, core)), material)


def gash(size: int, progress: float, angle: float) -> Frame:
    """A cut of light across the victim."""
    along, across = plane(size * 2, on_screen(angle) + 0.9)
    taper = 1 - (along / (size * (0.8 + 0.6 * progress))) ** 2
    return paint((taper * 3 * (1 - progress) - abs(across - along**2 / size / 9)) / 1.8, "magic")


def shockwave(material: str, size: int, squash: float, progress: float, angle: float) -> Frame:
    along, across = plane(size + 2, squash=squash)
    radius, front = np.hypot(along, across), size * (1 - 0.72 * (1 - progress) ** 2.5)
    torn = noise(along / 9, across / 9) * progress * 0.5
    heat = 1 - (front - radius) / (size * 0.2 * (1 - progress) + 1.5) - progress * 0.7 + torn
    return paint(np.where((radius < front) & (radius > front * 0.6), heat, 0), material)


def puffs(material: str, size: int, progress: float, angle: float) -> Frame:
    """Round billows, lit from above, that fly apart, rise and are eaten away from below."""
    right, down = plane(size * 2)
    random, heat = np.random.default_rng(size), np.zeros_like(right)
    spread = 1 - (1 - progress) ** 3
    for turn in np.linspace(0, math.tau, 9) + random.uniform(-0.3, 0.3, 9):
        distance = size * random.uniform(0.35, 0.85) * (0.35 + spread * 0.75)
        radius = size * random.uniform(0.36, 0.52) * (1 - 0.45 * progress)
        x = right - math.cos(turn) * distance
        y = down - math.sin(turn) * distance * 0.65 + size * 0.55 * progress**2
        bitten = np.hypot(x, y - radius * (2.3 - 2.2 * progress)) < radius * 1.1
        lit = 1.3 - progress * 1.05 - np.hypot(x + radius * 0.2, y + radius * 0.35) / radius * 0.55
        heat = np.where((np.hypot(x, y) < radius) & ~bitten, np.maximum(lit, 0.01), heat)
    return paint(heat, material)


def haze(material: str, size: int, progress: float, angle: float) -> Frame:
    rgba, origin = puffs(material, size, progress, angle)
    return Frame((rgba * (1, 1, 1, 0.6)).astype(np.uint8), origin)


def flame(width: float, length: float, heading: float, progress: float, heat: float = 1.05) -> Frame:
    """A round head at the origin, with tongues streaming away along `heading`."""
    along, across = plane(round(length) + 2, heading)
    tail = (along / length).clip(0)
    licks = noise(-along / 7, across / 4, progress, seed=3)
    across = across + noise(-along / 9, along * 0, progress, seed=5) * tail * width * 0.45
    body = 1 - np.hypot(along.clip(max=0), across) ** 2 / (width * (1 - tail * 0.55)) ** 2
    return paint(np.where(tail < 1, (body - tail * 1.1) * heat + licks * (0.1 + tail * 0.36), 0), "ember")


def fireball(progress: float, angle: float) -> Frame:
    return flame(7.5, 36, on_screen(angle) + math.pi, progress)


def burning(progress: float, angle: float) -> Frame:
    return flame(6, 22, UP, progress, heat=0.62)


def aura(progress: float, angle: float) -> Frame:
    """Tall tongues of fire, to stand behind a fighter."""
    upward, across = plane(70, UP)
    licks = noise(-upward / 16, across / 3.2, progress, seed=4)
    heat = 0.95 - (across / 23) ** 2 - ((upward - 14) / 44) ** 2 + licks * (0.1 + upward.clip(0) / 85)
    return paint(
        np.where((heat > 0.2) & (upward > across**2 / 45 - 7), 0.72 - heat.clip(max=0.7) * 0.9, 0),
        "ember",
        0.75,
    )


def glint(material: str, size: int, progress: float, angle: float) -> Frame:
    along, across = plane(size + 2, progress * 0.8)
    swell = math.sin(math.pi * (0.12 + progress * 0.88) ** 0.7)
    return paint((1 - (abs(along) ** 0.55 + abs(across) ** 0.55) / (size * swell) ** 0.55) * 3.2, material)


def barrier(progress: float, angle: float) -> Frame:
    """A curved wall of light in front of the origin, with a bright rim and a lattice that pulses outward."""
    reach, radius, half_arc, middle, half_height = 56, 25, 1.15, 24, 25
    heat, opacity = np.zeros((2 * reach, 2 * reach)), np.zeros((2 * reach, 2 * reach))
    sideways, upward = (axis.ravel() for axis in np.mgrid[-1:1:260j, -1:1:260j])
    edge = (abs(sideways) ** 2.6 + abs(upward) ** 2.6) ** (1 / 2.6)
    sideways, upward, edge = sideways[edge < 1], upward[edge < 1], edge[edge < 1]
    turn, bulge = angle + sideways * half_arc, radius * (1 - 0.28 * upward**2)
    height = (middle + upward * half_height) * HEIGHT_SQUASH
    pixels = (
        (np.sin(turn) * bulge * GROUND_SQUASH - height + reach).astype(int),
        (np.cos(turn) * bulge + reach).astype(int),
    )
    lattice = np.minimum((sideways + upward) * 2.5 % 1, (sideways - upward) * 2.5 % 1) < 0.08
    pulse = (edge - progress) % 1 < 0.25
    cases = [edge > 0.955, edge > 0.87, lattice & pulse, lattice]
    np.maximum.at(heat, pixels, np.select(cases, [0.7, 0.4, 0.7, 0.4], 0.2))
    np.maximum.at(opacity, pixels, np.select(cases, [1, 0.5, 0.75, 0.35], 0.22))
    return paint(heat, "magic", opacity)


def portal(progress: float, angle: float) -> Frame:
    """A ring of runes that opens on the ground, turns and closes."""
    along, across = plane(34, progress * 1.6, GROUND_SQUASH)
    opening = min(1, 0.25 + progress * 5, (1 - progress) * 4) ** 0.6
    radius, turn = np.hypot(along, across) / (30 * opening), np.arctan2(across, along) / math.tau
    rings = (abs(radius - 0.96) < 0.04) | (abs(radius - 0.66) < 0.035)
    runes = (abs(radius - 0.81) < 0.08) & (turn * 12 % 1 < 0.4)
    spokes = abs(radius - 0.2 - 0.85 * abs(turn * 5 % 1 - 0.5)) < 0.05
    lines = rings | runes | spokes
    return paint(np.select([rings, lines, radius < 1], [0.9, 0.6, 0.1]), "plum", np.where(lines, 1, 0.55))


def beam(material: str, progress: float, angle: float) -> Frame:
    """A column of light that stands on the origin and thins to streaks."""
    upward, across = plane(100, UP)
    streaks = noise(-upward / 40, across / 2.2, progress, seed=8)
    heat = (
        1.4 - abs(across) / (13 * (1 - progress) ** 1.4 + 1) - upward / 80 - progress * 0.3 + streaks * 0.22
    )
    grounded = upward > -np.sqrt((16**2 - across**2).clip(0)) * GROUND_SQUASH
    return paint(np.where(grounded, heat, 0), material, np.where(heat > 0.34, 0.9, 0.4))


def reticle(progress: float, angle: float) -> Frame:
    along, across = plane(28, progress * math.pi / 2, GROUND_SQUASH)
    radius, turn = np.hypot(along, across), np.arctan2(across, along) / math.tau * 4 % 1
    return outlined(paint((abs(radius - 22) < 1.3) * (turn < 0.68) * 0.7, "gold"))


def pointer(material: str, progress: float, angle: float) -> Frame:
    """An arrowhead that bobs along its direction."""
    along, across = plane(14, on_screen(angle))
    along -= round(1.5 * math.sin(progress * math.tau))
    inside = (abs(across) < (4.5 - along) * 0.72) & (along > -1.8 - abs(across) * 0.35)
    return outlined(paint(inside * np.where(across > 0, 0.7, 0.45), material))


def daze(progress: float, angle: float) -> Frame:
    """Three stars that circle a head."""
    right, down = plane(20)
    turns = (progress + np.arange(3)[:, None, None] / 3) * math.tau
    x, y = right - np.rint(np.cos(turns) * 13) - 0.5, down - np.rint(np.sin(turns) * 4) - 0.5
    size = 1.9 + 0.3 * np.sin(turns)
    return outlined(paint((1.4 * (1 - (abs(x) ** 0.6 + abs(y) ** 0.6) / size)).max(axis=0), "ember"))


def scorch(progress: float, angle: float) -> Frame:
    along, across = plane(30, squash=GROUND_SQUASH)
    burnt = 1 - np.hypot(along, across) / 22 + noise(along / 4, across / 4) * 0.2
    return paint(burnt - progress**3 * 0.8, "dark", round(0.5 * (1 - progress**2), 1))


class Effect(NamedTuple):
    """An effect sprite: its painter, and how many frames and facings to bake."""

    painter: Callable[[float, float], Frame]
    frames: int
    facings: int = 1


EFFECTS = {
    "impact": Effect(partial(star, "ember", 19), 6, 8),
    "impact_heavy": Effect(partial(star, "ember", 30), 7, 8),
    "impact_blunt": Effect(partial(star, "cape", 24), 6, 8),
    "impact_shield": Effect(partial(star, "magic", 18), 6, 8),
    "impact_parry": Effect(partial(star, "magic", 38), 8, 8),
    "gash": Effect(partial(gash, 34), 6, 8),
    "shockwave": Effect(partial(shockwave, "bone", 44, GROUND_SQUASH), 9),
    "shockwave_fire": Effect(partial(shockwave, "ember", 50, GROUND_SQUASH), 9),
    "ring": Effect(partial(shockwave, "magic", 58, 1.0), 10),
    "ring_fire": Effect(partial(shockwave, "ember", 84, 1.0), 10),
    "explosion": Effect(partial(puffs, "ember", 26), 11),
    "dust": Effect(partial(haze, "stone", 11), 8),
    "dust_small": Effect(partial(haze, "stone", 5), 6),
    "fireball": Effect(fireball, 8, 32),
    "flame": Effect(burning, 10),
    "glint": Effect(partial(glint, "cape", 24), 10),
    "barrier": Effect(barrier, 8, 16),
    "portal": Effect(portal, 24),
    "beam": Effect(partial(beam, "plum"), 12),
    "reticle": Effect(reticle, 16),
    "lock_arrow": Effect(lambda progress, _: pointer("gold", progress, -UP), 8),
    "enemy_marker": Effect(partial(pointer, "cape"), 8, 16),
    "daze": Effect(daze, 24),
    "scorch": Effect(scorch, 8),
    "impact_bolt": Effect(partial(star, "magic", 22), 6, 8),
    "impact_stone": Effect(partial(star, "bone", 24), 6, 8),
    "impact_pierce": Effect(partial(shapes.lance, "teal", 26), 6, 16),
    "impact_impale": Effect(partial(shapes.lance, "teal", 42), 7, 16),
    "impact_critical": Effect(partial(shapes.cross, 34), 7),
    "shattered_guard": Effect(partial(shapes.splinters, "magic", 28), 12),
    "rubble": Effect(partial(shapes.splinters, "jade", 24), 12),
    "cinders": Effect(partial(shapes.splinters, "ember", 14), 8),
    "venom_cloud": Effect(partial(puffs, "green", 25), 11),
    "hex_cloud": Effect(partial(puffs, "plum", 14), 9),
    "dust_large": Effect(partial(haze, "bone", 17), 10),
    "beam_gold": Effect(partial(beam, "gold"), 12),
    "beam_spirit": Effect(partial(beam, "magic"), 12),
    "gleam": Effect(partial(glint, "magic", 16), 8),
    "aura": Effect(aura, 10),
    "elite_crown": Effect(elites.crown, 8),
    "elite_bubble": Effect(elites.bubble, 16),
    "elite_wings": Effect(elites.wings, 6),
    "elite_banner": Effect(elites.banner, 8),
    "elite_bomb": Effect(elites.bomb, 24),
    **{
        f"elite_{painter.__name__}_{half}": Effect(partial(painter, half == "near"), 18)
        for painter in (elites.bats, elites.bombs, elites.icicles, elites.plates)
        for half in ("near", "far")
    },
    "parry_glint": Effect(warnings.parry_glint, 6),
    "dodge_glint": Effect(warnings.dodge_glint, 6),
    "impact_splash": Effect(warnings.splash, 6, 8),
    "danger": Effect(shapes.danger, 20),
    "gathering": Effect(shapes.gathering, 18),
    "healing": Effect(partial(shapes.rising, "plus", "green"), 16),
    "bubbles": Effect(partial(shapes.rising, "bubble", "green"), 20),
    "empowered": Effect(partial(shapes.rising, "chevron", "plum"), 16),
    "fury": Effect(partial(shapes.rising, "chevron", "hair"), 16),
    "sparkles": Effect(partial(shapes.rising, "star", "gold"), 20),
    "fetters": Effect(shapes.fetters, 12),
    "whirl": Effect(shapes.whirl, 12),
    "sweat": Effect(shapes.sweat, 10),
    "buckler": Effect(shapes.buckler, 12),
    "shield_cracked": Effect(partial(cracked_shield, False), 1),
    "shield_split": Effect(partial(cracked_shield, True), 6),
    "smoke": Effect(partial(puffs, "bone", 17), 9),
    "way": Effect(shapes.way, 4, 32),
    "bolt": Effect(shapes.orb, 8, 32),
    "shard": Effect(shapes.cinder, 8),
    "spear": Effect(shapes.javelin, 1, 32),
    "crag": Effect(partial(shapes.crag, "wood", 20), 12, 8),
    "crag_hot": Effect(partial(shapes.crag, "red", 30), 12, 8),
    "cracks": Effect(partial(shapes.cracks, 50), 16),
    "comet": Effect(partial(spells.comet, 6), 6, 32),
    "wave": Effect(spells.wave, 4, 16),
    "dart": Effect(partial(spells.dart, 11), 3, 32),
    "arrow": Effect(spells.arrow, 4, 32),
    "ball_lightning": Effect(partial(spells.crackle, 14, 5.5), 6),
    "crackle": Effect(partial(spells.crackle, 8, 0), 8),
    "crystal": Effect(spells.crystal, 12),
    "blister": Effect(spells.blister, 10),
    "mote": Effect(spells.mote, 12),
    "sigil": Effect(spells.sigil, 8),
    "column": Effect(partial(beam, "ember"), 12),
    "flare": Effect(partial(glint, "ember", 18), 8),
    "explosion_small": Effect(partial(puffs, "ember", 13), 9),
    "explosion_large": Effect(partial(puffs, "ember", 40), 12),
    "firepot": Effect(enemy_projectiles.firepot, 12),
    "longbow_arrow": Effect(enemy_projectiles.longbow_arrow, 1, 64),
    "grapnel": Effect(spells.grapnel, 1, 32),
    "thrown_axe": Effect(spells.thrown_axe, 12),
    "boulder": Effect(partial(colossus.boulder, 2.3), 12),
    "falling_rock": Effect(partial(colossus.boulder, 1.4), 12),
    "spring": Effect(colossus.spring, 8),
    "meteor": Effect(spells.meteor, 12),
    "mine": Effect(spells.mine, 4),
    "flame_wave": Effect(fire_and_ice.flame_wave, 6, 16),
    "fire_pillar": Effect(fire_and_ice.fire_pillar, 10),
    "ember": Effect(fire_and_ice.ember, 4),
    "ice_spike": Effect(fire_and_ice.ice_spike, 16),
    "ice_block": Effect(fire_and_ice.ice_block, 16),
    "ice_burst": Effect(partial(shapes.splinters, "ember", 30), 10),
    "snowflake": Effect(fire_and_ice.snowflake, 2),
    "hailstone": Effect(fire_and_ice.hailstone, 1),
    **{name: Effect(*each) for name, each in starlight.PAINTERS.items()},
    **{name: Effect(*each) for name, each in storm_and_venom.PAINTERS.items()},
}
