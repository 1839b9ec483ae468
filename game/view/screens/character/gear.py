"""The page of gear: what is worn, what is carried, and what a change would do."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from game.scene.build import CharacterSheet, Comparison, GearRow
from game.view.app import App
from game.view.screens.character.page import CharacterSource, Page, draw_card_row, draw_subheading
from game.view.ui import cards, text, text_layout
from game.view.ui.comparison import draw_comparison

WORN_WIDTH, COMPARISON_HEIGHT = 32, 110  # the least that a long description must leave


class GearPage(Page[GearRow]):
    """In a full slot of several places, `other` picks which piece the selected one would replace."""

    title = "Gear"
    when_empty = "There is no gear in this game."

    def __init__(self, app: App, source: CharacterSource, sheet: CharacterSheet) -> None:
        super().__init__(app, source, sheet)
        self._rival = 0
        self._comparisons: dict[tuple[str, str | None], Comparison] = {}

    def items(self) -> Sequence[GearRow]:
        return self.sheet.gear

    @property
    def comparison(self) -> Comparison:
        """For the selected piece."""
        row = self.items()[self.index]
        if (key := (row.piece, self._instead_of(row))) not in self._comparisons:
            self._comparisons[key] = self._source.compare(row, key[1])
        return self._comparisons[key]

    def follow(self, sheet: CharacterSheet) -> None:
        """The selection stays with its piece, wherever that goes."""
        piece = self.items()[self.index].piece if self.items() else ""
        super().follow(sheet)
        self._comparisons.clear()
        self.select(next((n for n, row in enumerate(sheet.gear) if piece and row.piece == piece), self.index))

    def meanings(self) -> Mapping[str, str]:
        if not self.items() or not (row := self.items()[self.index]).card:
            return {}
        other = {"other": f"replace the other {row.slot.lower()}"} if row.rivals[1:] else {}
        return {"accept": "take off" if row.worn else "put on"} | other

    def on_action(self, action: str) -> bool:
        if action == "other" and action in self.meanings():
            self._rival += 1
            self._app.audio.play("menu_move")
            return True
        return super().on_action(action)

    def choose(self) -> None:
        if (row := self.items()[self.index]).card:
            self._source.change(row, self._instead_of(row))
        self._app.audio.play("menu_accept" if row.card else "refused")

    def draw_row(self, canvas: pygame.Surface, item: GearRow, place: Rect, selected: bool) -> None:
        note = item.card.caption if item.card else item.slot
        draw_card_row(canvas, item.card, place, note, selected=selected, margin=WORN_WIDTH * item.worn)
        if item.worn:
            text.write(canvas, "WORN", "gold", bottomright=place.move(-2, -3).bottomright)

    def draw_details(self, canvas: pygame.Surface, item: GearRow, area: Rect) -> None:
        if item.card is None:
            words = "Nothing is worn here. Chests, strong enemies and merchants have gear."
            text_layout.paragraph(canvas, words, area, "dim")
            return
        bottom = cards.draw_details(canvas, item.card, area.move_to(height=area.height - COMPARISON_HEIGHT))
        heading = "If you take it off" if item.worn else "If you put it on"
        draw_comparison(canvas, self.comparison, draw_subheading(canvas, heading, area, bottom))

    def _instead_of(self, row: GearRow) -> str | None:
        return row.rivals[self._rival % len(row.rivals)] if row.rivals else None
