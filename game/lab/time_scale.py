"""Frozen time and slow motion, in a live fight."""

import pygame

from game.app.hooks import GameHooks
from game.lab.viewer.keys import LAB
from game.lab.viewer.playback_controls import faster
from game.view.display.window import WIDTH
from game.view.ui import widgets

NOTE_TOP = 30


class TimeScale:
    def __init__(self, hooks: GameHooks) -> None:
        self._attachments, self._speed = hooks, 1.0

    @property
    def is_usual(self) -> bool:
        return self._attachments.pace == 1

    def freeze(self) -> None:
        self._attachments.pace = 0

    def thaw(self) -> None:
        self._attachments.pace = self._speed

    def toggle(self) -> None:
        self._attachments.pace = 0 if self._attachments.pace else self._speed

    def shift(self, steps: int) -> None:
        self._speed = faster(self._speed, steps, fastest=1)
        self.thaw()

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.is_usual:
            pace = self._attachments.pace
            action, meaning = ("faster", f"slow motion ×{pace:g}") if pace else ("freeze", "time is frozen")
            widgets.key_hint(canvas, LAB.labels(action)[0], meaning, midtop=(WIDTH // 2, NOTE_TOP))
