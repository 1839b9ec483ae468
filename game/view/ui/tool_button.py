"""A button with words on it, for tools."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.view.ui import tool_style as style
from game.view.ui.base import Button
from game.view.ui.text_layout import width_of


class ToolButton(Button):
    """`key` is shown after the label. A `lit` one is switched on, or is the thing to press."""

    def __init__(
        self,
        label: str,
        press: Callable[[], None],
        *,
        key: str = "",
        tip: str = "",
        lit: bool = False,
        colour: str = style.PLAIN,
    ) -> None:
        super().__init__(press)
        self.label, self._key, self._tip, self._lit, self._colour = label, key, tip, lit, colour

    @property
    def width(self) -> int:
        """That it needs."""
        return width_of(self.label) + (style.GAP + width_of(self._key)) * bool(self._key) + 2 * style.PAD

    def draw(self, canvas: pygame.Surface) -> None:
        fill = style.RAISED if self.pointer is None else style.SELECTED
        style.box(canvas, self.area, fill, style.FOCUS if self._lit else style.RULE)
        room = self.area.inflate(-2 * style.PAD, 0)
        room.inflate_ip(min(0, self.width - self.area.width), 0)
        colour = style.HEADING if self._lit else self._colour
        style.write(
            canvas, self.label, colour, width=max(room.width, self.area.width - 2), midleft=room.midleft
        )
        if self._key:
            style.write(canvas, self._key, style.QUIET, midright=room.midright)

    def tooltip(self, pixel: Vector2) -> str:
        return self._tip
