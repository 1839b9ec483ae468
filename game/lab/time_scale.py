"""Frozen time and slow motion, in a live fight."""

import pygame

from game.app.flow import GameFlow
from game.lab.keys import LAB
from game.lab.viewer.playback_controls import faster
from game.view.app import Screen
from game.view.display.window import WIDTH
from game.view.ui import widgets
from game.view.ui.hints import draw_notice

NOTE_TOP, PAUSED_TOP = 30, 44


class TimeScale(Screen):
    """Sets the hooks' time scale, and remembers the speed while time is frozen."""

    def __init__(self, game: GameFlow) -> None:
        self._game, self._app, self._hooks, self._speed = game, game.app, game.hooks, 1.0
        self._waits = False

    @property
    def is_normal(self) -> bool:
        return self._hooks.time_scale == 1

    @property
    def waits_for_a_key(self) -> bool:
        return self._is_waiting and self._app.screens[-1:] == [self._game.fight]

    @property
    def _is_waiting(self) -> bool:
        return self._waits and self._hooks.time_scale == 0

    def freeze(self, *, until_a_key: bool = False) -> None:
        """Frozen by hand, it stays so while the fight's keys are held for stepping."""
        self._hooks.time_scale, self._waits = 0, until_a_key

    def unpause(self) -> None:
        self._hooks.time_scale = self._speed

    def toggle(self) -> None:
        self._hooks.time_scale, self._waits = 0 if self._hooks.time_scale else self._speed, False

    def shift(self, steps: int) -> None:
        self._speed = faster(self._speed, steps, fastest=1)
        self.unpause()

    def on_action(self, action: str) -> None:
        fight_actions = (each.action for each in self._app.keymap.fighting.bindings)
        if self.waits_for_a_key and action in fight_actions:
            self.unpause()

    def tick(self) -> None:
        """A stick presses no action, and a panel may let the fight go on beside it."""
        is_let_go = self._is_waiting and any(not top.pauses_below for top in self._app.screens[-1:])
        if is_let_go or (self.waits_for_a_key and self._app.gamepads.stick):
            self.unpause()

    def draw_note(self, canvas: pygame.Surface) -> None:
        app = self._app
        if self.waits_for_a_key:
            hints = app.hints(LAB, {"freeze": "or any fight key goes on", "tune": "edit"})
            draw_notice(canvas, app.ui, "PAUSED", hints, (WIDTH // 2, PAUSED_TOP))
        elif not self.is_normal and not self._is_waiting:
            time_scale = self._hooks.time_scale
            action, meaning = (
                ("faster", f"slow motion ×{time_scale:g}") if time_scale else ("freeze", "time is frozen")
            )
            widgets.key_hint(canvas, LAB.labels(action)[0], meaning, midtop=(WIDTH // 2, NOTE_TOP))
