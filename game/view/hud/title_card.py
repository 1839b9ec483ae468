"""A name across the screen, as at a boss's entrance."""

from functools import lru_cache

import pygame

from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import ornaments, text, widgets

CARD = pygame.Rect(0, HEIGHT - 122, WIDTH, 56)
OPENING, FADING = 0.4, 0.35  # seconds
RULE_WIDTH = 260


def draw_title_card(canvas: pygame.Surface, title: str, subtitle: str, age: float, left: float) -> None:
    """It opens from the middle outward. `age` and `left` are seconds."""
    card, closed = _card(title, subtitle), max(0.0, 1 - age / OPENING) ** 3
    shown = card.get_rect().inflate(-round(WIDTH * closed), 0)
    card.set_alpha(round(255 * min(1 - closed, left / FADING)))
    canvas.blit(card, shown.move(CARD.topleft), shown)


@lru_cache(2)
def _card(title: str, subtitle: str) -> pygame.Surface:
    card, middle = widgets.ribbon(CARD.height).copy(), WIDTH // 2
    text.write(card, title.upper(), "gold", "large", center=(middle, 19 if subtitle else CARD.height // 2))
    if subtitle:
        ornaments.divider(card, (middle, 33), RULE_WIDTH)
        text.write(card, subtitle.upper(), midtop=(middle, 39))
    for edge in 0, CARD.height - 1:
        ornaments.diamond(card, (middle, edge))
    return card
