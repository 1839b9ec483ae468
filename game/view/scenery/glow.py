"""Round pools of light, in flat bands as a pixel artist would paint them, and the way fire flickers."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.colours import Rgb, scaled
from game.view.scenery.tile_images import Pixel

Array = NDArray[Any]

BANDS = 10
BANDS_RADIUS = 256  # pixels of the one pool from which all are scaled
FLICKER_RATE = 12  # beats a second
FLICKER_LEVELS, FLICKER_BEATS = 2, 31  # to either side of steady; and before it repeats
OPAQUE = 0xFF000000
RADIUS_STEP = 2  # so that a light which swells needs few surfaces


class Loop(NamedTuple):
    """Pictures that are shown by turns, each with its map pixel."""

    frames: Sequence[tuple[pygame.Surface, Pixel]]
    rate: float
    """Frames a second."""


def draw_loops(
    target: pygame.Surface,
    view: pygame.Rect,
    loops: Iterable[Loop],
    seconds: float,
    blend: int = pygame.BLEND_RGB_ADD,
) -> None:
    left, top = view.topleft
    shown = [frames[int(seconds * rate) % len(frames)] for frames, rate in loops]
    target.fblits([(image, (x - left, y - top)) for image, (x, y) in shown], blend)


def centred(image: pygame.Surface, x: int, y: int) -> tuple[pygame.Surface, Pixel]:
    return image, (x - image.width // 2, y - image.height // 2)


@lru_cache(256)
def rgb(colour: str) -> Rgb:
    """From Tiled's #AARRGGBB or #RRGGBB."""
    red, green, blue = bytes.fromhex(colour[-6:])
    return red, green, blue


def falloff(radius: int, squash: float) -> Array:
    """1 at the middle of an ellipse and 0 from its edge outward, indexed by x then y."""
    half_height = max(1, round(radius * squash))
    across = np.linspace(-1, 1, 2 * radius, dtype=np.float32)[:, None]
    down = np.linspace(-1, 1, 2 * half_height, dtype=np.float32)
    near: Array = (1 - np.sqrt(across**2 + down**2)).clip(0)
    return near


def banded(bands: Array, colours: Array) -> pygame.Surface:
    """A surface in which each band's number is replaced by its colour."""
    indexed = pygame.surfarray.make_surface(bands.astype(np.uint8))
    indexed.set_palette(colours.clip(0, 255).astype(int).tolist())
    return indexed.convert()


@cache
def _round_bands() -> pygame.Surface:
    return pygame.surfarray.make_surface(np.rint(falloff(BANDS_RADIUS, 1) * BANDS).astype(np.uint8))


def pool_of(radius: int, squash: float, colours: Sequence[Sequence[int]]) -> pygame.Surface:
    """An ellipse with a colour for each band, from outside it to its middle."""
    pool = pygame.transform.scale(_round_bands(), (2 * radius, 2 * max(1, round(radius * squash))))
    pool.set_palette(colours)
    return pool.convert()


@lru_cache(64)
def _pool(radius: int, squash: float, colour: Rgb) -> pygame.Surface:
    return pool_of(radius, squash, [scaled(colour, (band / BANDS) ** 2) for band in range(BANDS + 1)])


def light_image(radius: float, colour: Rgb, squash: float) -> pygame.Surface:
    return _pool(max(1, round(radius / RADIUS_STEP)) * RADIUS_STEP, squash, colour)


def add_light(
    target: pygame.Surface, x: float, y: float, radius: float, colour: Rgb, squash: float = 1.0
) -> None:
    if -radius < x < target.width + radius and -radius < y < target.height + radius:
        target.blit(
            *centred(light_image(radius, colour, squash), round(x), round(y)),
            special_flags=pygame.BLEND_RGB_ADD,
        )


def flicker_levels(x: float, y: float) -> list[int]:
    """How a fire at this place burns on each beat. Its halo and its light keep step."""
    return [round(flicker(beat / FLICKER_RATE, x, y) * FLICKER_LEVELS) for beat in range(FLICKER_BEATS)]


def flicker(seconds: float, x: float, y: float) -> float:
    """From -1 to 1. Waves at unrelated rates never seem to repeat, and the place keeps fires out of step."""
    time = seconds + 0.37 * x + 0.11 * y
    return 0.5 * math.sin(time * 7.3) + 0.3 * math.sin(time * 12.9) + 0.2 * math.sin(time * 23.7)
