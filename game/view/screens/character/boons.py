"""The page of boons."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.scene.hud import Card
from game.view.screens.character.page import Page, draw_card_row
from game.view.ui import cards

CARD_WIDTH = 190


class BoonPage(Page[Card]):
    """Each is shown as its card, at the rank that it has."""

    title = "Boons"
    when_empty = "You have no boons yet."

    def items(self) -> Sequence[Card]:
        return self.sheet.boons

    def draw_row(self, canvas: pygame.Surface, item: Card, place: Rect, selected: bool) -> None:
        draw_card_row(canvas, item, place, item.caption, selected=selected)

    def draw_details(self, canvas: pygame.Surface, item: Card, area: Rect) -> None:
        place = area.inflate(CARD_WIDTH - area.width, -4 * cards.PADDING)
        cards.draw_card(canvas, item, place, note=cards.rank_in_words(item).upper())
