"""The surfaces behind a map's tiles, and which frame of each is showing."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import floor
from pathlib import Path

import pygame

from game.content.errors import ContentError, Problem
from game.content.level import Point
from game.content.tiled.model import Picture, Tile

Pixel = tuple[int, int]
Timing = tuple[int, ...]
"""The millisecond at which each frame of an animation ends."""


def timing(tile: Tile) -> Timing:
    return tuple(accumulate(frame.milliseconds for frame in tile.frames))


def frame_at(ends: Timing, seconds: float) -> int:
    return bisect(ends, int(seconds * 1000) % ends[-1])


def whole(point: Point) -> Pixel:
    """Halves go up, as in Tiled; `round` would send neighbouring tiles different ways."""
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


class Pictures:
    """Loads each image file once, and cuts each tile from it once."""

    def __init__(self) -> None:
        self._files: dict[Path, pygame.Surface] = {}
        self._frames: dict[tuple[Tile, float], list[pygame.Surface]] = {}

    def frames(self, tile: Tile, opacity: float = 1.0) -> Sequence[pygame.Surface]:
        if (tile, opacity) not in self._frames:
            self._frames[tile, opacity] = [self.cut(frame.picture, opacity) for frame in tile.frames]
        return self._frames[tile, opacity]

    def cut(self, picture: Picture, opacity: float = 1.0) -> pygame.Surface:
        try:
            if picture.file not in self._files:
                self._files[picture.file] = pygame.image.load(picture.file).convert_alpha()
            image = self._files[picture.file].subsurface(picture.box).copy()
            if picture.transparent:
                pygame.PixelArray(image).replace(pygame.Color("#" + picture.transparent.lstrip("#")), 0)
        except (pygame.error, OSError, ValueError) as error:
            message = f"is unreadable, or is not the size that its tileset says ({error})"
            raise ContentError([Problem(str(picture.file), None, "image", message)]) from error
        if picture.flip.diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if picture.flip.horizontal or picture.flip.vertical:
            image = pygame.transform.flip(image, picture.flip.horizontal, picture.flip.vertical)
        if opacity < 1:
            image.fill((255, 255, 255, round(255 * max(opacity, 0))), special_flags=pygame.BLEND_RGBA_MULT)
        return image
