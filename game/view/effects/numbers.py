"""Numbers and words that leap from a fighter. Each takes a place that no other has."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.view.effects.visuals import Visual
from game.view.projection import nearest, to_map
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue

SECONDS = 0.7
FADE = 0.25  # the share of that time spent fading
CLEARANCE = 12  # pixels above the head
LEAP = 9  # pixels risen on the way there
HIGHEST = 70  # on a giant they stay near the blow
GAP = 4
# In its own widths and heights, the best first.
PLACES = ((0, 0), (1, 0), (-1, 0), (0, -1), (1, -1), (-1, -1), (2, 0), (-2, 0), (0, -2), (3, 0), (-3, 0))


@dataclass
class Number(Visual):
    """Text that floats up from a fighter."""

    words: pygame.Surface
    place: pygame.Rect
    """Where it comes to rest, in map pixels."""

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        progress, image = min(1.0, self.progress(queue, SECONDS)), self.words
        if progress > 1 - FADE:
            image = image.copy()
            image.set_alpha(round(255 * (1 - progress) / FADE))
        corner = Vector2(self.place.topleft) - queue.camera + (0, LEAP * (1 - progress) ** 8)
        queue.labels.append((image, nearest(corner)))
        return progress < 1


def number_over(
    anchor: Anchor, words: pygame.Surface, born: float, taken: list[pygame.Rect]
) -> Number | None:
    """None if every place near it is `taken`."""
    best = words.get_rect(midbottom=to_map(anchor.position, min(anchor.height + CLEARANCE, HIGHEST)))
    places = (best.move(across * (best.width + GAP), down * best.height) for across, down in PLACES)
    free = next((place for place in places if place.inflate(GAP, 0).collidelist(taken) < 0), None)
    return Number(born, words, free) if free else None
