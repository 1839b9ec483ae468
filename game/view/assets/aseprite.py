"""Reads the JSON that Aseprite's Export Sprite Sheet writes, as a hash or as an array."""

import re
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal, get_args

import pygame
from msgspec import Meta, Struct

from game.view.assets.images import SourceFiles, error_in
from game.view.assets.sheet_settings import MAX_FRAMES, Clips, Facing, Index, Side, SourceFrame

_Pixels = Annotated[int, Meta(ge=0, le=100_000)]
_FACINGS: dict[str, Facing] = {facing: facing for facing in get_args(Facing)}
_FACINGS |= {"east": "right", "south": "down", "west": "left", "north": "up", "side": "right"}
_ENDS_IN_A_DIRECTION = "hit", "strafe", "roll", "sweep"  # the game's own clips, such as hit_left


class _Point(Struct):
    x: _Pixels
    y: _Pixels


class _Box(_Point):
    w: _Pixels
    h: _Pixels


class _Size(Struct):
    w: Side
    h: Side


class _Frame(Struct, rename="camel"):
    frame: _Box
    sprite_source_size: _Point
    source_size: _Size
    rotated: bool = False
    duration: Annotated[int, Meta(ge=1, le=65_535)] = 100


class _Tag(Struct, rename={"first": "from", "last": "to"}):
    name: str
    first: Index
    last: Index
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"


class _Meta(Struct, rename="camel"):
    image: str = ""
    frame_tags: Annotated[list[_Tag], Meta(max_length=256)] = []


class Export(Struct):
    """The parts of the file that the game uses."""

    frames: dict[str, _Frame] | list[_Frame]
    meta: _Meta


def cut_export(file: Path, export: Export, image: Path | None, files: SourceFiles) -> Clips:
    """Each tag is a clip, or one facing of a clip. `image` is the PNG with the file's own name, if any."""
    # Aseprite records the image's path on the artist's computer.
    named = PureWindowsPath(export.meta.image).name or f"{file.stem}.png"
    sheet = files.image(image or files.linked(file, named))
    written = list(export.frames.values()) if isinstance(export.frames, dict) else export.frames
    if not 0 < len(written) <= MAX_FRAMES:
        raise error_in(file, f"has {len(written):,} frames; it needs from 1 to {MAX_FRAMES:,}")
    frames = [_frame(file, f"frames.{index}", each, sheet) for index, each in enumerate(written)]
    clips: Clips = {}
    for tag in export.meta.frame_tags or [_Tag("idle", 0, len(frames) - 1)]:
        if not tag.first <= tag.last < len(frames):
            message = (
                f"{tag.name!r} has frames {tag.first} to {tag.last}, and the file 0 to {len(frames) - 1}"
            )
            raise error_in(file, message, "meta.frameTags")
        played = frames[tag.first : tag.last + 1][:: -1 if tag.direction.endswith("reverse") else 1]
        if tag.direction.startswith("pingpong"):
            played += played[-2:0:-1]
        name, facing = _clip_and_facing(tag.name, export.meta.frame_tags)
        clips.setdefault(name, {})[facing] = played
    return clips


def _frame(file: Path, key: str, written: _Frame, sheet: pygame.Surface) -> SourceFrame:
    box, offset, size = written.frame, written.sprite_source_size, written.source_size
    if written.rotated:
        raise error_in(file, "is rotated in the image; export it without rotation", key)
    if box.x + box.w > sheet.width or box.y + box.h > sheet.height:
        message = f"lies outside the image, which is {sheet.width} × {sheet.height}; export both files again"
        raise error_in(file, message, key)
    return SourceFrame(
        sheet, (box.x, box.y, box.w, box.h), (offset.x, offset.y), (size.w, size.h), written.duration
    )


def _clip_and_facing(tag: str, tags: list[_Tag]) -> tuple[str, Facing]:
    """`Walk Down` is the clip `walk`, facing down. `hit_left` is a clip, unless there is a `hit_down`."""
    *words, last = _words(tag)
    clip = "_".join(words)
    faces_down = any(_words(each.name) in ([*words, "down"], [*words, "south"]) for each in tags)
    if last in _FACINGS and (clip not in _ENDS_IN_A_DIRECTION or faces_down):
        return clip or "idle", _FACINGS[last]
    return "_".join([*words, last]), "right"


def _words(tag: str) -> list[str]:
    return re.split(r"[ _-]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tag).strip().lower())
