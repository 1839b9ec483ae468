"""The page of stats, which shows where each comes from."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.scene.build import StatLine
from game.view.screens.character.page import GAP, Page, draw_subheading
from game.view.ui import card_text, ornaments, text
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize, width_of
from game.view.ui.theme import PALETTE

VALUE_WIDTH, TERM_HEIGHT = 60, 13


class StatPage(Page[StatLine]):
    """A stat's arithmetic is set out as a sum, to be read from the top down."""

    title = "Stats"
    row_height = 19
    selects_on_hover = True

    def items(self) -> Sequence[StatLine]:
        return self.sheet.stats

    def draw_row(self, canvas: pygame.Surface, item: StatLine, place: Rect, selected: bool) -> None:
        if selected:
            canvas.blit(ornaments.highlight(place.size), place)
        title = ellipsize(item.title, place.width - VALUE_WIDTH - GAP)
        text.write(canvas, title, "gold" if selected else "bone", midleft=place.move(6, 1).midleft)
        ink = "gold" if item.terms[1:] else "dim"
        text.write(canvas, ellipsize(item.value, VALUE_WIDTH), ink, midright=place.move(-4, 1).midright)

    def draw_details(self, canvas: pygame.Surface, item: StatLine, area: Rect) -> None:
        value = text.write(
            canvas, ellipsize(item.value, VALUE_WIDTH), "gold", "large", topright=area.topright
        )
        title = ellipsize(item.title, (value.left - area.x) * 4 // 5)
        text.write(canvas, title, "bone", "bold", midleft=(area.x, value.centery))
        words = area.move_to(top=value.bottom + 4, height=3 * LINE_HEIGHT)
        bottom = card_text.draw_description(canvas, item.description, words)
        self._draw_sum(canvas, item, draw_subheading(canvas, "Where it comes from", area, bottom))

    def _draw_sum(self, canvas: pygame.Surface, stat: StatLine, area: Rect) -> None:
        pitch = max(min(TERM_HEIGHT, area.height // (len(stat.terms) + 2)), LINE_HEIGHT - 1)
        rows = [(amount, source or "Base") for amount, source in stat.terms]
        if len(rows) > (room := area.height // pitch - 2):
            rows[room - 1 :] = [("", f"and {len(rows) - room + 1} more")]
        right = area.x + min(
            max(width_of(each) for each, _ in (*rows, (f"= {stat.value}", ""))), area.width // 2
        )
        top = area.y + 2
        for amount, source in rows:
            text.write(canvas, ellipsize(amount, right - area.x), "gold", topright=(right, top))
            text.write(canvas, ellipsize(source, area.right - right - GAP), topleft=(right + GAP, top))
            top += pitch
        canvas.fill(PALETTE["iron"].lit, (area.x, top, right - area.x, 1))
        text.write(canvas, ellipsize(f"= {stat.value}", right - area.x), "gold", topright=(right, top + 3))
        text.write(
            canvas, ellipsize(stat.title, area.right - right - GAP), "gold", topleft=(right + GAP, top + 3)
        )
