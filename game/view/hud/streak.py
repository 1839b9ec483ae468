"""The count of blows landed without a lull and without being hurt."""

import pygame

from game.view.ui import text
from game.view.ui.theme import NIGHT, RAMPS, TROUGH

LULL = 2.5  # seconds
SHORTEST_SHOWN = 2
POP_SECONDS = 0.09
FUSE = pygame.Rect(578, 176, 52, 2)


class Streak:
    def __init__(self) -> None:
        self.count = 0
        self._last_hit = 0.0

    def hit(self, seconds: float) -> None:
        self.count = self.count + 1 if seconds - self._last_hit < LULL else 1
        self._last_hit = seconds

    def interrupt(self) -> None:
        self.count = 0

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        age = max(0.0, seconds - self._last_hit)
        if self.count < SHORTEST_SHOWN or age >= LULL:
            return
        fresh = age < POP_SECONDS
        label = text.write(canvas, "HITS", size="bold", bottomright=FUSE.move(1, 0).topright)
        corner = label.left - 2, label.bottom + 2 - 3 * fresh
        text.write(canvas, str(self.count), "bone" if fresh else "gold", "large", bottomright=corner)
        canvas.fill(NIGHT, FUSE.inflate(2, 2))
        canvas.fill(TROUGH, FUSE)
        canvas.fill(RAMPS["gold"].bright, (FUSE.topleft, (FUSE.width * (1 - age / LULL), FUSE.height)))
