"""Lets a click on a fighter or an icon open the editor, wherever the click means nothing else."""

from collections.abc import Callable

import pygame

from game.lab.editor.last_move import Subject
from game.lab.editor.targets import Target, draw_target, target_at, targets_in
from game.lab.viewer import seek_bar
from game.lab.viewer.controller import ReplayController
from game.view.app import Screen
from game.view.controls.keys import BUTTONS


class FightClicks(Screen):
    """An overlay. In a running fight it takes only a button that no action has."""

    def __init__(self, replays: ReplayController, on_pick: Callable[[Subject], object]) -> None:
        self._replays, self._game, self._app, self._on_pick = replays, replays.game, replays.app, on_pick

    def on_event(self, event: pygame.Event) -> None:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button > pygame.BUTTON_MIDDLE:
            return
        is_free = all(BUTTONS[event.button] not in each.chord for each in self._app.keymap.fighting.bindings)
        counts = (self._is_still or (self._is_fighting and is_free)) and not self._app.ui.takes(event)
        if counts and (target := self._target_at(self._app.window.to_canvas(event.pos))):
            self._on_pick(target.subject)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        ui = self._app.ui
        if self._is_still and not ui.is_over_widget and (target := self._target_at(ui.pointer)):
            draw_target(canvas, target)
            self._app.draws_pointer = False

    @property
    def _is_fighting(self) -> bool:
        return self._game.has_fought and self._app.screens[-1:] == [self._game.fight]

    @property
    def _is_viewing(self) -> bool:
        return self._app.screens[-1:] == [self._replays.viewer]

    @property
    def _is_still(self) -> bool:
        """Whether no click can be an attack."""
        return self._is_viewing or (self._game.hooks.time_scale == 0 and self._is_fighting)

    def _target_at(self, pixel: pygame.Vector2 | None) -> Target | None:
        if pixel is None or (self._is_viewing and seek_bar.AREA.collidepoint(pixel)):
            return None
        world, run = self._replays.inspected()
        return None if world.own.offer else target_at(targets_in(world, run), pixel)
