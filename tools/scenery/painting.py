"""What the tile painters share: colour ramps, seamless noise and dressed stone."""

import zlib
from collections.abc import Iterable

import numpy as np
from PIL import Image
from scipy.spatial import KDTree

from game.content.units import TILE_PIXELS, Y_SCALE
from tools.art.geometry import Array
from tools.art.palette import MATERIALS, PALETTE
from tools.art.render import NEIGHBOURS, shift

TILE_WIDTH, TILE_HEIGHT = TILE_PIXELS


def ramp(colours: str) -> Array:
    """Opaque RGBA tones, darkest first."""
    return np.array([[*bytes.fromhex(colour), 255] for colour in colours.split()], np.uint8)


STONE = ramp("171526 2a2840 3b3a54 4a4a64 585a72 666880 777a8e 8c8e9c a6a6ac")
SAND = ramp("1c1624 33283a 4c3e4c 615058 736162 84726c 978478 ad9a86 c6b498")
MOSS = ramp("1c3034 284840 36604a 4c7c50 6c9a58")
WATER = ramp("14304c 1a4058 205268 2c6c80 4898a0 8cd4d0")
GLOW = ramp("0c2440 165870 1e8498 30b8c0 78f0ec c8ffff")
CRIMSON = ramp("2c0c22 48102a 621630 7c1e36 9c2c3c")
GOLD = ramp("4a2a20 80502a b8822f e4b448 ffe488")


def material(name: str) -> Array:
    """The ramp of one of the models' materials."""
    return np.asarray(np.insert(PALETTE[MATERIALS[name]], 3, 255, axis=1))


def recoloured(rgba: Array, swaps: Iterable[tuple[Array, Array]]) -> Array:
    """With each tone of each first ramp replaced by that tone of the second. Alpha is kept."""
    result = rgba.copy()
    colours = np.ascontiguousarray(rgba).view("<u4")[..., 0] & 0xFFFFFF
    for old, new in swaps:
        for before, after in zip(old.view("<u4")[:, 0] & 0xFFFFFF, new, strict=True):
            result[colours == before, :3] = after[:3]
    return result


def turns(frames: int) -> Array:
    """The angle at each frame of a loop."""
    return np.linspace(0, 2 * np.pi, frames, endpoint=False)


def shade(alpha: int) -> tuple[int, int, int, int]:
    """A see-through shadow."""
    return 12, 9, 28, alpha


def seeded(name: str) -> np.random.Generator:
    """Each picture has its own stream, so changing one leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


class Canvas:
    """An RGBA picture, clear to begin with. `x` and `y` hold each pixel's own coordinates."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.random = seeded(name)
        self.y, self.x = np.indices((height, width))
        self.rgba: Array = np.zeros((height, width, 4), np.uint8)

    @classmethod
    def of_tiles(cls, name: str, columns: int, rows: int) -> "Canvas":
        return cls(name, columns * TILE_WIDTH, rows * TILE_HEIGHT)

    def paint(self, colours: Array, tones: Array | int, where: Array | bool = True) -> None:
        chosen = colours[np.clip(tones, 0, len(colours) - 1).astype(int)]
        self.rgba = np.where(np.asarray(where)[..., None], chosen, self.rgba)

    def noise(self, across: float, down: float) -> Array:
        """From about 0 to 1, with features of this size in pixels. It wraps round at the edges."""
        knots = self.random.random(
            (max(1, round(self.height / down)), max(1, round(self.width / across))), "f"
        )
        rows, columns = knots.shape
        wrapped = Image.fromarray(np.tile(knots, (3, 3)))
        middle = (columns, rows, 2 * columns, 2 * rows)
        return np.array(wrapped.resize((self.width, self.height), Image.Resampling.BICUBIC, middle))

    def tile_noise(self, across: float, down: float) -> Array:
        """Noise that is the same in every tile, so that tiles cut from it join in any order."""
        tile = Canvas(f"tile noise {across} {down}", TILE_WIDTH, TILE_HEIGHT).noise(across, down)
        repeated: Array = tile[self.y % TILE_HEIGHT, self.x % TILE_WIDTH]
        return repeated

    def cells(self, across: int, down: int, jitter: float) -> Array:
        """Each pixel's nearest point of a staggered, shaken grid that wraps: hexagons, or rough stones."""
        rows, columns = np.indices((self.height // down, self.width // across)).reshape(2, -1)
        shake = self.random.uniform(-jitter, jitter, (2, len(rows)))
        points = np.column_stack(
            [(columns + rows % 2 / 2 + shake[0]) * across, (rows + shake[1]) * down / Y_SCALE]
        )
        period = np.array([self.width, self.height / Y_SCALE])
        tree = KDTree(points % period, boxsize=period)
        return np.asarray(tree.query(np.dstack([self.x + 0.3, (self.y + 0.3) / Y_SCALE]))[1])

    def clouds(self, size: float) -> Array:
        """Noise at three scales, flattened as the ground is."""
        coarse, medium = self.noise(size, size * 0.6), self.noise(size / 3, size / 5)
        return coarse * 0.6 + medium * 0.27 + self.noise(size / 9 + 1, size / 14 + 1) * 0.13

    def from_middle(self) -> Array:
        """0 at the middle, and 1 on the ellipse that touches the edges."""
        distance: Array = np.hypot(2 * self.x / self.width - 1, 2 * self.y / self.height - 1)
        return distance

    def masonry(self, blocks: Array, tone: int) -> tuple[Array, Array]:
        """Tones for worn blocks, lit from the top left, and the mask of the joints between them."""
        joints = (blocks != shift(blocks, -1, 0)) | (blocks != shift(blocks, 0, -1))
        for rarity in (0.35, 0.65):
            corners = sum(shift(joints, *step).astype(int) for step in NEIGHBOURS) >= 2
            joints |= corners & (self.noise(5, 5) > rarity)
        numbers = np.unique(blocks, return_inverse=True)[1].reshape(blocks.shape)
        own_tone = self.random.choice([-1, 0, 0, 0, 0, 1], numbers.max() + 1)[numbers]
        # Each block takes its wear from a different place, so no stain crosses a joint.
        wear = self.clouds(26)[(self.y + numbers * 17) % self.height, (self.x + numbers * 53) % self.width]
        lit_edge = (shift(joints, 0, 1) | shift(joints, 1, 0)) & (self.noise(9, 5) > 0.2)
        pits = self.random.random(blocks.shape) < 0.002
        tones = tone + own_tone + (wear > 0.64) - (wear < 0.33) + lit_edge * (1 + (self.noise(7, 4) > 0.72))
        tones = tones - shift(joints, 0, -1) - (pits | shift(pits, 1, 0))
        mortar = tone - 4 + np.digitize(self.noise(14, 9), (0.3, 0.8))
        return np.where(joints, mortar, tones), joints

    def cracks(self, count: int) -> Array:
        """A mask of wandering hairlines."""
        cracked = np.zeros((self.height, self.width), bool)
        for _ in range(count):
            turns = self.random.uniform(-0.9, 0.9, self.random.integers(3, 8))
            headings = np.repeat(self.random.uniform(0, 2 * np.pi) + turns.cumsum(), 5)
            xs = self.random.uniform(0, self.width) + np.cos(headings).cumsum()
            ys = self.random.uniform(0, self.height) + 0.6 * np.sin(headings).cumsum()
            cracked[ys.astype(int) % self.height, xs.astype(int) % self.width] = True
        return cracked
