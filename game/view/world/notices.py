"""A brief notice at the side of the screen for each reward."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.content.units import TICK_RATE
from game.scene.hud import Card
from game.view.display.window import WIDTH
from game.view.ui import cards, text
from game.view.ui.gold import draw_gold
from game.view.ui.ramps import ramp
from game.view.ui.text_layout import ellipsize, width_of
from game.view.ui.theme import OUTLINE

TOP, GAP, PADDING, MAX_TEXT_WIDTH, GOLD_HEIGHT = 172, 3, 6, 140, 16
STAY, SLIDE, MAX_NOTICES = 3 * TICK_RATE, 10, 4  # ticks, and a count
OPACITY = 200


class Notice(NamedTuple):
    """A reward, the tick at which it slid in, and the tick at which it will be gone."""

    card: Card
    start: int
    end: int


class RewardNotices:
    """They keep the fight's time, so a pause holds them and a jump in time leaves them behind."""

    def __init__(self) -> None:
        self._notices: list[Notice] = []

    def showing(self, tick: int) -> list[Notice]:
        return [each for each in self._notices if each.start <= tick < each.end]

    def add(self, card: Card, tick: int) -> None:
        """Gold adds to a notice of gold that is still there."""
        notices = self.showing(tick)
        index = next((n for n, each in enumerate(notices) if each.card.gold and card.gold), None)
        if index is None:
            notices.append(Notice(card, tick, tick + STAY))
        else:
            earlier = notices[index]
            notices[index] = Notice(
                replace(card, gold=card.gold + earlier.card.gold), earlier.start, tick + STAY
            )
        self._notices = notices[-MAX_NOTICES:]

    def placed(self, tick: int) -> list[tuple[pygame.Surface, pygame.Rect]]:
        placed, top = [], TOP
        for card, start, end in self.showing(tick):
            picture, hidden = _picture(card), max(0.0, 1 - min(tick - start, end - tick) / SLIDE) ** 2
            placed.append((picture, picture.get_rect(topright=(WIDTH + round(picture.width * hidden), top))))
            top += picture.height + GAP
        return placed


@lru_cache(16)
def _picture(card: Card) -> pygame.Surface:
    ink = cards.colours_of(card)[0]
    if card.gold:
        picture = _strip(width_of(f"{card.gold:,}") + 5 * PADDING, GOLD_HEIGHT, ink)
        plus = text.write(picture, "+", ink, midleft=(PADDING, GOLD_HEIGHT // 2 + 1))
        draw_gold(picture, card.gold, midleft=plus.midright)
        return picture
    below = cards.rank_in_words(card) if card.rank > 1 else card.caption
    title, below = (ellipsize(each, MAX_TEXT_WIDTH) for each in (card.title, below))
    icon = pygame.Rect(PADDING + 2, PADDING - 1, cards.MEDIUM, cards.MEDIUM)
    left = icon.right + PADDING + 1
    picture = _strip(left + max(width_of(title), width_of(below)) + PADDING, icon.bottom + icon.top, ink)
    cards.draw_tile(picture, card, icon, ranked=False)
    text.write(picture, title, ink, topleft=(left, icon.y + (1 if below else 8)))
    text.write(picture, below, "dim", topleft=(left, icon.y + 14))
    return picture


def _strip(width: int, height: int, ink: str) -> pygame.Surface:
    strip = pygame.Surface((width, height), pygame.SRCALPHA)
    strip.fill((*pygame.Color(OUTLINE)[:3], OPACITY))
    strip.fill(ramp(ink).lit, (0, 0, 2, height))
    return strip
