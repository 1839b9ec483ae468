"""Short notices at the side of the screen."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.content.units import TICK_RATE
from game.lab.widgets import panel
from game.lab.widgets.panel import LINE_HEIGHT, PADDING, Line
from game.view.app import Screen
from game.view.ui import text
from game.view.ui.layout import ELLIPSIS

CORNER, WIDEST, SPACING = (9, 64), 360, 9
MOST_TOASTS, MOST_LINES = 2, 3
LONGEST_LINE = 190  # characters
LIFETIME, SLIDE = 5 * TICK_RATE, 8  # ticks


class Toast(NamedTuple):
    heading: str
    lines: Sequence[str] = ()
    ink: str = "gold"


class Toasts(Screen):
    """Belongs in `App.above`."""

    def __init__(self) -> None:
        self.pinned: Toast | None = None
        """Stays until it is taken away."""
        self._passing: deque[tuple[int, Toast]] = deque(maxlen=MOST_TOASTS)
        self._ticks = 0

    @property
    def showing(self) -> list[Toast]:
        return [toast for _, toast in self._with_ages()]

    def show(self, heading: str, lines: Sequence[str] = (), ink: str = "gold") -> None:
        self._passing.append((self._ticks, Toast(heading, lines, ink)))

    def tick(self) -> None:
        self._ticks += 1

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        left, top = CORNER
        for age, toast in self._with_ages():
            hidden = max(0, 1 - min(age, LIFETIME - age) / SLIDE)
            top = _draw(canvas, toast, left - round(WIDEST * hidden * hidden), top).bottom + SPACING

    def _with_ages(self) -> list[tuple[int, Toast]]:
        passing = [(self._ticks - at, toast) for at, toast in self._passing if self._ticks - at < LIFETIME]
        return [(SLIDE, self.pinned), *passing[-1:]] if self.pinned else passing


def _draw(canvas: pygame.Surface, toast: Toast, left: int, top: int) -> pygame.Rect:
    shown = [
        line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + ELLIPSIS
        for line in toast.lines[:MOST_LINES]
    ]
    lines = [Line(piece) for line in shown for piece in panel.wrapped(line, WIDEST)]
    if len(toast.lines) > MOST_LINES:
        lines.append(Line(f"and {len(toast.lines) - MOST_LINES} more", "dim"))
    heading = text.render(toast.heading, toast.ink, "bold")
    width = max([heading.width, *(panel.width_of(line.words) for line in lines)])
    area = pygame.Rect(
        left, top, width + 2 * PADDING, heading.height + len(lines) * LINE_HEIGHT + 2 * PADDING
    )
    room = panel.backdrop(canvas, area, toast.ink)
    canvas.blit(heading, room)
    panel.draw_lines(canvas, room.move(0, heading.height), lines)
    return area
