"""Asks what to do with unsaved edits before the game closes."""

from collections.abc import Callable

import pygame

from game.lab.tuning.tuner import RefusedError, Tuner
from game.view.app import App
from game.view.screens.menu_screen import MenuScreen
from game.view.ui import widgets
from game.view.ui.menu import MenuItem

MENU_WIDTH = 300


class UnsavedScreen(MenuScreen):
    """`close_game` ends the game without asking again."""

    def __init__(self, app: App, tuner: Tuner, close_game: Callable[[], None]) -> None:
        self._tuner, self._close_game = tuner, close_game
        self.has_been_seen = False
        names = ", ".join(dict.fromkeys(path[1] for path in tuner.live_content.edits if path[1:]))
        choices = [
            MenuItem("Save and quit", self._save, f"Writes your changes to {names or 'the rules'}."),
            MenuItem("Quit without saving", close_game, "Your changes to the rules are lost."),
            MenuItem("Go back", app.pop, "Leaves the game open."),
        ]
        super().__init__(app, choices, "Unsaved changes")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self.has_been_seen = True
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        self._draw_panel(canvas, MENU_WIDTH)

    def _save(self) -> None:
        try:
            self._tuner.save()
        except RefusedError as error:
            self._app.toasts.show("Your changes were not saved", [str(error)], "red")
        else:
            self._close_game()
