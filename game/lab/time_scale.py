"""Frozen time and slow motion, in a live fight."""

import pygame

from game.app.hooks import GameHooks
from game.lab.keys import LAB
from game.lab.viewer.playback_controls import faster
from game.view.display.window import WIDTH
from game.view.ui import widgets

NOTE_TOP = 30


class TimeScale:
    """Sets the hooks' time scale, and remembers the speed while time is frozen."""

    def __init__(self, hooks: GameHooks) -> None:
        self._hooks, self._speed = hooks, 1.0

    @property
    def is_normal(self) -> bool:
        return self._hooks.time_scale == 1

    def freeze(self) -> None:
        self._hooks.time_scale = 0

    def unpause(self) -> None:
        self._hooks.time_scale = self._speed

    def toggle(self) -> None:
        self._hooks.time_scale = 0 if self._hooks.time_scale else self._speed

    def shift(self, steps: int) -> None:
        self._speed = faster(self._speed, steps, fastest=1)
        self.unpause()

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.is_normal:
            time_scale = self._hooks.time_scale
            action, meaning = (
                ("faster", f"slow motion ×{time_scale:g}") if time_scale else ("freeze", "time is frozen")
            )
            widgets.key_hint(canvas, LAB.labels(action)[0], meaning, midtop=(WIDTH // 2, NOTE_TOP))
