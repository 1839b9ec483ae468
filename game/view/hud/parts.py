"""A group of icons and words in the HUD."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.view.colours import run_length_encoded


class Part:
    """It is painted again only when what it shows has changed. `area` is where it has paint."""

    def __init__(self, paint: Callable[[Surface], object]) -> None:
        self._paint = paint
        self._shown: object = None
        self.picture, self.area = Surface((0, 0)), Rect()

    def update(self, scratch: Surface, room: Rect, *shown: object) -> None:
        """It is painted within `room` of a canvas with alpha. `shown` is all that its picture depends on."""
        if (room, shown) != self._shown:
            self._shown = room, shown
            scratch.fill(0, room)
            self._paint(scratch)
            painted = pygame.mask.from_surface(scratch.subsurface(room), 0).get_bounding_rects()
            self.area = (painted[0].unionall(painted) if painted else Rect()).move(room.topleft)
            self.picture = run_length_encoded(scratch.subsurface(self.area).copy())
