"""Reads the files that a content folder's pictures are made of, within limits."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.content.errors import ContentError, Problem

MAX_SIDE = 16_384  # pixels
MAX_IMAGE_PIXELS = 4096 * 4096
MAX_TOTAL_PIXELS = 64_000_000  # in all the images of one sprite
MAX_TEXT_BYTES = 2_000_000

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PNG_HEADER = struct.Struct(f">{len(_PNG_START)}sII")


def error_in(file: Path, message: str, key: str = "") -> ContentError:
    return ContentError([Problem(str(file), None, key, message)])


class SourceFiles:
    """Reads one picture's files from under `folder`, and remembers which. Raises ContentError."""

    def __init__(self, folder: Path) -> None:
        self.read: set[Path] = set()
        self._folder = folder
        self._images: dict[Path, pygame.Surface] = {}
        self._pixels_left = MAX_TOTAL_PIXELS

    def text(self, file: Path) -> str:
        with self._reading(file):
            if file.stat().st_size > MAX_TEXT_BYTES:
                raise error_in(file, f"is larger than {MAX_TEXT_BYTES:,} bytes")
            return file.read_text(encoding="utf-8-sig")

    def image(self, file: Path) -> pygame.Surface:
        if file not in self._images:
            with self._reading(file):
                self._count_pixels(file)
                self._images[file] = pygame.image.load(file)
        return self._images[file]

    def linked(self, named_in: Path, link: str) -> Path:
        path = Path(link)
        if path.anchor or ".." in path.parts or not link.isprintable():
            raise error_in(named_in, f"names {link!r}, which is not a file under {self._folder.name}")
        return self._folder / path

    def _count_pixels(self, file: Path) -> None:
        """From the header, since a small file can unpack to gigabytes."""
        with file.open("rb") as stream:
            start, width, height = _PNG_HEADER.unpack(stream.read(_PNG_HEADER.size).ljust(_PNG_HEADER.size))
        if start != _PNG_START:
            raise error_in(file, "is not a PNG image; export it as one")
        if max(width, height) > MAX_SIDE or width * height > MAX_IMAGE_PIXELS:
            limit = f"{MAX_SIDE:,} each way and {MAX_IMAGE_PIXELS:,} in all"
            raise error_in(file, f"is {width} × {height} pixels; an image may have {limit}")
        self._pixels_left -= width * height
        if self._pixels_left < 0:
            raise error_in(file, f"takes its sprite's images past {MAX_TOTAL_PIXELS:,} pixels")

    @contextmanager
    def _reading(self, file: Path) -> Iterator[None]:
        self.read.add(file)
        try:
            yield
        except OSError as error:
            raise error_in(file, f"cannot be read: {error.strerror or error}") from None
        except UnicodeDecodeError:
            raise error_in(file, "is not UTF-8 text; save it as UTF-8") from None
        except pygame.error as error:
            raise error_in(file, f"is damaged: {error}") from None
