"""Makes an atlas of the clips that were cut from a content folder's images."""

import math
from bisect import bisect
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import pygame

from game.view.assets.images import MAX_IMAGE_PIXELS, error_in
from game.view.assets.sheet_settings import MAX_FRAME_SIDE, Clips, Facing, SheetSettings, SourceFrame
from game.view.atlas import MAIN_PHASE, Animation, Loaded, Manifest
from game.view.sprite_sheet import Cell

ROTATIONS = 16
MAX_STEPS = 600  # into which a clip's time is divided


class _View(NamedTuple):
    """One frame as it is shown."""

    frame: SourceFrame
    mirrored: bool
    degrees: float


def assemble(file: Path, clips: Clips, settings: SheetSettings, *, stands: bool) -> Loaded:
    """What `stands` is a fighter: its origin is at its feet, and it is mirrored to face the other way."""
    views = {name: _facings(clip, settings, stands=stands) for name, clip in clips.items()}
    distinct = dict.fromkeys(view for rows in views.values() for row in rows for view in row)
    _require_room(file, [view.frame.size for view in distinct], settings)
    standing = next(iter((clips.get("idle") or next(iter(clips.values()))).values()))[0]
    below_feet = standing.size[1] - (_whole(standing).get_bounding_rect().bottom or standing.size[1])
    drawn = {}
    for view in distinct:
        width, height = view.frame.size
        origin = settings.origin or (width // 2, max(height - below_feet, 0) if stands else height // 2)
        if origin[0] > width or origin[1] > height:
            raise error_in(file, f"is outside a frame, which is {width} × {height}", "origin")
        drawn[view] = _draw(view, origin, settings.scale)
    image, cells = _stack(drawn)
    animations = {
        name: Animation(
            {MAIN_PHASE: [[cells[view] for view in _in_equal_steps(row)] for row in rows]},
            settings.stride,
            seconds=sum(view.frame.milliseconds or 0 for view in rows[0]) / 1000 or None,
        )
        for name, rows in views.items()
    }
    return Loaded(Manifest(max(map(len, views.values())), animations), {None: image})


def _require_room(file: Path, sizes: list[tuple[int, int]], settings: SheetSettings) -> None:
    width, height = (max(sides) * settings.scale for sides in zip(*sizes, strict=True))
    if settings.rotate:
        width = height = math.ceil(math.hypot(width, height))
    if max(width, height) > MAX_FRAME_SIDE:
        raise error_in(
            file, f"has frames of {width} × {height} pixels; the most is {MAX_FRAME_SIDE:,} each way"
        )
    if len(sizes) * width * height > MAX_IMAGE_PIXELS:
        message = f"needs {len(sizes):,} frames of {width} × {height}, with every facing"
        raise error_in(file, f"{message}; the most is {MAX_IMAGE_PIXELS:,} pixels in all")


def _facings(
    clip: dict[Facing, list[SourceFrame]], settings: SheetSettings, *, stands: bool
) -> list[list[_View]]:
    """Clockwise from the right."""

    def row(facing: Facing, *, mirrored: bool = False, degrees: float = 0) -> list[_View]:
        return [_View(frame, mirrored, degrees) for frame in clip[facing]]

    first = next(iter(clip))
    if settings.rotate:
        return [row(first, degrees=-360 * turn / ROTATIONS) for turn in range(ROTATIONS)]
    if len(clip) == 1 and not stands:
        return [row(first)]
    right = row("right") if "right" in clip else row("left", mirrored=True) if "left" in clip else row(first)
    left = row("left") if "left" in clip else row("right", mirrored=True) if "right" in clip else row(first)
    if not clip.keys() & {"down", "up"}:
        return [right, left]
    return [right, row("down") if "down" in clip else right, left, row("up") if "up" in clip else left]


def _in_equal_steps(row: list[_View]) -> list[_View]:
    """An atlas gives frames equal shares of a clip, so a frame that lasts longer is repeated."""
    lengths = [view.frame.milliseconds or 1 for view in row]
    ends = list(accumulate(lengths))
    steps = min(ends[-1] // math.gcd(*lengths), MAX_STEPS)
    return [row[bisect(ends, (step + 0.5) * ends[-1] / steps)] for step in range(steps)]


def _whole(frame: SourceFrame) -> pygame.Surface:
    surface = pygame.Surface(frame.size, pygame.SRCALPHA)
    surface.blit(frame.image, frame.offset, frame.box)
    return surface


def _draw(view: _View, origin: tuple[int, int], scale: int) -> tuple[pygame.Surface, tuple[int, int]]:
    surface = pygame.transform.scale_by(
        pygame.transform.flip(_whole(view.frame), view.mirrored, False), scale
    )
    x, y = origin[0] * scale, origin[1] * scale
    from_centre = (
        pygame.Vector2(surface.width - x if view.mirrored else x, y) - pygame.Vector2(surface.size) / 2
    )
    turned = pygame.transform.rotate(surface, view.degrees)
    moved = pygame.Vector2(turned.size) / 2 + from_centre.rotate(-view.degrees)
    return turned, (round(moved.x), round(moved.y))


def _stack(
    drawn: dict[_View, tuple[pygame.Surface, tuple[int, int]]],
) -> tuple[pygame.Surface, dict[_View, Cell]]:
    sizes = [surface.size for surface, _ in drawn.values()]
    image = pygame.Surface((max(w for w, _ in sizes), sum(h for _, h in sizes)), pygame.SRCALPHA)
    cells, top = {}, 0
    for view, (surface, origin) in drawn.items():
        image.blit(surface, (0, top))
        cells[view] = Cell(0, top, *surface.size, *origin)
        top += surface.height
    return image, cells
