"""The page of skills."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from game.scene.build import SkillRow
from game.view.screens.character.page import Page, draw_card_row, draw_subheading
from game.view.screens.key_picker import KeyPicker
from game.view.ui import card_text, cards, widgets


class SkillPage(Page[SkillRow]):
    """Choosing one asks for its key."""

    title = "Skills"
    when_empty = "You have no skills yet."

    def items(self) -> Sequence[SkillRow]:
        return self.sheet.skills

    def meanings(self) -> Mapping[str, str]:
        return {"accept": "put on a key"} if self.items() else {}

    def choose(self) -> None:
        self._app.audio.play("menu_accept")
        self._app.push(KeyPicker(self._app, self.items()[self.index], self.items(), self._source.put_on_key))

    def draw_row(self, canvas: pygame.Surface, item: SkillRow, place: Rect, selected: bool) -> None:
        note = cards.rank_in_words(item.card) or "Your own"
        draw_card_row(canvas, item.card, place, note, selected=selected)
        if item.action:
            cap = widgets.key_cap(self._app.label(item.action) or "-")
            canvas.blit(cap, cap.get_rect(bottomright=place.move(-2, -3).bottomright))

    def draw_details(self, canvas: pygame.Surface, item: SkillRow, area: Rect) -> None:
        room = draw_subheading(canvas, "To use it", area, cards.draw_details(canvas, item.card, area))
        key = f"Press {self._app.label(item.action)}." if item.action else "It is not on a key."
        card_text.draw_description(canvas, f"{key}\n{item.price}", room)
