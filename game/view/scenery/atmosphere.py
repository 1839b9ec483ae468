"""Light in the air and on water. Each speck's place is a function of time, so nothing is simulated."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.content.tiled.classes import HaloSettings, LightSettings, Markers, ShaftSettings
from game.content.tiled.model import Shape
from game.view.scenery.glow import Rgb, add_pool, banded, flicker, nearness, rgb
from game.view.scenery.ground import Ground
from game.view.scenery.pictures import Pixel, whole

HALO_SWELL = 0.07
HALO_IN_FRONT = 0.3  # the rest goes behind the props, or it would wash a flame out

EMBER_COLOURS = ((255, 244, 160), (255, 200, 64), (255, 132, 36), (208, 60, 28))  # as it cools
EMBER_SECONDS, EMBER_RISE, EMBER_SPREAD, EMBER_SWAY = (1.1, 2.3), 58, 14, 4
DUST_COLOUR, DUST_SECONDS, DUST_DRIFT = (70, 92, 100), (5.0, 9.0), (14, 20)
SHAFT_BANDS, SHAFT_PEAK = 8, 0.3  # it is brightest this far down

REFLECTION_DROP, REFLECTION_RADIUS = 0.24, 0.11  # as shares of the light's radius
REFLECTION_STRETCH = 2.4
REFLECTION_FRAMES, REFLECTION_RATE = 12, 9
REFLECTION_BANDS, REFLECTION_STRENGTH, REFLECTION_SWAY = (0.12, 0.3, 0.5), 0.3, 4


class _Speck(NamedTuple):
    x: float
    y: float
    lifetime: float
    head_start: float


class _Sheen(NamedTuple):
    """Something added to the picture at a fixed place."""

    frames: list[pygame.Surface]
    corner: Pixel


class Atmosphere:
    def __init__(self, markers: Markers, ground: Ground) -> None:
        random = Random(0)
        halos, shafts = markers.of(HaloSettings), markers.of(ShaftSettings)
        self._halos_behind = [(shape.centre, halo.radius, rgb(halo.color)) for shape, halo in halos]
        self._halos_in_front = [
            (centre, radius, _scaled(colour, HALO_IN_FRONT)) for centre, radius, colour in self._halos_behind
        ]
        self._embers = [
            _Speck(*shape.centre, random.uniform(*EMBER_SECONDS), random.random())
            for shape, halo in halos
            for _ in range(halo.embers)
        ]
        self._shafts = [_shaft(shape, shaft) for shape, shaft in shafts]
        self._dust = [_mote(shape, random) for shape, shaft in shafts for _ in range(shaft.dust)]
        self._reflections = list(_reflections(markers, ground))

    def draw_behind(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        _add_sheens(canvas, camera, self._reflections, int(seconds * REFLECTION_RATE))
        _add_halos(canvas, camera, seconds, self._halos_behind)

    def draw_in_front(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        left, top = camera
        _add_sheens(canvas, camera, self._shafts, 0)
        _add_halos(canvas, camera, seconds, self._halos_in_front)
        for x, y, lifetime, head_start in self._embers:
            flight, age = divmod(seconds / lifetime + head_start, 1)
            heading = (flight + head_start) * 12.9  # scatters one flight from the next
            x += (math.sin(heading) * EMBER_SPREAD + math.sin(heading + age * math.tau) * EMBER_SWAY) * age
            spot = round(x) - left, round(y - age * EMBER_RISE) - top
            canvas.set_at(spot, EMBER_COLOURS[int(age * len(EMBER_COLOURS))])
        for x, y, lifetime, head_start in self._dust:
            age = (seconds / lifetime + head_start) % 1
            spot = round(x + age * DUST_DRIFT[0]) - left, round(y + age * DUST_DRIFT[1]) - top
            if 0 <= spot[0] < canvas.width and 0 <= spot[1] < canvas.height:
                glint = pygame.Color(_scaled(DUST_COLOUR, math.sin(age * math.pi)))
                canvas.set_at(spot, canvas.get_at(spot) + glint)


def _scaled(colour: Rgb, factor: float) -> Rgb:
    return int(colour[0] * factor), int(colour[1] * factor), int(colour[2] * factor)


def _add_halos(
    canvas: pygame.Surface, camera: Pixel, seconds: float, halos: list[tuple[tuple[float, float], float, Rgb]]
) -> None:
    for (x, y), radius, colour in halos:
        swollen = radius * (1 + HALO_SWELL * flicker(seconds, x, y))
        add_pool(canvas, round(x) - camera[0], round(y) - camera[1], swollen, colour)


def _add_sheens(canvas: pygame.Surface, camera: Pixel, sheens: list[_Sheen], step: int) -> None:
    blits = [(frames[step % len(frames)], (x - camera[0], y - camera[1])) for frames, (x, y) in sheens]
    canvas.fblits(blits, pygame.BLEND_RGB_ADD)


def _shaft(shape: Shape, shaft: ShaftSettings) -> _Sheen:
    outline = np.rint(shape.outline).astype(int)
    corner = outline.min(axis=0)
    mask = pygame.Surface((outline.max(axis=0) - corner + 1).tolist(), depth=8)
    pygame.draw.polygon(mask, 1, (outline - corner).tolist())
    fade = np.interp(np.linspace(0, 1, mask.height), (0, SHAFT_PEAK, 1), (0, SHAFT_BANDS, 0))
    colours = np.outer(np.linspace(0, 1, SHAFT_BANDS + 1), rgb(shaft.color))
    return _Sheen([banded(pygame.surfarray.array2d(mask) * np.rint(fade), colours)], whole(corner))


def _mote(shaft: Shape, random: Random) -> _Speck:
    """Somewhere in the shaft: a random blend of its corners."""
    weights = np.array([random.random() ** 2 for _ in shaft.outline])
    x, y = map(float, weights @ np.array(shaft.outline) / weights.sum())
    return _Speck(x, y, random.uniform(*DUST_SECONDS), random.random())


def _reflections(markers: Markers, ground: Ground) -> Iterator[_Sheen]:
    """Each fire's broken image in any water below it."""
    for shape, light in markers.of(LightSettings):
        if not light.fire:
            continue
        shine = nearness(math.ceil(light.radius * REFLECTION_RADIUS), REFLECTION_STRETCH)
        area = pygame.Rect((0, 0), shine.shape)
        area.center = whole((shape.centre[0], shape.centre[1] + light.radius * REFLECTION_DROP))
        water = ground.open_water(area)
        if not water.count():
            continue
        wet = pygame.surfarray.array_red(water.to_surface()) > 0
        colours = np.outer(range(len(REFLECTION_BANDS) + 1), rgb(light.color)) * REFLECTION_STRENGTH
        columns, rows = np.arange(area.width)[:, None], np.arange(area.height)
        swell, sway = np.random.default_rng(0).uniform(0, math.tau, (2, area.height))
        frames = []
        for turn in np.linspace(0, math.tau, REFLECTION_FRAMES, endpoint=False):
            swayed = (columns + REFLECTION_SWAY * np.sin(sway + turn)).astype(int).clip(0, area.width - 1)
            rippled = shine[swayed, rows] * (1 + np.sin(swell + turn)) / 2
            frames.append(banded(np.digitize(rippled, REFLECTION_BANDS) * wet, colours))
        yield _Sheen(frames, area.topleft)
