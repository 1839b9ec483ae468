"""The light map: lamps and props' shadows are baked once, in chunks, and what moves is added each frame."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.content.level import Point
from game.content.tiled.classes import LightSettings, MapObjects, WallSettings
from game.content.tiled.model import Map
from game.content.units import Y_SCALE
from game.view.colours import WHITE, Rgb, scaled
from game.view.scenery.chunks import CHUNK, ChunkCache, LazyObjects
from game.view.scenery.glow import (
    BANDS,
    FLICKER_LEVELS,
    FLICKER_RATE,
    Array,
    Loop,
    banded,
    centred,
    draw_loops,
    flicker_levels,
    light_image,
    pool_of,
    rgb,
)
from game.view.scenery.ground import Ground
from game.view.scenery.tile_images import Pixel, whole

NEUTRAL = 128
"""The light under which a tile has its own colour."""

GLOWING = "glowing"  # the class of a tile that shows its own colours in any light

POOL_SQUASH = 0.68  # rounder than the ground, since a lamp lights the walls too
LAMP_BANDS = 14
LAMP_FALLOFF = 2.2
SOFT_PLATEAU = 0.55  # a soft lamp is at full strength wherever it is this near
RAGGEDNESS = 0.05  # how far the edges of bands wander
RAGGED_GRAIN = 11  # pixels over which they do
FLARE_REACH, FLARE_STRENGTH = 0.63, 0.23  # of a fire's own light: what is added when it burns highest
FLICKER_REACH, FLICKER_DEPTH = 0.45, 0.13  # and the share of the light at its foot that is lost when lowest
LEFT_IN_SHADOW = 0.3
SHADOW_SPREAD = 1.6
SHADOW_TINT = (104, 102, 138)
EDGE_LIGHT = 160  # what the map's edge dims to, out of 255
EDGE_WIDTH = 100  # pixels over which it dims


class Light(NamedTuple):
    """A light on the ground. A `colour` of 128 adds as much as makes a tile its own colour."""

    x: float
    y: float
    radius: float
    colour: Rgb
    steady: bool = False
    """Whether it stays as it is for many frames, so that the ground may be kept lit by it."""


class Shadow(NamedTuple):
    """A blob under something's feet."""

    x: float
    y: float
    radius: float


class Lamp(NamedTuple):
    """A light object of the map. `at` is in map pixels, and a `colour` of 1 is neutral."""

    at: Point
    colour: Array
    settings: LightSettings


