"""A box to type in."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.view.ui import clipboard, text
from game.view.ui.base import Widget
from game.view.ui.text_layout import LINE_HEIGHT, width_of
from game.view.ui.theme import BAR_BACKGROUND, CREAM, PALETTE

MARGIN = 3
MAX_LENGTH = 10_000  # characters that typing or pasting can bring the text to


class TextField(Widget):
    """One line that scrolls to keep the caret in view. `on_change` is called after each edit.

    It starts with all of `content` selected, so that typing replaces it and an arrow key keeps it.
    """

    takes_text = True
    colour = "bone"

    def __init__(self, content: str = "", on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self.text, self.caret, self.all_selected = content, len(content), bool(content)
        self._on_change, self._first = on_change, 0

    def replace(self, start: int, end: int, typed: str) -> None:
        """Replaces a slice of the text, or all of it while it is all selected."""
        if self.all_selected:
            start, end = 0, len(self.text)
        before, after = self.text[:start], self.text[end:]
        typed = typed[: max(0, MAX_LENGTH - len(before) - len(after))]
        self.text, self.caret, self.all_selected = before + typed + after, start + len(typed), False
        self._on_change()

    def on_text(self, typed: str) -> None:
        self.replace(self.caret, self.caret, "".join(filter(str.isprintable, typed.replace("\n", " "))))

    def on_action(self, action: str) -> bool:
        caret, end = self.caret, len(self.text)
        if action == "erase":
            self.replace(max(caret - 1, 0), caret, "")
        elif action == "delete":
            self.replace(caret, caret + 1, "")
        elif action == "paste":
            self.on_text(clipboard.paste())
        elif action == "select_all":
            self.caret, self.all_selected = end, bool(end)
        elif action in (goals := {"left": caret - 1, "right": caret + 1, "home": 0, "end": end}):
            self.caret, self.all_selected = max(0, min(goals[action], end)), False
        else:
            return False
        return True

    def on_click(self, pixel: Vector2) -> None:
        spans = self.spans()
        span = spans[max(0, min(int(pixel.y - self.room.y) // LINE_HEIGHT, len(spans) - 1))]
        self.caret = min([*span, span.stop], key=lambda index: abs(self._x(span, index) - pixel.x))
        self.all_selected = False

    @property
    def room(self) -> pygame.Rect:
        """Where the text goes."""
        return self.area.inflate(-2 * MARGIN, 0)

    def spans(self) -> list[range]:
        """For each line in view, the indices of its characters."""
        start = end = self.caret
        while start > min(self._first, self.caret) and self._fits(start - 1, end):
            start -= 1
        while end < len(self.text) and self._fits(start, end + 1):
            end += 1
        while start > 0 and self._fits(start - 1, end) and end == len(self.text):
            start -= 1
        self._first = start
        return [range(start, end)]

    def draw_box(self, canvas: pygame.Surface) -> None:
        pygame.draw.rect(canvas, PALETTE["gold"].mid, self.area.inflate(2, 2), 1)

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_box(canvas)
        canvas.fill(BAR_BACKGROUND, self.area)
        caret = None
        for row, span in enumerate(self.spans()):
            line = pygame.Rect(self.room.x, self.room.y + row * LINE_HEIGHT + 1, 1, LINE_HEIGHT - 1)
            if self.all_selected:
                canvas.fill(PALETTE["blue"].mid, line.move_to(width=self._x(span, span.stop) - line.x + 1))
            text.write(
                canvas, self.text[span.start : span.stop], self.colour, topleft=line.move(0, -1).topleft
            )
            if span.start <= self.caret <= span.stop:
                caret = line.move_to(left=self._x(span, self.caret))
        if caret and self.takes_text:
            canvas.fill(CREAM, caret)

    def _x(self, span: range, index: int) -> int:
        return self.room.x + width_of(self.text[span.start : index]) - 1

    def _fits(self, start: int, end: int) -> bool:
        return width_of(self.text[start:end]) <= self.room.width
