"""The TOML file beside a content folder's picture, and the clips that are cut by it."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
import pygame
from msgspec import Meta, Struct

from game.content.errors import ContentError, Problem, unknown
from game.view.assets.images import error_in

MAX_FRAME_SIDE = 1024  # pixels
MAX_FRAMES = 4096  # in one sprite

Facing: TypeAlias = Literal["right", "down", "left", "up"]
Side: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_FRAME_SIDE)]
Index: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_FRAMES)]


class SheetSettings(Struct, frozen=True):
    """Every key is optional. Beside Aseprite's JSON, the first three are not used."""

    size: tuple[Side, Side] | None = None
    """Of one frame. By default frames are square."""
    rows: Annotated[tuple[Facing, ...], Meta(max_length=4)] = ()
    """The way that each row of the image faces. With none, frames run on from row to row."""
    clips: Annotated[dict[str, tuple[Index, Index] | str], Meta(max_length=256)] = {}
    """Each clip's first and last frame, or the name of an image that is all its own."""
    origin: tuple[Index, Index] | None = None
    """The pixel of a frame that stands on the ground."""
    scale: Annotated[int, Meta(ge=1, le=8)] = 1
    stride: Annotated[float, Meta(ge=1, le=10_000)] = 48
    """World units covered by one cycle of a walk."""
    rotate: bool = False
    """Whether an effect that is drawn pointing right is turned to point along its course."""


class SourceFrame(NamedTuple):
    """Where a frame is in an image, and where that part lies in the whole frame if it was trimmed."""

    image: pygame.Surface
    box: tuple[int, int, int, int]
    offset: tuple[int, int]
    size: tuple[int, int]
    milliseconds: int | None = None


Clips: TypeAlias = dict[str, dict[Facing, list[SourceFrame]]]


def parse_settings(file: Path, text: str) -> SheetSettings:
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise error_in(file, f"is not valid TOML: {error}") from None
    problems = []
    for key, value in table.items():
        if message := _mistake(key, value):
            found = re.search(rf"^[\[ \t]*{re.escape(key)}\b", text, re.MULTILINE)
            line = text.count("\n", 0, found.start()) + 1 if found else None
            problems.append(Problem(str(file), line, key, message))
    if problems:
        raise ContentError(problems)
    return msgspec.convert(table, SheetSettings)


def _mistake(key: str, value: object) -> str | None:
    if key not in SheetSettings.__struct_fields__:
        return unknown("key", key, SheetSettings.__struct_fields__)
    try:
        msgspec.convert({key: value}, SheetSettings)
    except msgspec.ValidationError as error:
        return str(error)
    return None
