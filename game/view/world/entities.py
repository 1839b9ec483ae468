"""Draws a frame's entities: each one's lasting cue, and its prop if it has one."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp

from game.content.cues import Area
from game.content.units import TICK_RATE
from game.scene.entities import Entity
from game.scene.frame import Frame
from game.scene.implied_cues import USES, entity_cue
from game.scene.values import Timer
from game.view.assets import library
from game.view.colours import outline_of
from game.view.effects.areas import add_patch
from game.view.effects.cue_player import CuePlayer
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue
from game.view.render.shapes import Shape
from game.view.scenery import Shadow, SortedSprite
from game.view.scenery.dynamic_props import MARGIN, DynamicProps
from game.view.world.fighter_views import FighterViews
from game.view.world.signs import add_sign
from game.view.world.treasure import TREASURE_PROPS, Viewer

SHUTTING, OPENING, COOLING = 0.18, 0.7, 2.0  # seconds
MAX_SPAN = 2048  # units; a replay may hold a door or hazard so large that drawing it would hang
REGATHER_DISTANCE = 32  # pixels; well within the margin at which props are left out
HOVER = 5  # pixels above the ground
BOB = 2  # pixels either way
BOBS = 0.8  # times a second
TOSS_SECONDS, TOSS_HEIGHT = 0.45, 26
FADING_TICKS, BLINK_TICKS = 4 * TICK_RATE, 8
ITEM_RIM, ITEM_SHADOW = (255, 244, 208), 7
MAX_LIFT = 800  # pixels; a replay may hold a height from which a chain would have a million links
ZONE_ENDING_TICKS = 3 * BLINK_TICKS
LOB_SHADOW, MIN_LANDING = 7, 16  # units
FRIENDLY_LANDING, HOSTILE_LANDING = Area(("#c8ffff",), 0.12), Area(("#ff3048",), 0.2)
SHADOW = Area(("#0c0812",), 0.6)


class Moment(NamedTuple):
    """When a prop is drawn."""

    tick: int
    age: float
    """Seconds since it appeared or its state changed; infinite if that was before the last jump in time."""


class EntityViews:
    """Whatever it finds at first is at rest, so a new one shows nothing stale after a jump in time."""

    def __init__(
        self, frame: Frame, dynamic_props: DynamicProps, cue_player: CuePlayer, fighter_views: FighterViews
    ) -> None:
        self._frame, self._earlier = frame, frame.entities
        self._dynamic_props, self._cue_player, self._fighter_views = dynamic_props, cue_player, fighter_views
        self._changed_at: dict[str, float] = {}
        self._anchors: dict[str, Anchor] = {}
        self._resting: list[Entity] = []
        self._resting_layers = RenderQueue((0, 0), 0)

    def advance(self, frame: Frame, seconds: float) -> None:
        self._frame, self._earlier = frame, self._frame.entities
        if frame.entities != self._earlier:
            self._changed_at = {key: at for key, at in self._changed_at.items() if key in frame.entities}
            for key, entity in frame.entities.items():
                if key not in self._earlier or self._earlier[key].state != entity.state:
                    self._changed_at[key] = seconds

    def add_to(self, queue: RenderQueue, blend: float, hero: int | None, focus: Vector2) -> None:
        """`hero` is that of the player whose screen this is, who stands at `focus`."""
        anchors, resting, tick = {}, [], self._frame.tick
        viewer = Viewer(hero, focus, tick + blend - 1)
        for key, entity in self._frame.entities.items():
            if draw := PROPS.get(entity.prop or ""):
                age = max(queue.seconds - self._changed_at.get(key, -math.inf), 0.0)
                if age > COOLING and _is_still(entity):
                    resting.append(entity)
                else:
                    draw(queue, self._dynamic_props, entity, Moment(tick, age))
            elif (add := TREASURE_PROPS.get(entity.prop or "")) and self._may_be_seen(entity):
                add(queue, entity, viewer)
            if entity.cue or entity.prop in USES:
                anchor = anchors[key] = self._follow(key, entity, blend)
                if anchor.in_view and anchor not in self._cue_player.lasting:
                    self._start_cue(entity, anchor)
                if entity.prop == "projectile":
                    _add_landing(queue, entity, anchor, self._frame)
        for key in self._anchors.keys() - anchors.keys():
            self._cue_player.stop(self._anchors[key])
        self._anchors = anchors
        self._add_resting(queue, resting)

    def _add_resting(self, queue: RenderQueue, resting: list[Entity]) -> None:
        """Props that do not move are gathered again only when they change, or the camera has left them."""
        layers = self._resting_layers
        if resting != self._resting or math.dist(layers.camera, queue.camera) > REGATHER_DISTANCE:
            self._resting = resting
            layers = self._resting_layers = RenderQueue(queue.camera, 0)
            for entity in resting:
                PROPS[entity.prop or ""](layers, self._dynamic_props, entity, Moment(0, math.inf))
        right, down = layers.camera[0] - queue.camera[0], layers.camera[1] - queue.camera[1]
        queue.ground[:0] = [(image, (x + right, y + down)) for image, (x, y) in layers.ground]
        queue.standing += [(depth, image, (x + right, y + down)) for depth, image, (x, y) in layers.standing]
        queue.lights[:0] = layers.lights
        queue.shadows += layers.shadows

    def _may_be_seen(self, entity: Entity) -> bool:
        return entity.state == "flying" or self._fighter_views.can_see(Vector2(entity.position), MARGIN)

    def _follow(self, key: str, entity: Entity, blend: float) -> Anchor:
        earlier, fighters = self._earlier.get(key, entity), self._frame.fighters
        place, facing = Vector2(earlier.position).lerp(entity.position, blend), Vector2(entity.facing)
        anchor = self._anchors.get(key) or Anchor(place, facing)
        anchor.position, anchor.facing, anchor.hostile = place, facing, entity.hostile
        anchor.lift = min(earlier.height + (entity.height - earlier.height) * blend, MAX_LIFT)
        if entity.prop == "zone":
            left = math.inf if entity.until is None else entity.until - self._frame.tick
            anchor.faint = entity.state == "arming" or (
                left < ZONE_ENDING_TICKS and left // BLINK_TICKS % 2 == 0
            )
            anchor.shape = (
                Shape.polygon(entity.outline, entity.position)
                if entity.outline
                else Shape.round(entity.radius)
            )
        anchor.in_view = self._fighter_views.can_see(place, anchor.shape.reach)
        if anchor.other:
            is_there = entity.owner is not None and entity.owner in fighters
            anchor.other.position = Vector2(fighters.position(entity.owner or 0)) if is_there else place
        return anchor

    def _start_cue(self, entity: Entity, anchor: Anchor) -> None:
        player, use = self._cue_player, USES.get(entity.prop or "", "Status")
        tag = entity_cue(entity, player.looks)
        if player.style_of(tag, use).beam:
            anchor.other = Anchor(anchor.position, anchor.facing)
        player.start(anchor, tag, anchor, use=use)


def _is_still(entity: Entity) -> bool:
    """Whether its picture stays the same, once it has settled into its state."""
    if entity.prop == "hazard":
        return entity.state == "idle" and entity.name in ("spikes", "flames", "lava")
    return entity.prop in ("door", "pot")


def _add_landing(queue: RenderQueue, entity: Entity, anchor: Anchor, frame: Frame) -> None:
    """A lobbed projectile has a shadow under it. Unless a warning does, a marker shows where it will land."""
    if entity.landing:
        # Not in the light map, where its own light would wash it out.
        add_patch(queue, anchor.position, Shape.round(LOB_SHADOW), SHADOW, hostile=False)
        if entity.hostile and any(each.centre == entity.landing for each in frame.warnings):
            return
        landing, radius = Vector2(entity.landing), max(entity.radius, MIN_LANDING)
        style = HOSTILE_LANDING if entity.hostile else FRIENDLY_LANDING
        add_patch(queue, landing, Shape.round(radius), style, hostile=entity.hostile)
        if entity.since is not None and entity.until is not None:
            filled = Shape.round(radius * Timer(entity.since, entity.until).progress(frame.tick))
            add_patch(queue, landing, filled, style, hostile=False)


def _hazard(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    if entity.outline and _is_drawable(entity.outline):
        # A state with no end in sight stays in the middle.
        timer = Timer(entity.since or 0, entity.until) if entity.until else None
        progress = timer.progress(moment.tick) if timer else 0.5
        if entity.state == "idle":
            progress = min(moment.age / COOLING, 1.0)
        dynamic_props.hazard(queue, entity.name, entity.outline, entity.state, progress)


def _door(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    if entity.outline and _is_drawable(entity.outline):
        openness = moment.age / OPENING if entity.state == "open" else 1 - moment.age / SHUTTING
        dynamic_props.door(queue, entity.outline, clamp(openness, 0, 1))


def _checkpoint(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    dynamic_props.checkpoint(queue, entity.position, entity.state == "lit")


def _exit(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    dynamic_props.exit(queue, entity.position, entity.state == "open")
    if entity.sign:
        add_sign(queue, entity.sign, entity.position, moment.age)


def _pot(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    dynamic_props.pot(queue, entity.position, moment.age if entity.state == "broken" else None)


def _item(queue: RenderQueue, dynamic_props: DynamicProps, entity: Entity, moment: Moment) -> None:
    """It leaps from where it fell, hovers, and blinks before it vanishes."""
    left = math.inf if entity.until is None else entity.until - moment.tick
    if left < FADING_TICKS and left // BLINK_TICKS % 2:
        return
    (x, y), image = entity.position, library.icon(f"item_{entity.name}", "small_star")
    bob = BOB * math.sin(queue.seconds * BOBS * math.tau + x)
    height = HOVER + bob + TOSS_HEIGHT * math.sin(math.pi * min(1.0, moment.age / TOSS_SECONDS))
    left_edge, top = queue.pixel(entity.position, height, image.get_rect().midbottom)
    queue.standing.append(SortedSprite(y, outline_of(image, ITEM_RIM), (left_edge - 1, top - 1)))
    queue.standing.append(SortedSprite(y, image, (left_edge, top)))
    queue.shadows.append(Shadow(x, y, ITEM_SHADOW))


@lru_cache(1024)
def _is_drawable(outline: tuple[tuple[float, float], ...]) -> bool:
    return all(max(axis) - min(axis) <= MAX_SPAN for axis in zip(*outline, strict=True))


PROPS: dict[str, Callable[[RenderQueue, DynamicProps, Entity, Moment], None]] = {
    "checkpoint": _checkpoint,
    "door": _door,
    "exit": _exit,
    "hazard": _hazard,
    "item": _item,
    "pot": _pot,
}
"""How each `Entity.prop` is drawn."""
