"""Sparks, embers and dust. A speck's place is a formula of its age, so it is smooth at any frame rate."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.content.cues import Particles
from game.content.units import Y_SCALE
from game.view.render.anchor import Anchor
from game.view.scenery.glow import OPAQUE, Array
from game.view.scenery.tile_images import Pixel

CAPACITY = 3000  # beyond this the oldest specks make way
SHADES = 12
WEAKEST = 1 / 3
STREAK_SECONDS = 0.028
SWEEP_SECONDS = 0.1  # from one removal of the dead to the next
STOCK = 256  # specks of each style are rolled once, and a burst takes a run of them
X, Y, HEIGHT, BIRTH, REACH, _, RISE, LIFETIME, GRAVITY, DRAG, COLOUR = range(_ROWS := 11)


def _pixels(*pixels: tuple[float, float, float]) -> Array:
    """What to add to a speck for each of its pixels, given right and down, and how long ago it was there."""
    offsets = np.zeros((_ROWS, 1, len(pixels)))
    offsets[[X, Y, BIRTH], 0] = (np.array(pixels) / (1, Y_SCALE, 1)).T
    return offsets


_SHAPES = {
    "dot": _pixels((0, 0, 0)),
    "chunk": _pixels((0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)),
    "streak": _pixels(*((0, 0, lag) for lag in np.linspace(STREAK_SECONDS, 0, 8))),
}


def _shades(colours: tuple[str, ...]) -> Array:
    shades = [OPAQUE | int(colours[shade * len(colours) // SHADES][1:], 16) for shade in range(SHADES)]
    return np.array(shades, np.uint32)


@lru_cache(64)
def _stock(style: Particles) -> Array:
    """Specks that fly along the x axis."""
    random, size = np.random.default_rng(style.count), max(STOCK, style.count)
    specks = np.zeros((_ROWS, size))
    fan = np.radians(random.uniform(-0.5, 0.5, size) * style.spread)
    lifetime, speed, rise = random.uniform(WEAKEST, 1, (3, size))
    specks[:BIRTH] = random.uniform(-style.scatter, style.scatter, (BIRTH, size))
    specks[REACH : REACH + 2] = np.array([np.cos(fan), np.sin(fan)]) * speed * -style.speed / style.drag
    specks[RISE], specks[LIFETIME] = rise * style.rise, lifetime * style.lifetime
    specks[GRAVITY], specks[DRAG] = -style.gravity / 2, -style.drag
    return specks


class ParticleField:
    """Each column of its table is one pixel, and each row one of the values named above."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._table, self._count = np.zeros((_ROWS, CAPACITY)), 0
        self._palette, self._palette_starts = np.zeros(0, np.uint32), dict[tuple[str, ...], int]()
        self._swept_at = 0.0

    def __len__(self) -> int:
        return self._count

    def burst(self, style: Particles, count: int, anchor: Anchor, seconds: float, gap: float = 0) -> None:
        """`gap` is the seconds from one speck's birth to the next."""
        x, y = anchor.part(style.at).position
        specks = self._specks(style, count, anchor.facing)
        specks[: BIRTH + 1] += np.array([[x], [y], [style.height + anchor.lift], [seconds]])
        if style.at == "shape":
            specks[:HEIGHT] += anchor.shape.inside(*self._random.random((2, count))).T
        if gap:
            specks[BIRTH] += np.arange(count) * gap
        self._add(specks, style)

    def emit(self, style: Particles, starts: Array, direction: Vector2, births: Array) -> None:
        """One speck for each row of x, y and height. A birth may lie in the future."""
        specks = self._specks(style, len(starts), direction)
        specks[:BIRTH], specks[BIRTH] = starts.T, births
        self._add(specks, style)

    def draw(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        if self._count and seconds - self._swept_at > SWEEP_SECONDS:
            self._swept_at, table = seconds, self._table[:, : self._count]
            self._keep(table.compress(table[BIRTH] + table[LIFETIME] > seconds, axis=1))
        if not self._count:
            return
        x, y, height, birth, reach_x, reach_y, rise, lifetime, gravity, drag, colour = self._table[
            :, : self._count
        ]
        age = seconds - birth
        shade = age / lifetime * SHADES
        travel = np.expm1(abs(age) * drag)  # `drag` is negative, and so are this and the reach
        height = np.maximum(0, height + (rise + gravity * age) * age)
        places = np.array(
            [x + reach_x * travel - camera[0], (y + reach_y * travel) * Y_SCALE - height - camera[1], shade]
        )
        whole = np.floor(places).astype(np.intp)
        # Seen as unsigned, a negative number is too large.
        limits = np.array([[canvas.width], [canvas.height], [SHADES]], np.uintp)
        shown = (whole.view(np.uintp) < limits).all(axis=0).nonzero()[0]
        whole[2] += colour.astype(np.intp)
        columns, rows, shades = whole.take(shown, axis=1)
        pygame.surfarray.pixels2d(canvas)[columns, rows] = self._palette.take(shades)

    def _specks(self, style: Particles, count: int, direction: Vector2) -> Array:
        """Round the origin, and born at 0."""
        start = int(self._random.integers(STOCK))
        specks: Array = _stock(style).take(range(start, start + count), axis=1, mode="wrap")
        cos, sin = Vector2(1, 0).rotate(direction.as_polar()[1])
        specks[REACH : REACH + 2] = np.array([[cos, -sin], [sin, cos]]) @ specks[REACH : REACH + 2]
        return specks

    def _add(self, specks: Array, style: Particles) -> None:
        if (colours := tuple(style.colours)) not in self._palette_starts:
            self._palette_starts[colours] = len(self._palette)
            self._palette = np.append(self._palette, _shades(colours))
        specks[COLOUR] = self._palette_starts[colours]
        pixels = (specks[:, :, None] + _SHAPES[style.shape]).reshape(_ROWS, -1)[:, -CAPACITY:]
        if (excess := self._count + pixels.shape[1] - CAPACITY) > 0:
            self._keep(self._table[:, excess : self._count])
        self._table[:, self._count : self._count + pixels.shape[1]] = pixels
        self._count += pixels.shape[1]

    def _keep(self, columns: Array) -> None:
        self._count = columns.shape[1]
        self._table[:, : self._count] = columns
