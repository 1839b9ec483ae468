"""Pictures that lie flat: flagstones, the seal, water, and what grows on them."""

import numpy as np

from game.content.units import Y_SCALE
from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import MOSS, SAND, STONE, TILE_HEIGHT, TILE_WIDTH, WATER, Canvas, shade, turns

# Rows and columns of half tiles, and how often each size is tried first.
SLAB_SIZES = ((2, 2), (2, 3), (3, 3), (1, 2), (2, 1), (1, 1))
SLAB_ODDS = (0.42, 0.2, 0.2, 0.09, 0.07, 0.02)
MISSING_SLABS = 0.025

# From the middle outward: each ring's outer radius, and how many stones it has.
SEAL_RINGS = ((34, 1), (72, 8), (100, 16), (116, 1), (136, 28))
GREY_RING = 2
WATER_FRAMES, RING_FRAMES = 12, 8


def flagstones() -> Array:
    """A pattern that repeats without a seam."""
    canvas = Canvas.of_tiles("flagstones", 12, 10)
    slabs = _lay_slabs(canvas)
    tones, joints = canvas.masonry(slabs, 4)
    cracks = canvas.cracks(20)
    canvas.paint(STONE, np.where(cracks, 2, tones + (shift(cracks, 0, 1) & ~joints)))
    missing = (canvas.random.random(slabs.max() + 1) < MISSING_SLABS)[slabs]
    canvas.paint(SAND, 2 + (canvas.noise(3, 2) > 0.7) - ~shift(missing, 1, 3), missing)
    damp = joints & (canvas.clouds(44) + 0.25 * canvas.noise(3, 2) > 0.76)
    canvas.paint(MOSS, 1 + (canvas.noise(2, 2) > 0.6), damp)
    return canvas.rgba


