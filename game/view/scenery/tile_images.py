"""The surfaces behind a map's tiles, and which frame of each is showing."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import floor
from pathlib import Path

import pygame

from game.content.errors import ContentError, Problem
from game.content.level import Point
from game.content.tiled.model import UNTINTED, ImageRegion, Tile, Tint

Pixel = tuple[int, int]
FrameEnds = tuple[int, ...]
"""The millisecond at which each frame of an animation ends."""


def timing(tile: Tile) -> FrameEnds:
    return tuple(accumulate(frame.milliseconds for frame in tile.frames))


def frame_at(ends: FrameEnds, seconds: float) -> int:
    return bisect(ends, int(seconds * 1000) % ends[-1])


def whole(point: Point) -> Pixel:
    """Halves go up, as in Tiled; `round` would send neighbouring tiles different ways."""
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


class TileImages:
    """Loads each image file once, and cuts each tile from it when it is first wanted."""

    def __init__(self) -> None:
        self._files: dict[Path, pygame.Surface] = {}
        self._frames: dict[tuple[Tile, Tint], list[pygame.Surface]] = {}

    def load(self, images: Iterable[ImageRegion]) -> None:
        """So that a damaged image is reported when the level loads, and not when it scrolls into view."""
        for picture in images:
            self._part(picture)

    def frames(self, tile: Tile, tint: Tint) -> Sequence[pygame.Surface]:
        if (tile, tint) not in self._frames:
            self._frames[tile, tint] = [self.cut(frame.picture, tint) for frame in tile.frames]
        return self._frames[tile, tint]

    def cut(self, picture: ImageRegion, tint: Tint = UNTINTED) -> pygame.Surface:
        image = self._part(picture).convert_alpha()
        if picture.flip.diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if picture.flip.horizontal or picture.flip.vertical:
            image = pygame.transform.flip(image, picture.flip.horizontal, picture.flip.vertical)
        if picture.size != image.size:
            image = pygame.transform.scale(image, picture.size)
        if picture.degrees:
            image = pygame.transform.rotate(image, -picture.degrees)
        if tint != UNTINTED:
            image.fill([round(255 * factor) for factor in tint], special_flags=pygame.BLEND_RGBA_MULT)
        return image

    def _part(self, picture: ImageRegion) -> pygame.Surface:
        try:
            if picture.file not in self._files:
                self._files[picture.file] = pygame.image.load(picture.file)
            part = self._files[picture.file].subsurface(picture.box)
            if picture.transparent:
                part = part.convert_alpha()
                pygame.PixelArray(part).replace(pygame.Color("#" + picture.transparent.lstrip("#")), 0)
        except (pygame.error, OSError, ValueError, TypeError) as error:
            message = f"is unreadable, or is not the size that its tileset says ({error})"
            raise ContentError([Problem(str(picture.file), None, "image", message)]) from error
        return part
