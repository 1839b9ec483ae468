"""A strip of titles, of which one is selected."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.view.ui import layout, text, text_layout
from game.view.ui.base import COLUMN_STEPS, Selection, Widget
from game.view.ui.theme import HOVER_LIGHT, PALETTE

ROW_GAP = 1


class Tabs(Widget):
    """Left, right and the wheel go round them, and a click picks one."""

    def __init__(self, titles: Sequence[str], selection: Selection, rows: int = 1) -> None:
        super().__init__()
        self._titles, self._selection, self._rows = titles, selection, rows

    def places(self) -> list[pygame.Rect]:
        places, count = [], math.ceil(len(self._titles) / self._rows)
        strips = layout.rows(self.area, *[layout.FILL] * self._rows, gap=ROW_GAP)
        for first, strip in zip(range(0, len(self._titles), count), strips, strict=False):
            widths = [text_layout.width_of(title) for title in self._titles[first : first + count]]
            margin = (strip.width - sum(widths)) // len(widths)
            places += layout.columns(strip, *(width + margin for width in widths))
        return places

    def draw(self, canvas: pygame.Surface) -> None:
        for index, (title, place) in enumerate(zip(self._titles, self.places(), strict=True)):
            if selected := index == self._selection.get():
                canvas.fill(PALETTE["gold"].dark, place.inflate(0, 2))
            elif self.pointer is not None and place.collidepoint(self.pointer):
                canvas.fill(HOVER_LIGHT, place.inflate(0, 2), pygame.BLEND_RGB_ADD)
            text.write(canvas, title, "bone" if selected else "dim", midtop=place.midtop)

    def on_action(self, action: str) -> bool:
        if action in COLUMN_STEPS:
            self.on_wheel(COLUMN_STEPS[action])
        return action in COLUMN_STEPS

    def on_click(self, pixel: Vector2) -> None:
        for index, place in enumerate(self.places()):
            if place.collidepoint(pixel):
                self._selection.set(index)

    def on_wheel(self, steps: int) -> None:
        self._selection.set((self._selection.get() + steps) % len(self._titles))


class HeadingTabs(Tabs):
    """Larger ones, for the top of a whole screen."""

    def draw(self, canvas: pygame.Surface) -> None:
        for index, (title, place) in enumerate(zip(self._titles, self.places(), strict=True)):
            if selected := index == self._selection.get():
                canvas.fill(PALETTE["red"].dark, place)
                canvas.fill(PALETTE["gold"].lit, place.move_to(height=1, bottom=place.bottom))
            elif self.pointer is not None and place.collidepoint(self.pointer):
                canvas.fill(HOVER_LIGHT, place, pygame.BLEND_RGB_ADD)
            text.write(
                canvas, title.upper(), "gold" if selected else "dim", "bold", center=place.move(0, 1).center
            )
