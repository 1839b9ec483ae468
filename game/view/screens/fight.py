"""The fight: each tick, the player's input goes to the session and what happened goes to the stage."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.driver import Session
from game.sim.happenings import Happening
from game.sim.inputs import ACTIONS, Input
from game.view.app import App, Screen
from game.view.attachments import Attachments
from game.view.controls import Intent, MappingContext
from game.view.controls.defaults import FIGHTING, LOCKED_ON
from game.view.hud.display import Hud
from game.view.sceneries import Sceneries
from game.view.screens.help import HelpScreen
from game.view.stage import Stage

AIM_HEIGHT = 20  # pixels; the cursor points at chests, not at feet


class FightScreen(Screen):
    """Shows the arena at rest until `begun` is set."""

    def __init__(
        self,
        app: App,
        session: Session,
        sceneries: Sceneries,
        attachments: Attachments,
        on_pause: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        self.session, self.begun = session, False
        self.happened: list[Happening] = []
        """In the latest tick."""
        self.stage = Stage(session.run, sceneries, app.audio)
        self.hud = Hud(self.stage)
        self._app, self._attachments, self._on_pause, self._on_end = app, attachments, on_pause, on_end
        self._overlays, self._owed = attachments.overlays, 0.0

    def close(self) -> None:
        self.hud.close()
        self.stage.close()

    def contexts(self) -> Sequence[MappingContext]:
        own = (FIGHTING, LOCKED_ON) if self.stage.hero.target else (FIGHTING,)
        return [*own, *(context for overlay in self._overlays for context in overlay.contexts())]

    def on_action(self, action: str) -> None:
        if action == "pause":
            self._on_pause()
        elif action == "help":
            self._app.push(HelpScreen(self._app))
        for overlay in self._overlays:
            overlay.on_action(action)

    def on_focus_lost(self) -> None:
        if not self.session.bot:
            self._on_pause()

    def tick(self) -> None:
        if not self.begun:
            self.stage.tick()
            return
        self._owed += self._attachments.pace
        while self._owed >= 1:
            self._owed -= 1
            self.step()

    def step(self) -> None:
        intent, undecided = self._app.controls.sample(), self.session.run.outcome is None
        self.stage.look = ("look_right" in intent.held) - ("look_left" in intent.held)
        self.happened = self._attachments.step(self.session, self._input(intent))
        self.stage.tick(self.happened)
        for overlay in self._overlays:
            overlay.tick()
        if undecided and self.session.run.outcome:
            self._on_end()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        pace = self._attachments.pace
        self.stage.draw(canvas, min(self._owed + blend * pace, 1) if pace else 1)
        if self.begun:
            self.hud.draw(canvas)
            for overlay in self._overlays:
                overlay.draw(canvas, blend)

    def _input(self, intent: Intent) -> Input:
        aim = None
        if intent.cursor:
            pixel = self._app.window.to_canvas(intent.cursor) + Vector2(0, AIM_HEIGHT)
            x, y = self.stage.ground_at(pixel) - self.stage.hero.position
            aim = x, y
        held, pressed, released = (
            ACTIONS.keys() & each for each in (intent.held, intent.pressed, intent.released)
        )
        return Input.of(intent.move, held, pressed, released, aim)
