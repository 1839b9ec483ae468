"""Walls with more character than the plain face, and the sky behind a ruined one. All repeat sideways."""

import numpy as np

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery import walls
from tools.scenery.painting import CRIMSON, GLOW, GOLD, MOSS, SAND, STONE, TILE_WIDTH, Canvas, ramp, shade

BAY = 3 * TILE_WIDTH
NICHE_RADIUS, NICHE_RING, NICHE_SPRING = 25, 8, 56
DUSK = ramp("40305e 5a3868 7c4270 a44e72 cc626c ec8464 fcac68 ffd488 fff0c0")
HILLS = ramp("262240 3c2e52 603c66 8c4e6e")
SUN = 470, 62, 15  # x, y and radius


def _over_the_face(name: str) -> tuple[Canvas, Array]:
    """The plain face to paint on, and how far right of its bay's middle each pixel is."""
    canvas = Canvas.of_tiles(name, 12, walls.WALL_ROWS)
    canvas.rgba = walls.face()
    return canvas, canvas.x % BAY - (BAY - 1) / 2


def _niches(canvas: Canvas, across: Array) -> Array:
    """Paints an arch in each bay, and returns the mask of what the arches enclose."""
    up = np.minimum(canvas.y - NICHE_SPRING, 0)
    radius, standing = np.hypot(across, up), canvas.y < walls.PLINTH
    wedges = np.where(up < 0, (np.arctan2(-up, across) * 9 / np.pi).astype(int), 20 + canvas.y // 12)
    inside: Array = (radius < NICHE_RADIUS) & standing
    ring = (radius < NICHE_RADIUS + NICHE_RING) & standing & ~inside
    tones, _ = canvas.masonry(np.where(ring, wedges + canvas.x // BAY * 100, -1), 5)
    canvas.paint(SAND, 1, (radius < NICHE_RADIUS + NICHE_RING + 1.5) & standing)
    canvas.paint(SAND, tones, ring)
    bricks, _ = canvas.masonry(walls.courses(canvas), 3)
    canvas.paint(STONE, bricks - 1 - ~shift(inside, 5, 7), inside)
    return inside


def arcade() -> Array:
    """Blind arches, streaked with slime."""
    canvas, across = _over_the_face("arcade")
    inside = _niches(canvas, across)
    grated = inside & (canvas.x // BAY % 2 == 1)
    canvas.paint(STONE, 0, grated)
    canvas.paint(STONE, 2 + (canvas.x % 8 == 3), grated & (((canvas.x - 3) % 8 < 2) | (canvas.y % 16 == 4)))
    tide = canvas.height - 6 - 30 * canvas.noise(4, canvas.height) ** 2 * canvas.noise(40, canvas.height)
    canvas.paint(MOSS, canvas.noise(2, 3) * 3, canvas.y > tide)
    return canvas.rgba


def gilded() -> Array:
    """Arches hung with crimson, between gilt pilasters."""
    canvas, across = _over_the_face("gilded")
    inside = _niches(canvas, across)
    folds = np.sin(across * 0.75 + np.sin(canvas.y / 17))
    canvas.paint(CRIMSON, 2.6 + 1.3 * folds - 2 * ~shift(inside, 3, 6), inside)
    canvas.paint(GOLD, 2 + (canvas.x % 3 == 0), inside & ~(shift(inside, 0, -4) & shift(inside, 0, 2)))
    _pilasters(canvas, across, GOLD)
    return canvas.rgba


def furnace() -> Array:
    """Barred furnace mouths, between pilasters."""
    canvas, across = _over_the_face("furnace")
    inside = _niches(canvas, across)
    canvas.paint(GLOW, (canvas.y - 46) / 10 + 2.4 * (canvas.noise(5, 14) - 0.5) - abs(across) / 18, inside)
    bars = ((canvas.x - 3) % 8 < 2) | (canvas.y % 18 < 2)
    canvas.paint(STONE, canvas.x % 8 == 3, inside & bars)
    _pilasters(canvas, across, SAND[2:])
    return canvas.rgba


def _pilasters(canvas: Canvas, across: Array, trim: Array) -> None:
    from_middle, y = BAY / 2 - abs(across), canvas.y
    shaft = from_middle < 8
    bands = (from_middle < 10) & ((abs(y - 24) < 4) | (abs(y - walls.PLINTH) < 4))
    canvas.paint(STONE, 1, (from_middle < 9) | shift(shaft, 3, 0))
    canvas.paint(SAND, 5 + (across > 0) - 2 * (canvas.x % 4 == 1) - (canvas.clouds(14) > 0.62), shaft)
    canvas.paint(trim, (2 + ~shift(bands, 0, 1) - (y % 3 == 0)) * shift(bands, 0, -1), bands)


def ruin() -> Array:
    """A wall that has lost its top, to lay over the sky."""
    canvas, _ = _over_the_face("ruin")
    blocks = walls.courses(canvas)
    skyline = (
        66 + 20 * np.sin(2 * np.pi * canvas.x / canvas.width) + 34 * (canvas.noise(50, canvas.height) - 0.5)
    )
    numbers = np.unique(blocks, return_inverse=True)[1].reshape(blocks.shape)
    kept = np.bincount(numbers.ravel(), (canvas.y - skyline).ravel()) > 0
    left: Array = np.maximum.accumulate(kept[numbers] | (canvas.y >= walls.PLINTH - 3), axis=0)
    tones, _ = canvas.masonry(blocks, 4)
    depth = left.cumsum(axis=0)
    canvas.paint(STONE, tones, canvas.y < walls.PLINTH)
    canvas.paint(SAND, np.where(depth == 1, 8, tones + 2), depth <= 4)
    creeper = depth < 60 * (canvas.noise(26, canvas.height) - 0.42) * canvas.noise(2.5, canvas.height)
    canvas.paint(MOSS, 1 + 3.5 * canvas.noise(2.4, 2.4), creeper)
    canvas.rgba[~left] = shade(0)
    return canvas.rgba


def sky() -> Array:
    """A sun that sets behind ranges of hills. 24 × 7 tiles."""
    canvas = Canvas.of_tiles("sky", 24, 7)
    from_sun = np.hypot(canvas.x - SUN[0], canvas.y - SUN[1])
    blaze = 2.4 * np.exp(-((from_sun / 130) ** 2))
    tones = 0.6 + canvas.y / 15 + blaze + 0.16 * ((canvas.x + canvas.y) % 2)
    cloud = canvas.noise(110, 7) + 0.3 * canvas.noise(24, 3) > 0.88
    tones = np.where(cloud, tones + np.where(shift(cloud, 0, -2), -1.4, 1.5), tones)
    canvas.paint(DUSK, np.where(from_sun < SUN[2], 8, tones.clip(0, 7)))
    for tone, top, breadth, height in (3, 72, 70, 26), (2, 82, 46, 20), (1, 92, 30, 12), (0, 102, 5, 9):
        ridge = canvas.noise(breadth, canvas.height) + 0.2 * canvas.noise(breadth / 4, canvas.height)
        canvas.paint(HILLS, tone, canvas.y > top + height * (ridge - 0.6))
    return canvas.rgba
