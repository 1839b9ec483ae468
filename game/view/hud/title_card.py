"""A name on a ribbon, as at a boss's entrance."""

from functools import lru_cache

import pygame

from game.view.display.window import WIDTH
from game.view.ui import ornaments, text, widgets

CARD_HEIGHT, MARGIN = 56, 40
OPENING, FADING = 0.4, 0.35  # seconds


@lru_cache(2)
def title_card(title: str, subtitle: str) -> pygame.Surface:
    name, below = text.render(title.upper(), "gold", "large"), text.render(subtitle.upper())
    width = min(max(name.width, below.width) + 2 * MARGIN, WIDTH)
    card, middle = pygame.transform.scale(widgets.ribbon(CARD_HEIGHT), (width, CARD_HEIGHT)), width // 2
    card.blit(card.copy())  # Twice as dense, since it lies over the fight.
    card.blit(name, name.get_rect(center=(middle, 19 if subtitle else CARD_HEIGHT // 2)))
    if subtitle:
        ornaments.divider(card, (middle, 33), width - 2 * MARGIN)
        card.blit(below, below.get_rect(midtop=(middle, 39)))
    for edge in 0, CARD_HEIGHT - 1:
        ornaments.diamond(card, (middle, edge))
    return card


def draw_title_card(
    canvas: pygame.Surface, card: pygame.Surface, place: pygame.Rect, age: float, left: float, opacity: float
) -> None:
    """It opens from the middle outward. `age` and `left` are seconds."""
    closed = max(0.0, 1 - age / OPENING) ** 3
    shown = card.get_rect().inflate(-round(card.width * closed), 0)
    card.set_alpha(round(255 * min(1 - closed, left / FADING, opacity)))
    canvas.blit(card, shown.move(place.topleft), shown)
