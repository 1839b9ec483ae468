"""A dense list of labels and values, for panels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.view.ui import text
from game.view.ui.base import Selection
from game.view.ui.list_view import ListView
from game.view.ui.panel import GAP, ROW_HEIGHT
from game.view.ui.text_layout import ellipsize, ellipsize_middle, width_of
from game.view.ui.theme import PALETTE

MIN_VALUE_WIDTH = 60  # pixels that a long label must leave for its value


class Row(NamedTuple):
    """A label on the left, and a value on the right."""

    label: str
    value: str = ""
    colour: str = "bone"


class RowList(ListView[Row]):
    """`rows` is asked afresh whenever they are needed. A row that is cut short has a tooltip."""

    def __init__(
        self,
        rows: Callable[[], Sequence[Row]],
        selection: Selection | None = None,
        on_choose: Callable[[], None] = lambda: None,
        *,
        row_height: int = ROW_HEIGHT,
        selectable: bool = True,
        selects_on_hover: bool = False,
    ) -> None:
        super().__init__(selection)
        self._rows, self._on_choose = rows, on_choose
        self.row_height, self.selectable, self.selects_on_hover = row_height, selectable, selects_on_hover

    def items(self) -> Sequence[Row]:
        return self._rows()

    def choose(self) -> None:
        self._on_choose()

    def draw_row(self, canvas: pygame.Surface, item: Row, place: pygame.Rect, selected: bool) -> None:
        if selected:
            canvas.fill(PALETTE["iron"].mid, place)
            canvas.fill(PALETTE["gold"].lit, place.move_to(width=2).move(-2, 0))
        label, value, colour = self._fitted(item)
        text.write(canvas, label, colour, topleft=place.move(1, 0).topleft)
        text.write(canvas, value, colour, topright=place.topright)

    def tooltip(self, pixel: Vector2) -> str:
        if (index := self.index_at(pixel)) is None:
            return ""
        row = self.items()[index]
        return "" if self._fitted(row) == row else f"{row.label}  {row.value}".strip()

    def _fitted(self, row: Row) -> Row:
        room = self.area.width - GAP
        label = ellipsize_middle(row.label, room - min(width_of(row.value), MIN_VALUE_WIDTH))
        return Row(label, ellipsize(row.value, room - width_of(label)), row.colour)
