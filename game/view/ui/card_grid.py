"""A build at a glance: an icon for each card, which tells of itself under the mouse."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.scene.hud import Card
from game.view.ui import cards, text
from game.view.ui.base import Widget
from game.view.ui.theme import HOVER_LIGHT

GAP = 8


class CardGrid(Widget):
    """It uses small icons if the usual ones would not fit, and counts any that still do not."""

    def __init__(self, shown: Sequence[Card]) -> None:
        super().__init__()
        self.cards = shown

    def height_for(self, width: int, most: int) -> int:
        """What it would fill of an area of that size."""
        pitch = self._side(Rect(0, 0, width, most)) + GAP
        return min(math.ceil(len(self.cards) / max(width // pitch, 1)), most // pitch) * pitch

    def places(self) -> list[Rect]:
        area, side = self.area, self._side(self.area)
        pitch = side + GAP
        across = max(area.width // pitch, 1)
        left = area.centerx - (min(across, len(self.cards)) * pitch - GAP) // 2
        return [
            Rect(left + index % across * pitch, area.y + GAP // 2 + index // across * pitch, side, side)
            for index in range(min(len(self.cards), across * (area.height // pitch)))
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        places = self.places()
        if places and len(places) < len(self.cards):
            last = places.pop()
            text.write(canvas, f"+{len(self.cards) - len(places)}", "dim", center=last.center)
        for card, place in zip(self.cards, places, strict=False):
            cards.draw_tile(canvas, card, place)
            if self.pointer is not None and place.inflate(GAP, GAP).collidepoint(self.pointer):
                canvas.fill(HOVER_LIGHT, place, pygame.BLEND_RGB_ADD)

    def tooltip(self, pixel: Vector2) -> str:
        pairs = zip(self.cards, self.places(), strict=False)
        return next((cards.tooltip_of(e) for e, at in pairs if at.inflate(GAP, GAP).collidepoint(pixel)), "")

    def _side(self, area: Rect) -> int:
        pitch = cards.MEDIUM + GAP
        return (
            cards.MEDIUM if (area.width // pitch) * (area.height // pitch) >= len(self.cards) else cards.SMALL
        )
