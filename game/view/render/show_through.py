"""Draws a hidden fighter over whoever and whatever hides it."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.view.colours import WHITE, Rgb, silhouette_of
from game.view.scenery.props import Sorted
from game.view.scenery.tile_images import Pixel

MAX_SILHOUETTES = 10
DEEPEST_COVER = 260  # units; nothing further in front is tall enough to hide anyone
FADE_IN = 0.15  # the further share of a fighter that is hidden by the time its silhouette is at full strength
_DEPTH = itemgetter(0)


class Ghosting(NamedTuple):
    """When and how strongly a kind of fighter shows through."""

    least_hidden: float
    """The share of it that must be hidden first. Less is no loss, and tracing it would be clutter."""
    opacity: int
    """Of what is within its outline."""


HERO, OUTLINED, ORDINARY = Ghosting(0.1, 185), Ghosting(0.25, 165), Ghosting(0.4, 50)


class Silhouette(NamedTuple):
    """A fighter that shows through, with the colour of its outline."""

    ghosting: Ghosting
    depth: float
    image: pygame.Surface
    corner: Pixel
    colour: Rgb


def draw_silhouettes(canvas: pygame.Surface, silhouettes: list[Silhouette], solid: Sequence[Sorted]) -> None:
    """`solid` is all that can hide a fighter, back to front. Heroes are never left out."""
    chosen = sorted(silhouettes, key=lambda each: each.ghosting)[:MAX_SILHOUETTES]
    for (least_hidden, opacity), depth, image, (left, top), colour in reversed(chosen):
        first, last = (bisect(solid, at, key=_DEPTH) for at in (depth, depth + DEEPEST_COVER))
        right, bottom = left + image.width, top + image.height
        covers = [
            (cover, (x - left, y - top))
            for _, cover, (x, y) in solid[first:last]
            if x < right and y < bottom and x + cover.width > left and y + cover.height > top
        ]
        if not covers or (strength := (_hidden_share(image, covers) - least_hidden) / FADE_IN) <= 0:
            continue
        ghost = silhouette_of(image, colour, opacity)
        hidden = pygame.Surface(ghost.size, pygame.SRCALPHA)
        hidden.fblits([(cover, (x + 1, y + 1)) for cover, (x, y) in covers])
        hidden.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        hidden.blit(ghost, special_flags=pygame.BLEND_RGBA_MULT)
        hidden.set_alpha(round(255 * min(strength, 1)))
        canvas.blit(hidden, (left - 1, top - 1))


def _hidden_share(image: pygame.Surface, covers: list[tuple[pygame.Surface, Pixel]]) -> float:
    whole = _mask_of(image)
    seen = whole.copy()
    for cover, corner in covers:
        seen.erase(_mask_of(cover), corner)
    return 1 - seen.count() / max(whole.count(), 1)


@lru_cache(256)
def _mask_of(image: pygame.Surface) -> pygame.Mask:
    """A faded prop and a shadow are less than half opaque, so they are left out."""
    return pygame.mask.from_surface(image)
