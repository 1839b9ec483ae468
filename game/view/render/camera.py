"""Follows the hero, keeps the fight clear of the HUD, and shakes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Vector2
from pygame.math import clamp

from game.content.camera import DEFAULT_CAMERA, CameraSettings
from game.content.cues import Focus
from game.view.display.window import CANVAS_SIZE, HEIGHT, WIDTH
from game.view.projection import nearest, to_map
from game.view.render.anchor import Anchor

MIDDLE = Vector2(CANVAS_SIZE) / 2


class Subject(NamedTuple):
    """Something to keep in view, in map pixels. One that is not `urgent` is left out unless it all fits."""

    box: FRect
    urgent: bool = False


class Shot(NamedTuple):
    """What the camera should show, in map pixels."""

    hero: Vector2
    """The feet of whom it follows."""
    hero_height: float = 0
    subjects: Sequence[Subject] = ()
    """The most important first."""
    target: Vector2 | None = None
    """What it leans toward."""
    has_hint: bool = False


class Camera:
    """Works in map pixels. `corner` is the whole pixel at the canvas's top left.

    It leans away from the hero only as far as its subjects need, and comes back slowly, so a fight that
    stays in the clear area does not move it. A spring smooths the result.
    """

    def __init__(self, bounds: Rect | None, hero: Vector2, settings: CameraSettings = DEFAULT_CAMERA) -> None:
        self.bounds, self.settings = bounds, settings
        self.jump_to(Shot(hero))

    def jump_to(self, shot: Shot) -> None:
        rest = self._rest(shot)
        self._smooth = self._framed(rest, rest, shot)
        self._lean, self._velocity = self._smooth - rest, Vector2()
        self._steady = Vector2(nearest(self._smooth))
        self._trauma, self._kick, self._seconds = 0.0, Vector2(), 0.0
        self._focus: tuple[Anchor, Focus, float] | None = None
        self._detour = Vector2()
        self.corner = nearest(self._steady)

    def clear_area(self, *, has_hint: bool = False) -> FRect:
        """The part of the canvas that the HUD leaves free."""
        settings = self.settings
        side, top = settings.side_margin, settings.top_margin
        bottom = settings.bottom_margin + settings.hint_margin * has_hint
        return FRect(side, top, WIDTH - 2 * side, max(HEIGHT - top - bottom, 0))

    def focus_on(self, anchor: Anchor, style: Focus) -> None:
        self._focus = anchor, style, self._seconds + style.duration

    def shake(self, trauma: float, kick: Vector2) -> None:
        # Blows that land together, as on a crowd, feel like one a little harder.
        self._trauma = min(1.0, math.hypot(self._trauma, trauma))
        self._kick = max(self._kick, kick, key=Vector2.length)

    def follow(self, elapsed: float, shot: Shot, look: int = 0) -> None:
        """Moves on by `elapsed` seconds. `look` is -1 for left."""
        settings, rest = self.settings, self._rest(shot)
        settled = self._lean * math.exp(-settings.settle_rate * elapsed)
        wanted = self._framed(rest + settled, rest, shot) - rest
        self._lean = self._lean.move_towards(wanted, settings.pan_speed * elapsed)
        goal = rest + self._lean
        detour = self._diverted(goal, rest, shot, look) - goal
        self._detour = self._detour.move_towards(detour, settings.focus_speed * elapsed)
        step = self._spring_towards(goal + self._detour, elapsed)

        # Rounded separately, hero and camera would tremble against each other; so round the gap between them.
        # That alone would make the ground tremble, so the camera also never steps against its own motion.
        whole = Vector2(nearest(shot.hero)) - nearest(shot.hero - self._smooth)
        for axis in 0, 1:
            if (whole[axis] - self._steady[axis]) * step[axis] > 0:
                self._steady[axis] = whole[axis]

        self._seconds += elapsed
        wobble = Vector2(_noise(self._seconds), _noise(self._seconds + 40)).elementwise()
        shaken = wobble * Vector2(settings.full_shake) * self._trauma**2
        self.corner = nearest(self._steady + shaken - self._kick)
        self._trauma = max(0.0, self._trauma - settings.trauma_decay * elapsed)
        self._kick *= math.exp(-settings.kick_decay * elapsed)

    def _rest(self, shot: Shot) -> Vector2:
        """The corner with no subjects. Standing between hero and target, it moves less than either."""
        settings, followed = self.settings, shot.hero
        if shot.target is not None:
            followed = followed.move_towards(
                followed.lerp(shot.target, settings.target_pull), settings.max_pull
            )
        return self._inside(followed - MIDDLE - (0, settings.hero_drop))

    def _framed(self, corner: Vector2, rest: Vector2, shot: Shot) -> Vector2:
        """The nearest corner that shows the hero, and then each subject that still fits."""
        clear, settings = self.clear_area(has_hint=shot.has_hint), self.settings
        allowed = self._showing_hero(rest, shot)
        if limits := self._limits(settings.overscan):
            allowed = limits.narrowed(allowed)
        for box, urgent in shot.subjects:
            showing = _Range.showing(box, clear)
            if allowed.gap_to(showing) <= settings.give_up * urgent:
                allowed = allowed.narrowed(showing)
        return allowed.nearest_to(corner)

    def _diverted(self, corner: Vector2, rest: Vector2, shot: Shot, look: int) -> Vector2:
        """Where a cue's focus, or the player's look, takes it instead."""
        if self._focus and self._seconds < self._focus[2]:
            anchor, style, _ = self._focus
            middle = to_map(anchor.position, anchor.height / 2 + anchor.lift)
            corner = corner.lerp(self._inside(middle - MIDDLE), style.strength)
            return self._showing_hero(rest, shot).nearest_to(corner) if style.keeps_hero else corner
        if look:
            aside = self._inside(corner + Vector2(look * self.settings.look_distance, 0))
            return Vector2(self._showing_hero(rest, shot).nearest_to(aside).x, corner.y)
        return corner

    def _showing_hero(self, rest: Vector2, shot: Shot) -> "_Range":
        (x, y), (across, down) = shot.hero, self.settings.hero_room
        box = FRect(x, y - shot.hero_height, 0, shot.hero_height).inflate(2 * across, 2 * down)
        showing = _Range.showing(box, self.clear_area(has_hint=shot.has_hint))
        # At a map's edge, room beside the hero is not worth a look at what is beyond.
        return _Range(min(showing.left, rest.x), max(showing.right, rest.x), showing.top, showing.bottom)

    def _spring_towards(self, goal: Vector2, elapsed: float) -> Vector2:
        """It is critically damped, so it starts and stops gently. Returns its step."""
        rate, before = 2 * self.settings.follow_rate, self._smooth
        gap, decay = before - goal, math.exp(-rate * elapsed)
        push = (self._velocity + gap * rate) * elapsed
        self._smooth, self._velocity = goal + (gap + push) * decay, (self._velocity - push * rate) * decay
        return self._smooth - before

    def _limits(self, overscan: float = 0) -> "_Range | None":
        """Keeps a margin inside the map, so that shaking never shows what is beyond."""
        if self.bounds is None:
            return None
        across, down = (Vector2(self.bounds.size) - CANVAS_SIZE) // 2 - self.settings.full_shake
        across, down = max(across, 0), max(down, 0) + overscan  # the HUD is at the top and the bottom
        x, y = self.bounds.center - MIDDLE
        return _Range(x - across, x + across, y - down, y + down)

    def _inside(self, corner: Vector2) -> Vector2:
        return limits.nearest_to(corner) if (limits := self._limits()) else corner


class _Range(NamedTuple):
    """The places that the camera's corner may take."""

    left: float
    right: float
    top: float
    bottom: float

    @classmethod
    def showing(cls, box: FRect, area: FRect) -> "_Range":
        """Those that put `box` in that `area` of the canvas. One too large for it fills it."""
        left, right = sorted((box.right - area.right, box.left - area.left))
        top, bottom = sorted((box.bottom - area.bottom, box.top - area.top))
        return cls(left, right, top, bottom)

    def gap_to(self, other: "_Range") -> float:
        return max(
            other.left - self.right, self.left - other.right, other.top - self.bottom, self.top - other.bottom
        )

    def narrowed(self, other: "_Range") -> "_Range":
        """The part that is in `other`, or else nearest to it."""
        left, right, top, bottom = self
        across = clamp(other.left, left, right), clamp(other.right, left, right)
        return _Range(*across, clamp(other.top, top, bottom), clamp(other.bottom, top, bottom))

    def nearest_to(self, corner: Vector2) -> Vector2:
        return Vector2(clamp(corner.x, self.left, self.right), clamp(corner.y, self.top, self.bottom))


def _noise(seconds: float) -> float:
    """Smooth, from -1 to 1: waves at unrelated rates."""
    return 0.55 * math.sin(seconds * 71) + 0.3 * math.sin(seconds * 113) + 0.15 * math.sin(seconds * 41)
