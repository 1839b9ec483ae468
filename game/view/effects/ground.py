"""Rings on the ground, drawn at the very size that the simulation uses."""

from dataclasses import dataclass

import pygame

from game.content import cues
from game.content.units import Y_SCALE
from game.view.colours import with_alpha
from game.view.effects.visuals import Visual
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue
from game.view.render.shapes import WIDEST

BORDER = 10
RING_BAND = 0.045  # each colour's share of the radius at first
WIDEST_BAND = 4  # units


@dataclass
class Ripple(Visual):
    """A ring that spreads over the ground."""

    style: cues.Ring
    anchor: Anchor
    radius: float

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, progress = self.style, self.progress(queue, self.style.duration)
        if progress >= 1:
            return False
        full = min(self.radius, WIDEST)
        radius = full * (1 - progress**2 if style.inward else 1 - 0.8 * (1 - progress) ** 3)
        image, band = _sheet(radius), 1 + min(full * RING_BAND, WIDEST_BAND) * (1 - progress)
        for index, colour in enumerate(style.colours):
            opacity = 255 * min(1, 2.5 * (1 - progress)) / (1 + index / 2)
            _disc(image, with_alpha(colour, opacity), radius - index * band)
        _disc(image, pygame.Color(0, 0, 0, 0), radius - len(style.colours) * band)
        queue.ground.append((image, queue.pixel(self.anchor.position, origin=image.get_rect().center)))
        return True


def _sheet(radius: float) -> pygame.Surface:
    return pygame.Surface((2 * round(radius) + BORDER, 2 * round(radius * Y_SCALE) + BORDER), pygame.SRCALPHA)


def _disc(image: pygame.Surface, colour: pygame.Color, radius: float) -> None:
    if radius >= 1:
        size = 2 * round(radius), 2 * round(radius * Y_SCALE)
        pygame.draw.ellipse(image, colour, pygame.Rect(image.get_rect().center, (0, 0)).inflate(size))
