"""Borders between higher and lower ground.

Each set is 6 × 3 tiles. The left nine are a block of the area with its edges and outer corners, and the right
nine are the area round a one-tile hole, which gives the inner corners.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import distance_transform_edt

from game.content.units import Y_SCALE
from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import MOSS, SAND, STONE, TILE_HEIGHT, TILE_WIDTH, WATER, Canvas, shade, turns
from tools.scenery.tsx import Corners

KERB_WIDTH, KERB_DEPTH = 8, 5
TERRACE_HEIGHT, SHORE_HEIGHT = 10, 9
SHORE_FRAMES, FOAM_REACH = 6, 7
TERRACE_SHEEN = (200, 175, 160, 34)
# Each half is painted with a margin of one tile, which is then cut off.
_LAYOUTS = np.pad(np.ones((3, 3), bool), 1), np.pad(np.zeros((1, 1), bool), 2, constant_values=True)


def terrace() -> Array:
    """To lay over flagstones, which it raises out of reach."""
    return _tile_set("terrace", _paint_terrace)


def shore() -> list[Array]:
    """To lay over the water that borders a floor. A loop, in which foam laps at the stone."""
    return [_tile_set("shore", partial(_paint_shore, turn=turn)) for turn in turns(SHORE_FRAMES)]


def wall_top() -> Array:
    return _tile_set("wall top", _paint_wall_top)


def corners() -> list[Corners]:
    """For each tile of a set, in reading order, which of its corners lie inside the area."""
    inside = np.hstack([sliding_window_view(cells, (2, 2)).all(axis=(2, 3)) for cells in _LAYOUTS])
    rows, columns = (0, 1, 2), (0, 1, 2, 4, 5, 6)
    return [
        tuple(map(bool, inside[row : row + 2, column : column + 2].flat))
        for row in rows
        for column in columns
    ]


def _tile_set(name: str, paint: Callable[[Canvas, Array], None]) -> Array:
    halves = []
    for cells in _LAYOUTS:
        canvas = Canvas.of_tiles(name, *cells.shape)
        area = cells[canvas.y // TILE_HEIGHT, canvas.x // TILE_WIDTH]
        paint(canvas, area)
        halves.append((canvas.rgba * area[..., None])[TILE_HEIGHT:-TILE_HEIGHT, TILE_WIDTH:-TILE_WIDTH])
    return np.hstack(halves)


def _paint_terrace(canvas: Canvas, area: Array) -> None:
    top = area & shift(area, 0, -TERRACE_HEIGHT)
    canvas.rgba[area] = TERRACE_SHEEN
    _paint_ledge(canvas, top, TERRACE_HEIGHT)


def _paint_shore(canvas: Canvas, area: Array, turn: float) -> None:
    land = ~_shrunk(area)
    drop = _drop_below(land)
    canvas.rgba[shift(land, 3, SHORE_HEIGHT + 4) | shift(land, -2, SHORE_HEIGHT)] = shade(110)
    _paint_ledge(canvas, land, SHORE_HEIGHT)
    canvas.paint(MOSS, 1, (drop <= SHORE_HEIGHT) & (drop > SHORE_HEIGHT - 3.5 * canvas.noise(4, 9)))
    stone = land | (drop <= SHORE_HEIGHT)
    out = distance_transform_edt(~stone, sampling=(1 / Y_SCALE, 1))
    swell = np.sin(turn + 5 * canvas.tile_noise(16, 9))
    leaving = abs(out - 4 - turn * FOAM_REACH / (2 * np.pi)) < 0.9
    canvas.paint(WATER, 3, leaving & (canvas.tile_noise(6, 4) > turn / 8))
    canvas.paint(WATER, 3 + (swell > -0.6) + (swell > 0.9), ~stone & (out < 3 + 1.2 * swell))


def _paint_wall_top(canvas: Canvas, area: Array) -> None:
    row, joint = np.divmod(canvas.y, TILE_HEIGHT // 2)
    joints = (joint == 0) | ((canvas.x + row % 2 * 13) % TILE_WIDTH == 0)
    canvas.paint(STONE, np.where(joints, canvas.tile_noise(8, 6) > 0.45, 2 - (joint > 5)))
    _paint_ledge(canvas, area, 0)


def _paint_ledge(canvas: Canvas, top: Array, height: int) -> None:
    """Kerb stones round `top`, and the face that drops from its near edge."""
    drop = _drop_below(top)
    joints = (canvas.x + TILE_WIDTH // 4) % (TILE_WIDTH // 2) == 0
    tones = 2 - (drop <= 2) - joints + (canvas.noise(6, 3) > 0.62) - 2 * (drop == height)
    canvas.paint(STONE, tones, ~top & (drop <= height))

    kerb = top & ~_shrunk(top)
    stones = (canvas.x + TILE_WIDTH // 2) // TILE_WIDTH * 100 + (
        canvas.y + TILE_HEIGHT // 2 + 2
    ) // TILE_HEIGHT
    tones, _ = canvas.masonry(stones, 5)
    canvas.paint(SAND, np.where(shift(top, 0, -1), tones.clip(3, 6), 8), kerb)
    canvas.paint(SAND, 1, top & ~(shift(top, 1, 0) & shift(top, -1, 0) & shift(top, 0, 1)))
    canvas.paint(STONE, 1, top & ~kerb & (shift(kerb, 1, 0) | shift(kerb, -1, 0) | shift(kerb, 0, -1)))


def _shrunk(area: Array) -> Array:
    """Without a kerb's width all round."""
    steps = [(x * KERB_WIDTH, y * KERB_DEPTH) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    inner: Array = np.all([shift(area, *step) for step in steps], axis=0)
    return inner


def _drop_below(top: Array) -> Array:
    """For each pixel, how many rows up the nearest of `top` is."""
    rows = np.arange(len(top))[:, None]
    drop: Array = rows - np.maximum.accumulate(np.where(top, rows, -len(top)), axis=0)
    return drop
