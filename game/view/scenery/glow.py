"""Round pools of light, in flat bands as a pixel artist would paint them, and the way fire flickers."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.colours import Rgb
from game.view.scenery.tile_images import Pixel

Array = NDArray[Any]

BANDS = 10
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


@lru_cache(24)
def _white_pool(radius: int, squash: float) -> pygame.Surface:
    strengths = np.linspace(0, 1, BANDS + 1) ** 2
    return banded(np.rint(falloff(radius, squash) * BANDS), np.outer(strengths, (255, 255, 255)))


@lru_cache(64)
def _pool(radius: int, squash: float, colour: Rgb) -> pygame.Surface:
    pool = _white_pool(radius, squash).copy()
    pool.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pool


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


def plot(canvas: pygame.Surface, camera: tuple[int, int], x: Array, y: Array, colours: Array) -> None:
    """Sets those pixels of the map that are in view. Colours are 0xRRGGBB, as the canvas holds them."""
    columns, rows = np.floor(x).astype(int) - camera[0], np.floor(y).astype(int) - camera[1]
    # Seen as unsigned, a negative number is too large.
    shown = ((columns.view(np.uint) < canvas.width) & (rows.view(np.uint) < canvas.height)).nonzero()
    pygame.surfarray.pixels2d(canvas)[columns[shown], rows[shown]] = colours[shown] | OPAQUE


def flicker_levels(x: float, y: float) -> list[int]:
    """How a fire at this place burns on each beat. Its halo and its light keep step."""
    return [round(flicker(beat / FLICKER_RATE, x, y) * FLICKER_LEVELS) for beat in range(FLICKER_BEATS)]


def flicker(seconds: float, x: float, y: float) -> float:
    """From -1 to 1. Waves at unrelated rates never seem to repeat, and the place keeps fires out of step."""
    time = seconds + 0.37 * x + 0.11 * y
    return 0.5 * math.sin(time * 7.3) + 0.3 * math.sin(time * 12.9) + 0.2 * math.sin(time * 23.7)
