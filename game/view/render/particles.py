"""Sparks, embers and dust. A speck's place is a formula of its age, so it is smooth at any frame rate."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame
from pygame import Vector2

from game.content.cues import Particles
from game.content.units import Y_SCALE
from game.view.render.anchor import Anchor
from game.view.scenery.glow import Array, plot
from game.view.scenery.tile_images import Pixel

CAPACITY = 3000  # beyond this the oldest specks make way
SHADES = 12
WEAKEST = 1 / 3
STREAK_SECONDS = 0.028
# What is drawn for one speck: pixels right and down, and how long ago it was there.
_SHAPES = {
    "dot": np.array([(0, 0, 0)]),
    "chunk": np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]),
    "streak": np.array([(0, 0, lag) for lag in np.linspace(STREAK_SECONDS, 0, 8)]),
}


@cache
def _shades(colours: tuple[str, ...]) -> list[int]:
    return [int(colours[shade * len(colours) // SHADES][1:], 16) for shade in range(SHADES)]


class ParticleField:
    """Each row is one pixel: its birth, lifetime, start, velocity, gravity and drag."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._rows = np.zeros((0, 10))
        self._shades = np.zeros((0, SHADES), np.uint32)

    def __len__(self) -> int:
        return len(self._rows)

    def burst(self, style: Particles, count: int, anchor: Anchor, seconds: float, gap: float = 0) -> None:
        """`gap` is the seconds from one speck's birth to the next."""
        starts = self._random.uniform(-style.scatter, style.scatter, (count, 3))
        if style.at == "shape":
            starts[:, :2] += anchor.shape.inside(*self._random.random((2, count)))
        x, y = anchor.part(style.at).position
        starts += x, y, style.height + anchor.lift
        self.emit(style, starts, anchor.facing, seconds + gap * np.arange(count))

    def emit(self, style: Particles, starts: Array, direction: Vector2, births: Array) -> None:
        """One speck for each row of x, y and height. A birth may lie in the future."""
        count = len(starts)
        fan = np.radians(self._random.uniform(-0.5, 0.5, count) * style.spread)
        angles = math.atan2(direction.y, direction.x) + fan
        lifetime, speed, rise = self._random.uniform(WEAKEST, 1, (3, count))
        velocity = (
            np.cos(angles) * speed * style.speed,
            np.sin(angles) * speed * style.speed,
            rise * style.rise,
        )
        forces = np.tile((style.gravity, style.drag), (count, 1))
        shape = _SHAPES[style.shape]
        rows = np.column_stack([births, lifetime * style.lifetime, starts, *velocity, forces])[:, None]
        rows = rows.repeat(len(shape), axis=1)
        rows[..., 2] += shape[:, 0]
        rows[..., 3] += shape[:, 1] / Y_SCALE
        rows[..., 0] += shape[:, 2]
        self._add(rows.reshape(-1, rows.shape[-1]), style.colours)

    def draw(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        if not len(self):
            return
        ages = (seconds - self._rows[:, 0]) / self._rows[:, 1]
        if ages.max() >= 1:
            alive = ages < 1
            self._rows, self._shades, ages = self._rows[alive], self._shades[alive], ages[alive]
        born = (ages >= 0).nonzero()[0]
        birth, _, x, y, height, speed_x, speed_y, rise, gravity, drag = self._rows[born].T
        age = seconds - birth
        travel = (1 - np.exp(-drag * age)) / drag
        height = np.maximum(0, height + (rise - gravity * age / 2) * age)
        colours = self._shades[born, (ages[born] * SHADES).astype(int)]
        plot(canvas, camera, x + speed_x * travel, (y + speed_y * travel) * Y_SCALE - height, colours)

    def _add(self, rows: Array, colours: Sequence[str]) -> None:
        shades = np.broadcast_to(np.array(_shades(tuple(colours)), np.uint32), (len(rows), SHADES))
        self._rows = np.concatenate([self._rows, rows])[-CAPACITY:]
        self._shades = np.concatenate([self._shades, shades])[-CAPACITY:]
