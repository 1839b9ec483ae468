"""Draws the ground that an attack is about to strike: its inside under the fighters, its edge over them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import Vector2

from game.content.units import Y_SCALE
from game.content.warnings import WarningLook
from game.scene.entities import AttackWarning
from game.scene.fighters import Floats
from game.view.colours import with_alpha
from game.view.display.window import CANVAS_SIZE
from game.view.render.render_queue import RenderQueue

BORDER = 4  # pixels round a shape, for its edge
FARTHEST = 2000  # units; a replay may hold a shape so large that drawing it would hang
DASH, LONGEST_EDGE = 6, 2400  # pixels
STRIPE = 8  # pixels from one to the next
LANE = 2.2  # a shape that is this many times longer than wide fills from one end
SHORTEST_FILL = 110  # units of a lane
LINE = 12  # and one that is this many is a line of fire, which shows over a crowd while it is still aimed
FAINT = 0.7  # of the usual opacity, for a blow that is not the next, and for the way ahead of a projectile
CANVAS = pygame.Rect((0, 0), CANVAS_SIZE)
_TURNS = np.linspace(0, math.tau, 40, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])

Pixels = list[list[int]]


def add_warning(
    queue: RenderQueue, warning: AttackWarning, look: WarningLook, hero: Vector2, flash: float = 0.0
) -> None:
    """It fills as the blow nears. One that no shield stops is striped, with a dashed edge.

    With a `flash`, from 1 down to 0, the blow has landed.
    """
    corners, (across, down) = _corners(warning), warning.facing or (1.0, 0.0)
    to_screen = np.array([[across, down * Y_SCALE], [-down, across * Y_SCALE]])
    origin, offsets = np.array(queue.pixel(warning.centre)), corners @ to_screen
    low, high = offsets.min(axis=0) + origin - BORDER, offsets.max(axis=0) + origin + BORDER
    box = pygame.Rect(low.tolist(), (high - low).tolist()).clip(CANVAS)
    if not box:
        return
    origin -= box.topleft
    edge: Pixels = np.rint(offsets + origin).astype(int).tolist()
    under = pygame.Surface(box.size, pygame.SRCALPHA)
    queue.warnings.append((under, box.topleft))
    if flash:
        pygame.draw.polygon(under, with_alpha(look.highlight, 255 * look.fill_opacity * flash), edge)
        return
    is_faint = warning.in_flight or not warning.progress
    pygame.draw.polygon(under, with_alpha(look.shade, 255 * look.shade_opacity), edge)
    if not is_faint:
        to_hero = (hero - warning.centre).dot((across, down))
        filled = (
            np.rint(_filled(corners, warning.progress, to_hero) @ to_screen + origin).astype(int).tolist()
        )
        pygame.draw.polygon(under, with_alpha(look.fill, 255 * look.fill_opacity), filled)
    if warning.unblockable:
        shift = (box.left + queue.camera[0] + box.top + queue.camera[1]) % STRIPE
        under.blit(_stripes(), (-shift, 0), special_flags=pygame.BLEND_RGB_MULT)
    if not is_faint:
        pygame.draw.lines(under, look.highlight, True, filled)
    is_due = bool(warning.imminent) and not warning.in_flight
    pygame.draw.lines(under, look.shade, True, edge, 5 if warning.unblockable else 3)
    if is_due or not warning.unblockable:
        pygame.draw.lines(under, look.highlight if is_due else look.colour, True, edge, 1 if is_faint else 2)
    for dash in _dashes(edge) if warning.unblockable else ():
        pygame.draw.line(under, look.colour if is_due else look.highlight, *dash, 3)
    if is_faint:
        under.set_alpha(round(255 * FAINT))
        length, width = np.ptp(corners, axis=0)
        if warning.in_flight or length < LINE * width:
            return
    over = pygame.Surface(box.size, pygame.SRCALPHA)
    colour = look.fill if is_faint else look.highlight
    pygame.draw.lines(over, with_alpha(colour, 255 * look.edge_opacity), True, edge)
    queue.warning_edges.append((over, box.topleft))


def _corners(warning: AttackWarning) -> Floats:
    """From its centre, with x along its facing."""
    if not warning.outline:
        circle: Floats = _CIRCLE * pygame.math.clamp(warning.radius, 0, FARTHEST)
        return circle
    corners = np.array(warning.outline) - ((0, 0) if warning.facing else warning.centre)
    clipped: Floats = corners.clip(-FARTHEST, FARTHEST)
    return clipped


def _filled(corners: Floats, progress: float, to_hero: float) -> Floats:
    """A lane fills from its start. Its far end may be off the screen, so the front is timed to the hero."""
    (back, left), (front, right) = corners.min(axis=0), corners.max(axis=0)
    if front - back <= LANE * (right - left):
        return corners * progress
    goal = front if progress == 1 else min(front, max(to_hero, SHORTEST_FILL))
    cut: Floats = corners.clip(max=np.array([back + (goal - back) * progress, right]))
    return cut


def _dashes(edge: Pixels) -> Iterator[tuple[Vector2, Vector2]]:
    """Every other stretch of an outline."""
    walked = 0.0
    for start, end in pairwise(map(Vector2, [*edge, edge[0]])):
        span, along = start.distance_to(end), -(walked % (2 * DASH))
        while along < span and walked + along < LONGEST_EDGE and span:
            if along + DASH > 0:
                yield start.lerp(end, max(along, 0) / span), start.lerp(end, min((along + DASH) / span, 1))
            along += 2 * DASH
        walked += span


@lru_cache(1)
def _stripes() -> pygame.Surface:
    """White and dark diagonals, to multiply by."""
    x, y = np.mgrid[: CANVAS.width + STRIPE, : CANVAS.height]
    grey = np.where((x + y) % STRIPE < STRIPE * 3 // 8, 30, 255).astype(np.uint8)
    image = pygame.Surface(grey.shape, pygame.SRCALPHA)
    image.blit(pygame.surfarray.make_surface(np.dstack([grey] * 3)))
    return image
