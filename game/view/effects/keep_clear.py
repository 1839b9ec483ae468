"""The parts of a picture that a floating number must not cover."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import FRect, Rect, Vector2
from pygame.math import clamp

from game.content.tiled import polygons
from game.scene.entities import AttackWarning
from game.view.projection import to_ground
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue

GAP = 8, 4  # pixels that a number is taken to be wider and taller than it is


class KeepClear:
    """Heroes, attackers with their weapons, warnings, bars, signs, other numbers and the HUD.

    All is in map pixels, but for `hero`, which is on the ground, and `area`, the canvas inside the HUD.
    """

    def __init__(
        self,
        queue: RenderQueue,
        area: FRect,
        hero: Vector2,
        sprites: Iterable[FighterSprite],
        warnings: Sequence[AttackWarning],
    ) -> None:
        self.hero, self._area, self._warnings = hero, area.move(queue.camera), warnings
        self._warning_bounds = [_bounds(each) for each in warnings]
        self._avoided: list[Rect | FRect] = []
        self._taken: list[Rect | FRect] = [
            image.get_rect(topleft=corner).move(queue.camera) for image, corner in (*queue.bars, *queue.icons)
        ]
        for sprite in sprites:
            self._avoided.append(sprite.bounds())
            if sprite.winding_up:
                self._taken.append(self._avoided[-1])
            elif sprite.hero_colour or sprite.giant:
                self._taken.append(sprite.face())

    def allows(self, place: FRect) -> bool:
        padded = place.inflate(GAP)
        if not self._area.contains(place) or padded.collidelist(self._taken) >= 0:
            return False
        ground = FRect(to_ground(padded.topleft), to_ground(padded.size))
        near = ground.collidelistall(self._warning_bounds)
        return not any(_touches(ground, self._warnings[index]) for index in near)

    def is_empty(self, place: FRect) -> bool:
        """Whether it is also off every fighter, and off all that is to be avoided."""
        return place.collidelist(self._avoided) < 0

    def avoid(self, places: Iterable[FRect]) -> None:
        self._avoided += (place.inflate(GAP) for place in places)

    def take(self, place: FRect) -> None:
        self._taken.append(place)


def _bounds(warning: AttackWarning) -> FRect:
    if corners := warning.corners():
        xs, ys = zip(*corners, strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return FRect(warning.centre, (0, 0)).inflate(2 * warning.radius, 2 * warning.radius)


def _touches(ground: FRect, warning: AttackWarning) -> bool:
    if outline := warning.corners():
        edges = pairwise((*outline, outline[0]))
        return any(ground.clipline(edge) for edge in edges) or polygons.contains(
            polygons.clockwise(outline), ground.center
        )
    x, y = warning.centre
    nearest = Vector2(clamp(x, ground.left, ground.right), clamp(y, ground.top, ground.bottom))
    return nearest.distance_to(warning.centre) < warning.radius
