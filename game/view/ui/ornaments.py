"""The ornate panels, dividers and highlights of menus and cards."""

from functools import lru_cache

import numpy as np
import pygame
from pygame.typing import Point

from game.view.ui import widgets
from game.view.ui.ramps import ramp
from game.view.ui.theme import OUTLINE, PALETTE

PANEL_MARGIN = 6
PANEL_TONES = ("#241a34", "#1f162e", "#1a1228", "#160f22")  # from top to bottom
FADE_BANDS = 8


def diamond(canvas: pygame.Surface, centre: Point, size: int = 3, colour: str = "gold") -> None:
    x, y, tones = centre[0], centre[1], ramp(colour)
    for tone, reach in (OUTLINE, size + 1), (tones.lit, size), (tones.bright, size // 2):
        pygame.draw.polygon(canvas, tone, [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])


def divider(canvas: pygame.Surface, centre: Point, width: int, colour: str = "gold") -> None:
    """A line that thins toward its ends, with a diamond in the middle."""
    for tone, length in (ramp(colour).dark, width), (ramp(colour).mid, width * 2 // 3):
        canvas.fill(tone, pygame.Rect(0, 0, length, 1).move_to(center=centre))
    diamond(canvas, centre, 2, colour)


def panel(canvas: pygame.Surface, inside: pygame.Rect, colour: str = "gold") -> None:
    """A dark panel in a frame, with a stud at each corner."""
    canvas.blit(_panel(inside.size, colour), inside.move(-PANEL_MARGIN, -PANEL_MARGIN))


@lru_cache(16)
def _panel(size: tuple[int, int], colour: str) -> pygame.Surface:
    inside = pygame.Rect((PANEL_MARGIN, PANEL_MARGIN), size)
    picture = pygame.Surface(inside.inflate(2 * PANEL_MARGIN, 2 * PANEL_MARGIN).size, pygame.SRCALPHA)
    widgets.frame(picture, inside, colour)
    for index, tone in enumerate(PANEL_TONES):
        picture.fill(tone, inside.move(0, inside.height * index // len(PANEL_TONES)).clip(inside))
    pygame.draw.rect(picture, PALETTE["iron"].dark, inside.inflate(-4, -4), 1)
    for x in inside.left - 1, inside.right:
        for y in inside.top - 1, inside.bottom:
            diamond(picture, (x, y), 4, colour)
    return picture


@lru_cache(16)
def highlight(size: tuple[int, int]) -> pygame.Surface:
    """A crimson strip with gold edges that fades to the right, for the selected row."""
    strip = pygame.Surface(size, pygame.SRCALPHA)
    strip.fill(PALETTE["gold"].mid)
    strip.fill(PALETTE["red"].dark, strip.get_rect().inflate(0, -2))
    strip.fill(PALETTE["red"].mid, (0, 1, size[0], 1))
    bands = np.ceil(np.linspace(2.2, 0.1, size[0]).clip(0, 1) * FADE_BANDS)
    pygame.surfarray.pixels_alpha(strip)[:] = (bands * 255 / FADE_BANDS)[:, None]
    return strip
