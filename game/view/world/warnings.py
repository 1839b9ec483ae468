"""Shows who is about to strike, where and when."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.content.units import TICK_RATE
from game.content.warnings import GROUND_CUE, PARRY_CUE, UNBLOCKABLE, WarningLook
from game.scene.entities import AttackWarning
from game.scene.frame import Frame
from game.scene.implied_cues import MAX_WARNINGS_SHOWN, ParrySignals, new_warnings, warning_cue
from game.view.colours import outline_of
from game.view.effects.cue_player import CuePlayer
from game.view.effects.warning_shapes import CANVAS, add_warning
from game.view.render.anchor import Anchor
from game.view.render.fighter_sprite import JUST_BEHIND, FighterSprite
from game.view.render.render_queue import RenderQueue
from game.view.scenery.glow import rgb
from game.view.world.fighter_views import FighterViews

PLAIN_LOOK = WarningLook()
FLASH_SECONDS = 5 / TICK_RATE
GLINT_SECONDS = 0.5  # for which a glint moves with its attacker
PROJECTILE_HEIGHT, GLINT_MARGIN = 22, 20  # pixels
LONG_REACH = 240  # units; a shot or a charge comes from the front, and a swing may be drawn back
ARROW_TRACK = CANVAS.inflate(-44, -44)
ARROW = (13, 0), (-6, -11), (-1, 0), (-6, 11)
ARROW_THROB, ARROW_BEATS = 0.2, 5  # of its size, and times a second


class WarningViews:
    """Call `advance` with each new frame, and `add_to` between posing the fighters and drawing them."""

    def __init__(self, frame: Frame, cue_player: CuePlayer, fighter_views: FighterViews) -> None:
        self._frame, self._cue_player, self._fighter_views = frame, cue_player, fighter_views
        self._landed: list[tuple[float, AttackWarning]] = []
        self._glints: list[tuple[float, Anchor, FighterSprite, tuple[int, int]]] = []
        self._parry_signals = ParrySignals()

    def advance(self, frame: Frame, hero: int | None, seconds: float) -> None:
        before, self._frame = self._frame, frame
        if before is frame or not (before.warnings or frame.warnings):
            return
        landing = {each.owner for each in frame.warnings if each.ticks_left <= 1}
        self._landed = [each for each in self._landed if seconds - each[0] < FLASH_SECONDS]
        self._landed += (
            (seconds, each)
            for each in before.warnings[:MAX_WARNINGS_SHOWN]
            if each.ticks_left <= 1 and not each.in_flight and each.owner not in landing
        )
        for warning in new_warnings(before.warnings, frame):
            self._play(GROUND_CUE, warning, self._source(warning))
        for warning in self._parry_signals.due(frame, hero):
            self._glint(warning, seconds)

    def add_to(self, queue: RenderQueue, hero: Vector2) -> None:
        views, frame = self._fighter_views, self._frame
        for born, warning in self._landed:
            if (flash := 1 - max(queue.seconds - born, 0) / FLASH_SECONDS) > 0:
                add_warning(queue, warning, self._look(warning), hero, flash)
        # The soonest lies on top.
        for warning in sorted(frame.warnings[:MAX_WARNINGS_SHOWN], key=lambda each: -each.ticks_left):
            add_warning(queue, warning, self._look(warning), hero)
        for owner, warning in dict(self._attackers()).items():
            look = self._look(warning)
            if sprite := views.in_view.get(owner):
                _outline(queue, sprite, look)
            place = Vector2(queue.pixel(frame.fighters.position(owner), PROJECTILE_HEIGHT))
            if not CANVAS.collidepoint(place):
                _add_arrow(queue, place, look)
        self._glints = [each for each in self._glints if queue.seconds - each[0] < GLINT_SECONDS]
        for _, anchor, sprite, tip in self._glints:
            _move_to_weapon(anchor, sprite, tip)
            # A tall attacker's weapon may be above the screen.
            anchor.lift = min(anchor.lift, queue.pixel(anchor.position)[1] - GLINT_MARGIN)

    def _attackers(self) -> Iterator[tuple[int, AttackWarning]]:
        """Those who are winding up or striking, and not those whose projectile or script has left them."""
        frame = self._frame
        for warning in frame.warnings[:MAX_WARNINGS_SHOWN]:
            owner = warning.owner or 0
            pose = frame.poses.get(owner) if owner in frame.fighters else None
            if pose and pose.phase != "recovery" and not warning.in_flight:
                yield owner, warning

    def _glint(self, warning: AttackWarning, seconds: float) -> None:
        anchor = self._fighter_views.spot(warning.centre)
        anchor.lift = PROJECTILE_HEIGHT
        owner = warning.owner or 0
        is_held = not warning.in_flight and owner in dict(self._attackers())
        if is_held and (sprite := self._fighter_views.sprite(owner)):
            # The tip is found once, or the glint would jump about as the pose changes.
            side = round(sprite.facing.x) * (warning.radius > LONG_REACH)
            tip = _weapon_tip(sprite.image, sprite.origin, sprite.height, side)
            self._glints.append((seconds, anchor, sprite, tip))
            _move_to_weapon(anchor, sprite, tip)
        self._play(PARRY_CUE, warning, anchor)

    def _source(self, warning: AttackWarning) -> Anchor:
        views = self._fighter_views
        return (views.sprite(warning.owner) if warning.owner else None) or views.spot(warning.centre)

    def _play(self, cue: str, warning: AttackWarning, anchor: Anchor) -> None:
        if tag := warning_cue(cue, warning, self._frame.looks):
            self._cue_player.play(tag, anchor)

    def _look(self, warning: AttackWarning) -> WarningLook:
        return self._cue_player.style_of(GROUND_CUE + UNBLOCKABLE * warning.unblockable).warning or PLAIN_LOOK


def _outline(queue: RenderQueue, sprite: FighterSprite, look: WarningLook) -> None:
    """A pale line inside a coloured one, so that it shows on any body, and without colour."""
    sprite.outline = rgb(look.highlight)
    if not sprite.hidden:
        (x, y), depth = sprite.corner(queue), sprite.position.y - 2 * JUST_BEHIND
        queue.enemies.append((depth, _wide_outline(sprite.image, look.colour), (x + sprite.shake - 2, y - 2)))


@lru_cache(32)
def _wide_outline(image: pygame.Surface, colour: str) -> pygame.Surface:
    return outline_of(outline_of(image, rgb(colour)), rgb(colour))


def _move_to_weapon(anchor: Anchor, sprite: FighterSprite, tip: tuple[int, int]) -> None:
    right, up = tip
    anchor.position, anchor.lift = sprite.position + Vector2(right, 0), up + sprite.lift


@lru_cache(256)
def _weapon_tip(image: pygame.Surface, feet: tuple[int, int], height: int, side: int) -> tuple[int, int]:
    """Pixels right of the feet and above them: the part farthest from the body, on one `side` unless 0."""
    x, y = pygame.surfarray.array_alpha(image).nonzero()
    if not len(x):
        return 0, height
    right, up = x - feet[0], feet[1] - y
    farthest = (np.hypot(right, up - up.clip(0, height * 0.7)) * (right * side >= 0)).argmax()
    return int(right[farthest]), int(up[farthest])


def _add_arrow(queue: RenderQueue, place: Vector2, look: WarningLook) -> None:
    """At the screen's edge, pointing at an attacker beyond it."""
    away = place - CANVAS.center
    reach = 2 * max(abs(away.x) / ARROW_TRACK.width, abs(away.y) / ARROW_TRACK.height)
    size = 1 + ARROW_THROB * (queue.seconds * ARROW_BEATS % 1 < 0.5)
    image = pygame.Surface((40, 40), pygame.SRCALPHA)
    middle = Vector2(image.get_rect().center)
    corners = [middle + Vector2(each).rotate(away.as_polar()[1]) * size for each in ARROW]
    pygame.draw.polygon(image, look.shade, corners, 5)
    pygame.draw.polygon(image, look.colour, corners)
    pygame.draw.polygon(image, look.highlight, corners, 1)
    x, y = CANVAS.center + away / reach - middle
    queue.icons.append((image, (round(x), round(y))))
