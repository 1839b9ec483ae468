"""A translucent panel to lay over the fight, and the dense text that goes on it."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from game.view.ui import text_layout, widgets
from game.view.ui.text_layout import Line
from game.view.ui.theme import OUTLINE, PALETTE

LINE_HEIGHT, ROW_HEIGHT = 10, 12
PADDING, GAP = 5, 8
OPACITY = 240


def backdrop(canvas: pygame.Surface, area: pygame.Rect, colour: str = "gold") -> pygame.Rect:
    """Returns the room inside its padding."""
    picture = _backdrop(area.size, colour)
    canvas.blit(picture, picture.get_rect(center=area.center))
    return area.inflate(-2 * PADDING, -2 * PADDING)


def divider(canvas: pygame.Surface, room: pygame.Rect, y: int) -> None:
    canvas.fill(PALETTE["gold"].dark, (room.x, y, room.width, 1))


def draw_lines(canvas: pygame.Surface, area: pygame.Rect, lines: Iterable[Line]) -> None:
    text_layout.draw_lines(canvas, area, lines, LINE_HEIGHT)


@lru_cache(16)
def _backdrop(size: tuple[int, int], colour: str) -> pygame.Surface:
    inside = pygame.Rect((PADDING, PADDING), size)
    picture = pygame.Surface(inside.inflate(2 * PADDING, 2 * PADDING).size, pygame.SRCALPHA)
    widgets.frame(picture, inside, colour)
    fill = pygame.Color(OUTLINE)
    fill.a = OPACITY
    picture.fill(fill, inside)
    return picture
