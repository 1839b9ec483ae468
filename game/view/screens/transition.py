"""The way into a level: out of the dark, with its name. The fight does not wait for it."""

from collections.abc import Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.display.window import WIDTH
from game.view.render.fade import Fade
from game.view.ui import ornaments, text, widgets

CLOSING, OPENING, NAME_STAYS, NAME_FADES = 0.2, 0.35, 1.7, 0.35  # seconds
NAME_TOP, NAME_HEIGHT = 52, 50
NAME_AREA = pygame.Rect(0, NAME_TOP, WIDTH, NAME_HEIGHT).inflate(-WIDTH // 4, 0)  # its ends are faint


class Transition:
    """A fade from black, with the level's title over it."""

    def __init__(self) -> None:
        self._seconds = float("inf")
        self._leaving: pygame.Surface | None = None
        self._name: pygame.Surface | None = None
        self._fade = Fade()

    def open(self, title: str = "", caption: str = "", leaving: pygame.Surface | None = None) -> None:
        """`leaving` is a picture to darken first."""
        self._seconds, self._fade = -CLOSING if leaving else 0.0, Fade()
        self._leaving, self._name = leaving and leaving.copy(), _name_plate(title, caption) if title else None

    def tick(self) -> None:
        self._seconds += 1 / TICK_RATE

    def draw(self, canvas: pygame.Surface, bodies: Sequence[pygame.Rect] = ()) -> None:
        """The title fades over any of the fighters' `bodies`."""
        if self._seconds < 0 and self._leaving:
            canvas.blit(self._leaving)
            widgets.darken(canvas, min(1, 1 + self._seconds / CLOSING))
            return
        if self._seconds < OPENING:
            widgets.darken(canvas, 1 - self._seconds / OPENING)
        if self._name and self._seconds < NAME_STAYS + NAME_FADES:
            left = min(1, 1 - (self._seconds - NAME_STAYS) / NAME_FADES)
            self._name.set_alpha(round(255 * left * self._fade.opacity(NAME_AREA, bodies, self._seconds)))
            canvas.blit(self._name, (0, NAME_TOP))


def _name_plate(title: str, caption: str) -> pygame.Surface:
    plate = widgets.ribbon(NAME_HEIGHT).copy()
    text.write(plate, caption.upper(), "bone", midtop=(WIDTH // 2, 7))
    text.write(plate, title.upper(), "gold", "large", midtop=(WIDTH // 2, 21))
    for edge in 0, NAME_HEIGHT - 1:
        ornaments.diamond(plate, (WIDTH // 2, edge))
    return plate
