"""Rings and warnings on the ground, drawn at the very size that the simulation uses."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.content import cues
from game.content.units import Y_SCALE
from game.scene.entities import AttackWarning
from game.scene.values import Polygon
from game.view.colours import with_alpha
from game.view.effects.visuals import Visual
from game.view.projection import to_map
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue
from game.view.render.shapes import WIDEST
from game.view.ui.theme import OUTLINE, PALETTE

BORDER = 10
RING_BAND = 0.045  # each colour's share of the radius at first
WIDEST_BAND = 4  # units
MARKER_TINT, MARKER_FILL, RIM_ABOVE = 80, 110, 110  # opacities
TOOTH_SPACING, TOOTH_LENGTH, TOOTH_WIDTH = 20, 9, 4.5  # units
RIM = "#ffb890"  # pale, since some floors are red
LAST_MOMENT = 9  # ticks before the blow, for which the marker is white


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


def add_warning(queue: RenderQueue, warning: AttackWarning) -> None:
    """It fills from the middle as the blow nears. One that no shield stops has teeth."""
    if warning.outline:
        _add_shaped_warning(queue, warning, warning.outline)
        return
    radius, ramp = (
        pygame.math.clamp(warning.radius, 0, WIDEST),
        PALETTE["red" if warning.unblockable else "ember"],
    )
    rim = _rim(round(radius), "white" if warning.ticks_left < LAST_MOMENT else RIM, warning.unblockable)
    inside = _sheet(round(radius))
    _disc(inside, with_alpha(ramp.mid, MARKER_TINT), radius)
    _disc(inside, with_alpha(ramp.bright, 2 * MARKER_FILL), radius * warning.progress)
    _disc(inside, with_alpha(ramp.lit, MARKER_FILL), radius * warning.progress - 2)
    corner = queue.pixel(warning.centre, origin=inside.get_rect().center)
    queue.warnings += (inside, corner), (rim, corner)
    queue.air.append((_faint(rim), corner))  # so that a crowd cannot hide it


def _add_shaped_warning(queue: RenderQueue, warning: AttackWarning, outline: Polygon) -> None:
    """A cone or a line fills from its origin."""
    ramp, origin = PALETTE["red" if warning.unblockable else "ember"], Vector2(warning.centre)
    offsets = [to_map(Vector2(corner) - origin) for corner in outline]
    offsets = [each.clamp_magnitude(2 * WIDEST) if each else each for each in offsets]
    xs, ys = [0, *(each.x for each in offsets)], [0, *(each.y for each in offsets)]
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(BORDER, BORDER)
    inside, rim = pygame.Surface(box.size, pygame.SRCALPHA), pygame.Surface(box.size, pygame.SRCALPHA)
    corners = [each - box.topleft for each in offsets]
    filled = [each * warning.progress - box.topleft for each in offsets]
    pygame.draw.polygon(inside, with_alpha(ramp.mid, MARKER_TINT), corners)
    pygame.draw.polygon(inside, with_alpha(ramp.lit, MARKER_FILL), filled)
    pygame.draw.polygon(inside, with_alpha(ramp.bright, 2 * MARKER_FILL), filled, 2)
    colour = "white" if warning.ticks_left < LAST_MOMENT else RIM
    pygame.draw.polygon(rim, OUTLINE, corners, 4)
    pygame.draw.polygon(rim, colour, corners, 2)
    for tooth in _teeth([Vector2(corner) - origin for corner in outline]) if warning.unblockable else ():
        pygame.draw.polygon(rim, colour, [to_map(each) - box.topleft for each in tooth])
    corner = queue.pixel(origin, origin=(-box.left, -box.top))
    queue.warnings += (inside, corner), (rim, corner)
    queue.air.append((_faint(rim), corner))


def _teeth(outline: list[Vector2]) -> Iterator[tuple[Vector2, Vector2, Vector2]]:
    """Evenly spaced along a clockwise outline, and pointing inward."""
    along = TOOTH_SPACING / 2
    for start, end in pairwise([*outline, outline[0]]):
        span = min(start.distance_to(end), 2 * WIDEST)
        while along < span:
            way = (end - start).normalize()
            foot = start + way * along
            yield foot - way * TOOTH_WIDTH, foot + way.rotate(90) * TOOTH_LENGTH, foot + way * TOOTH_WIDTH
            along += TOOTH_SPACING
        along -= span


@lru_cache(16)
def _rim(radius: int, colour: str, toothed: bool) -> pygame.Surface:
    image = _sheet(radius)
    middle, count = Vector2(image.get_rect().center), round(math.tau * radius / TOOTH_SPACING) * toothed
    for tone, inset in (OUTLINE, -1), (colour, 0), (OUTLINE, 2), (pygame.Color(0, 0, 0, 0), 3):
        _disc(image, pygame.Color(tone), radius - inset)
    edge = radius - 1
    tooth = Vector2(edge, -TOOTH_WIDTH), Vector2(edge - TOOTH_LENGTH, 0), Vector2(edge, TOOTH_WIDTH)
    for index in range(count):
        pygame.draw.polygon(
            image, colour, [middle + to_map(each.rotate(360 * index / count)) for each in tooth]
        )
    return image


@lru_cache(16)
def _faint(image: pygame.Surface) -> pygame.Surface:
    faint = image.copy()
    faint.set_alpha(RIM_ABOVE)
    return faint


def _sheet(radius: float) -> pygame.Surface:
    return pygame.Surface((2 * round(radius) + BORDER, 2 * round(radius * Y_SCALE) + BORDER), pygame.SRCALPHA)


def _disc(image: pygame.Surface, colour: pygame.Color, radius: float) -> None:
    if radius >= 1:
        size = 2 * round(radius), 2 * round(radius * Y_SCALE)
        pygame.draw.ellipse(image, colour, pygame.Rect(image.get_rect().center, (0, 0)).inflate(size))
