"""Packs frames into an indexed PNG, and writes the manifest that `game.view.atlas` reads."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image

from game.view.atlas import Animation, Manifest
from game.view.sprite_sheet import Cell
from tools.art.geometry import Array

MAX_COLOURS = 256


class Frame(NamedTuple):
    """An RGBA picture, and the pixel in it that stands on the ground."""

    rgba: Array
    origin: tuple[int, int]


@dataclass(frozen=True)
class Clip:
    """An animation to pack: for each phase, the frames of each facing."""

    phases: Mapping[str, Sequence[Sequence[Frame]]]
    stride: float | None = None


def write_atlas(manifest_path: Path, clips: Mapping[str, Clip], facings: int = 1) -> None:
    """Writes NAME.json and NAME.png. Frames are trimmed, and identical ones are stored once."""
    frames = [frame for clip in clips.values() for rows in clip.phases.values() for frame in chain(*rows)]
    sheet = _Sheet(_square_shelves([_trim(frame).rgba for frame in frames]))
    write_indexed_png(manifest_path.with_suffix(".png"), sheet.image)
    write_manifest(
        manifest_path, Manifest(facings, {name: sheet.index(clip) for name, clip in clips.items()})
    )


def write_sheet(path: Path, clip: Clip) -> Animation:
    """Writes one clip with a row for each facing. Like frames side by side compress a fifth better."""
    facings = zip(*clip.phases.values(), strict=True)
    sheet = _Sheet([[_trim(frame).rgba for frame in chain(*phases)] for phases in facings])
    write_indexed_png(path, sheet.image)
    return sheet.index(clip)


def write_manifest(path: Path, manifest: Manifest) -> None:
    path.write_bytes(msgspec.json.encode(manifest) + b"\n")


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


def _square_shelves(pictures: Sequence[Array]) -> list[list[Array]]:
    """Rows, tallest first, that fill a roughly square image."""
    distinct = {_identity(rgba): rgba for rgba in pictures}.values()
    area = sum(rgba[..., 0].size for rgba in distinct)
    room = width = max(math.isqrt(area), *(rgba.shape[1] for rgba in distinct))
    shelves: list[list[Array]] = [[]]
    for rgba in sorted(distinct, key=len, reverse=True):
        if rgba.shape[1] > room:
            shelves.append([])
            room = width
        shelves[-1].append(rgba)
        room -= rgba.shape[1]
    return shelves


class _Sheet:
    """Rows of trimmed pictures on one image. A repeated picture is stored once."""

    def __init__(self, shelves: Sequence[Sequence[Array]]) -> None:
        self._corners: dict[tuple[int, bytes], tuple[int, int]] = {}
        placed = []
        width = height = 0
        for shelf in shelves:
            x, y = 0, height
            for rgba in shelf:
                if _identity(rgba) not in self._corners:
                    self._corners[_identity(rgba)] = x, y
                    placed.append((x, y, rgba))
                    x += rgba.shape[1]
                    width, height = max(width, x), max(height, y + len(rgba))
        self.image = np.zeros((height, width, 4), np.uint8)
        for x, y, rgba in placed:
            self.image[y : y + len(rgba), x : x + rgba.shape[1]] = rgba

    def index(self, clip: Clip) -> Animation:
        phases = {phase: [list(map(self._cell, row)) for row in rows] for phase, rows in clip.phases.items()}
        return Animation(phases, clip.stride)

    def _cell(self, frame: Frame) -> Cell:
        rgba, origin = _trim(frame)
        return Cell(*self._corners[_identity(rgba)], rgba.shape[1], rgba.shape[0], *origin)
