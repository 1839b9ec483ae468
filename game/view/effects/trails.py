"""The slash: a ribbon through the very places that the simulation swept, so what is seen is what hits."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.content import cues
from game.view.colours import BLACK, coloured
from game.view.display.window import CANVAS_SIZE
from game.view.effects.visuals import Visual
from game.view.projection import to_map
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue

FAINTEST = 85  # the inner band's opacity, out of 255
NARROWING = 1.4  # the power by which each brighter band is thinner
LATER_START = 0.09  # each brighter band begins this much further along the ribbon
THRUST_WIDTH = 0.3  # of the blade's length, to each side, where the blade moves along itself
FLARE = 0.14  # of the blade's length, beyond its tip: the blade's thickness reaches that far
FINEST = 6  # units between the places that are kept from within a tick
MAX_GAP = 0.04  # seconds without a sweep, after which the next is a new slash


class _Blade(NamedTuple):
    seconds: float
    near: Vector2
    far: Vector2


class Ribbon(Visual):
    """It ages on its wielder's clock, so hit-pause holds it in the air."""

    def __init__(self, born: float, style: cues.Trail, wielder: FighterSprite) -> None:
        super().__init__(born)
        self._style, self._wielder = style, wielder
        self._blades: list[_Blade] = []

    @property
    def visible(self) -> bool:
        return bool(self._blades)

    def continues(self, style: cues.Trail) -> bool:
        return style == self._style and self._age(self._blades[-1]) < MAX_GAP

    def extend(self, blades: Sequence[tuple[Point, Point]], lasted: float) -> None:
        """Adds the places that the blade passed through in the last `lasted` seconds."""
        for index, (near, far) in enumerate(blades, start=1):
            blade = _Blade(self._wielder.seconds + lasted * index / len(blades), Vector2(near), Vector2(far))
            if not self._blades or blade.far.distance_to(self._blades[-1].far) > (
                FINEST if index < len(blades) else 0
            ):
                self._blades.append(blade)

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        self._blades = [blade for blade in self._blades if self._age(blade) < self._style.fade]
        if len(self._blades) > 1:
            sections = self._cross_sections()
            self._paint(queue, [self._band(sections, index) for index in range(len(self._style.colours))])
        return self.visible and self._wielder.in_view

    def _age(self, blade: _Blade) -> float:
        return self._wielder.seconds - blade.seconds

    def _cross_sections(self) -> list[tuple[Vector2, Vector2, Vector2]]:
        """In map pixels: each tip, and the steps from it to the ribbon's outer and inner edges."""
        sections, last = [], len(self._blades) - 1
        for index, (_, near, far) in enumerate(self._blades):
            motion = self._blades[min(index + 1, last)].far - self._blades[max(index - 1, 0)].far
            inward, sideways = near - far, Vector2(0, 1).rotate(motion.as_polar()[1])
            # A blade that lies across its motion leaves a crescent; one that lies along it, a spearhead.
            crosswise = inward.dot(sideways) / (inward.length() or 1)
            endwise = 1 - crosswise**2
            spear = sideways * math.copysign(inward.length() * THRUST_WIDTH * endwise, crosswise)
            lift = self._chop_lift(inward.length()) * endwise
            tip = to_map(far - inward * FLARE, self._style.height + lift)
            reach = inward if self._style.overhead else inward * abs(crosswise)
            sections.append((tip, to_map(-spear), to_map(reach + spear, -lift)))
        return sections

    def _chop_lift(self, reach: float) -> float:
        """A chop is highest where it reaches least far, and ends on the ground."""
        radius = self._style.overhead
        if not radius:
            return 0
        upright = math.sqrt(max(0, 1 - (reach / radius) ** 2))
        return (radius + self._style.height) * upright - self._style.height

    def _band(self, sections: list[tuple[Vector2, Vector2, Vector2]], index: int) -> list[Vector2]:
        """A point at the tail and widest at the blade. The whole of it thins once the blade has stopped."""
        freshness = min(1.0, 1 - self._age(self._blades[-1]) / self._style.fade)
        width = self._style.width * (1 - index / len(self._style.colours)) ** NARROWING * freshness
        start = index * LATER_START
        outer, inner = [], []
        for step, (tip, outward, inward) in enumerate(sections):
            along = (step / (len(sections) - 1) - start) / (1 - start)
            if along >= 0:
                outer.append(tip + outward * width * along)
                inner.append(tip + inward * width * along)
        return outer + inner[::-1]

    def _paint(self, queue: RenderQueue, bands: list[list[Vector2]]) -> None:
        xs, ys = zip(*bands[0], strict=True)
        area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(4, 4)
        area = area.clip(queue.camera, CANVAS_SIZE)
        image = pygame.Surface(area.size, pygame.SRCALPHA)
        for index, (band, colour) in enumerate(zip(bands, self._style.colours, strict=True)):
            if len(band) > 2:
                paint = pygame.Color(colour)
                paint.a = min(255, FAINTEST * (index + 1))
                pygame.draw.polygon(image, paint, [point - area.topleft for point in band])
        corner = area.x - queue.camera[0], area.y - queue.camera[1]
        # Over its victims, who would hide it; but the wielder is cut out, so that the weapon stays in sight.
        stencil = coloured(self._wielder.image, BLACK, BLACK)
        image.blit(
            stencil, Vector2(self._wielder.corner(queue)) - corner, special_flags=pygame.BLEND_RGBA_SUB
        )
        queue.air.insert(0, (image, corner))
