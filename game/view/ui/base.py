"""What every widget has in common."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.view.ui.theme import HOVER_LIGHT

COLUMN_STEPS = {"left": -1, "right": 1}


class Widget:
    """A rectangle that takes input. A plain one only keeps clicks from what lies under it."""

    takes_text = False
    """Whether typed text goes to it while it is focused."""

    def __init__(self) -> None:
        self.area = pygame.Rect()
        """Where it was last drawn."""
        self.pointer: Vector2 | None = None
        """Where the mouse was then, if it was over the widget."""

    @property
    def hit_area(self) -> pygame.Rect:
        """Where the mouse reaches it."""
        return self.area

    def draw(self, canvas: pygame.Surface) -> None:
        """Draws it in `area`. `UiRoot.draw` calls this."""

    def tooltip(self, pixel: Vector2) -> str:
        return ""

    def on_action(self, action: str) -> bool:
        """Called while it is focused. Returns whether it used the action."""
        return False

    def on_text(self, typed: str) -> None:
        """Called while it is focused, if it `takes_text`."""

    def on_hover(self, pixel: Vector2) -> None:
        """Called when the mouse moves over it."""

    def on_click(self, pixel: Vector2) -> None:
        """Called when the left button goes down."""

    def on_drag(self, pixel: Vector2) -> None:
        """Called each tick from a click until the button comes up, wherever the mouse goes."""

    def on_release(self) -> None:
        """Called when a click or a drag on it ends, however that comes about."""

    def on_wheel(self, steps: int) -> None:
        """`steps` is positive toward the end of a list."""


class Selection(NamedTuple):
    """Reads and writes the selected index of a list or of tabs, so that a model can hold it."""

    get: Callable[[], int]
    set: Callable[[int], None]


class Button(Widget):
    """A clickable area over something that is already drawn."""

    def __init__(self, press: Callable[[], None]) -> None:
        super().__init__()
        self._press = press

    def draw(self, canvas: pygame.Surface) -> None:
        if self.pointer is not None:
            canvas.fill(HOVER_LIGHT, self.area, pygame.BLEND_RGB_ADD)

    def on_click(self, pixel: Vector2) -> None:
        self._press()
