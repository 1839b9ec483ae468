"""Looks for the first moment that a change matters, a little in each frame so that the window stays alive."""

from collections.abc import Callable, Sequence

import pygame

from game.content.rules import Rules
from game.driver import Session
from game.driver.what_if import WhatIf
from game.lab.keys import VIEWING
from game.lab.viewer.playback_controls import run_for
from game.lab.viewer.seek_bar import clock
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.ui import text, widgets
from gas import GasError

SECONDS_A_FRAME = 0.05
STRIDE = 10
RIBBON_HEIGHT = 24


class FirstChangeScreen(Screen):
    """Tries from each of `starts` in turn, until a change shows. Then it pops itself and calls `found`.

    If none shows a change, `found` is given the first.
    """

    def __init__(
        self,
        app: App,
        session: Session,
        change: Callable[[Rules], Rules],
        starts: Sequence[int],
        found: Callable[[WhatIf], None],
    ) -> None:
        self._app, self._found = app, found
        self._candidates = (WhatIf(session, change, since) for since in dict.fromkeys(starts))
        self._what_if: WhatIf | None = None
        self._first: WhatIf | None = None

    def contexts(self) -> Sequence[MappingContext]:
        return (VIEWING,)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._app.pop()

    def tick(self) -> None:
        try:
            what_if = self._what_if = self._what_if or next(self._candidates)
            self._first = self._first or what_if
            if not run_for(SECONDS_A_FRAME, lambda: what_if.compare(STRIDE, until_change=True)):
                return
            if not what_if.first_change and (earlier := next(self._candidates, None)):
                self._what_if = earlier
                return
            self._app.pop()
            self._found(what_if if what_if.first_change else self._first)
        except GasError as error:
            if self in self._app.screens:
                self._app.pop()
            self._app.toasts.show("The fight cannot be played under these rules", [str(error)], "red")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        ribbon = widgets.ribbon(RIBBON_HEIGHT)
        canvas.blit(ribbon, ribbon.get_rect(center=canvas.get_rect().center))
        words = (
            f"Looking for the first change... {clock(self._what_if.before.run.tick if self._what_if else 0)}"
        )
        text.write(canvas, words, "gold", center=canvas.get_rect().center)
