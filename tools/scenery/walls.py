"""Pictures of upright stone: a wall's face, its corner and gate, and what hangs on it."""

import numpy as np

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import GLOW, MOSS, SAND, STONE, TILE_HEIGHT, TILE_WIDTH, Canvas, shade, turns

WALL_ROWS = 6
WALL_HEIGHT = WALL_ROWS * TILE_HEIGHT
# The pixel rows at which the wall's parts begin, from the top.
FRIEZE, BELOW_FRIEZE, PLINTH = 33, 47, 91
COURSE_HEIGHT, BLOCK_WIDTHS = 11, (20, 26, 32)

DOOR_RADIUS, ARCH_RADIUS, ARCH_SPRING = 30, 42, 62
DOOR_SILL = WALL_HEIGHT - 4
STEPS, STEP_TONES = 4, (2, 4, 5, 5, 6, 7, 2, 2, 1, 1)
GATE_FRAMES = 8
# The pixel columns at which a side wall's courses begin, from its top down to its foot.
SIDE_COURSES, SIDE_FRIEZE = (6, 11, 18, 25), 1
SIDE_BLOCK, SIDE_SLANT = 27, 26  # a block's length, and the rows that an upright joint falls across the wall


def face() -> Array:
    """Repeats sideways without a seam."""
    canvas = Canvas.of_tiles("wall", 12, WALL_ROWS)
    x, y = canvas.x, canvas.y
    frieze, plinth = (y >= FRIEZE) & (y < BELOW_FRIEZE), y >= PLINTH
    blocks = np.select([frieze, plinth], [-1 - x // 64, -100 - (x + 9) % canvas.width // 48], courses(canvas))
    tones, _ = canvas.masonry(blocks, 4)
    lozenges = frieze & (abs(abs(x % 16 - 8) + abs(y - FRIEZE - 6) - 4) < 1)
    under_frieze = (y >= BELOW_FRIEZE) & (y < BELOW_FRIEZE + 3)
    tones = tones + frieze - 2 * lozenges - under_frieze - canvas.cracks(12)
    tones += np.where(y < PLINTH + 4, 2, -1) * plinth
    canvas.paint(STONE, tones)
    canvas.paint(SAND, tones, frieze)
    return canvas.rgba


def courses(canvas: Canvas) -> Array:
    blocks = np.zeros_like(canvas.x)
    for top in range(0, canvas.height, COURSE_HEIGHT):
        ends = canvas.random.choice(BLOCK_WIDTHS, canvas.width // min(BLOCK_WIDTHS)).cumsum()
        course = np.searchsorted(ends[ends < canvas.width - min(BLOCK_WIDTHS) / 2], canvas.x[0])
        blocks[top : top + COURSE_HEIGHT] = top * 100 + np.roll(course, canvas.random.integers(canvas.width))
    return blocks


def side() -> Array:
    """A wall to the left of a floor, leaning back so that its face shows. It repeats downward."""
    canvas = Canvas.of_tiles("side", 1, WALL_ROWS)
    course = np.digitize(canvas.x, SIDE_COURSES)
    along = (
        canvas.y - canvas.x * SIDE_SLANT // TILE_WIDTH + canvas.random.integers(SIDE_BLOCK, size=9)[course]
    )
    tones, _ = canvas.masonry(course * 100 + along % canvas.height // SIDE_BLOCK, 4)
    tones = tones.clip(2, 5)
    canvas.paint(STONE, tones - (course == 0) + (course == len(SIDE_COURSES)))
    canvas.paint(SAND, tones, course == SIDE_FRIEZE)
    canvas.paint(STONE, 0, canvas.x == canvas.width - 1)
    return canvas.rgba


def _past_the_mitre(canvas: Canvas) -> Array:
    """How far right each pixel is of the line along which a side wall meets a face."""
    distance: Array = canvas.x - canvas.y * canvas.width / canvas.height
    return distance


def inner_corner() -> Array:
    """The far end of a side wall, to lay over the face that it meets."""
    canvas = Canvas.of_tiles("inner corner", 1, WALL_ROWS)
    past = _past_the_mitre(canvas)
    for reach, alpha in (9, 50), (4, 110), (1, 220):
        canvas.rgba[past < reach] = shade(alpha)
    return np.where((past < 0)[..., None], side(), canvas.rgba)


def outer_corner() -> Array:
    """The near end of a side wall, to lay over it: a buttress of quoins."""
    canvas = Canvas.of_tiles("outer corner", 1, WALL_ROWS)
    past, course = _past_the_mitre(canvas), canvas.y // 12
    quoin = past > np.where(course % 2, -9, -17)
    tones, _ = canvas.masonry(course * 2 + quoin, 4)
    canvas.rgba[past < 4] = shade(130)
    canvas.paint(STONE, tones, past < 1)
    canvas.paint(SAND, tones + 1 + (past > -1), quoin & (past < 1))
    return canvas.rgba


def corner() -> Array:
    """Long and short quoins, to lay over the right end of a face. Flip it for the left end."""
    canvas = Canvas.of_tiles("corner", 1, WALL_ROWS)
    course = canvas.y // 12
    quoin = canvas.x >= np.where(course % 2, 18, 8)
    tones, _ = canvas.masonry(np.where(quoin, course, -1), 5)
    canvas.paint(SAND, tones + (canvas.x == canvas.width - 3), quoin | shift(quoin, -1, 0) & (canvas.x > 0))
    return canvas.rgba


def _arch(canvas: Canvas) -> tuple[Array, Array]:
    """Each pixel's distance from the gate's upright middle line, and its angle round the arch."""
    across, up = canvas.x - (canvas.width - 1) / 2, np.minimum(canvas.y - ARCH_SPRING, 0)
    return np.hypot(across, up), np.arctan2(-up, across)


def gate() -> Array:
    """An arch to lay over a face, and two rows of steps below it."""
    canvas = Canvas.of_tiles("gate", 4, WALL_ROWS + 2)
    radius, angle = _arch(canvas)
    jambs = 20 + canvas.y // 12 * 2 + (canvas.x > canvas.width / 2)
    stones = np.where(canvas.y < ARCH_SPRING, (angle * 9 / np.pi).astype(int), jambs)
    tones, _ = canvas.masonry(np.where((radius < DOOR_RADIUS) | (radius > ARCH_RADIUS), -1, stones), 6)
    canvas.rgba[radius < ARCH_RADIUS + 3] = shade(140)
    canvas.paint(SAND, tones * (radius >= DOOR_RADIUS), radius <= ARCH_RADIUS)

    step, row = np.divmod(canvas.y - DOOR_SILL, len(STEP_TONES))
    joints = (canvas.x + step * 13) % 31 == 0
    tones = np.array(STEP_TONES)[row] - 2 * joints - (canvas.clouds(12) > 0.6)
    canvas.paint(SAND, tones, (step >= 0) & (step < STEPS))
    return canvas.rgba


def gate_light() -> list[Array]:
    """The portcullis, and the glow that wells up behind it. Its bottom row is the foot of the wall."""
    canvas = Canvas.of_tiles("gate light", 2, WALL_ROWS)
    x, y = canvas.x, canvas.y
    radius, _ = _arch(canvas)
    doorway = (radius < DOOR_RADIUS) & (y < DOOR_SILL)
    bars = ((x + 5) % 8 < 2) & (y < DOOR_SILL - 8) | (y % 14 < 2) & (y < DOOR_SILL - 12)
    mists = [canvas.clouds(14) - 0.5 for _ in range(2)]
    frames = []
    for turn in turns(GATE_FRAMES):
        rising = turn + y / 9
        mist = mists[0] * np.cos(rising) + mists[1] * np.sin(rising)
        canvas.paint(GLOW, (y - 42) / 14 + 1.5 * mist - radius / 26, doorway)
        canvas.paint(STONE, ((x + 5) % 8 == 0).astype(int), doorway & bars)
        frames.append(canvas.rgba)
    return frames


def ivy(variant: int) -> Array:
    canvas = Canvas.of_tiles(f"ivy {variant}", 3, 5)
    taper = np.sin(np.pi * canvas.x / canvas.width) ** 0.7
    length = (0.1 + 0.7 * canvas.noise(3, canvas.height) ** 2 + 0.3 * canvas.noise(16, canvas.height)) * taper
    leaves = canvas.noise(2.4, 2.4)
    grown = (canvas.y < length * (canvas.height - 8)) & (leaves > 0.3)
    canvas.rgba[shift(grown, 1, 2)] = shade(120)
    canvas.paint(MOSS, leaves * 5, grown)
    return canvas.rgba


def contact_shadows() -> Array:
    """Two tiles of the gloom beside a wall: one for a wall above, and one for a wall to the left."""
    canvas = Canvas.of_tiles("contact shadows", 2, 1)
    half = canvas.width // 2
    distance = np.where(canvas.x < half, canvas.y, (canvas.x - half) * 0.6)
    for reach, alpha in (16, 50), (9, 90), (5, 125), (2, 160):
        canvas.rgba[distance < reach] = shade(alpha)
    return canvas.rgba