def _lay_slabs(canvas: Canvas) -> Array:
    half_height, half_width = TILE_HEIGHT // 2, TILE_WIDTH // 2
    slabs = np.zeros((canvas.height // half_height, canvas.width // half_width), int)
    # Each row is begun at a different place, or one joint would run straight down the pattern.
    starts = canvas.random.integers(slabs.shape[1], size=len(slabs))
    for number, (row, step) in enumerate(np.ndindex(slabs.shape), 1):
        column = starts[row] + step
        for size in canvas.random.choice(len(SLAB_SIZES), len(SLAB_SIZES), replace=False, p=SLAB_ODDS):
            rows, columns = (np.arange(length) for length in SLAB_SIZES[size])
            area = np.ix_((row + rows) % slabs.shape[0], (column + columns) % slabs.shape[1])
            if not slabs[area].any():
                slabs[area] = number
                break
    pixels: Array = slabs[canvas.y // half_height, canvas.x // half_width]
    return pixels


def seal(inlay: Array | None = None) -> Array:
    """Rings of stones, carved with a star and a key pattern, which the `inlay` ramp fills."""
    canvas = Canvas.of_tiles("seal", 10, 10)
    across, down = canvas.x - canvas.width / 2, (canvas.y - canvas.height / 2) / Y_SCALE
    radius, turn = np.hypot(across, down), np.arctan2(down, across) / (2 * np.pi) + 0.5
    edges, counts = zip(*SEAL_RINGS, strict=True)
    ring = np.digitize(radius, edges)
    stones = np.array([*counts, 1])[ring]
    tones, joints = canvas.masonry(ring * 100 + (turn * stones + ring / 2).astype(int) % stones, 4)

    along, out = turn * 64 % 1, (radius - 103) / 10
    rails = np.where(along < 0.58, out > 0.75, out < 0.25)
    key = (out > 0) & (out < 1) & ((along < 0.16) | (abs(along - 0.58) < 0.08) | rails)
    star = (radius > 38) & (radius < 68) & (abs(radius - 40 - 50 * abs(turn * 8 % 1 - 0.5)) < 1.7)
    grooves = key | canvas.cracks(9)
    tones = tones.clip(2, 5) + (shift(grooves, 0, 1) & ~joints)
    tones = np.select([grooves, star | (abs(radius - 22) < 1.3)], [2, 3], tones)
    canvas.paint(STONE, 1, radius < edges[-1] + 1.5)
    canvas.paint(SAND, tones, radius < edges[-1])
    canvas.paint(STONE, tones, ring == GREY_RING)
    if inlay is not None:
        hoops = np.any([abs(radius - edge) < 1.5 for edge in (22, *edges[1:-1])], axis=0)
        rays = (radius < 20) & (radius < 7 + 26 * abs(turn * 8 % 1 - 0.5))
        canvas.paint(inlay, 1 + canvas.clouds(30) * 2.2, key | star | hoops | rays)
    return canvas.rgba


def water() -> list[Array]:
    """A loop of ripples that swell, sway and die away. It repeats without a seam."""
    canvas = Canvas.of_tiles("water", 4, 4)
    ripples = [canvas.noise(22, 2.4) - 0.5 for _ in range(2)]
    sparks = [canvas.noise(9, 1.2) - 0.5 for _ in range(2)]
    depth = canvas.noise(64, 12)
    frames = []
    for turn in turns(WATER_FRAMES):
        sway = np.rint(3 * np.sin(turn + canvas.y * 6 * np.pi / canvas.height)).astype(int)
        ripple, spark = (
            (first * np.cos(turn) + second * np.sin(turn))[canvas.y, (canvas.x + sway) % canvas.width]
            for first, second in (ripples, sparks)
        )
        tones = np.digitize(ripple + 0.2 * (depth - 0.5), (-0.3, 0.2, 0.42))
        canvas.paint(WATER, tones + ((ripple > 0.3) & (spark > 0.3)))
        frames.append(canvas.rgba)
    return frames


def lava(variant: int = 0) -> list[Array]:
    """A loop of dark crust adrift on veins that flare and dim. Any variant joins any other without a seam."""
    canvas = Canvas.of_tiles("lava", 4, 4)
    flow, drift = canvas.noise(32, 12) - 0.5, canvas.noise(20, 8) - 0.5
    if variant:
        own = Canvas.of_tiles(f"lava {variant}", 4, 4).noise(32, 12) - 0.5
        from_edge = np.sin(np.pi * canvas.x / canvas.width) * np.sin(np.pi * canvas.y / canvas.height)
        blend = (2.5 * from_edge).clip(0, 1) * np.pi / 2
        flow = flow * np.cos(blend) + own * np.sin(blend)
    veins = abs(flow)
    phase, grit = canvas.noise(50, 26) * 9, canvas.noise(5, 2)
    frames = []
    for turn in turns(WATER_FRAMES):
        sway = np.rint(2 * np.sin(turn + canvas.y * 4 * np.pi / canvas.height)).astype(int)
        cooled = veins[canvas.y, (canvas.x + sway) % canvas.width] + 0.07 * grit + 0.08 * drift
        canvas.paint(WATER, 4 - np.digitize(cooled + 0.025 * np.sin(turn + phase), (0.01, 0.055, 0.13, 0.29)))
        frames.append(canvas.rgba)
    return frames


def rings() -> list[Array]:
    """A loop of ripples that spread from something standing in the water."""
    canvas = Canvas("rings", 56, 32)
    distance, gaps = canvas.from_middle(), canvas.noise(7, 4)
    frames = []
    for age in np.linspace(0, 1, RING_FRAMES, endpoint=False):
        canvas.rgba = np.zeros_like(canvas.rgba)
        canvas.paint(WATER, 0, distance < 0.62)
        canvas.paint(WATER, 3 - (age > 0.5), (abs(distance - 0.55 - 0.42 * age) < 0.04) & (gaps > 0.8 * age))
        canvas.paint(WATER, 4, (abs(distance - 0.5) < 0.04) & (gaps > 0.4))
        frames.append(canvas.rgba)
    return frames


def moss(variant: int) -> Array:
    canvas = Canvas.of_tiles(f"moss {variant}", 3, 2)
    growth = canvas.clouds(22) - 0.5 * canvas.from_middle() ** 2 + 0.12 * canvas.noise(2.5, 2)
    grown = (growth > 0.42) & (canvas.from_middle() < 0.95)
    lush = growth + 0.14 * canvas.noise(3, 2) > 0.62
    tones = 1 + lush + ~shift(grown, 0, 1) + (canvas.noise(2, 2) > 0.88)
    canvas.paint(MOSS, tones * shift(grown, 0, -1), grown)
    return canvas.rgba


def lilies(variant: int) -> Array:
    canvas = Canvas.of_tiles(f"lilies {variant}", 1, 1)
    for x, y, size in (9, 6, 6.5), (22, 10, 5.0), (11, 14, 3.5):
        across, down = canvas.x - x - canvas.random.uniform(-2, 2), (canvas.y - y) / Y_SCALE
        notch = np.cos(np.arctan2(down, across) - canvas.random.uniform(0, 2 * np.pi)) > 0.94
        pad = (np.hypot(across, down) < size) & ~notch
        canvas.rgba[shift(pad, 0, 1)] = shade(130)
        canvas.paint(MOSS, 3 + ~shift(pad, 1, 1) - ~shift(pad, 0, -1), pad)
    return canvas.rgba
