"""Zones and searched ground, at the very size that the simulation uses. All of it lies under the fighters."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import Vector2

from game.content import cues
from game.view.colours import with_alpha
from game.view.effects.visuals import HOSTILE, Visual, sprite_frame
from game.view.projection import nearest, to_map
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue
from game.view.render.shapes import Shape
from game.view.scenery.tile_images import Pixel
from game.view.ui.theme import OUTLINE

BORDER = 8  # pixels round a patch, for its rim
SPIKE = 10  # units
RIM_SHADE = 110  # opacity of the dark line under a friend's rim
EDGE_SHARE = 0.84  # of a circle's radius, beyond which it is brighter
OPENING = 0.12  # seconds in which a lasting area grows to its size
OPENING_STEPS = 4
FAINT = 110  # opacity of a zone that is not yet armed, or is about to end
GROUND_PER_COPY, MAX_COPIES = 520, 28  # square units for each copy of a sprite that covers a shape
COVER_INSET = 0.78  # keeps the copies' own width inside the rim
PHASES = 3
GOLDEN = 0.618034


@dataclass
class Patch(Visual):
    """A tinted shape with a rim."""

    style: cues.Area
    anchor: Anchor
    essential = True

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, anchor = self.style, self.anchor
        shape = anchor.shape if anchor.shape.area else Shape.round(style.radius)
        progress = self.progress(queue, style.duration)
        if progress >= 1 or not shape.area:
            return False
        if self.lasting:
            opened = min(int((queue.seconds - self.born) / OPENING * OPENING_STEPS) + 1, OPENING_STEPS)
            if opened < OPENING_STEPS and shape.radius:
                shape = Shape.round(shape.radius * max(opened, 1) / OPENING_STEPS)
            opacity = FAINT if anchor.faint else 255
        else:
            opacity = 255 if style.fills else round(255 * (1 - progress**2))
        add_patch(queue, anchor.position, shape, style, hostile=anchor.hostile, opacity=opacity)
        if style.fills:
            filled = shape._replace(
                radius=round(shape.radius * progress), length=round(shape.length * progress)
            )
            add_patch(queue, anchor.position, filled, style, hostile=False)
        return True


@dataclass
class Cover(Visual):
    """Copies of a sprite, spread over a shape and out of step with each other."""

    style: cues.Sprite
    anchor: Anchor
    essential = True

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, progress = self.style, self.progress(queue, self.style.duration)
        if queue.seconds >= self.born and stacks >= style.stacks and not self.anchor.faint:
            x, y = queue.pixel(self.anchor.position, style.height)
            for phase, places in enumerate(_places(self.anchor.shape)):
                own = (progress + phase / PHASES) % 1 if self.lasting else progress * 1.4 - phase * 0.2
                if 0 <= own < 1:
                    image, (left, top) = sprite_frame(style, own)
                    queue.ground_details += [(image, (x + a - left, y + b - top)) for a, b in places]
        return progress < 1


def add_patch(
    queue: RenderQueue, at: Vector2, shape: Shape, style: cues.Area, *, hostile: bool, opacity: int = 255
) -> None:
    if not shape.area:
        return
    image, origin = _patch(shape, style, hostile)
    if opacity < 255:
        image = image.copy()
        image.set_alpha(opacity)
    queue.ground.append((image, queue.pixel(at, origin=origin)))


@lru_cache(96)
def _patch(shape: Shape, style: cues.Area, hostile: bool) -> tuple[pygame.Surface, Pixel]:
    """A friend's has a thin rim of its own colour. An enemy's is red and spiked, whatever its element."""
    outline = shape.outline()
    xs, ys = zip(*map(to_map, outline), strict=True)
    origin = nearest((BORDER - min(xs), BORDER - min(ys)))
    image = pygame.Surface(
        nearest((max(xs) + origin[0] + BORDER, max(ys) + origin[1] + BORDER)), pygame.SRCALPHA
    )

    def pixels(points: list[Vector2]) -> list[Pixel]:
        return [nearest(to_map(each) + origin) for each in points]

    rim, edge, middle = style.colours[0], style.colours[len(style.colours) // 2], style.colours[-1]
    pygame.draw.polygon(image, with_alpha(edge, 255 * style.opacity), pixels(outline))
    if shape.radius:
        inner = pixels([each * EDGE_SHARE for each in outline])
        pygame.draw.polygon(image, with_alpha(middle, 255 * style.opacity), inner)
    if hostile:
        pygame.draw.lines(image, OUTLINE, True, pixels(outline), 4)
        for first, second in list(pairwise(outline))[::3]:
            if 0 < first.distance_to(second) < 2 * SPIKE:
                spike = pixels(
                    [first, second, (first + second) / 2 + (second - first).normalize().rotate(-90) * SPIKE]
                )
                pygame.draw.polygon(image, HOSTILE, spike)
        pygame.draw.lines(image, HOSTILE, True, pixels(outline), 2)
    else:
        pygame.draw.lines(image, with_alpha(OUTLINE, RIM_SHADE), True, pixels(outline), 3)
        pygame.draw.lines(image, rim, True, pixels(outline))
    return image, origin


@lru_cache(64)
def _places(shape: Shape) -> list[list[Pixel]]:
    """For each phase, pixels from the shape's origin. They follow the golden angle, as a sunflower's do."""
    count = min(max(round(shape.area / GROUND_PER_COPY), 1), MAX_COPIES)
    index = np.arange(count)
    inside = shape.inside((index + 0.5) / count * (1 if shape.length else COVER_INSET), index * GOLDEN % 1)
    places = [nearest(to_map(each)) for each in inside.tolist()]
    return [places[phase::PHASES] for phase in range(PHASES)]
