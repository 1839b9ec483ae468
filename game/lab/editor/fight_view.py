"""A still picture of the fight, reached from the editor, in which to pick a fighter or an icon."""

from collections.abc import Callable, Sequence

import pygame

from game.lab.editor.keys import PICKING
from game.lab.editor.last_move import Subject
from game.lab.editor.targets import Target, draw_target, target_at, targets_in
from game.lab.inspector.overlay import Inspected
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.display.window import WIDTH
from game.view.hud.hud import Hud
from game.view.ui.base import COLUMN_STEPS
from game.view.ui.hints import draw_notice


class FightView(Screen):
    """It goes away before `on_pick` is called."""

    is_menu = True

    def __init__(self, app: App, fight: Inspected, on_pick: Callable[[Subject], None]) -> None:
        self._app, self._fight, self._on_pick = app, fight, on_pick
        self._hud = Hud(fight.world, app, teaches=False)
        self._index = 0

    @property
    def targets(self) -> list[Target]:
        return targets_in(self._fight.world, self._fight.run)

    def contexts(self) -> Sequence[MappingContext]:
        return (PICKING,)

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            targets = self.targets
            if target := target_at(targets, self._app.window.to_canvas(event.pos)):
                self._index = targets.index(target)

    def on_action(self, action: str) -> None:
        targets = self.targets
        if action == "back":
            self._app.pop()
        elif action in COLUMN_STEPS:
            self._index += COLUMN_STEPS[action]
        elif action == "accept" and targets:
            self._pick(targets[self._index % len(targets)])
        elif action == "click" and (target := target_at(targets, self._app.ui.pointer)):
            self._pick(target)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self._fight.world.draw(canvas)
        self._hud.draw(canvas)
        if targets := self.targets:
            draw_target(canvas, targets[self._index % len(targets)])
        hints = self._app.hints(PICKING, {"left right": "pick", "accept": "edit", "back": "back"})
        draw_notice(canvas, self._app.ui, "Click a fighter or an icon", hints, (WIDTH // 2, 44))

    def _pick(self, target: Target) -> None:
        self._app.pop()
        self._on_pick(target.subject)
