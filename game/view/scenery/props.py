"""Tile objects, which stand among the fighters. They never move, so each is lit once, pixel by pixel."""

from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from msgspec.structs import replace

from game.content.level import Point
from game.content.tiled.classes import MapObjects, PropSettings
from game.content.tiled.model import ImageRegion, Layer, Tile, TileInstance, Tint
from game.content.units import Y_SCALE
from game.view.colours import run_length_encoded
from game.view.scenery.chunks import LazyObjects
from game.view.scenery.glow import Array
from game.view.scenery.lighting import NEUTRAL, Lighting
from game.view.scenery.tile_images import FrameEnds, Pixel, TileImages, frame_at, timing, whole

# How much of the ground's light a prop takes evenly, on top of a floor that keeps it from going black.
EVEN_LIGHT, MIN_LIGHT = 0.5, (0.24, 0.25, 0.32)
EVEN_COLOUR = 0.5  # how much of that light's colour it takes
LAMP_HEIGHT, LAMP_FORWARD = 34, 14  # a lamp counts as nearer the viewer than it is, to light what is seen
LAMP_REACH, LAMP_BANDS = 1.1, 7

TALL = 44  # pixels; anything lower cannot hide a fighter
FIGHTER_HALF_WIDTH = 10
FADE_DISTANCE = 12  # pixels that a fighter walks while the prop fades
FADED_ALPHA = 120
FADE_ROWS, SOLID_ROWS = 8, 3  # the bottom stays solid, to show where the prop stands


Sorted = tuple[float, pygame.Surface, Pixel]
"""A blit after its depth, like a `SortedSprite`, but quicker to make by the hundred."""


class SortedSprite(NamedTuple):
    """`depth` is the world y of the prop's foot, and `position` its top left on the canvas."""

    depth: float
    image: pygame.Surface
    position: Pixel


class _Prop(NamedTuple):
    depth: float
    corner: Pixel
    frames: list[pygame.Surface]
    timing: FrameEnds
    head_start: float
    cover: pygame.Rect | None  # where a fighter's feet are when this hides it


class Props:
    """A map's tile objects, each lit when it first nears the view."""

    def __init__(self, markers: MapObjects, images: TileImages, lighting: Lighting) -> None:
        def lit(layer: Layer, placed: TileInstance, settings: PropSettings) -> _Prop:
            frames = _lit_frames(placed, layer.style.tint, settings, images, lighting)
            return _prop(placed, frames, _drawn(*images.frames(placed.tile, layer.style.tint)))

        props = sorted(markers.props, key=lambda prop: prop[1].foot[1])
        self._props = LazyObjects(
            (pygame.Rect(whole(placed.top_left), placed.tile.size), partial(lit, layer, placed, settings))
            for layer, placed, settings in props
        )
        for tile, settings in {(placed.tile, settings) for _, placed, settings in props}:
            images.load(frame.picture for frame in tile.frames)
            images.load([_normal_map(tile, settings)] if settings.normals else [])

    def in_view(self, view: pygame.Rect, seconds: float, fighters: Iterable[Point]) -> list[Sorted]:
        feet = [pygame.Rect(x, y * Y_SCALE, 1, 1) for x, y in fighters]
        (left, top) = view.topleft
        sprites = []
        for depth, (x, y), frames, ends, head_start, cover in self._props.within(view):
            image = frames[frame_at(ends, seconds + head_start) if len(frames) > 1 else 0]
            if cover and (hidden := cover.collidelistall(feet)):
                image = _faded(
                    image, min(max(_depth_within(cover, feet[at]) for at in hidden), FADE_DISTANCE)
                )
            sprites.append((depth, image, (x - left, y - top)))
        return sprites


def _normal_map(tile: Tile, settings: PropSettings) -> ImageRegion:
    return replace(tile.frames[0].picture, file=Path(settings.normals), transparent=None)


@lru_cache(64)
def _drawn(*frames: pygame.Surface) -> pygame.Rect:
    first, *rest = (frame.get_bounding_rect() for frame in frames)
    return first.unionall(rest)


