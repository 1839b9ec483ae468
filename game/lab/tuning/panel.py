"""The tuning panel as a screen: the raw tables, beside the fight."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.content.key_paths import KeyPath
from game.lab.tuning.editor import NUDGES, Editor, Message
from game.lab.tuning.keys import BROWSING, EDITING, REPLAY_ACTIONS, without_fight_keys
from game.lab.tuning.panel_view import draw_panel, meanings_of, rows_of
from game.lab.tuning.tuner import Tuner
from game.testing.moves import move_for
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.screens.help import HelpScreen
from game.view.ui.base import Selection, Widget
from game.view.ui.row_list import RowList


class TuningPanel(Screen):
    """It keeps its place and its history from one opening to the next.

    `on_leave` gets the action that closes it, and takes it off the screen.
    """

    def __init__(self, app: App, tuner: Tuner, on_leave: Callable[[str], None]) -> None:
        self._app, self._on_leave = app, on_leave
        self.editor = Editor(tuner)
        self.playing = False
        """Whether the fight goes on beside the panel, under its own keys."""
        selection = Selection(lambda: self.editor.browser.cursor, self.editor.select)
        self.list = RowList(partial(rows_of, self.editor), selection, partial(self.on_action, "accept"))

    def open(self, path: KeyPath = ()) -> None:
        """With a path, its row is selected."""
        if path:
            self.editor.browser.go_to(path)
        # Opened from a menu, it takes the menu's place in the picture.
        self.is_menu = any(screen.is_menu for screen in self._app.screens)
        self._app.push(self)

    @property
    def is_adjusting(self) -> bool:
        """Whether a key that changes a value is still down."""
        return any(map(self._app.controls.holds, NUDGES))

    def contexts(self) -> Sequence[MappingContext]:
        if self.editor.typing:
            return (EDITING,)
        fighting = self._app.keymap.fighting
        return (BROWSING,) if self.pauses_below else (without_fight_keys(fighting), fighting)

    def focused(self) -> Sequence[Widget]:
        field = self.editor.text_field
        if self.editor.typing == "search":
            return field, self.list
        return (field if self.editor.typing else self.list,)

    def on_focus_lost(self) -> None:
        self.playing, self.pauses_below = False, True

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        hints = self._app.hints(self.contexts()[0], meanings_of(self.editor, playing=self.playing))
        draw_panel(canvas, self._app.ui, self.editor, self.list, hints)

    def on_action(self, action: str) -> None:
        editor, was_typing = self.editor, self.editor.typing
        if action in ("close", "tables") or (
            action == "back" and not was_typing and editor.browser.is_at_top
        ):
            self._leave(action)
        elif action in REPLAY_ACTIONS:
            if was_typing:
                editor.on_action("accept")
            if not editor.typing:  # A value that was refused stays to be mended.
                self._leave(action)
        elif action == "help" and not was_typing:
            self._app.push(HelpScreen(self._app))
        elif action == "play":
            self._toggle_play()
        elif action == "loop":
            self._open_move()
        else:
            editor.on_action(action, repeat=self._app.is_repeat)
        was_paused = self.pauses_below
        self.pauses_below = not self.playing or bool(editor.typing)
        if was_paused and not self.pauses_below:
            self._app.controls.restart(self.contexts())

    def _leave(self, action: str) -> None:
        self.editor.typing, self.editor.message, self.playing = None, None, False
        self._on_leave(action)

    def _open_move(self) -> None:
        field = self.editor.browser.selected
        if field and move_for(self.editor.tuner.live_content.rules, field.path):
            self._leave("loop")
        else:
            self.editor.message = Message("No move uses this. Pick an ability, a montage or a weapon.", True)

    def _toggle_play(self) -> None:
        if self.is_menu:
            self.editor.message = Message(
                "A menu is open. To play beside the panel, open it from the fight.", True
            )
        else:
            self.playing, self.editor.message = not self.playing, None
