"""A body that burns away. It keeps its own copy of the picture, so it outlives the actor."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.content import cues
from game.content.units import Y_SCALE
from game.view.effects.visuals import Visual
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.particles import ParticleField
from game.view.render.render_queue import RenderQueue
from game.view.scenery import SortedSprite
from game.view.scenery.glow import OPAQUE, Array

GRAIN = 4  # pixels across a patch that burns together
RAGGEDNESS = 0.45
EDGE = 0.09  # the share of the duration for which a pixel glows before it goes
SPECKS = 70
ASH = {"lifetime": 1.1, "speed": 22, "rise": 34, "gravity": -40, "drag": 2}


class _Burn(NamedTuple):
    pixels: Array
    order: Array
    """The indexes of the solid pixels, in the order in which they go."""
    goes_at: Array
    """The share of the duration at which each of those does."""


@lru_cache(32)
def _burn(image: pygame.Surface) -> _Burn:
    width, height = image.size
    patches = np.random.default_rng(width).integers(256, size=(width // GRAIN + 2, height // GRAIN + 2, 3))
    grain = pygame.transform.smoothscale(pygame.surfarray.make_surface(patches), image.size)
    sweep = np.add.outer(np.linspace(0, 0.5, height), np.linspace(0, 0.5, width))
    times = (sweep * (1 - RAGGEDNESS) + pygame.surfarray.array_red(grain).T / 255 * RAGGEDNESS).ravel()
    solid = pygame.surfarray.array_alpha(image).T.ravel().nonzero()[0]
    order = solid[times[solid].argsort()]
    times = times[order]
    goes_at = np.interp(times, times[[0, -1]], (EDGE, 1)) if len(order) else times
    return _Burn(np.frombuffer(pygame.image.tobytes(image, "BGRA"), np.uint32), order, goes_at)


class Dissolving(Visual):
    """A fallen fighter's last image, which burns away into particles."""

    def __init__(
        self,
        born: float,
        style: cues.Dissolve,
        sprite: FighterSprite,
        particles: ParticleField,
        random: np.random.Generator,
    ) -> None:
        super().__init__(born)
        sprite.hidden = True
        self._style, self._at, self._origin = style, sprite.position, sprite.origin
        self._burn = burn = _burn(sprite.image)
        self._pixels, self._glowing, self._gone = burn.pixels.copy(), 0, 0
        self._image = pygame.image.frombuffer(self._pixels.data, sprite.image.size, "BGRA")
        if not len(burn.order):  # A death's last frame may be blank.
            return
        chosen = random.integers(len(burn.order), size=SPECKS)
        rows, columns = np.divmod(burn.order[chosen], sprite.image.width)
        below_feet = (rows - self._origin[1]).clip(0)
        starts = np.column_stack(
            [
                self._at.x + columns - self._origin[0],
                self._at.y + below_feet / Y_SCALE,
                self._origin[1] - rows + below_feet,
            ]
        )
        ash = cues.Particles(SPECKS, style.colours).replace(**ASH)
        particles.emit(ash, starts, Vector2(1, 0), born + burn.goes_at[chosen] * style.duration)

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        progress = self.progress(queue, self._style.duration)
        gone, glowing = self._burn.goes_at.searchsorted((progress, progress + EDGE)).tolist()
        self._pixels[self._burn.order[self._glowing : glowing]] = OPAQUE | int(
            self._style.colours[0][-6:], 16
        )
        self._pixels[self._burn.order[self._gone : gone]] = 0
        self._glowing, self._gone = glowing, gone
        corner = queue.pixel(self._at, origin=self._origin)
        queue.standing.append(SortedSprite(self._at.y, self._image, corner))
        return progress < 1
