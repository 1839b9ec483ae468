"""An image of many frames, which can be kept compressed, each frame by itself."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import pygame


class Cell(NamedTuple):
    """A frame's rectangle in the image, and its origin: the pixel, within it, that stands on the ground."""

    x: int
    y: int
    width: int
    height: int
    origin_x: int
    origin_y: int


class Sheet:
    """It holds the whole image until `pack`, and compressed frames after that."""

    def __init__(self, image: pygame.Surface) -> None:
        self._image: pygame.Surface | None = image
        self._area, self._sample = image.get_rect(), image.subsurface(0, 0, 1, 1).copy()
        self._packed: dict[Cell, bytes] = {}

    def pack(self, cells: Iterable[Cell]) -> None:
        if image := self._image:
            for cell in cells:
                if cell not in self._packed and (box := self._area.clip(cell[:4])):
                    self._packed[cell] = zlib.compress(image.subsurface(box).copy().get_buffer().raw, 1)
            self._image = None

    def cut(self, cell: Cell) -> pygame.Surface:
        """The image stays at a byte a pixel. Only frames that are shown are widened to what blits fast."""
        frame = pygame.Surface((cell.width, cell.height), pygame.SRCALPHA)
        if image := self._image:
            frame.blit(image, (0, 0), cell[:4])
        elif box := self._area.clip(cell[:4]):
            narrow = pygame.transform.scale(self._sample, box.size)  # for its format and its palette
            narrow.get_buffer().write(zlib.decompress(self._packed[cell]))
            frame.blit(narrow, (box.x - cell.x, box.y - cell.y))
        return frame
