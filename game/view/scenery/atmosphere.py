"""Light in the air and on water. Each speck's place is a function of time, so nothing is simulated."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.content.level import Point
from game.content.tiled.classes import HaloSettings, LightSettings, MapObjects, ShaftSettings
from game.content.tiled.model import Shape
from game.view.colours import BLACK, Rgb
from game.view.scenery.chunks import LazyObjects
from game.view.scenery.glow import (
    FLICKER_LEVELS,
    FLICKER_RATE,
    Loop,
    banded,
    centred,
    draw_loops,
    falloff,
    flicker_levels,
    light_image,
    rgb,
)
from game.view.scenery.ground import Ground
from game.view.scenery.tile_images import Pixel, whole

HALO_SWELL = 0.07
HALO_IN_FRONT = 0.3  # the rest goes behind the props, or it would wash a flame out

EMBER_COLOURS = "#fff4a0", "#ffc840", "#ff8424", "#d03c1c"  # as it cools
EMBER_RISE, EMBER_SPREAD, EMBER_SWAY = 58, 14, 4
EMBER_RATE, EMBER_FRAMES, EMBER_FLIGHTS = 30, 135, (2, 4)  # an ember flies so many times in a loop
DUST_COLOUR, DUST_SECONDS, DUST_DRIFT = (70, 92, 100), (5.0, 9.0), (14, 20)
DUST_RATE = 5  # moves a second, each of less than a pixel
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


class _Halo(NamedTuple):
    behind: Loop
    in_front: Loop
    embers: Loop | None


class _Shaft:
    """A beam and its dust, which drifts so slowly that the picture seldom changes."""

    def __init__(self, shape: Shape, settings: ShaftSettings) -> None:
        random = Random(str(shape.centre))
        self._picture, self._corner = _beam(shape, settings)
        self._motes = [_mote(shape, random) for _ in range(settings.dust)]
        self._covered: list[tuple[Pixel, pygame.Color]] = []
        self._step: int | None = None

    def draw(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        if (step := int(seconds * DUST_RATE)) != self._step:
            self._step = step
            self._move_dust(step / DUST_RATE)
        canvas.blit(
            self._picture, (self._corner[0] - view.x, self._corner[1] - view.y), None, pygame.BLEND_RGB_ADD
        )

    def _move_dust(self, seconds: float) -> None:
        picture, (left, top) = self._picture, self._corner
        while self._covered:
            picture.set_at(*self._covered.pop())
        for x, y, lifetime, head_start in self._motes:
            age = (seconds / lifetime + head_start) % 1
            spot = int(x - left + age * DUST_DRIFT[0]), int(y - top + age * DUST_DRIFT[1])
            self._covered.append((spot, beam := picture.get_at(spot)))
            picture.set_at(spot, beam + pygame.Color(_scaled(DUST_COLOUR, math.sin(age * math.pi))))


class Atmosphere:
    """A map's halos, embers, shafts of light, dust and reflections."""

    def __init__(self, markers: MapObjects, ground: Ground) -> None:
        self._halos = LazyObjects(
            (
                _around([shape.centre], max(halo.radius * (1 + HALO_SWELL) + 2, EMBER_RISE)),
                partial(_halo, shape, halo),
            )
            for shape, halo in markers.of(HaloSettings)
        )
        self._shafts = LazyObjects(
            (_around(shape.outline, max(DUST_DRIFT)), partial(_Shaft, shape, shaft))
            for shape, shaft in markers.of(ShaftSettings)
        )
        self._reflections = LazyObjects(
            (_reflection_area(shape, light), partial(_reflection, shape, light, ground))
            for shape, light in markers.of(LightSettings)
            if light.fire
        )

    def draw_behind(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        halos = [halo.behind for halo in self._halos.within(view)]
        draw_loops(canvas, view, [*filter(None, self._reflections.within(view)), *halos], seconds)

    def draw_in_front(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        for shaft in self._shafts.within(view):
            shaft.draw(canvas, view, seconds)
        halos = self._halos.within(view)
        draw_loops(canvas, view, [halo.in_front for halo in halos], seconds)
        draw_loops(canvas, view, [halo.embers for halo in halos if halo.embers], seconds, blend=0)


def _around(points: Sequence[Point], margin: float) -> pygame.Rect:
    first, *rest = (pygame.Rect(point, (1, 1)) for point in points)
    return first.unionall(rest).inflate(2 * margin, 2 * margin)


def _scaled(colour: Rgb, factor: float) -> Rgb:
    return int(colour[0] * factor), int(colour[1] * factor), int(colour[2] * factor)


def _halo(shape: Shape, halo: HaloSettings) -> _Halo:
    behind, in_front = (
        _flickering(shape.centre, halo.radius, _scaled(rgb(halo.color), share))
        for share in (1, HALO_IN_FRONT)
    )
    return _Halo(behind, in_front, _embers(shape.centre, halo.embers) if halo.embers else None)


def _flickering(centre: Point, radius: float, colour: Rgb) -> Loop:
    """Pools that swell and shrink."""
    levels = flicker_levels(*centre)
    pools = {
        level: centred(
            light_image(radius * (1 + HALO_SWELL * level / FLICKER_LEVELS), colour, 1), *whole(centre)
        )
        for level in set(levels)
    }
    return Loop([pools[level] for level in levels], FLICKER_RATE)


def _embers(centre: Point, count: int) -> Loop:
    """Fires share the pictures, but each has its own start and pace."""
    random, pictures = Random(str(centre)), _ember_pictures(count)
    start = random.randrange(EMBER_FRAMES)
    corner = whole((centre[0] - pictures[0].width / 2, centre[1] - EMBER_RISE))
    frames = [(picture, corner) for picture in pictures[start:] + pictures[:start]]
    return Loop(frames, EMBER_RATE * random.uniform(0.85, 1.15))


@lru_cache(8)
def _ember_pictures(count: int) -> list[pygame.Surface]:
    random, reach = np.random.default_rng(count), EMBER_SPREAD + EMBER_SWAY + 1
    flights, head_start = random.integers(*EMBER_FLIGHTS, count, endpoint=True), random.random(count)
    frame = np.arange(EMBER_FRAMES)[:, None]
    flight, age = np.divmod(frame / EMBER_FRAMES * flights + head_start, 1)
    heading = (flight % flights + head_start) * 12.9  # scatters one flight from the next
    x = reach + (np.sin(heading) * EMBER_SPREAD + np.sin(heading + age * math.tau) * EMBER_SWAY) * age
    y = frame * (EMBER_RISE + 1) + (1 - age) * EMBER_RISE
    strip = pygame.Surface((2 * reach, EMBER_FRAMES * (EMBER_RISE + 1)), depth=8)
    strip.set_palette([BLACK, *map(rgb, EMBER_COLOURS)])
    pygame.surfarray.pixels2d(strip)[x.astype(int), y.astype(int)] = 1 + age * len(EMBER_COLOURS)
    tops = range(0, strip.height, EMBER_RISE + 1)
    pictures = [strip.subsurface(0, top, strip.width, EMBER_RISE + 1).copy() for top in tops]
    for picture in pictures:
        picture.set_colorkey(0, pygame.RLEACCEL)
    return pictures


def _beam(shape: Shape, shaft: ShaftSettings) -> tuple[pygame.Surface, Pixel]:
    """With its map pixel, and with room for dust to drift out of it."""
    outline = np.rint(shape.outline).astype(int)
    corner = outline.min(axis=0)
    size = outline.max(axis=0) - corner + 1
    mask = pygame.Surface((size + DUST_DRIFT).tolist(), depth=8)
    pygame.draw.polygon(mask, 1, (outline - corner).tolist())
    fade = np.interp(np.arange(mask.height) / size[1], (0, SHAFT_PEAK, 1), (0, SHAFT_BANDS, 0))
    colours = np.outer(np.linspace(0, 1, SHAFT_BANDS + 1), rgb(shaft.color))
    return banded(pygame.surfarray.array2d(mask) * np.rint(fade), colours), whole(corner)


def _mote(shaft: Shape, random: Random) -> _Speck:
    """Somewhere in the shaft: a random blend of its corners."""
    weights = np.array([random.random() ** 2 for _ in shaft.outline])
    x, y = map(float, weights @ np.array(shaft.outline) / weights.sum())
    return _Speck(x, y, random.uniform(*DUST_SECONDS), random.random())


def _reflection_area(shape: Shape, light: LightSettings) -> pygame.Rect:
    radius = math.ceil(light.radius * REFLECTION_RADIUS)
    middle = whole((shape.centre[0], shape.centre[1] + light.radius * REFLECTION_DROP))
    return pygame.Rect(middle, (0, 0)).inflate(2 * radius, 2 * round(radius * REFLECTION_STRETCH))


def _reflection(shape: Shape, light: LightSettings, ground: Ground) -> Loop | None:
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
    return Loop([(frame, area.topleft) for frame in frames], REFLECTION_RATE)
