"""Passing messages, at the side of whatever is on the screen."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.content.units import TICK_RATE
from game.view.ui import text, text_layout, widgets
from game.view.ui.text_layout import ELLIPSIS, LINE_HEIGHT
from game.view.ui.theme import OUTLINE

CORNER, MAX_WIDTH, PADDING, SPACING = (9, 64), 360, 5, 9
MAX_TOASTS, MAX_DETAILS = 3, 3
MAX_LINE_LENGTH = 300  # characters
MIN_STAY, TICKS_A_CHARACTER, SLIDE = 3 * TICK_RATE, 2, 8  # ticks


class Toast(NamedTuple):
    """A message, with lines of detail under it."""

    message: str
    details: Sequence[str] = ()
    colour: str = "gold"

    def lines(self) -> list[tuple[str, str]]:
        """Wrapped, each with its colour."""
        parts = [(self.message, self.colour), *((detail, "bone") for detail in self.details[:MAX_DETAILS])]
        if len(self.details) > MAX_DETAILS:
            parts.append((f"and {len(self.details) - MAX_DETAILS} more", "dim"))
        return [
            (line, colour)
            for words, colour in parts
            for line in text_layout.wrapped(_shortened(words), MAX_WIDTH)
        ]


class Toasts:
    """Each stays for as long as it takes to read."""

    def __init__(self) -> None:
        self.pinned: Toast | None = None
        """Stays until it is taken away."""
        self._passing: deque[tuple[Toast, range]] = deque(maxlen=MAX_TOASTS)
        self._ticks = 0

    @property
    def showing(self) -> list[Toast]:
        return [toast for toast, _ in self._with_margins()]

    def show(self, message: str, details: Sequence[str] = (), colour: str = "gold") -> None:
        toast = Toast(message, details, colour)
        if toast not in self.showing:
            stay = MIN_STAY + TICKS_A_CHARACTER * sum(len(line) for line, _ in toast.lines())
            self._passing.append((toast, range(self._ticks, self._ticks + stay)))

    def dismiss(self) -> None:
        """Takes away all but the pinned one."""
        self._passing.clear()

    def tick(self) -> None:
        self._ticks += 1

    def draw(self, canvas: pygame.Surface) -> None:
        left, top = CORNER
        for toast, margin in self._with_margins():
            hidden = max(0, 1 - margin / SLIDE)
            top = _draw(canvas, toast, left - round(MAX_WIDTH * hidden**2), top).bottom + SPACING

    def _with_margins(self) -> list[tuple[Toast, int]]:
        """Each with the ticks since it came or until it goes, whichever are fewer."""
        now = self._ticks
        passing = [
            (each, min(now - stay.start, stay.stop - now)) for each, stay in self._passing if now in stay
        ]
        return [(self.pinned, SLIDE), *passing[-1:]] if self.pinned else passing


def _shortened(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= MAX_LINE_LENGTH else words[:MAX_LINE_LENGTH] + ELLIPSIS


def _draw(canvas: pygame.Surface, toast: Toast, left: int, top: int) -> pygame.Rect:
    lines = toast.lines()
    width = max(text_layout.width_of(line) for line, _ in lines)
    area = pygame.Rect(left, top, width + 2 * PADDING, len(lines) * LINE_HEIGHT + 2 * PADDING)
    widgets.frame(canvas, area, toast.colour)
    canvas.fill(OUTLINE, area)
    for row, (line, colour) in enumerate(lines):
        text.write(canvas, line, colour, topleft=(left + PADDING, top + PADDING + row * LINE_HEIGHT))
    return area
