"""The count of blows landed without a lull and without being hurt."""

import pygame

from game.scene.values import Timer
from game.view.ui import text
from game.view.ui.theme import BAR_BACKGROUND, OUTLINE, PALETTE

MIN_SHOWN = 5  # more than one chain of light attacks
POP_TICKS, POP_HEIGHT = 6, 3
TIMER_BAR = pygame.Rect(484, 349, 58, 2)  # beside the abilities, clear of the fight


def draw(canvas: pygame.Surface, count: int, timer: Timer | None, tick: int) -> None:
    if count < MIN_SHOWN or timer is None or tick >= timer.end:
        return
    fresh = tick - timer.start < POP_TICKS
    label = text.write(canvas, "HITS", size="bold", bottomright=TIMER_BAR.move(1, 0).topright)
    corner = label.left - 2, label.bottom + 2 - POP_HEIGHT * fresh
    text.write(canvas, str(count), "bone" if fresh else "gold", "large", bottomright=corner)
    canvas.fill(OUTLINE, TIMER_BAR.inflate(2, 2))
    canvas.fill(BAR_BACKGROUND, TIMER_BAR)
    left = 1 - timer.progress(tick)
    canvas.fill(PALETTE["gold"].bright, (TIMER_BAR.topleft, (TIMER_BAR.width * left, TIMER_BAR.height)))
