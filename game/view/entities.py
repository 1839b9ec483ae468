"""Draws a frame's entities: each one's lasting cue, and its prop if it has one."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp

from game.content.units import TICK_RATE
from game.scene.entities import Entity
from game.scene.frame import Frame
from game.scene.values import Timer
from game.view import art
from game.view.cast import Cast
from game.view.effects.director import Director
from game.view.figure import Anchor
from game.view.inks import outline_of
from game.view.picture import Picture
from game.view.scenery import Shadow, Standing
from game.view.scenery.fixtures import Fixtures

SHUTTING, OPENING = 0.18, 0.7  # seconds
MAX_SPAN = 2048  # units; a replay may hold a door or hazard so large that drawing it would hang
HOVER = 5  # pixels above the ground
BOB = 2  # pixels either way
BOBS = 0.8  # times a second
TOSS_SECONDS, TOSS_HEIGHT = 0.45, 26
FADING_TICKS, BLINK_TICKS = 4 * TICK_RATE, 8
ITEM_RIM, ITEM_SHADOW = (255, 244, 208), 7


class Moment(NamedTuple):
    """When a prop is drawn."""

    tick: int
    age: float
    """Seconds since it appeared or its state changed; infinite if that was before the last jump in time."""


class EntityViews:
    """Whatever it finds at first is at rest, so a new one shows nothing stale after a jump in time."""

    def __init__(self, frame: Frame, fixtures: Fixtures, director: Director, cast: Cast) -> None:
        self._frame, self._earlier = frame, frame.entities
        self._fixtures, self._director, self._cast = fixtures, director, cast
        self._changed_at: dict[str, float] = {}
        self._anchors: dict[str, Anchor] = {}

    def advance(self, frame: Frame, seconds: float) -> None:
        self._frame, self._earlier = frame, self._frame.entities
        if frame.entities != self._earlier:
            self._changed_at = {key: at for key, at in self._changed_at.items() if key in frame.entities}
            for key, entity in frame.entities.items():
                if key not in self._earlier or self._earlier[key].state != entity.state:
                    self._changed_at[key] = seconds

    def add_to(self, picture: Picture, blend: float) -> None:
        anchors = {}
        for key, entity in self._frame.entities.items():
            if draw := PROPS.get(entity.prop or ""):
                age = max(picture.seconds - self._changed_at.get(key, -math.inf), 0.0)
                draw(picture, self._fixtures, entity, Moment(self._frame.tick, age))
            if entity.cue:
                place = Vector2(self._earlier.get(key, entity).position).lerp(entity.position, blend)
                anchor = anchors[key] = self._anchors.get(key) or Anchor(place, Vector2(entity.facing))
                anchor.position, anchor.facing = place, Vector2(entity.facing)
                anchor.in_view = self._cast.spot(place).in_view
                if anchor.in_view:
                    self._director.start(anchor, self._director.variant(entity.cue, entity.name), anchor)
        for key in self._anchors.keys() - anchors.keys():
            self._director.stop(self._anchors[key])
        self._anchors = anchors


def _hazard(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    if entity.outline and _is_drawable(entity.outline):
        # A state with no end in sight stays in the middle.
        timer = Timer(entity.since or 0, entity.until) if entity.until else None
        progress = timer.progress(moment.tick) if timer else 0.5
        fixtures.hazard(picture, entity.name, entity.outline, entity.state, progress)


def _door(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    if entity.outline and _is_drawable(entity.outline):
        openness = moment.age / OPENING if entity.state == "open" else 1 - moment.age / SHUTTING
        fixtures.door(picture, entity.outline, clamp(openness, 0, 1))


def _checkpoint(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    fixtures.shrine(picture, entity.position, entity.state == "lit")


def _exit(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    fixtures.exit(picture, entity.position, entity.state == "open")


def _pot(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    fixtures.pot(picture, entity.position, moment.age if entity.state == "broken" else None)


def _item(picture: Picture, fixtures: Fixtures, entity: Entity, moment: Moment) -> None:
    """It leaps from where it fell, hovers, and blinks before it vanishes."""
    left = math.inf if entity.until is None else entity.until - moment.tick
    if left < FADING_TICKS and left // BLINK_TICKS % 2:
        return
    (x, y), image = entity.position, art.icon(f"item_{entity.name}", "small_star")
    bob = BOB * math.sin(picture.seconds * BOBS * math.tau + x)
    height = HOVER + bob + TOSS_HEIGHT * math.sin(math.pi * min(1.0, moment.age / TOSS_SECONDS))
    left_edge, top = picture.pixel(entity.position, height, image.get_rect().midbottom)
    picture.standing.append(Standing(y, outline_of(image, ITEM_RIM), (left_edge - 1, top - 1)))
    picture.standing.append(Standing(y, image, (left_edge, top)))
    picture.shadows.append(Shadow(x, y, ITEM_SHADOW))


def _is_drawable(outline: tuple[tuple[float, float], ...]) -> bool:
    return all(max(axis) - min(axis) <= MAX_SPAN for axis in zip(*outline, strict=True))


PROPS: dict[str, Callable[[Picture, Fixtures, Entity, Moment], None]] = {
    "checkpoint": _checkpoint,
    "door": _door,
    "exit": _exit,
    "hazard": _hazard,
    "item": _item,
    "pot": _pot,
}
"""How each `Entity.prop` is drawn."""
