"""Light in the air and on water. Each speck's place is a function of time, so nothing is simulated."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.content.level import Point
from game.content.tiled.classes import HaloSettings, LightSettings, MapObjects, ShaftSettings
from game.content.tiled.model import Shape
from game.view.colours import Rgb
from game.view.scenery.chunks import LazyObjects
from game.view.scenery.glow import FLICKER_RATE, Array, add_light, banded, falloff, flicker, plot, rgb
from game.view.scenery.ground import Ground
from game.view.scenery.tile_images import Pixel, whole

HALO_SWELL, HALO_BEATS = 0.07, 31
HALO_IN_FRONT = 0.3  # the rest goes behind the props, or it would wash a flame out

EMBER_COLOURS = np.array([0xFFF4A0, 0xFFC840, 0xFF8424, 0xD03C1C])  # as it cools
EMBER_SECONDS, EMBER_RISE, EMBER_SPREAD, EMBER_SWAY = (1.1, 2.3), 58, 14, 4
DUST_COLOUR, DUST_SECONDS, DUST_DRIFT = (70, 92, 100), (5.0, 9.0), (14, 20)
DUST_SHADES = 16
SHAFT_BANDS = 8
SHAFT_PEAK = 0.3  # how far down it is brightest

WATER = "water"  # the class of a tile that mirrors fires
REFLECTION_DROP, REFLECTION_RADIUS = 0.24, 0.11  # as shares of the light's radius
REFLECTION_STRETCH = 2.4
REFLECTION_FRAMES, REFLECTION_RATE = 12, 9
REFLECTION_BANDS, REFLECTION_STRENGTH, REFLECTION_SWAY = (0.12, 0.3, 0.5), 0.3, 4


class _Speck(NamedTuple):
    x: float
    y: float
    lifetime: float
    head_start: float


class _Additive(NamedTuple):
    """Something added to the picture at a fixed place."""

    frames: list[pygame.Surface]
    corner: Pixel


class _Halo(NamedTuple):
    behind: _Additive
    in_front: _Additive
    embers: Array
    """A `_Speck` in each row."""


class _Dust:
    """It drifts so slowly that it is placed only once a beat."""

    def __init__(self, motes: list[_Speck]) -> None:
        self._motes = motes
        self.at = lru_cache(1)(self._at)

    def _at(self, beat: int) -> list[tuple[pygame.Surface, int, int]]:
        placed = []
        for x, y, lifetime, head_start in self._motes:
            age = (beat / FLICKER_RATE / lifetime + head_start) % 1
            spot = whole((x + age * DUST_DRIFT[0], y + age * DUST_DRIFT[1]))
            placed.append((_glint(int(age * DUST_SHADES)), *spot))
        return placed


@cache
def _glint(shade: int) -> pygame.Surface:
    glint = pygame.Surface((1, 1))
    glint.fill(_scaled(DUST_COLOUR, math.sin((shade + 0.5) / DUST_SHADES * math.pi)))
    return glint


class Atmosphere:
    """A map's halos, embers, shafts of light, dust and reflections."""

    def __init__(self, markers: MapObjects, ground: Ground) -> None:
        self._halos = LazyObjects(
            (_around([shape.centre], 2 * halo.radius + EMBER_RISE), partial(_halo, shape, halo))
            for shape, halo in markers.of(HaloSettings)
        )
        self._shafts = LazyObjects(
            (_around(shape.outline, max(DUST_DRIFT)), partial(_dusty_shaft, shape, shaft))
            for shape, shaft in markers.of(ShaftSettings)
        )
        self._reflections = LazyObjects(
            (_reflection_area(shape, light), partial(_reflection, shape, light, ground))
            for shape, light in markers.of(LightSettings)
            if light.fire
        )

    def draw_behind(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        view = canvas.get_rect(topleft=camera)
        _draw_additive(
            canvas, camera, filter(None, self._reflections.within(view)), int(seconds * REFLECTION_RATE)
        )
        _draw_additive(
            canvas, camera, (halo.behind for halo in self._halos.within(view)), int(seconds * FLICKER_RATE)
        )

    def draw_in_front(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        (left, top), view = camera, canvas.get_rect(topleft=camera)
        shafts, halos = self._shafts.within(view), self._halos.within(view)
        beat = int(seconds * FLICKER_RATE)
        _draw_additive(canvas, camera, (beam for beam, _ in shafts), 0)
        _draw_additive(canvas, camera, (halo.in_front for halo in halos), beat)
        if halos:
            _add_embers(canvas, camera, seconds, np.concatenate([halo.embers for halo in halos]))
        motes = [(glint, (x - left, y - top)) for _, dust in shafts for glint, x, y in dust.at(beat)]
        canvas.fblits(motes, pygame.BLEND_RGB_ADD)


def _around(points: Sequence[Point], margin: float) -> pygame.Rect:
    first, *rest = (pygame.Rect(point, (1, 1)) for point in points)
    return first.unionall(rest).inflate(2 * margin, 2 * margin)


def _scaled(colour: Rgb, factor: float) -> Rgb:
    return int(colour[0] * factor), int(colour[1] * factor), int(colour[2] * factor)


def _halo(shape: Shape, halo: HaloSettings) -> _Halo:
    random, colour = Random(str(shape.centre)), rgb(halo.color)
    embers = [
        _Speck(*shape.centre, random.uniform(*EMBER_SECONDS), random.random()) for _ in range(halo.embers)
    ]
    behind, in_front = (
        _flickering(shape.centre, halo.radius, _scaled(colour, share)) for share in (1, HALO_IN_FRONT)
    )
    return _Halo(behind, in_front, np.array(embers).reshape(-1, len(_Speck._fields)))


def _flickering(centre: Point, radius: float, colour: Rgb) -> _Additive:
    """A loop of pools that swell and shrink, on surfaces of one size."""
    levels = [round(2 * flicker(beat / FLICKER_RATE, *centre)) / 2 for beat in range(HALO_BEATS)]
    reach = math.ceil(radius * (1 + HALO_SWELL)) + 1
    pools = [_swollen(reach, radius * (1 + HALO_SWELL * level), colour) for level in levels]
    return _Additive(pools, whole((centre[0] - reach, centre[1] - reach)))


@lru_cache(64)
def _swollen(reach: int, radius: float, colour: Rgb) -> pygame.Surface:
    pool = pygame.Surface((2 * reach, 2 * reach))
    add_light(pool, reach, reach, radius, colour)
    return pool


def _add_embers(canvas: pygame.Surface, camera: Pixel, seconds: float, embers: Array) -> None:
    x, y, lifetime, head_start = embers.T
    flight, age = np.divmod(seconds / lifetime + head_start, 1)
    heading = (flight + head_start) * 12.9  # scatters one flight from the next
    x = x + (np.sin(heading) * EMBER_SPREAD + np.sin(heading + age * math.tau) * EMBER_SWAY) * age
    plot(canvas, camera, x, y - age * EMBER_RISE, EMBER_COLOURS[(age * len(EMBER_COLOURS)).astype(int)])


def _draw_additive(canvas: pygame.Surface, camera: Pixel, additives: Iterable[_Additive], step: int) -> None:
    blits = [(frames[step % len(frames)], (x - camera[0], y - camera[1])) for frames, (x, y) in additives]
    canvas.fblits(blits, pygame.BLEND_RGB_ADD)


def _dusty_shaft(shape: Shape, shaft: ShaftSettings) -> tuple[_Additive, _Dust]:
    random = Random(str(shape.centre))
    return _shaft(shape, shaft), _Dust([_mote(shape, random) for _ in range(shaft.dust)])


def _shaft(shape: Shape, shaft: ShaftSettings) -> _Additive:
    outline = np.rint(shape.outline).astype(int)
    corner = outline.min(axis=0)
    mask = pygame.Surface((outline.max(axis=0) - corner + 1).tolist(), depth=8)
    pygame.draw.polygon(mask, 1, (outline - corner).tolist())
    fade = np.interp(np.linspace(0, 1, mask.height), (0, SHAFT_PEAK, 1), (0, SHAFT_BANDS, 0))
    colours = np.outer(np.linspace(0, 1, SHAFT_BANDS + 1), rgb(shaft.color))
    return _Additive([banded(pygame.surfarray.array2d(mask) * np.rint(fade), colours)], whole(corner))


def _mote(shaft: Shape, random: Random) -> _Speck:
    """Somewhere in the shaft: a random blend of its corners."""
    weights = np.array([random.random() ** 2 for _ in shaft.outline])
    x, y = map(float, weights @ np.array(shaft.outline) / weights.sum())
    return _Speck(x, y, random.uniform(*DUST_SECONDS), random.random())


def _reflection_area(shape: Shape, light: LightSettings) -> pygame.Rect:
    radius = math.ceil(light.radius * REFLECTION_RADIUS)
    middle = whole((shape.centre[0], shape.centre[1] + light.radius * REFLECTION_DROP))
    return pygame.Rect(middle, (0, 0)).inflate(2 * radius, 2 * round(radius * REFLECTION_STRETCH))


def _reflection(shape: Shape, light: LightSettings, ground: Ground) -> _Additive | None:
    """A fire's broken image, if there is water below it."""
    area = _reflection_area(shape, light)
    water = ground.showing(WATER, area)
    if not water.count():
        return None
    shine = falloff(area.width // 2, REFLECTION_STRETCH)
    wet = pygame.surfarray.array_red(water.to_surface()) > 0
    colours = np.outer(range(len(REFLECTION_BANDS) + 1), rgb(light.color)) * REFLECTION_STRENGTH
    columns, rows = np.arange(area.width)[:, None], np.arange(area.height)
    swell, sway = np.random.default_rng(0).uniform(0, math.tau, (2, area.height))
    frames = []
    for turn in np.linspace(0, math.tau, REFLECTION_FRAMES, endpoint=False):
        swayed = (columns + REFLECTION_SWAY * np.sin(sway + turn)).astype(int).clip(0, area.width - 1)
        rippled = shine[swayed, rows] * (1 + np.sin(swell + turn)) / 2
        frames.append(banded(np.digitize(rippled, REFLECTION_BANDS) * wet, colours))
    return _Additive(frames, area.topleft)
