"""Draws the ground that an attack is about to strike: its inside under the fighters, its edge over them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame import Vector2
from pygame.math import clamp

from game.content.units import Y_SCALE
from game.content.warnings import WarningLook
from game.scene.entities import AttackWarning
from game.scene.values import Point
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
_CIRCLE = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 9)]

Points = list[tuple[float, float]]
Pixels = list[tuple[int, int]]


def add_warning(
    queue: RenderQueue, warning: AttackWarning, look: WarningLook, hero: Vector2, flash: float = 0.0
) -> None:
    """It fills as the blow nears. One that no shield stops is striped, with a dashed edge.

    With a `flash`, from 1 down to 0, the blow has landed.
    """
    facing, (x, y) = warning.facing or (1.0, 0.0), queue.pixel(warning.centre)
    corners = _corners(warning.outline, warning.radius, (0, 0) if warning.facing else warning.centre)
    offsets = _projected(corners, facing, 0, 0)
    left, top, right, bottom = _bounds(offsets)
    box = (
        pygame.Rect(x + left, y + top, right - left, bottom - top)
        .inflate(2 * BORDER, 2 * BORDER)
        .clip(CANVAS)
    )
    if not box:
        return
    x, y = x - box.x, y - box.y
    edge = [(x + across, y + down) for across, down in offsets]
    under = pygame.Surface(box.size, pygame.SRCALPHA)
    queue.warnings.append((under, box.topleft))
    if flash:
        pygame.draw.polygon(under, with_alpha(look.highlight, 255 * look.fill_opacity * flash), edge)
        return
    is_faint = warning.in_flight or not warning.progress
    pygame.draw.polygon(under, with_alpha(look.shade, 255 * look.shade_opacity), edge)
    if not is_faint:
        to_hero = (hero - warning.centre).dot(facing)
        filled = _projected(_filled(corners, warning.progress, to_hero), facing, x, y)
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
        back, left, front, right = _bounds(corners)
        if warning.in_flight or front - back < LINE * (right - left):
            return
    over = pygame.Surface(box.size, pygame.SRCALPHA)
    colour = look.fill if is_faint else look.highlight
    pygame.draw.lines(over, with_alpha(colour, 255 * look.edge_opacity), True, edge)
    queue.warning_edges.append((over, box.topleft))


@lru_cache(64)
def _corners(outline: Sequence[Point], radius: float, centre: Point) -> Points:
    """From its centre, with x along its facing."""
    if not outline:
        radius = clamp(radius, 0, FARTHEST)
        return [(x * radius, y * radius) for x, y in _CIRCLE]
    return [
        (clamp(x - centre[0], -FARTHEST, FARTHEST), clamp(y - centre[1], -FARTHEST, FARTHEST))
        for x, y in outline
    ]


def _projected(corners: Points, facing: Point, left: int, top: int) -> Pixels:
    across, down = facing
    return [
        (left + round(x * across - y * down), top + round((x * down + y * across) * Y_SCALE))
        for x, y in corners
    ]


def _bounds(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _filled(corners: Points, progress: float, to_hero: float) -> Points:
    """A lane fills from its start. Its far end may be off the screen, so the front is timed to the hero."""
    back, left, front, right = _bounds(corners)
    if front - back <= LANE * (right - left):
        return [(x * progress, y * progress) for x, y in corners]
    goal = front if progress == 1 else min(front, max(to_hero, SHORTEST_FILL))
    cut = back + (goal - back) * progress
    return [(min(x, cut), y) for x, y in corners]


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
    tile = pygame.Surface((STRIPE, STRIPE), pygame.SRCALPHA)
    for x, y in product(range(STRIPE), repeat=2):
        tile.set_at((x, y), (30, 30, 30) if (x + y) % STRIPE < STRIPE * 3 // 8 else "white")
    image = pygame.Surface((CANVAS.width + STRIPE, CANVAS.height), pygame.SRCALPHA)
    corners = product(range(0, image.width, STRIPE), range(0, image.height, STRIPE))
    image.fblits([(tile, corner) for corner in corners])
    return image
