"""Floors other than flagstones. Each is 12 × 10 tiles, and repeats without a seam."""

import numpy as np

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import GLOW, GOLD, MOSS, SAND, STONE, TILE_HEIGHT, TILE_WIDTH, Canvas

SIZE = 12, 10


def cobbles() -> Array:
    canvas = Canvas.of_tiles("cobbles", *SIZE)
    stones = canvas.cells(16, 9, 0.3)
    tones, joints = canvas.masonry(stones, 4)
    luck = canvas.random.random(stones.max() + 1)[stones]
    tones = np.where(joints, tones.clip(2, 3), tones.clip(4, 5))
    canvas.paint(STONE, tones)
    canvas.paint(SAND, tones, (luck < 0.14) & ~joints)
    canvas.paint(SAND, 3, luck > 0.97)
    canvas.paint(MOSS, 1 + (canvas.noise(2, 2) > 0.5), joints & (canvas.clouds(50) > 0.54))
    return canvas.rgba


def herringbone() -> Array:
    canvas = Canvas.of_tiles("herringbone", *SIZE)
    column, row = canvas.x // (TILE_WIDTH // 2), canvas.y // (TILE_HEIGHT // 2)
    step = (column - row) % 4  # a lying brick's two halves, then a standing one's lower and upper
    first_column, first_row = (column - (step == 1)) % (2 * SIZE[0]), (row - (step == 2)) % (2 * SIZE[1])
    bricks = first_row * 100 + first_column
    tones, joints = canvas.masonry(bricks, 4)
    canvas.paint(STONE, np.where(canvas.cracks(14), 2, np.maximum(tones, 2)))
    canvas.paint(SAND, tones, (canvas.random.random(bricks.max() + 1) < 0.1)[bricks] & ~joints)
    canvas.paint(MOSS, 1 + (canvas.noise(2, 2) > 0.6), joints & (canvas.clouds(44) > 0.58))
    return canvas.rgba


def marble() -> Array:
    """Lozenges in two stones, with a gold stud where they meet."""
    canvas = Canvas.of_tiles("marble", *SIZE)
    across, down = (canvas.x + 0.5) / (2 * TILE_WIDTH), (canvas.y + 0.5) / (2 * TILE_HEIGHT)
    rising, falling = np.floor(across + down).astype(int), np.floor(across - down).astype(int)
    tones, joints = canvas.masonry((rising + falling) % SIZE[0] * 100 + (rising - falling) % SIZE[1], 4)
    tones = np.maximum(tones, 2) + (canvas.cracks(36) & ~joints)
    canvas.paint(STONE, tones)
    canvas.paint(SAND, tones, (rising + falling) % 2 == 0)
    from_stud = abs((across + 0.5) % 1 - 0.5) + abs((down + 0.5) % 1 - 0.5)
    canvas.paint(GOLD, (from_stud < 0.07) * (1 + (down % 1 > 0.5)), from_stud < 0.1)
    return canvas.rgba


def basalt() -> Array:
    """The tops of hexagonal columns, with embers in some of the joints."""
    canvas = Canvas.of_tiles("basalt", *SIZE)
    tones, joints = canvas.masonry(canvas.cells(48, 18, 0.1), 4)
    cracks = canvas.cracks(22)
    canvas.paint(STONE, np.where(cracks, 2, tones + (shift(cracks, 0, 1) & ~joints)))
    heat = canvas.clouds(64)
    canvas.paint(GLOW, 1 + (heat - 0.6) * 18, joints & (heat > 0.6))
    return canvas.rgba
