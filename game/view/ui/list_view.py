"""A list that scrolls, with one row selected. Every list in the game is one of these."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import pygame
from pygame import Vector2

from game.view.ui.base import Selection, Widget
from game.view.ui.theme import HOVER_LIGHT, PALETTE

T = TypeVar("T")

ROW_STEPS = {"up": -1, "down": 1}
PAGE_STEPS = {"page_up": -1, "page_down": 1}
SCROLL_STEPS = {"scroll_up": -1, "scroll_down": 1}
WHEEL_ROWS = 3
SCROLL_BAR_WIDTH, SCROLL_BAR_GRIP, MIN_THUMB = 2, 6, 6  # it stands just outside the list's area


class ListView(Widget, Generic[T]):
    """A subclass supplies `items` and `draw_row`."""

    row_height: int
    selectable = True
    """If not, it only scrolls."""
    selects_on_hover = True
    """If not, one click selects a row and a second chooses it."""
    scrolls_freely = False
    """Whether scrolling leaves the selection behind. It comes back into view when it moves."""

    def __init__(self, selection: Selection | None = None) -> None:
        super().__init__()
        self._index = self._first = 0
        self._selection = selection
        self._holds_thumb = self._is_scrolled = False

    def items(self) -> Sequence[T]:
        raise NotImplementedError

    def draw_row(self, canvas: pygame.Surface, item: T, place: pygame.Rect, selected: bool) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        """Called when the selected row is accepted or clicked."""

    @property
    def index(self) -> int:
        """Of the selected row."""
        return max(0, min(self._selection.get() if self._selection else self._index, len(self.items()) - 1))

    @property
    def visible(self) -> range:
        """The indices of the rows in view."""
        count, room = len(self.items()), self._room
        if self.selectable and not self._is_scrolled:
            self._first = max(self._first, (index := self.index) - room + 1)
            self._first = min(self._first, index)
        self._first = max(0, min(self._first, count - room))
        return range(self._first, min(self._first + room, count))

    @property
    def hit_area(self) -> pygame.Rect:
        return self.area.move_to(width=self.area.width + SCROLL_BAR_GRIP)

    def select(self, index: int) -> None:
        self._index, self._is_scrolled = index, False
        if self._selection:
            self._selection.set(index)

    def scroll_to(self, first: int) -> None:
        """The selection comes along if it would leave the view."""
        self._first = max(0, min(first, len(self.items()) - self._room))
        self._is_scrolled = self.scrolls_freely
        if self.selectable and not self.scrolls_freely:
            self._move_to(max(self._first, min(self.index, self._first + self._room - 1)))

    def place_of(self, index: int) -> pygame.Rect:
        """Where a row in view is drawn."""
        return self._place(index - self.visible.start)

    def index_at(self, pixel: Vector2) -> int | None:
        visible = self.visible
        index = visible.start + int(pixel.y - self.area.y) // self.row_height
        return index if index in visible and self.area.collidepoint(pixel) else None

    def draw(self, canvas: pygame.Surface) -> None:
        items, visible = self.items(), self.visible
        selected = self.index if self.selectable else None
        for index in visible:
            place = self._place(index - visible.start)
            hovered = self.pointer is not None and place.collidepoint(self.pointer)
            if hovered and self.selectable and not self.selects_on_hover:
                canvas.fill(HOVER_LIGHT, place, pygame.BLEND_RGB_ADD)
            self.draw_row(canvas, items[index], place, index == selected)
        if len(visible) < len(items):
            track = pygame.Rect(self.area.right + 1, self.area.y, SCROLL_BAR_WIDTH, self.area.height)
            thumb = track.move_to(height=max(MIN_THUMB, track.height * len(visible) // len(items)))
            thumb.y += (track.height - thumb.height) * visible.start // (len(items) - len(visible))
            canvas.fill(PALETTE["iron"].mid, track)
            canvas.fill(PALETTE["gold"].lit, thumb)

    def on_action(self, action: str) -> bool:
        if not self.selectable:
            if action in SCROLL_STEPS:
                self.scroll_to(self.visible.start + SCROLL_STEPS[action])
            return action in SCROLL_STEPS
        if not self.items():
            return False
        if action in ROW_STEPS:
            self._move_to((self.index + ROW_STEPS[action]) % len(self.items()))
        elif action in PAGE_STEPS:
            self._move_to(self.index + PAGE_STEPS[action] * self._room)
        elif action == "accept":
            self.choose()
        else:
            return False
        return True

    def on_hover(self, pixel: Vector2) -> None:
        if self.selectable and self.selects_on_hover and (index := self.index_at(pixel)) is not None:
            self._move_to(index)

    def on_click(self, pixel: Vector2) -> None:
        self._holds_thumb = pixel.x >= self.area.right
        if self.selectable and (index := self.index_at(pixel)) is not None:
            chooses = self.selects_on_hover or index == self.index
            self._move_to(index)
            if chooses:
                self.click_row(pixel)

    def click_row(self, pixel: Vector2) -> None:
        """For a row whose parts do different things. It has just been selected."""
        self.choose()

    def on_drag(self, pixel: Vector2) -> None:
        if self._holds_thumb:
            middle = len(self.items()) * (pixel.y - self.area.y) / self.area.height
            self.scroll_to(round(middle - self._room / 2))

    def on_wheel(self, steps: int) -> None:
        """A list that has nothing to scroll moves its selection."""
        if len(self.items()) > self._room:
            self.scroll_to(self.visible.start + steps * WHEEL_ROWS)
        elif self.selectable:
            self._move_to(self.index + steps)

    @property
    def _room(self) -> int:
        return max(1, self.area.height // self.row_height)

    def _place(self, row: int) -> pygame.Rect:
        return self.area.move_to(top=self.area.y + row * self.row_height, height=self.row_height)

    def _move_to(self, index: int) -> None:
        index = max(0, min(index, len(self.items()) - 1))
        if index != self.index:
            self.select(index)
