"""The user's own content folder in the window: says that it is in use, and lets them play without it."""

from pathlib import Path

from game.app.flow import GameFlow
from game.content.errors import ContentError
from game.lab.reloading.live_content import LiveContent
from game.view.ui.menu import MenuItem, Stepper

LABEL = "Your changes"


class OwnContent:
    """The saved games are those of the plain game, and go on with it or without."""

    def __init__(self, game: GameFlow, live_content: LiveContent, folder: Path) -> None:
        self._game, self._content, self._folder = game, live_content, folder
        self._in_use = False
        hint = "What the editor has saved. While it is on, scores and times do not count."
        stepper = Stepper(lambda: "On" if live_content.loader.own_folder else "Off", self._toggle)
        self._choice = MenuItem(LABEL, hint=hint, stepper=stepper)

    def attach(self) -> None:
        self._content.listeners.append(self._follow)
        if self._content.loader.own_files() or not self._content.loader.own_folder:
            self._offer_choice()
        self._content.loading.then(self._follow)

    def _follow(self) -> None:
        if self._in_use == self._content.uses_own_folder:
            return
        self._in_use = not self._in_use
        if self._in_use:
            self._offer_choice()
            self._game.app.toasts.show(f"{LABEL} are on, so scores do not count")

    def _offer_choice(self) -> None:
        if self._choice not in self._game.hooks.title_choices:
            self._game.hooks.title_choices.append(self._choice)

    def _toggle(self, _step: int) -> None:
        toasts = self._game.app.toasts
        if self._content.edits and self._content.uses_own_folder:
            toasts.show("You have unsaved edits", ["Save or undo them first."], "ember")
            return
        try:
            self._content.use_own_folder(None if self._content.loader.own_folder else self._folder)
        except ContentError as error:
            toasts.show("The files have a mistake", [str(error.problems[0])], "red")
        else:
            self._game.show_title()  # It may offer other heroes and modes.
