"""The light map: lamps and props' shadows are baked once, and what moves is added each frame."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.content.level import Point
from game.content.tiled.classes import SQUASH, LightSettings, Markers, WallSettings
from game.content.tiled.model import Map
from game.view.scenery.glow import Array, Rgb, add_pool, banded, flicker, nearness, rgb
from game.view.scenery.pictures import Pixel, whole

NEUTRAL = 128
"""The light under which a tile has its own colour."""

POOL_SQUASH = 0.68  # rounder than the ground, since a lamp lights the walls too
LAMP_BANDS = 14
LAMP_FALLOFF = 2.2
SOFT_PLATEAU = 0.55  # a soft lamp is at full strength wherever it is this near
RAGGEDNESS, RAGGED_GRAIN = 0.05, 11  # how far the edges of bands wander, and over how many pixels
FLICKER_REACH, FLICKER_SWELL, FLICKER_STRENGTH, FLICKER_LEVELS = 0.6, 0.05, 0.16, 2
LEFT_IN_SHADOW = 0.3
SHADOW_SPREAD = 1.6
SHADOW_TINT = (104, 102, 138)
EDGE_LIGHT, EDGE_WIDTH = 160, 100  # the map dims to this, out of 255, over this many pixels


class Light(NamedTuple):
    """A moving light on the ground. A `colour` of 128 adds as much as makes a tile its own colour."""

    x: float
    y: float
    radius: float
    colour: Rgb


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
    def __init__(self, tiled: Map, markers: Markers) -> None:
        self._area = pygame.Rect(tiled.bounds)
        self.lamps = [
            Lamp(shape.centre, np.array(rgb(light.color)) / 255 * light.strength, light)
            for shape, light in markers.of(LightSettings)
        ]
        self._fires = [(lamp, _flicker_colours(lamp)) for lamp in self.lamps if lamp.settings.fire]
        self.baked = pygame.Surface(self._area.size)
        self.baked.fill(rgb(markers.map.ambient))
        blockers = _blockers(markers)
        for lamp in self.lamps:
            pool = _lamp_pool(lamp, [] if lamp.settings.soft else blockers)
            middle = whole(lamp.at) - Vector2(self._area.topleft)
            self.baked.blit(pool, pool.get_rect(center=middle), special_flags=pygame.BLEND_RGB_ADD)
        if not markers.map.endless:
            _dim_edges(self.baked)

    def at(self, pixel: Point) -> Rgb:
        """The baked light at the nearest map pixel."""
        nearest = pygame.Rect(pixel, (1, 1)).clamp(self._area)
        red, green, blue, _ = self.baked.get_at((nearest.x - self._area.x, nearest.y - self._area.y))
        return red, green, blue

    def bake_shadow(self, shadow: Shadow) -> None:
        _add_shadows(self.baked, self._area.topleft, [shadow])

    def add_moving(
        self,
        light: pygame.Surface,
        camera: Pixel,
        seconds: float,
        lights: Iterable[Light],
        shadows: Iterable[Shadow],
    ) -> None:
        left, top = camera
        for lamp, colours in self._fires:
            (x, y), level = lamp.at, round(flicker(seconds, *lamp.at) * FLICKER_LEVELS)
            reach = lamp.settings.radius * FLICKER_REACH * (1 + FLICKER_SWELL * level)
            add_pool(light, round(x) - left, round(y) - top, reach, colours[level], POOL_SQUASH)
        for x, y, radius, colour in lights:
            add_pool(light, round(x) - left, round(y * SQUASH) - top, radius, colour, POOL_SQUASH)
        _add_shadows(light, camera, shadows)


def _flicker_colours(lamp: Lamp) -> dict[int, Rgb]:
    def colour(level: int) -> Rgb:
        strength = NEUTRAL * FLICKER_STRENGTH * (1 + level / (2 * FLICKER_LEVELS))
        red, green, blue = (lamp.colour * strength).astype(int).tolist()
        return red, green, blue

    return {level: colour(level) for level in range(-FLICKER_LEVELS, FLICKER_LEVELS + 1)}


def _blockers(markers: Markers) -> list[tuple[Vector2, float]]:
    """The middle and radius, on the ground, of each wall that is marked as casting a shadow."""
    return [
        (
            Vector2(shape.centre[0], shape.centre[1] / SQUASH),
            max(x for x, _ in shape.outline) - shape.centre[0],
        )
        for shape, wall in markers.of(WallSettings)
        if wall.casts_shadow
    ]


def _lamp_pool(lamp: Lamp, blockers: list[tuple[Vector2, float]]) -> pygame.Surface:
    near = nearness(round(lamp.settings.radius), POOL_SQUASH)
    near += _grain(near.shape, lamp.at) * RAGGEDNESS * (near > 0)
    strengths = np.linspace(0, 1, LAMP_BANDS + 1)
    if lamp.settings.soft:
        near /= SOFT_PLATEAU
    else:
        strengths **= LAMP_FALLOFF
    bands = np.rint(near.clip(0, 1) * LAMP_BANDS).astype(np.uint8)
    # A second run of bands, after the first, serves the pixels in shadow.
    bands += _cast_shadows(lamp, near.shape, blockers) * np.uint8(LAMP_BANDS + 1)
    return banded(bands, np.outer(np.r_[strengths, strengths * LEFT_IN_SHADOW], lamp.colour * NEUTRAL))


def _grain(size: tuple[int, ...], at: Point) -> Array:
    """Smooth noise from -0.5 to 0.5, the same each time for the same place."""
    random = np.random.default_rng([abs(round(coordinate)) for coordinate in at])
    knots = random.integers(256, size=(size[0] // RAGGED_GRAIN + 2, 2 * size[1] // RAGGED_GRAIN + 2, 3))
    smooth = pygame.transform.smoothscale(pygame.surfarray.make_surface(knots), size)
    grain: Array = pygame.surfarray.pixels_red(smooth) / np.float32(255) - 0.5
    return grain


def _cast_shadows(lamp: Lamp, size: tuple[int, ...], blockers: list[tuple[Vector2, float]]) -> Array:
    mask = pygame.Surface(size, depth=8)
    source, reach = Vector2(lamp.at[0], lamp.at[1] / SQUASH), lamp.settings.radius / SQUASH
    for middle, radius in blockers:
        near = middle - source
        if radius < near.length() < reach:
            away = near.normalize()
            side, far = away.rotate(90) * radius, near + away * reach
            corners = near + side, far + side * SHADOW_SPREAD, far - side * SHADOW_SPREAD, near - side
            pygame.draw.polygon(mask, 1, [(size[0] / 2 + x, size[1] / 2 + y * SQUASH) for x, y in corners])
    return pygame.surfarray.array2d(mask).astype(np.uint8)


def _dim_edges(light: pygame.Surface) -> None:
    """A vignette, which keeps the eye on the fight and hides where the map ends."""
    across, down = (
        np.minimum(np.arange(length), np.arange(length)[::-1]).astype(np.float32) / EDGE_WIDTH
        for length in light.size
    )
    inside = np.minimum(across, 1)[:, None] * np.minimum(down, 1)
    shades = np.outer(np.linspace(EDGE_LIGHT, 255, LAMP_BANDS + 1), (1, 1, 1))
    light.blit(banded(np.rint(inside * LAMP_BANDS), shades), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(64)
def _blob(radius: int) -> pygame.Surface:
    blob = pygame.Surface((2 * radius, 2 * round(radius * SQUASH)))
    blob.fill("white")
    pygame.draw.ellipse(blob, SHADOW_TINT, blob.get_rect())
    return blob


def _add_shadows(light: pygame.Surface, camera: Pixel, shadows: Iterable[Shadow]) -> None:
    blobs = []
    for x, y, radius in shadows:
        blob = _blob(max(0, round(radius)))
        corner = round(x) - camera[0] - blob.width // 2, round(y * SQUASH) - camera[1] - blob.height // 2
        blobs.append((blob, corner))
    light.fblits(blobs, pygame.BLEND_RGB_MULT)
