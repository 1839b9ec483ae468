"""What spreads over a floor and can be walked on: grass, puddles, carpet and ash.

A set is 12 × 4 tiles: three variants side by side, each with a tile for every choice of covered corners.
"""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import distance_transform_cdt

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import (
    GLOW,
    GOLD,
    MOSS,
    STONE,
    TILE_HEIGHT,
    TILE_WIDTH,
    WATER,
    Canvas,
    ramp,
    shade,
)
from tools.scenery.tsx import Corners

COLUMNS, ROWS = 12, 4
PUDDLE_ALPHA, ASH_ALPHA = 200, 150
# Not red, which would hide the cape, the brute, health stones and the marks of coming blows.
PEACOCK = ramp("101c38 162c50 1c406c 28608c 3c88a8")

Cover = Callable[[Canvas, Array], None]
"""Paints a canvas, given a field that is 1 at covered corners and 0 at bare ones."""


def corners() -> list[Corners]:
    """For each tile of a set, in reading order."""
    choices = (row * ROWS + column % ROWS for row, column in np.ndindex(ROWS, COLUMNS))
    return [tuple(bool(choice >> bit & 1) for bit in range(4)) for choice in choices]


def tile_set(cover: Cover) -> Array:
    tiles = []
    for number, covered in enumerate(corners()):
        # The tile is the middle of nine, so that what is painted runs on past its edges.
        canvas = Canvas.of_tiles(f"cover {number}", 3, 3)
        across = ((canvas.x + 0.5) / TILE_WIDTH - 1).clip(0, 1)
        down = ((canvas.y + 0.5) / TILE_HEIGHT - 1).clip(0, 1)
        weights = np.dstack(
            [(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down]
        )
        cover(canvas, weights @ covered)
        tiles.append(canvas.rgba[TILE_HEIGHT:-TILE_HEIGHT, TILE_WIDTH:-TILE_WIDTH])
    return np.vstack([np.hstack(tiles[first : first + COLUMNS]) for first in range(0, len(tiles), COLUMNS)])


def _within_the_tile(canvas: Canvas, across: float, down: float) -> Array:
    """Noise about zero, which fades out toward the tile's edges."""
    window = np.sin(np.pi * canvas.x / TILE_WIDTH) * np.sin(np.pi * canvas.y / TILE_HEIGHT)
    faded: Array = (canvas.noise(across, down) - 0.5) * abs(window) ** 0.5
    return faded


def _ragged(canvas: Canvas, field: Array) -> Array:
    """Above zero where covered."""
    wander = 0.5 * _within_the_tile(canvas, 14, 8) + 0.25 * (canvas.tile_noise(8, 6) - 0.5)
    depth: Array = field - 0.5 + wander
    return depth


def grass(canvas: Canvas, field: Array) -> None:
    grown = _ragged(canvas, field) + 0.4 * (canvas.tile_noise(1.5, 4) - 0.5) > 0
    patches = _within_the_tile(canvas, 13, 6) + 0.3 * (canvas.noise(1.5, 3) - 0.5)
    canvas.rgba[shift(grown, 0, 2)] = shade(80)
    tones = 2 + (patches > 0.27) + ~shift(grown, 0, 1) - ~shift(grown, 0, -1)
    canvas.paint(MOSS, tones, grown)
    roots = grown & (canvas.random.random(grown.shape) < 0.008)
    canvas.paint(MOSS, 1, roots | shift(roots, 1, 0))
    for right, up in (-1, 1), (-1, 2), (1, 1), (1, 2), (2, 3):
        canvas.paint(MOSS, 3, shift(roots, right, -up))


def puddles(canvas: Canvas, field: Array) -> None:
    depth = _ragged(canvas, field)
    wet = depth > 0
    canvas.rgba[depth > -0.16] = shade(60)
    ripples = _within_the_tile(canvas, 14, 1.6) * 1.2
    canvas.paint(WATER, 2 + (ripples > 0.3) - 2 * ~shift(wet, 0, 2) + 3 * ~shift(wet, 0, -1), wet)
    canvas.rgba[wet, 3] = PUDDLE_ALPHA


def ash(canvas: Canvas, field: Array) -> None:
    burnt = _ragged(canvas, field) + 0.45 * (canvas.tile_noise(2, 1.5) - 0.5) > 0
    canvas.paint(STONE, 1 + (_within_the_tile(canvas, 5, 3) > 0.25), burnt)
    canvas.rgba[burnt, 3] = ASH_ALPHA
    embers = burnt & (canvas.random.random(burnt.shape) < 0.004)
    canvas.paint(GLOW, 2 + 2 * embers, embers | shift(embers, 1, 0))


def carpet(canvas: Canvas, field: Array) -> None:
    nearest_row = np.where(canvas.y < canvas.height / 2, 0, -1)
    laid = field[nearest_row, np.where(canvas.x < canvas.width / 2, 0, -1)] > 0.5
    # Measured with every row doubled, since the ground is foreshortened.
    inward = np.asarray(distance_transform_cdt(laid.repeat(2, axis=0)))[::2]
    inward = np.where(inward < 0, canvas.width, inward)
    lozenge = abs(canvas.x % TILE_WIDTH - 15.5) / 16 + abs(canvas.y % TILE_HEIGHT - 8.5) / 9
    woven = (abs(lozenge - 1) < 0.07) | (lozenge < 0.2)
    worn = (_within_the_tile(canvas, 9, 4) > 0.22) & ((canvas.x + canvas.y) % 2 == 0)
    canvas.rgba[shift(laid, 1, 1)] = shade(120)
    canvas.paint(PEACOCK, np.where(inward > 10, 2 + woven - worn - (abs(lozenge - 0.55) < 0.2), 1), laid)
    canvas.paint(GOLD, 2 - (lozenge > 0.1), (inward > 14) & (lozenge < 0.2))
    canvas.paint(GOLD, 2 - ((canvas.x // 2 + canvas.y) % 4 == 0), (inward > 2) & (inward <= 4))
    canvas.paint(GOLD, 1, (inward > 8) & (inward <= 10))
