"""Follows the hero, frames a locked target or the boss, and shakes."""

import math

import pygame
from pygame import Vector2

from game.content.cues import Focus
from game.view.display.window import CANVAS_SIZE
from game.view.projection import nearest, to_map
from game.view.render.anchor import Anchor

FOLLOW_RATE = 5.5  # per second
FOCUS = Vector2(CANVAS_SIZE) / 2 + (0, 22)  # where the hero's feet belong, so that the body is central
TARGET_PULL, MAX_PULL = 0.45, 110
LOOK_DISTANCE = 130
HEADROOM = 34  # pixels from the canvas's top, to clear the boss's bar
LOWEST_FEET = 285  # pixels from the canvas's top, to clear the icons

FULL_SHAKE = Vector2(11, 8)
TRAUMA_DECAY = 1.9  # per second
KICK_DECAY = 22


class Camera:
    """Works in map pixels. `corner` is the whole pixel at the canvas's top left."""

    def __init__(self, bounds: pygame.Rect | None, hero: Vector2) -> None:
        self.bounds = bounds
        self.jump_to(hero)

    def jump_to(self, hero: Vector2) -> None:
        self._smooth = self._inside(hero - FOCUS)
        self._steady = Vector2(nearest(self._smooth))
        self._trauma, self._kick, self._seconds = 0.0, Vector2(), 0.0
        self.corner = nearest(self._steady)
        self._focus: tuple[Anchor, Focus, float] | None = None

    def focus_on(self, anchor: Anchor, style: Focus) -> None:
        self._focus = anchor, style, self._seconds + style.duration

    def shake(self, trauma: float, kick: Vector2) -> None:
        # Blows that land together, as on a crowd, feel like one a little harder.
        self._trauma = min(1.0, math.hypot(self._trauma, trauma))
        self._kick = max(self._kick, kick, key=Vector2.length)

    def follow(
        self, elapsed: float, hero: Vector2, target: tuple[Vector2, float] | None = None, look: int = 0
    ) -> None:
        """Moves on by `elapsed` seconds. `target` is someone's feet and height; `look` is -1 for left."""
        goal = hero - FOCUS + (look * LOOK_DISTANCE, 0)
        if target is not None:
            feet, height = target
            goal += Vector2().move_towards((feet - hero) * TARGET_PULL, MAX_PULL)
            goal.y = max(min(goal.y, feet.y - height - HEADROOM), hero.y - LOWEST_FEET)
        if self._focus and self._seconds < self._focus[2]:
            anchor, style, _ = self._focus
            middle = to_map(anchor.position, anchor.height / 2)
            goal = goal.lerp(middle - Vector2(CANVAS_SIZE) / 2, style.strength)
            if style.keeps_hero:
                goal = hero - FOCUS + Vector2().move_towards(goal - hero + FOCUS, MAX_PULL)
        step = (self._inside(goal) - self._smooth) * (1 - math.exp(-FOLLOW_RATE * elapsed))
        self._smooth += step

        # Rounded separately, hero and camera would tremble against each other; so round the gap between them.
        # That alone would make the ground tremble, so the camera also never steps against its own motion.
        wanted = Vector2(nearest(hero)) - nearest(hero - self._smooth)
        for axis in 0, 1:
            if (wanted[axis] - self._steady[axis]) * step[axis] > 0:
                self._steady[axis] = wanted[axis]
        self._steady = self._inside(self._steady)

        self._seconds += elapsed
        wobble = Vector2(_noise(self._seconds), _noise(self._seconds + 40)).elementwise() * FULL_SHAKE
        self.corner = nearest(self._steady + wobble * self._trauma**2 - self._kick)
        self._trauma = max(0.0, self._trauma - TRAUMA_DECAY * elapsed)
        self._kick *= math.exp(-KICK_DECAY * elapsed)

    def _inside(self, corner: Vector2) -> Vector2:
        """Keeps a margin inside the map, so that shaking never shows what is beyond."""
        if self.bounds is None:
            return corner
        slack = (Vector2(self.bounds.size) - CANVAS_SIZE) // 2 - FULL_SHAKE
        middle = Vector2(self.bounds.center) - Vector2(CANVAS_SIZE) / 2
        x, y = (
            pygame.math.clamp(at, centre - max(0, free), centre + max(0, free))
            for at, centre, free in zip(corner, middle, slack, strict=True)
        )
        return Vector2(x, y)


def _noise(seconds: float) -> float:
    """Smooth, from -1 to 1: waves at unrelated rates."""
    return 0.55 * math.sin(seconds * 71) + 0.3 * math.sin(seconds * 113) + 0.15 * math.sin(seconds * 41)
