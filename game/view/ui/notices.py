"""Passing messages, over whatever is on the screen."""

import pygame

from game.content.units import TICK_RATE
from game.view.ui import layout, ornaments
from game.view.window import WIDTH

TEXT_WIDTH, TOP, PADDING = 400, 12, 6
MOST_LINES = 5
SHORTEST, TICKS_A_CHARACTER, SLIDE = 2 * TICK_RATE, 3, 8  # ticks


class Notices:
    """One at a time, each for as long as it takes to read."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        """The first is on the screen."""
        self._age = 0

    def show(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def tick(self) -> None:
        if self.waiting:
            self._age += 1
            if self._age >= self._lifetime():
                del self.waiting[0]
                self._age = 0

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.waiting:
            return
        message = " ".join(self.waiting[0].split())
        lines = layout.wrapped(message, TEXT_WIDTH)[:MOST_LINES]
        words = pygame.Rect(0, 0, TEXT_WIDTH, len(lines) * layout.LINE_HEIGHT)
        hidden = max(0, 1 - min(self._age, self._lifetime() - self._age) / SLIDE)
        words.midtop = WIDTH // 2, TOP + PADDING - round(hidden**2 * (words.height + 3 * TOP))
        widest = max(map(layout.width_of, lines))
        ornaments.plaque(canvas, words.inflate(widest - TEXT_WIDTH + 4 * PADDING, 2 * PADDING), "ember")
        layout.paragraph(canvas, message, words, "bone", centred=True)

    def _lifetime(self) -> int:
        return SHORTEST + TICKS_A_CHARACTER * min(len(self.waiting[0]), TEXT_WIDTH)
