"""The rows of boons under the hero's bars."""

import math
from collections.abc import Sequence

import pygame

from game.scene.hud import Card
from game.view.ui import cards, text
from game.view.ui.ramps import ramp
from game.view.ui.theme import OUTLINE

LEFT, TOP = 9, 50
PITCH, ROW_PITCH, IN_A_ROW, MAX_ROWS = 18, 21, 10, 2


def height_of(count: int) -> int:
    return min(math.ceil(count / IN_A_ROW), MAX_ROWS) * ROW_PITCH


def places(boons: Sequence[Card], drop: int) -> list[tuple[Card, pygame.Rect]]:
    """Where each icon is, for those that there is room for."""
    icon = pygame.Rect(LEFT, TOP + drop, cards.SMALL, cards.SMALL)
    return [
        (boon, icon.move(index % IN_A_ROW * PITCH, index // IN_A_ROW * ROW_PITCH))
        for index, boon in enumerate(boons[: IN_A_ROW * MAX_ROWS])
    ]


def draw(canvas: pygame.Surface, boons: Sequence[Card], drop: int) -> None:
    """Any that there is no room for are counted."""
    shown = places(boons, drop)
    for boon, inside in shown:
        border, (left, right) = inside.inflate(2, 2), cards.colours_of(boon)
        canvas.fill(OUTLINE, border.inflate(2, 2))
        canvas.fill(ramp(left).mid, border)
        canvas.fill(ramp(right).mid, border.move_to(width=border.width // 2, right=border.right))
        canvas.blit(cards.card_icon(boon, cards.SMALL), inside)
        if boon.ranks > 1:
            cards.draw_small_pips(canvas, inside, boon.rank, boon.ranks)
    if len(shown) < len(boons):
        text.write(canvas, f"+{len(boons) - len(shown)}", "dim", midleft=inside.move(3, 1).midright)
