"""The files that commands write. None destroys what was at its path.

An earlier file of the same kind is kept under a numbered name. Any other file is refused.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.content.errors import ContentError
from game.content.paths import ASSETS
from game.files import write_atomically
from game.replay.records import SUFFIX

if TYPE_CHECKING:
    import pygame


class OutputFile(click.Path):
    """Refuses what would fail or do harm now, and not after the work that the file is to hold.

    A file is of this `kind` if its name has the `suffix`, or its bytes begin with the `signature`.
    """

    def __init__(self, kind: str, suffix: str, signature: bytes) -> None:
        super().__init__(dir_okay=False, writable=True)
        self._kind, self._suffix, self._signature = kind, suffix, signature

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if not path.name:
            self.fail("give a file's name.", param, ctx)
        if not path.parent.is_dir():
            self.fail(f"there is no folder {path.parent}.", param, ctx)
        if not (_is_device(path) or os.access(path.parent, os.W_OK)):
            self.fail(f"the folder {path.parent} is not writable.", param, ctx)
        if _holds_data(path) and not self._is_of_this_kind(path):
            self.fail(f"{path} is not {self._kind}, and would be lost; choose another name.", param, ctx)
        if _holds_data(path) and path.resolve().is_relative_to(ASSETS):
            self.fail(f"{path} is among the game's assets; choose another name.", param, ctx)
        return path

    def _is_of_this_kind(self, path: Path) -> bool:
        with path.open("rb") as file:
            return path.suffix.lower() == self._suffix or file.read(len(self._signature)) == self._signature


REPLAY_FILE = OutputFile("a replay", SUFFIX, b"\x1f\x8b")
PNG_FILE = OutputFile("a PNG image", ".png", b"\x89PNG")
HTML_FILE = OutputFile("an HTML page", ".html", b"<!doctype html>")


def refuse_map_image(path: Path, maps: Iterable[Path]) -> None:
    """A map whose image was replaced would be broken, even with a copy kept beside it."""
    if not path.exists():
        return
    from game.content.tiled.document import read_document

    for tmx in maps:
        with suppress(ContentError):  # Whatever loads the map reports its mistakes.
            images = read_document(tmx).children(".//image")
            if any(path.samefile(image.source) for image in images):
                raise click.UsageError(f"{path} is an image that {tmx} uses; choose another name.")


def write_output(path: Path, data: bytes) -> None:
    with keeping_earlier(path):
        write_atomically(path, data)


def write_png(path: Path, picture: "pygame.Surface") -> None:
    import pygame

    pygame.image.save(picture, encoded := BytesIO(), "png")
    write_output(path, encoded.getvalue())


@contextmanager
def keeping_earlier(path: Path | None) -> Iterator[None]:
    """If the block changes the file at `path`, the earlier one is kept beside it, and the user is told.

    The copy is made first, so that it is there even if the process is killed.
    """
    if path is None or not _holds_data(path):
        yield
        return
    earlier = path.read_bytes()
    copy = _numbered_copy(path, earlier)
    try:
        yield
    finally:
        if path.is_file() and path.read_bytes() == earlier:
            copy.unlink(missing_ok=True)
        else:
            click.echo(f"The earlier {path.name} is kept as {copy}.", err=True)


def _numbered_copy(path: Path, data: bytes) -> Path:
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    write_atomically(copy, data)
    return copy


def _holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file()
