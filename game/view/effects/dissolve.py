"""A body that burns away. It keeps its own copy of the picture, so it outlives the actor."""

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
from game.view.scenery.glow import rgb

GRAIN = 4  # pixels across a patch that burns together
RAGGEDNESS = 0.45
EDGE = 0.09  # the share of the duration for which a pixel glows before it goes
SPECKS = 70
ASH = {"lifetime": 1.1, "speed": 22, "rise": 34, "gravity": -40, "drag": 2}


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
        self._image = sprite.image.copy()
        width, height = self._image.size
        patches = random.integers(256, size=(width // GRAIN + 2, height // GRAIN + 2, 3))
        grain = pygame.transform.smoothscale(pygame.surfarray.make_surface(patches), self._image.size)
        sweep = np.add.outer(np.linspace(0, 0.5, width), np.linspace(0, 0.5, height))
        order = sweep * (1 - RAGGEDNESS) + pygame.surfarray.array_red(grain) / 255 * RAGGEDNESS
        solid = pygame.surfarray.array_alpha(self._image) > 0
        if not solid.any():  # A death's last frame may be blank.
            self._goes_at = order
            return
        self._goes_at = np.interp(order, (order[solid].min(), order[solid].max()), (EDGE, 1))

        columns, rows = random.choice(np.argwhere(solid), SPECKS).T
        below_feet = (rows - self._origin[1]).clip(0)
        starts = np.column_stack(
            [
                self._at.x + columns - self._origin[0],
                self._at.y + below_feet / Y_SCALE,
                self._origin[1] - rows + below_feet,
            ]
        )
        ash = cues.Particles(SPECKS, style.colours).replace(**ASH)
        particles.emit(ash, starts, Vector2(1, 0), born + self._goes_at[columns, rows] * style.duration)

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        progress = self.progress(queue, self._style.duration)
        pygame.surfarray.pixels3d(self._image)[self._goes_at < progress + EDGE] = rgb(self._style.colours[0])
        pygame.surfarray.pixels_alpha(self._image)[self._goes_at < progress] = 0
        corner = queue.pixel(self._at, origin=self._origin)
        queue.standing.append(SortedSprite(self._at.y, self._image, corner))
        return progress < 1
