"""Plays, pauses and steps through a demo, and follows the rules as they change."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import pygame
from pygame import Vector2

from game.content.rules import Rules
from game.lab.editor.preview.demo import BEFORE, Demo, Moment
from game.testing.moves import Move
from game.view.app import App
from game.view.display.window import CANVAS_SIZE
from game.view.render.camera import MIDDLE, Camera, Shot
from game.view.scenery import MapRenderer
from game.view.world.world_view import WorldView
from gas import Definition, GasError

SPEEDS = 1.0, 0.5, 0.25, 0.125
GLOW_TICKS = 14  # for which a step that has run stays lit
CATCH_UP_TICKS = 40  # that the view goes through after a jump, so that trails and sparks are there
POSED_TICKS, POSE_EVERY = 4, 6  # it poses the fighters for the last few of those, and seldom before


class FixedCamera(Camera):
    """It stays where it is put, so that handles and distances hold still."""

    def __init__(self) -> None:
        self.corner = 0, 0
        super().__init__(None, Vector2())

    def jump_to(self, shot: Shot) -> None:
        """It does not move."""

    def follow(self, elapsed: float, shot: Shot, look: int = 0) -> None:
        """It does not move."""


class MovePlayer:
    """Give it the rules and the move with `follow`, as often as you like. `close` it when done."""

    def __init__(self, app: App) -> None:
        self.playing = self.looping = self.audible = True
        self.speed = 1.0
        self.demo: Demo | None = None
        self.centre = Vector2()
        """The pixel of the map that is in the middle of the picture."""
        self._app, self._failure = app, ""
        self._subject: tuple[str, Move, str] | None = None
        self._index, self._due = 0, 0.0
        self._held_frame: float | None = None
        """Where it was paused. A demo that is too short for that does not make it forget."""
        self._camera, self._picture = FixedCamera(), pygame.Surface(CANVAS_SIZE)
        self._world: WorldView | None = None
        self._world_index, self._is_drawn = 0, False

    @property
    def problem(self) -> str:
        """Why the move does not play, if it does not."""
        return self.demo.problem if self.demo else self._failure

    @property
    def moment(self) -> Moment | None:
        return self.demo.moments[self._index] if self.demo else None

    @property
    def frame(self) -> int:
        return max(math.floor(self.moment.frame), 0) if self.moment else 0

    @property
    def running(self) -> dict[Definition, float]:
        """The steps that have just run, each with a share that falls from 1 as time passes."""
        moments = self.demo.moments[: self._index + 1][-GLOW_TICKS:] if self.demo else []
        shares = enumerate(moments, GLOW_TICKS - len(moments) + 1)
        return {step: count / GLOW_TICKS for count, moment in shares for step in moment.steps}

    def follow(self, rules: Rules, move: Move, difficulty: str) -> None:
        """Under new rules it stays at its frame, unless it has played to the end or is another move."""
        before, self._subject = self._subject, (rules.revision, move, difficulty)
        if before == self._subject:
            return
        if not (is_same_move := before is not None and before[1] == move):
            self._held_frame = None
        stays = is_same_move and not (self.playing and self.moment and self.moment.is_over)
        frame = self.moment.frame if self.moment and stays else BEFORE
        ticks_on_frame = self._index - self.demo.index_of(frame) if self.demo and stays else 0
        self._start_demo(rules, move, difficulty)
        if demo := self.demo:
            index = demo.index_of(frame if self._held_frame is None else self._held_frame)
            while ticks_on_frame and demo.has(index + 1) and demo.moments[index + 1].frame == frame:
                index, ticks_on_frame = index + 1, ticks_on_frame - 1
            self._index = index
            if not self.playing and self._held_frame is None:
                self._held_frame = frame

    def tick(self) -> None:
        self._due += self.speed * self.playing
        if self._due < 1 or (demo := self.demo) is None:
            self._due %= 1
            return
        self._due, self._held_frame = self._due - 1, None
        if demo.has(self._index + 1):
            self._index += 1
            self._catch_up(demo, audible=self.audible)
        elif self.looping:
            self._start_demo(demo.rules, demo.move, demo.difficulty)
        else:
            self.playing = False

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.demo and not self.demo.has(self._index + 1):
            self._index = 0

    def seek(self, frame: float) -> None:
        """Pauses there."""
        self.playing = False
        if self.demo:
            self._index, self._held_frame = self.demo.index_of(max(frame, 0)), None

    def step(self, direction: int) -> None:
        """Pauses on the next frame, or for -1 on the one before. It passes over hit-pause."""
        self.playing = False
        if (demo := self.demo) and (moment := self.moment):
            self.seek(0 if moment.frame == BEFORE else self.frame + direction)
            if direction < 0 and self.moment is moment and self._index:  # It plays several frames a tick.
                self.seek(demo.moments[self._index - 1].frame)

    def picture(self) -> pygame.Surface:
        """The world at the present moment. The surface is shared."""
        corner = round(self.centre.x - MIDDLE.x), round(self.centre.y - MIDDLE.y)
        if corner != self._camera.corner:
            self._camera.corner, self._is_drawn = corner, False
        if self.demo:
            world = self._catch_up(self.demo, audible=False)
            if not self._is_drawn:
                with self._heard(False):
                    queue = world.gather()
                queue.screen.clear()
                queue.draw(self._picture, world.scenery, world.cue_player.particles)
                self._is_drawn = True
        return self._picture

    def close(self) -> None:
        if self._world:
            self._world.close()
        self._world = None

    def _start_demo(self, rules: Rules, move: Move, difficulty: str) -> None:
        self.close()
        self._index = 0
        try:
            self.demo = Demo(rules, move, difficulty)
        except GasError as error:
            self.demo, self._failure = None, str(error)

    def _catch_up(self, demo: Demo, *, audible: bool) -> WorldView:
        """Brings the view to the present moment. Only that moment may be heard."""
        world = self._world
        if world is None or not 0 <= self._index - self._world_index <= CATCH_UP_TICKS:
            self.close()
            self._world_index, self._is_drawn = max(self._index - CATCH_UP_TICKS, 0), False
            scene = demo.moments[self._world_index].scene
            world = self._world = WorldView(scene, lambda _: self._floor, self._app)
            world.camera = self._camera
        while self._world_index < self._index:
            behind = self._index - self._world_index
            if not self._is_drawn and (behind <= POSED_TICKS or behind % POSE_EVERY == 0):
                with self._heard(False):
                    world.gather()
            self._world_index, self._is_drawn = self._world_index + 1, False
            with self._heard(audible and self._world_index == self._index):
                world.advance(demo.moments[self._world_index].scene)
        return world

    @contextmanager
    def _heard(self, audible: bool) -> Iterator[None]:
        """The pad never rumbles."""
        audio, pads = self._app.audio, self._app.gamepads
        before = audio.effect_volume, pads.rumble_strength
        audio.effect_volume, pads.rumble_strength = audio.effect_volume * audible, 0
        try:
            yield
        finally:
            audio.effect_volume, pads.rumble_strength = before

    @cached_property
    def _floor(self) -> MapRenderer:
        return MapRenderer()
