"""The temple's sheet of tiles. Maps store tile numbers, so add to the sheet but never move what is on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import write_indexed_png
from tools.scenery import floors, ledges, walls
from tools.scenery.painting import TILE_HEIGHT, TILE_WIDTH
from tools.scenery.tsx import Marker, TilesetFile

COLUMNS, ROWS = 24, 29
WATER_MILLISECONDS = 150

_CELL = (0, 0, TILE_WIDTH, TILE_HEIGHT)
SOLID, LOW = Marker("wall", _CELL, {}), Marker("wall", _CELL, {"low": True})


class Stamp(NamedTuple):
    """A picture of several tiles, whose top left is at `column` and `row` of the sheet."""

    column: int
    row: int
    rgba: Array
    wall: Marker | None = None

    def tile_numbers(self) -> list[int]:
        rows, columns = len(self.rgba) // TILE_HEIGHT, self.rgba.shape[1] // TILE_WIDTH
        return [
            (self.row + row) * COLUMNS + self.column + column for row, column in np.ndindex(rows, columns)
        ]


def _still_stamps() -> list[Stamp]:
    return [
        Stamp(0, 0, floors.flagstones()),
        Stamp(12, 0, floors.seal()),
        Stamp(0, 10, walls.face(), SOLID),
        Stamp(12, 10, walls.gate()),
        Stamp(16, 10, walls.corner()),
        *(Stamp(17 + 3 * variant, 10, walls.ivy(variant)) for variant in range(2)),
        Stamp(17, 15, walls.contact_shadows()),
        *(Stamp(19 + variant, 15, floors.lilies(variant)) for variant in range(3)),
        *(Stamp(3 * variant, 16, floors.moss(variant)) for variant in range(4)),
        Stamp(0, 18, ledges.terrace(), LOW),
        Stamp(6, 18, ledges.shore()),
        Stamp(12, 18, ledges.wall_top(), SOLID),
    ]


def _water_stamps() -> list[Stamp]:
    return [
        Stamp(4 * index % COLUMNS, 21 + 4 * (4 * index // COLUMNS), frame)
        for index, frame in enumerate(floors.water())
    ]


def bake_tiles(folder: Path) -> None:
    still, water = _still_stamps(), _water_stamps()
    write_indexed_png(folder / "tiles.png", _sheet([*still, *water]))
    tileset = TilesetFile("temple", TILE_WIDTH, TILE_HEIGHT, COLUMNS * ROWS, COLUMNS)
    tileset.set_sheet("tiles.png", COLUMNS * TILE_WIDTH, ROWS * TILE_HEIGHT)
    for stamp in still:
        if stamp.wall:
            for number in stamp.tile_numbers():
                tileset.add_tile(number, markers=[stamp.wall])
    for frames in zip(*(stamp.tile_numbers() for stamp in water), strict=True):
        tileset.add_tile(frames[0], "water", markers=[LOW], frames=frames, milliseconds=WATER_MILLISECONDS)
    tileset.write(folder / "tiles.tsx")


def _sheet(stamps: Sequence[Stamp]) -> Array:
    sheet = np.zeros((ROWS * TILE_HEIGHT, COLUMNS * TILE_WIDTH, 4), np.uint8)
    for column, row, rgba, _ in stamps:
        top, left = row * TILE_HEIGHT, column * TILE_WIDTH
        sheet[top : top + len(rgba), left : left + rgba.shape[1]] = rgba
    return sheet
