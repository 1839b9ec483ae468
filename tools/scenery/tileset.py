"""A theme's sheet of tiles. All themes share one layout.

Maps store tile numbers, so add to the sheet but never move what is on it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import write_indexed_png
from tools.scenery import floors, ground_decals, ledges, walls
from tools.scenery.painting import TILE_HEIGHT, TILE_WIDTH, recoloured
from tools.scenery.themes import Theme
from tools.scenery.tsx import Corners, Marker, TilesetFile

COLUMNS = 24
LOOP_MILLISECONDS = 1800

_CELL = (0, 0, TILE_WIDTH, TILE_HEIGHT)
SOLID, LOW = Marker("wall", _CELL, {}), Marker("wall", _CELL, {"low": True})


class Stamp(NamedTuple):
    """A picture of several tiles, whose top left is at `column` and `row` of the sheet."""

    column: int
    row: int
    rgba: Array
    wall: Marker | None = None
    kind: str = ""
    later_frames: Sequence["Stamp"] = ()
    terrain: tuple[str, Sequence[Corners]] | None = None

    def tile_numbers(self) -> list[int]:
        rows, columns = len(self.rgba) // TILE_HEIGHT, self.rgba.shape[1] // TILE_WIDTH
        return [
            (self.row + row) * COLUMNS + self.column + column for row, column in np.ndindex(rows, columns)
        ]


def _stamps(theme: Theme) -> list[Stamp]:
    liquid, *flowing = _in_rows(21, floors.lava() if theme.molten else floors.water())
    shore, *lapping = ledges.shore()
    return [
        Stamp(0, 0, floors.flagstones()),
        Stamp(12, 0, theme.seal()),
        Stamp(0, 10, walls.face(), SOLID),
        Stamp(12, 10, walls.gate()),
        Stamp(16, 10, walls.corner()),
        *(Stamp(17 + 3 * variant, 10, walls.ivy(variant)) for variant in range(2)),
        Stamp(17, 15, walls.contact_shadows()),
        *(Stamp(19 + variant, 15, floors.lilies(variant)) for variant in range(3)),
        *(Stamp(3 * variant, 16, floors.moss(variant)) for variant in range(4)),
        Stamp(0, 18, ledges.terrace(), LOW, terrain=("terrace", ledges.corners())),
        Stamp(6, 18, shore, later_frames=_in_rows(39, lapping), terrain=("shore", ledges.corners())),
        Stamp(12, 18, ledges.wall_top(), SOLID, terrain=("wall top", ledges.corners())),
        liquid._replace(wall=LOW, kind="glowing" if theme.molten else "water", later_frames=flowing),
        Stamp(0, 29, theme.paving()),
        Stamp(12, 29, theme.facade(), SOLID),
        Stamp(
            12,
            35,
            ground_decals.tile_set(theme.cover),
            terrain=(theme.cover.__name__, ground_decals.corners()),
        ),
        Stamp(0, 45, walls.side(), SOLID),
        Stamp(1, 45, walls.inner_corner()),
        Stamp(2, 45, walls.outer_corner()),
        *([Stamp(0, 51, theme.sky(), SOLID, "glowing")] if theme.sky else []),
        *(_more_lava(variant) for variant in (1, 2) if theme.molten),
    ]


def _more_lava(variant: int) -> Stamp:
    first, *flowing = _in_rows(50 + 8 * variant, floors.lava(variant))
    return first._replace(wall=LOW, kind="glowing", later_frames=flowing)


def _in_rows(top: int, frames: Sequence[Array]) -> list[Stamp]:
    rows, columns = len(frames[0]) // TILE_HEIGHT, frames[0].shape[1] // TILE_WIDTH
    return [
        Stamp(columns * index % COLUMNS, top + rows * (columns * index // COLUMNS), frame)
        for index, frame in enumerate(frames)
    ]


def bake_tiles(theme: Theme, folder: Path) -> None:
    stamps = _stamps(theme)
    sheet = _sheet([frame for stamp in stamps for frame in (stamp, *stamp.later_frames)])
    write_indexed_png(folder / "tiles.png", recoloured(sheet, theme.swaps))
    tileset = TilesetFile(theme.name, TILE_WIDTH, TILE_HEIGHT, COLUMNS * len(sheet) // TILE_HEIGHT, COLUMNS)
    tileset.set_sheet("tiles.png", sheet.shape[1], len(sheet))
    for stamp in stamps:
        if stamp.wall or stamp.later_frames:
            _describe(stamp, tileset)
    tileset.add_terrains(
        {
            stamp.terrain[0]: dict(zip(stamp.tile_numbers(), stamp.terrain[1], strict=True))
            for stamp in stamps
            if stamp.terrain
        }
    )
    tileset.write(folder / "tiles.tsx")


def _describe(stamp: Stamp, tileset: TilesetFile) -> None:
    markers = [stamp.wall] if stamp.wall else []
    for frames in zip(*(frame.tile_numbers() for frame in (stamp, *stamp.later_frames)), strict=True):
        milliseconds = LOOP_MILLISECONDS // len(frames)
        tileset.add_tile(frames[0], stamp.kind, markers=markers, frames=frames, milliseconds=milliseconds)


def _sheet(stamps: Sequence[Stamp]) -> Array:
    height = max(stamp.row * TILE_HEIGHT + len(stamp.rgba) for stamp in stamps)
    sheet = np.zeros((height, COLUMNS * TILE_WIDTH, 4), np.uint8)
    for stamp in stamps:
        top, left, rgba = stamp.row * TILE_HEIGHT, stamp.column * TILE_WIDTH, stamp.rgba
        sheet[top : top + len(rgba), left : left + rgba.shape[1]] = rgba
    return sheet
