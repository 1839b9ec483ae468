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
from game.view.controls.defaults import CHOOSING_A_BOON
from game.view.controls.latch import Latch
from game.view.hud.display import Hud
from game.view.sceneries import Sceneries
from game.view.screens.boons import BoonCards
from game.view.screens.curtain import Curtain
from game.view.screens.help import HelpScreen
from game.view.stage import Stage

AIM_HEIGHT = 20  # pixels; the cursor points at chests, not at feet
LOWERS_THE_SHIELD = ("light", "heavy", "roll", "fireball", "slam")


class FightScreen(Screen):
    """`on_step` hears of every tick that is played."""

    def __init__(
        self,
        app: App,
        session: Session,
        sceneries: Sceneries,
        attachments: Attachments,
        on_pause: Callable[[], None],
        on_step: Callable[[list[Happening]], None],
    ) -> None:
        self.session = session
        self.happened: list[Happening] = []
        """In the latest tick."""
        self.stage = Stage(session.run, sceneries, app.audio)
        self.hud = Hud(self.stage, app.label)
        self._app, self._attachments, self._on_pause, self._on_step = app, attachments, on_pause, on_step
        self._overlays, self._owed = attachments.overlays, 0.0
        self.cards, self.curtain = BoonCards(app, self.stage), Curtain()
        self._shield = Latch("block", dropped_by=LOWERS_THE_SHIELD)

    def close(self) -> None:
        self.hud.close()
        self.stage.close()

    def contexts(self) -> Sequence[MappingContext]:
        own = [self._app.keymap.fighting]
        if self.cards.offer:
            own.append(CHOOSING_A_BOON)
        elif self.stage.hero.target:
            own.append(self._app.keymap.locked_on)
        return [*own, *(context for overlay in self._overlays for context in overlay.contexts())]

    def on_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.cards.point_at(self._app.window.to_canvas(event.pos))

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
        self.curtain.tick()
        self._owed += self._pace
        while self._owed >= 1:
            self._owed -= 1
            self.step()

    def step(self) -> None:
        intent = self.cards.steer(self._app.controls.sample())
        if self._app.settings.toggle_block:
            intent = self._shield.apply(intent)
        self.stage.look = ("look_right" in intent.held) - ("look_left" in intent.held)
        self.happened = self._attachments.step(self.session, self._input(intent))
        self.stage.tick(self.happened)
        for overlay in self._overlays:
            overlay.tick()
        self._on_step(self.happened)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        pace = self._pace
        self.stage.draw(canvas, min(self._owed + blend * pace, 1) if pace else 1)
        if not any(screen.is_menu for screen in self._app.screens):
            (self.cards if self.cards.offer else self.hud).draw(canvas)
            self.curtain.draw(canvas)
        for overlay in self._overlays:
            overlay.draw(canvas, blend)

    @property
    def _pace(self) -> float:
        return self._attachments.pace * self._app.settings.speed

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
