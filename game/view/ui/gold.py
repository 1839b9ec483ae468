"""An amount of gold, after a coin."""

import pygame
from pygame.typing import Point

from game.view.ui import text
from game.view.ui.theme import OUTLINE, PALETTE

COIN = 9


def draw_gold(canvas: pygame.Surface, amount: int, ink: str = "gold", **anchor: Point) -> pygame.Rect:
    """Placed as `text.write` places text."""
    words, tones = text.render(f"{amount:,}", ink), PALETTE["gold"]
    place = pygame.Rect(0, 0, COIN + 1 + words.width, words.height).move_to(**anchor)
    coin = pygame.Rect(place.topleft, (COIN, COIN))
    for tone, inset in (OUTLINE, 0), (tones.mid, 2), (tones.bright, 4):
        pygame.draw.ellipse(canvas, tone, coin.inflate(-inset, -inset))
    canvas.fill(tones.mid, (coin.centerx, coin.y + 3, 1, 3))
    canvas.blit(words, (coin.right + 1, place.y))
    return place
