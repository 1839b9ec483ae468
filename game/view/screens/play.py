"""A fight on the screen: each tick, the player's input is played and what happened goes to the stage."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.content.actions import ACTIONS
from game.content.units import TICK_RATE
from game.garbage import put_off_full_collections
from game.scene.frame import Frame
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.sim.run import Run
from game.view.app import App, Screen
from game.view.controls import Intent, MappingContext
from game.view.controls.defaults import CHOOSING_A_BOON
from game.view.controls.latch import Latch
from game.view.hud.display import Hud
from game.view.music import COMBAT, music_for
from game.view.sceneries import Sceneries
from game.view.screens.boons import BoonCards
from game.view.screens.curtain import Curtain
from game.view.screens.help import HelpScreen
from game.view.stage import Stage

AIM_HEIGHT = 20  # pixels; the cursor points at chests, not at feet
HORDE = 80  # fighters
MUSIC_BEAT = 15  # ticks between looks at what the music should be
AFTERMATH = 6 * TICK_RATE  # ticks that a decided fight is played on, for the last moves to finish
LOWERS_THE_SHIELD = ("light", "heavy", "roll", "fireball", "slam")


class PlayScreen(Screen):
    """A subclass says who plays the ticks."""

    def __init__(
        self, app: App, run: Run, frame: Frame, player: int, sceneries: Sceneries, overlays: Sequence[Screen]
    ) -> None:
        self.run = run
        self.happened: list[Happening] = []
        """In the latest tick."""
        self.stage = Stage(frame, sceneries, app, player)
        self.hud = Hud(self.stage, app)
        self._app, self._overlays, self._owed, self._steps = app, overlays, 0.0, 0
        self._sceneries, self._ticks_since_outcome = sceneries, 0
        self.cards, self.curtain = BoonCards(app, self.stage), Curtain()
        self._shield = Latch("block", dropped_by=LOWERS_THE_SHIELD)

    def play(self, input: Input) -> list[Happening]:
        raise NotImplementedError

    def latest_frame(self) -> Frame:
        """After `play`. It is the same one as before if no tick was played."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def after_step(self) -> None:
        """The stage has been shown `happened`."""

    @property
    def pace(self) -> float:
        """Ticks of the fight to each sixtieth of a second."""
        return 1.0

    @property
    def has_settled(self) -> bool:
        """Whether the fight is long decided. Playing it on would only lengthen its recording."""
        return self.run.outcome is not None and self._ticks_since_outcome >= AFTERMATH

    def preload(self) -> None:
        self._sceneries.keep_only(self.stage.frame.map.name)
        self.stage.preload()
        self._app.has_loaded = True

    def name_the_level(self, *, from_the_dark: bool) -> None:
        level = self.stage.frame.map
        caption = f"Level {level.number} of {level.levels}" if level.levels > 1 else level.name
        self.curtain.open(level.title, caption, None if from_the_dark else self._app.window.canvas)

    def follow_with_music(self) -> None:
        try:
            self._app.audio.music(music_for(self.stage.frame))
        except LookupError:  # A map may name any track.
            self._app.audio.music(COMBAT)

    def close(self) -> None:
        self.stage.close()

    def contexts(self) -> Sequence[MappingContext]:
        own = [self._app.keymap.fighting]
        if self.cards.offer:
            own.append(CHOOSING_A_BOON)
        elif self.stage.own.target:
            own.append(self._app.keymap.locked_on)
        return [*own, *(context for overlay in self._overlays for context in overlay.contexts())]

    def on_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.cards.point_at(self._app.window.to_canvas(event.pos))

    def on_action(self, action: str) -> None:
        if action == "pause":
            self.pause()
        elif action == "help":
            self._app.push(HelpScreen(self._app))
        for overlay in self._overlays:
            overlay.on_action(action)

    def tick(self) -> None:
        self.curtain.tick()
        self._owed += self.pace
        while self._owed >= 1:
            self._owed -= 1
            self.step()

    def step(self) -> None:
        intent = self.cards.steer(self._app.controls.sample())
        if self._app.settings.toggle_block:
            intent = self._shield.apply(intent)
        self.stage.look = ("look_right" in intent.held) - ("look_left" in intent.held)
        put_off_full_collections(len(self.run.fighters) > HORDE)
        self.happened = self.play(self._input(intent))
        self._ticks_since_outcome = self._ticks_since_outcome + 1 if self.run.outcome else 0
        level = self.stage.frame.map.number
        self.stage.advance(self.latest_frame())
        for overlay in self._overlays:
            overlay.tick()
        if self.stage.frame.map.number != level:
            self.preload()
            self.name_the_level(from_the_dark=False)
        self._steps += 1
        if self._steps % MUSIC_BEAT == 0:
            self.follow_with_music()
        self.after_step()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        pace = self.pace
        self.stage.draw(canvas, min(self._owed + blend * pace, 1) if pace else 1)
        if not any(screen.is_menu for screen in self._app.screens):
            (self.cards if self.cards.offer else self.hud).draw(canvas)
            self.curtain.draw(canvas)
        for overlay in self._overlays:
            overlay.draw(canvas, blend)

    def _input(self, intent: Intent) -> Input:
        aim = None
        if intent.cursor and (hero := self.stage.hero):
            pixel = self._app.window.to_canvas(intent.cursor) + Vector2(0, AIM_HEIGHT)
            x, y = self.stage.ground_at(pixel) - self.stage.frame.fighters.position(hero)
            aim = x, y
        held, pressed, released = (
            ACTIONS.keys() & each for each in (intent.held, intent.pressed, intent.released)
        )
        return Input.of(intent.move, held, pressed, released, aim)
