"""An image of many frames, which can be kept compressed, a shelf of frames at a time."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

import pygame

MAX_UNPACKED = 48  # shelves, of about 100 kB each


class Sheet:
    """It holds the whole image until `pack`, and compressed rows of frames after that."""

    def __init__(self, image: pygame.Surface) -> None:
        self._image: pygame.Surface | None = image
        self._width, self._sample = image.width, image.subsurface(0, 0, 1, 1).copy()
        self._shelves: dict[int, tuple[int, bytes]] = {}

    def pack(self, frames: Iterable[tuple[int, int]]) -> None:
        """`frames` has the top and the height of each."""
        if image := self._image:
            # Sorted, so that the tallest frame of each shelf has the last word.
            pixels, pitch, heights = image.get_buffer().raw, image.get_pitch(), dict(sorted(frames))
            for top, height in heights.items():
                self._shelves[top] = height, zlib.compress(pixels[top * pitch : (top + height) * pitch], 1)
            self._image = None

    def holding(self, top: int) -> tuple[pygame.Surface, int]:
        """An image with the frames that begin at this row, and the row at which they begin in it."""
        return (image, top) if (image := self._image) else (_unpacked(self, top), 0)

    def unpack(self, top: int) -> pygame.Surface:
        height, packed = self._shelves[top]
        shelf = pygame.transform.scale(self._sample, (self._width, height))  # for its format and its palette
        shelf.get_buffer().write(zlib.decompress(packed))
        return shelf


_unpacked = lru_cache(MAX_UNPACKED)(Sheet.unpack)