def _prop(placed: TileInstance, frames: list[pygame.Surface], drawn: pygame.Rect) -> _Prop:
    x, y = placed.foot
    rect = drawn.move(whole(placed.top_left))
    cover = pygame.Rect(rect.x, rect.y, rect.width, y - rect.y).inflate(2 * FIGHTER_HALF_WIDTH, 0)
    head_start = (0.37 * x + 0.11 * y) % 1  # so that no two flames dance alike
    cropped = [run_length_encoded(frame.subsurface(drawn).copy()) for frame in frames]
    return _Prop(
        y / Y_SCALE,
        rect.topleft,
        cropped,
        timing(placed.tile),
        head_start,
        cover if cover.height > TALL else None,
    )


def _lit_frames(
    placed: TileInstance, tint: Tint, settings: PropSettings, images: TileImages, lighting: Lighting
) -> list[pygame.Surface]:
    ground = lighting.unshaded(placed.foot)
    frames = [frame.copy() for frame in images.frames(placed.tile, tint)]
    gain = pygame.Surface(frames[0].size)
    if settings.normals:
        picture = _normal_map(placed.tile, settings)
        normal_map = images.cut(picture)
        lit = pygame.surfarray.array_alpha(normal_map) > 0
        normals = pygame.surfarray.array3d(normal_map)[lit] / 127.5 - 1
        normals[:, 0] *= -1 if picture.flip.horizontal else 1
        even = MIN_LIGHT + EVEN_LIGHT * (ground.min() + EVEN_COLOUR * (ground.clip(0, 1) - ground.min()))
        light = (even + _lamplight(placed, np.argwhere(lit), normals, lighting)) * settings.brightness
        # Where the normal map is clear, the prop shines by itself.
        gain.fill((NEUTRAL,) * 3)
        pygame.surfarray.pixels3d(gain)[lit] = (light * NEUTRAL).clip(0, 255)
    else:
        gain.fill((ground * settings.brightness * NEUTRAL).clip(0, 255).astype(int).tolist())
    for frame in frames:
        frame.blit(gain, special_flags=pygame.BLEND_RGB_MULT)
        frame.blit(frame.copy(), special_flags=pygame.BLEND_RGB_ADD)
    return frames


def _lamplight(placed: TileInstance, pixels: Array, normals: Array, lighting: Lighting) -> Array:
    """Treats the prop as a flat card on its foot. Axes are right, away from the viewer, and up."""
    across, down = (pixels + placed.top_left).T
    depth = placed.foot[1]
    points = np.column_stack([across, np.full(len(down), -depth / Y_SCALE), depth - down])
    light = np.zeros((len(pixels), 3))
    for (x, y), colour, settings in lighting.lamps_near(pygame.Rect(placed.top_left, placed.tile.size)):
        reach = settings.radius * LAMP_REACH
        if settings.soft:
            continue
        to_lamp = (x, -y / Y_SCALE - LAMP_FORWARD, LAMP_HEIGHT) - points
        distance = np.sqrt(np.einsum("ij,ij->i", to_lamp, to_lamp)) + 1
        facing = (np.einsum("ij,ij->i", to_lamp, normals) / distance).clip(0)
        strength = (1 - distance / reach).clip(0) ** 2 * facing
        light += np.outer(np.rint(strength * LAMP_BANDS) / LAMP_BANDS, colour)
    return light


def _depth_within(cover: pygame.Rect, foot: pygame.Rect) -> int:
    return min(foot.x - cover.left, cover.right - foot.x, foot.y - cover.top, cover.bottom - foot.y)


@lru_cache(16)
def _faded(image: pygame.Surface, depth: int) -> pygame.Surface:
    veil = pygame.Surface((1, FADE_ROWS), pygame.SRCALPHA)
    veil.fill("white")
    alpha = round(pygame.math.lerp(255, FADED_ALPHA, depth / FADE_DISTANCE))
    veil.fill((255, 255, 255, alpha), (0, 0, 1, FADE_ROWS - SOLID_ROWS))
    faded = pygame.transform.smoothscale(veil, image.size)
    faded.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return faded