class Lighting:
    """How much light reaches each pixel of a map."""

    def __init__(self, tiled: Map, markers: MapObjects, ground: Ground, repeated: pygame.Rect | None) -> None:
        self._ground, self._ambient = ground, rgb(markers.map.ambient)
        self._lamps = [
            Lamp(shape.centre, np.array(rgb(light.color)) / 255 * light.strength, light)
            for shape, light in markers.of(LightSettings)
        ]
        self._pools = [_pool_rect(lamp.at, lamp.settings.radius, POOL_SQUASH) for lamp in self._lamps]
        self._fires = LazyObjects(
            (pool, partial(_fire, lamp))
            for lamp, pool in zip(self._lamps, self._pools, strict=True)
            if lamp.settings.fire
        )
        self._blockers = _blockers(markers)
        self._blocker_rects = [
            pygame.Rect(middle.x, middle.y * Y_SCALE, 1, 1) for middle, _ in self._blockers
        ]
        self._blobs = [
            Shadow(placed.foot[0], placed.foot[1] / Y_SCALE, prop.shadow) for _, placed, prop in markers.props
        ]
        self._blob_rects = [_pool_rect((x, y * Y_SCALE), radius + 1, 1) for x, y, radius in self._blobs]
        self._vignette = pygame.Rect(tiled.bounds) if self._lamps and not repeated else None
        self._baked = ChunkCache(self._bake, repeated)

    def at(self, pixel: Point) -> Rgb:
        """The baked light at a map pixel."""
        chunk, x, y = self._baked.at(int(pixel[0]), int(pixel[1]))
        red, green, blue, _ = chunk.get_at((x, y))
        return red, green, blue

    def lamps_near(self, area: pygame.Rect) -> list[Lamp]:
        return [self._lamps[index] for index in area.collidelistall(self._pools)]

    def unshaded(self, pixel: Point) -> Array:
        """The light that reaches a map pixel if nothing is in the way, where 1 is neutral."""
        light: Array = np.array(self._ambient) / NEUTRAL
        for (x, y), colour, settings in self.lamps_near(pygame.Rect(pixel, (1, 1))):
            near = max(0.0, 1 - math.hypot(pixel[0] - x, (pixel[1] - y) / POOL_SQUASH) / settings.radius)
            light += colour * (min(1, near / SOFT_PLATEAU) if settings.soft else near**LAMP_FALLOFF)
        return light

    def within(self, view: pygame.Rect) -> list[tuple[pygame.Surface, int, int]]:
        """The chunks of baked light in view, with their map pixels. In them, fires are at their brightest."""
        return self._baked.within(view)

    def add_flicker(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        """Dims the lit ground round each fire that is burning low."""
        draw_loops(canvas, view, self._fires.within(view), seconds, pygame.BLEND_RGB_MULT)

    def _bake(self, area: pygame.Rect) -> Iterator[pygame.Surface | None]:
        chunk = pygame.Surface(area.size)
        chunk.fill(self._ambient)
        for index in area.collidelistall(self._pools):
            lamp, pool = self._lamps[index], self._pools[index]
            near = [] if lamp.settings.soft else pool.collidelistall(self._blocker_rects)
            part = pool.clip(area)
            lit = _lamp_light(lamp, part, [self._blockers[each] for each in near])
            chunk.blit(lit, part.move(-area.x, -area.y), special_flags=pygame.BLEND_RGB_ADD)
            yield None
        if self._vignette:
            _dim_edges(chunk, area, self._vignette)
            yield None
        self._ground.showing(GLOWING, area).to_surface(chunk, setcolor=(NEUTRAL,) * 3, unsetcolor=None)
        add_shadows(chunk, area, (self._blobs[at] for at in area.collidelistall(self._blob_rects)))
        flares = [_flare(lamp) for lamp in self.lamps_near(area) if lamp.settings.fire]
        chunk.fblits(light_blits(area, flares), pygame.BLEND_RGB_ADD)
        yield chunk


def _pool_rect(middle: Point, radius: float, squash: float) -> pygame.Rect:
    return pygame.Rect(whole(middle), (0, 0)).inflate(2 * round(radius), 2 * round(radius * squash))


def _flare(lamp: Lamp) -> Light:
    red, green, blue = (lamp.colour * NEUTRAL * FLARE_STRENGTH).clip(0, 255).astype(int).tolist()
    return Light(lamp.at[0], lamp.at[1] / Y_SCALE, lamp.settings.radius * FLARE_REACH, (red, green, blue))


def _fire(lamp: Lamp) -> Loop:
    radius, middle = max(1, round(lamp.settings.radius * FLICKER_REACH)), whole(lamp.at)
    return Loop(
        [centred(_dimming(radius, level), *middle) for level in flicker_levels(*lamp.at)], FLICKER_RATE
    )


@lru_cache(32)
def _dimming(radius: int, level: int) -> pygame.Surface:
    depth = FLICKER_DEPTH * (FLICKER_LEVELS - level) / (2 * FLICKER_LEVELS)
    shades = [scaled(WHITE, 1 - depth * band / BANDS) for band in range(BANDS + 1)]
    return pool_of(radius, POOL_SQUASH, shades) if depth else pygame.Surface((0, 0))


def _blockers(markers: MapObjects) -> list[tuple[Vector2, float]]:
    """The middle and radius, on the ground, of each wall that is marked as casting a shadow."""
    return [
        (
            Vector2(shape.centre[0], shape.centre[1] / Y_SCALE),
            max(x for x, _ in shape.outline) - shape.centre[0],
        )
        for shape, wall in markers.of(WallSettings)
        if wall.casts_shadow
    ]


def _coordinates(area: pygame.Rect) -> tuple[Array, Array]:
    """Of each column and each row, shaped to broadcast as a surface's pixels are."""
    return np.arange(area.left, area.right, dtype=np.float32)[:, None], np.arange(
        area.top, area.bottom, dtype=np.float32
    )


def _lamp_light(lamp: Lamp, area: pygame.Rect, blockers: list[tuple[Vector2, float]]) -> pygame.Surface:
    (xs, ys), (x, y), radius = _coordinates(area), lamp.at, lamp.settings.radius
    near = 1 - np.sqrt(((xs - x) / radius) ** 2 + ((ys - y) / (radius * POOL_SQUASH)) ** 2)
    grain = _grain()
    near += grain.take(range(area.left, area.right), 0, mode="wrap").take(
        range(area.top, area.bottom), 1, mode="wrap"
    )
    strengths = np.linspace(0, 1, LAMP_BANDS + 1) ** (1 if lamp.settings.soft else LAMP_FALLOFF)
    near *= LAMP_BANDS / (SOFT_PLATEAU if lamp.settings.soft else 1)
    bands = near.clip(0, LAMP_BANDS).astype(np.uint8)
    if blockers:  # a second run of bands, after the first, serves the pixels in shadow
        bands += _cast_shadows(lamp, area, blockers) * np.uint8(LAMP_BANDS + 1)
    return banded(bands, np.outer(np.r_[strengths, strengths * LEFT_IN_SHADOW], lamp.colour * NEUTRAL))


@cache
def _grain() -> Array:
    """Smooth noise that wraps round, by which the edges of bands wander."""
    knots = np.random.default_rng(0).integers(
        256, size=(CHUNK[0] // RAGGED_GRAIN, 2 * CHUNK[1] // RAGGED_GRAIN, 3)
    )
    tiled = pygame.surfarray.make_surface(np.tile(knots, (2, 2, 1)))
    smooth = pygame.transform.smoothscale(tiled, (2 * CHUNK[0], 2 * CHUNK[1]))
    grain: Array = pygame.surfarray.pixels_red(smooth)[: CHUNK[0], : CHUNK[1]] * np.float32(RAGGEDNESS / 255)
    return grain


def _cast_shadows(lamp: Lamp, area: pygame.Rect, blockers: list[tuple[Vector2, float]]) -> Array:
    mask = pygame.Surface(area.size, depth=8)
    source, reach = Vector2(lamp.at[0], lamp.at[1] / Y_SCALE), lamp.settings.radius / Y_SCALE
    left, top = Vector2(whole(lamp.at)) - area.topleft
    for middle, radius in blockers:
        near = middle - source
        if radius < near.length() < reach:
            away = near.normalize()
            side, far = away.rotate(90) * radius, near + away * reach
            corners = near + side, far + side * SHADOW_SPREAD, far - side * SHADOW_SPREAD, near - side
            pygame.draw.polygon(mask, 1, [(left + round(x), top + round(y * Y_SCALE)) for x, y in corners])
    return pygame.surfarray.pixels2d(mask)


def _dim_edges(chunk: pygame.Surface, area: pygame.Rect, bounds: pygame.Rect) -> None:
    """A vignette, which keeps the eye on the fight and hides where the map ends."""
    xs, ys = _coordinates(area)
    across = (np.minimum(xs - bounds.left, bounds.right - xs) / EDGE_WIDTH).clip(0, 1)
    down = (np.minimum(ys - bounds.top, bounds.bottom - ys) / EDGE_WIDTH).clip(0, 1)
    shades = np.outer(np.linspace(EDGE_LIGHT, 255, LAMP_BANDS + 1), (1, 1, 1))
    chunk.blit(banded(np.rint(across * down * LAMP_BANDS), shades), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(64)
def _blob(radius: int) -> pygame.Surface:
    blob = pygame.Surface((2 * radius, 2 * round(radius * Y_SCALE)))
    blob.fill("white")
    pygame.draw.ellipse(blob, SHADOW_TINT, blob.get_rect())
    return blob


def light_area(light: Light) -> pygame.Rect:
    """The map pixels that it reaches."""
    x, y, radius, colour, _ = light
    return light_image(radius, colour, POOL_SQUASH).get_rect(center=(round(x), round(y * Y_SCALE)))


def light_blits(area: pygame.Rect, lights: Iterable[Light]) -> list[tuple[pygame.Surface, Pixel]]:
    """What to add to a light map of this area."""
    left, top = area.topleft
    return [
        centred(light_image(radius, colour, POOL_SQUASH), round(x) - left, round(y * Y_SCALE) - top)
        for x, y, radius, colour, _ in lights
    ]


def add_shadows(target: pygame.Surface, area: pygame.Rect, shadows: Iterable[Shadow]) -> None:
    left, top = area.topleft
    blobs = [
        centred(_blob(max(0, round(radius))), round(x) - left, round(y * Y_SCALE) - top)
        for x, y, radius in shadows
    ]
    target.fblits(blobs, pygame.BLEND_RGB_MULT)
