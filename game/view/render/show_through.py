"""Draws a hidden fighter over whoever and whatever hides it."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.view.colours import WHITE, Rgb, silhouette_of
from game.view.scenery.props import Sorted
from game.view.scenery.tile_images import Pixel

MAX_SILHOUETTES = 10
DEEPEST_COVER = 260  # units; nothing further in front is tall enough to hide anyone
FADE_IN = 0.15  # the further share of a fighter that is hidden by the time its silhouette is at full strength
SHADE, SHADE_FROM = (12, 8, 28), 0.45  # round a fighter, from when this share of it is hidden
SHADE_BANDS = (12, 80), (8, 140), (4, 200)  # pixels beyond the body, and opacity
_DEPTH = itemgetter(0)


class Ghosting(NamedTuple):
    """When and how strongly a kind of fighter shows through."""

    least_hidden: float
    """The share of it that must be hidden first. Less is no loss, and tracing it would be clutter."""
    opacity: int
    """Of what is within its outline."""
    shaded: bool = False
    """Whether what hides most of it is darkened round it."""


HERO, OUTLINED, ORDINARY = (
    Ghosting(0.1, 225, shaded=True),
    Ghosting(0.25, 205, shaded=True),
    Ghosting(0.4, 50),
)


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
    for (least_hidden, opacity, shaded), depth, image, (left, top), colour in reversed(chosen):
        margin = SHADE_BANDS[0][0] if shaded else 1
        left, top = left - margin, top - margin
        first, last = (bisect(solid, at, key=_DEPTH) for at in (depth, depth + DEEPEST_COVER))
        right, bottom = left + image.width + 2 * margin, top + image.height + 2 * margin
        covers = [
            (cover, (x - left, y - top))
            for _, cover, (x, y) in solid[first:last]
            if x < right and y < bottom and x + cover.width > left and y + cover.height > top
        ]
        if not covers:
            continue
        covered, body = pygame.Mask((right - left, bottom - top)), _mask_of(image)
        for cover, corner in covers:
            covered.draw(_mask_of(cover), corner)
        share = covered.overlap_area(body, (margin, margin)) / max(body.count(), 1)
        if share <= least_hidden:
            continue
        ghost = pygame.Surface(covered.get_size(), pygame.SRCALPHA)
        if shaded and share > SHADE_FROM:
            ghost.blit(_shade_round(image))
            ghost.fill((*WHITE, _opacity(share - SHADE_FROM)), special_flags=pygame.BLEND_RGBA_MULT)
        ghost.blit(silhouette_of(image, colour, opacity), (margin - 1, margin - 1))
        covered.to_surface(ghost, setcolor=None, unsetcolor=(0, 0, 0, 0))
        ghost.set_alpha(_opacity(share - least_hidden))
        canvas.blit(ghost, (left, top))


def _opacity(further_share: float) -> int:
    return round(255 * min(further_share / FADE_IN, 1))


@lru_cache(16)
def _shade_round(image: pygame.Surface) -> pygame.Surface:
    """Larger on each side by the widest band."""
    margin, body = SHADE_BANDS[0][0], _mask_of(image)
    shade = pygame.Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    for reach, opacity in SHADE_BANDS:
        corner = margin - reach, margin - reach
        body.convolve(_disc(reach)).to_surface(
            shade, setcolor=(*SHADE, opacity), unsetcolor=None, dest=corner
        )
    return shade


@cache
def _disc(radius: int) -> pygame.Mask:
    disc = pygame.Surface((2 * radius + 1, 2 * radius + 1), pygame.SRCALPHA)
    pygame.draw.ellipse(disc, WHITE, disc.get_rect())
    return pygame.mask.from_surface(disc)


@lru_cache(256)
def _mask_of(image: pygame.Surface) -> pygame.Mask:
    """A faded prop and a shadow are less than half opaque, so they are left out."""
    return pygame.mask.from_surface(image)
