"""A column of choices, worked by the keyboard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.view.audio import Audio
from game.view.ui import text
from game.view.ui.theme import NIGHT, RAMPS

ROW_HEIGHT = 17
MARKER_GAP, MARKER_SIZE = 10, 3


class Choice(NamedTuple):
    label: str
    choose: Callable[[], None]


class Menu:
    def __init__(self, choices: Sequence[Choice], audio: Audio) -> None:
        self.choices = choices
        self.selected = 0
        self._audio = audio

    def on_action(self, action: str) -> None:
        if action in ("up", "down"):
            self.selected = (self.selected + (1 if action == "down" else -1)) % len(self.choices)
            self._audio.play("menu_move")
        elif action == "accept":
            self._audio.play("menu_accept")
            self.choices[self.selected].choose()

    def draw(self, canvas: pygame.Surface, top: int) -> None:
        for row, choice in enumerate(self.choices):
            middle = canvas.width // 2, top + row * ROW_HEIGHT
            place = text.write(
                canvas, choice.label, "gold" if row == self.selected else "dim", "bold", midtop=middle
            )
            if row == self.selected:
                for x in place.left - MARKER_GAP, place.right + MARKER_GAP - 1:
                    _diamond(canvas, x, place.y + 4)


def _diamond(canvas: pygame.Surface, x: int, y: int) -> None:
    for colour, size in (NIGHT, MARKER_SIZE + 1), (RAMPS["gold"].lit, MARKER_SIZE), (RAMPS["bone"].bright, 1):
        pygame.draw.polygon(canvas, colour, [(x - size, y), (x, y - size), (x + size, y), (x, y + size)])
