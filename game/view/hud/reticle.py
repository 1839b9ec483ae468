"""Where a mouse player aims: sights at the cursor, and a pointer at the hero's feet."""

from functools import cache

import numpy as np
import pygame
from pygame import Vector2

from game.view.projection import nearest, to_map
from game.view.ui.theme import OUTLINE, PALETTE
from game.view.world.world_view import WorldView

RADIUS, TICK = 7, 4  # pixels
POINTER = (27, -6), (36, 0), (27, 6), (30, 0)  # units ahead of the hero, and to the right


def draw_reticle(canvas: pygame.Surface, world: WorldView, cursor: Vector2, aim: Vector2) -> None:
    if aim:
        turned = (world.focus + Vector2(corner).rotate(aim.as_polar()[1]) for corner in POINTER)
        corners = [nearest(to_map(each) - world.camera.corner) for each in turned]
        pygame.draw.polygon(canvas, OUTLINE, corners, 3)
        pygame.draw.polygon(canvas, PALETTE["bone"].bright, corners)
    canvas.blit(_sights(), _sights().get_rect(center=nearest(cursor)))


@cache
def _sights() -> pygame.Surface:
    """Pale with a dark outline, so that it shows on any floor."""
    reach = RADIUS + TICK + 1
    middle, lines = Vector2(reach), pygame.Surface((2 * reach + 1,) * 2, pygame.SRCALPHA)
    ink = PALETTE["bone"].bright
    lines.set_at((reach, reach), ink)
    for quarter in range(4):
        way = Vector2(1, 0).rotate(90 * quarter)
        pygame.draw.line(lines, ink, middle + way * (RADIUS - 2), middle + way * (RADIUS + TICK))
    right, down = np.indices(lines.size) - reach
    for pixel in np.argwhere(abs(np.hypot(right, down) - RADIUS) < 0.55).tolist():
        lines.set_at(pixel, PALETTE["gold"].bright)
    shadow = pygame.mask.from_surface(lines).to_surface(setcolor=OUTLINE, unsetcolor=(0, 0, 0, 0))
    sights = pygame.Surface(lines.size, pygame.SRCALPHA)
    sights.fblits([*((shadow, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))), (lines, (0, 0))])
    return sights
