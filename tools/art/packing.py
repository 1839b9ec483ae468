"""Packs frames into an indexed PNG, and writes the manifest that `game.view.atlas` reads."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image

from game.view.atlas import Animation, Cell, Manifest
from tools.art.geometry import Array

MAX_COLOURS = 256


class Frame(NamedTuple):
    rgba: Array
    origin: tuple[int, int]


@dataclass(frozen=True)
class Clip:
    """An animation to pack: for each phase, the frames of each facing."""

    phases: Mapping[str, Sequence[Sequence[Frame]]]
    stride: float | None = None


def write_atlas(manifest_path: Path, clips: Mapping[str, Clip], facings: int = 1) -> None:
    """Writes NAME.json and NAME.png. Frames are trimmed, and identical ones are stored once."""
    shelves = _Shelves(
        [frame for clip in clips.values() for rows in clip.phases.values() for row in rows for frame in row]
    )
    animations = {
        name: Animation(
            {phase: [list(map(shelves.cell, row)) for row in rows] for phase, rows in clip.phases.items()},
            clip.stride,
        )
        for name, clip in clips.items()
    }
    write_indexed_png(manifest_path.with_suffix(".png"), shelves.image)
    manifest_path.write_bytes(msgspec.json.encode(Manifest(facings, animations)) + b"\n")


def write_indexed_png(path: Path, rgba: Array) -> None:
    """Saves the exact colours, alpha included, at a byte a pixel."""
    packed = np.ascontiguousarray(rgba, np.uint8).view("<u4")[..., 0] * (rgba[..., 3] > 0)
    colours = np.unique(packed)
    if len(colours) > MAX_COLOURS:
        raise ValueError(f"{path}: {len(colours)} colours, but an indexed image holds {MAX_COLOURS}")
    image = Image.fromarray(np.searchsorted(colours, packed).astype(np.uint8))
    image.putpalette(colours.astype("<u4").tobytes(), "RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def _trim(frame: Frame) -> Frame:
    left, top, right, bottom = Image.fromarray(frame.rgba[..., 3]).getbbox() or (0, 0, 1, 1)
    return Frame(
        frame.rgba[top:bottom, left:right], (int(frame.origin[0]) - left, int(frame.origin[1]) - top)
    )


def _identity(rgba: Array) -> tuple[int, bytes]:
    return len(rgba), rgba.tobytes()


class _Shelves:
    """Pictures laid in rows, tallest first, on a roughly square image."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        pictures = {_identity(rgba): rgba for rgba, _ in map(_trim, frames)}
        area = sum(rgba[..., 0].size for rgba in pictures.values())
        width = max(math.isqrt(area), *(rgba.shape[1] for rgba in pictures.values()))
        self._corners: dict[tuple[int, bytes], tuple[int, int]] = {}
        x = y = bottom = 0
        for key, rgba in sorted(pictures.items(), key=lambda item: -len(item[1])):
            if x + rgba.shape[1] > width:
                x, y = 0, bottom
            self._corners[key] = x, y
            x, bottom = x + rgba.shape[1], max(bottom, y + len(rgba))
        self.image = np.zeros((bottom, width, 4), np.uint8)
        for key, (x, y) in self._corners.items():
            rgba = pictures[key]
            self.image[y : y + rgba.shape[0], x : x + rgba.shape[1]] = rgba

    def cell(self, frame: Frame) -> Cell:
        rgba, origin = _trim(frame)
        return Cell(*self._corners[_identity(rgba)], rgba.shape[1], rgba.shape[0], *origin)
