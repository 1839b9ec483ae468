"""Draws the world of a run of scene frames, and plays their sounds."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame
from pygame import Vector2

from game.content.units import TICK_RATE
from game.scene.entities import LastingCue
from game.scene.events import BladeSwept, BlockTiming, CuePlayed, RewardGiven
from game.scene.fighters import Floats
from game.scene.frame import Frame, Map
from game.scene.hud import Player
from game.scene.implied_cues import FOOTSTEP, HEARTBEAT, HEARTBEAT_TICKS, heart_beats, marks
from game.view.app import App
from game.view.assets import library
from game.view.display.window import CANVAS_SIZE
from game.view.effects.cue_player import CuePlayer
from game.view.effects.keep_clear import KeepClear
from game.view.effects.overlays import Banner
from game.view.projection import to_ground, to_map
from game.view.render.anchor import Anchor
from game.view.render.camera import Camera, Shot
from game.view.render.render_queue import RenderQueue
from game.view.render.shapes import Shape
from game.view.scenery import MapRenderer
from game.view.world.enemy_bars import EnemyBars
from game.view.world.entities import EntityViews
from game.view.world.fighter_views import FighterViews
from game.view.world.framing import Framing
from game.view.world.notices import RewardNotices
from game.view.world.warnings import WarningViews

MIN_BEAM = 4  # units; a second place that is any nearer is none
SMALL_CROWD = 12  # in a larger one only heroes' steps show, and props fade for heroes alone


class WorldView:
    """Call `advance` with each tick's frame, and `draw` as often as you like. `close` it when done."""

    def __init__(
        self, frame: Frame, map_cache: Callable[[Map], MapRenderer], app: App, player: int = 0
    ) -> None:
        self.frame, self.player, self._map_cache = frame, player, map_cache
        self.scenery = map_cache(frame.map)
        self.look = 0
        """-1 or 1 while the player looks to the left or right."""
        self.focus = Vector2(frame.map.start)
        """The point of the ground that the camera follows: the hero's feet, or else a partner's."""
        self.block_timing: tuple[int, float] | None = None
        """How many frames late the player's last block was, and when."""
        self.notices = RewardNotices()
        self.jumps = 0
        """How many times everything has been built afresh, as after a jump in time."""
        self.bodies: list[pygame.Rect] = []
        """Where the fighters were last drawn on the canvas, but for the dim, far part of a crowd."""
        self.camera = Camera(self.scenery.bounds, to_map(self.focus))
        self.cue_player = CuePlayer(frame.looks, self.camera, app)
        self._ticks, self._drawn_at = 0, 0.0
        self._reading: list[Future[None]] = []
        self.jump(frame)

    @property
    def own(self) -> Player:
        """The player whose screen this is."""
        return self.frame.players[min(self.player, len(self.frame.players) - 1)]

    @property
    def hero(self) -> int | None:
        """The id of their fighter. None while they are away."""
        return self.own.hero if self.own.hero in self.frame.fighters else None

    def now(self) -> float:
        """Seconds on the view's own clock, which a jump in the fight's time does not move."""
        return self._ticks / TICK_RATE

    def preload(self, level: Map | None = None) -> None:
        """Starts reading the pictures of all who may appear in a level. By default it is the present one."""
        self._reading += library.preload(level or self.frame.map, len(self.frame.players))

    def close(self) -> None:
        for reading in self._reading:
            reading.cancel()

    def jump(self, frame: Frame) -> None:
        """Shows a frame that does not follow on from the last: no passing effect carries over."""
        self.frame, self.block_timing, self.jumps = frame, None, self.jumps + 1
        self.scenery = self._map_cache(frame.map)
        self.camera.bounds, self.cue_player.looks = self.scenery.bounds, frame.looks
        self.cue_player.clear()
        self.fighter_views, self.bars = FighterViews(frame, self.scenery), EnemyBars(frame)
        self._entities = EntityViews(frame, self.scenery.dynamic_props, self.cue_player, self.fighter_views)
        self._warnings = WarningViews(frame, self.cue_player, self.fighter_views)
        self._lasting: dict[str, LastingCue] = {}
        self.camera.settings, self._framing = frame.looks.camera, Framing(self.fighter_views)
        self.camera.jump_to(self._shot(frame.fighters.positions))
        self.fighter_views.look_from(self.camera.corner)
        self._lasting = self._start_lasting_cues(frame)

    def advance(self, frame: Frame) -> None:
        """One sixtieth of a second passes. While the fight stands still, give it the same frame again."""
        before, events = self.frame, () if frame is self.frame else frame.events
        self.cue_player.seconds = self.now()
        if frame.cut and frame is not before:
            self.jump(frame)
        self.frame, self._ticks = frame, self._ticks + 1
        self.fighter_views.advance(frame)
        self.bars.advance(frame, self.now())
        self._entities.advance(frame, self.now())
        self._warnings.advance(frame, self.hero, self.now())
        lasting = self._start_lasting_cues(before)
        for event in events:
            if isinstance(event, CuePlayed):
                self._play(event)
            elif isinstance(event, BladeSwept):
                if wielder := self.fighter_views.sprite(event.fighter):
                    self.cue_player.sweep(event.trail, wielder, event.places, 1 / TICK_RATE)
            elif isinstance(event, BlockTiming) and event.fighter == self.hero:
                self.block_timing = event.frames, self.now()
            elif isinstance(event, RewardGiven) and event.fighter == self.own.hero:
                self.notices.add(event.card, frame.tick)
        for key in self._lasting.keys() - lasting.keys():
            self.cue_player.stop(key)
        self._lasting = lasting
        self.fighter_views.drop_absent()
        if frame.status.outcome or self.own.offer:
            self.cue_player.drop(Banner)  # the ending and the cards have their own
        elif self._ticks % HEARTBEAT_TICKS == 0 and heart_beats(frame, self.own):
            self.cue_player.play(HEARTBEAT, Anchor(self.focus, Vector2(1, 0)))

    def draw(self, canvas: pygame.Surface, blend: float = 1.0) -> None:
        """`blend`, 0 to 1, is how far to be from the tick before last to the last."""
        self.gather(blend).draw(canvas, self.scenery, self.cue_player.particles)

    def gather(self, blend: float = 1.0) -> RenderQueue:
        """All that `draw` would draw."""
        if self._map_cache(self.frame.map) is not self.scenery:  # The map was edited.
            self.jump(self.frame)
        seconds = max(self._drawn_at, self.now() - (1 - blend) / TICK_RATE)
        elapsed, self._drawn_at = seconds - self._drawn_at, seconds
        positions = self.fighter_views.positions(blend)
        self.camera.follow(elapsed, self._shot(positions), self.look)
        self.fighter_views.look_from(self.camera.corner)
        stepping = self.fighter_views.update(elapsed, positions)
        watched = self.fighter_views.in_view
        if len(watched) > SMALL_CROWD:
            watched = {fighter: sprite for fighter, sprite in watched.items() if sprite.hero_colour}
        for fighter in stepping:
            if fighter in watched:
                footstep = self.frame.looks.variant(FOOTSTEP, self.frame.character(fighter).name)
                self.cue_player.play(footstep, watched[fighter])

        (left, top), sprites = self.camera.corner, self.fighter_views.in_view.values()
        self.bodies = [sprite.bounds().move(-left, -top) for sprite in sprites if not sprite.hidden]
        queue = RenderQueue(self.camera.corner, seconds, self.bodies)
        self._entities.add_to(queue, blend, self.hero, self.focus)
        self.cue_player.show(queue)
        self._warnings.add_to(queue, self.focus)
        self.fighter_views.add_to(queue)
        self.bars.add_to(queue, self.fighter_views)
        if self.cue_player.numbers.alive:
            area = self.camera.clear_area(has_hint=bool(self.own.panel.hint))
            self.cue_player.numbers.show(
                queue, KeepClear(queue, area, self.focus, sprites, self.frame.warnings), elapsed
            )
        queue.watched += [(sprite.position.x, sprite.position.y) for sprite in watched.values()]
        return queue

    def ground_at(self, pixel: Vector2) -> Vector2:
        """The point of the world under a pixel of the canvas."""
        return to_ground(pixel + self.camera.corner)

    def _followed(self) -> Player | None:
        return next(
            (each for each in (self.own, *self.frame.players) if each.hero in self.frame.fighters), None
        )

    def _shot(self, positions: Floats) -> Shot:
        """It also moves `focus`."""
        if followed := self._followed():
            self.focus = Vector2(positions[:, self.frame.fighters.rows[followed.hero]].tolist())
            return self._framing.shot(self.frame, followed, positions, self.now())
        return Shot(to_map(self.focus))

    def _start_lasting_cues(self, before: Frame) -> dict[str, LastingCue]:
        """Returns all that should be on, by key."""
        frame, views = self.frame, self.fighter_views
        wanted = {**frame.lasting_cues, **marks(frame, self.own)}
        wanted = {key: cue for key, cue in wanted.items() if cue.fighter in frame.fighters}
        if wanted != self._lasting:
            views.kept = {cue.fighter for cue in wanted.values()}
            for key, cue in wanted.items():
                source = (
                    cue.source
                    if cue.source != cue.fighter and self.cue_player.style_of(cue.tag).beam
                    else None
                )
                if source:
                    views.kept.add(source)
                if self._lasting.get(key) != cue and (sprite := views.sprite(cue.fighter)):
                    # One that was already on, before a jump or out of the frame, does not sound again.
                    was_on = before is frame or key in before.lasting_cues
                    other = views.sprite(source) if source else None
                    by_hero = cue.source in frame.heroes and not sprite.hero_colour
                    self.cue_player.start(
                        key, cue.tag, sprite, cue.stacks, quietly=was_on, other=other, by_hero=by_hero
                    )
        return wanted

    def _play(self, cue: CuePlayed) -> None:
        fighters = self.frame.fighters
        sprite = self.fighter_views.sprite(cue.fighter) if cue.fighter else None
        if cue.fighter and not sprite and not cue.position:
            return  # It happened in a horde, far from any camera.
        actor = sprite or self.fighter_views.spot(cue.position or self.ground_at(Vector2(CANVAS_SIZE) / 2))
        facing = cue.direction or (
            fighters.facing(cue.fighter) if cue.fighter in fighters.rows else actor.facing
        )
        place = Anchor(Vector2(cue.position or actor.position), Vector2(facing))
        partners = bool(sprite and sprite.hero_colour) and cue.fighter != self.hero
        place.hostile = cue.hostile
        if cue.end and (reach := cue.end - place.position).length() >= MIN_BEAM:
            place.other, place.shape = self.fighter_views.spot(cue.end), Shape.line(reach, cue.width)
            place.facing = place.other.facing = reach.normalize()
        elif cue.radius:
            place.shape = Shape.round(cue.radius, cue.angle, Vector2(facing))
        self.cue_player.play(cue.tag, actor, place, cue.magnitude, screen_feedback=not partners)
