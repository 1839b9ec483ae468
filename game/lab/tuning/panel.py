"""The tuning panel as a screen: the panel, beside the fight or a preview of a move."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.content.key_paths import KeyPath
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.editor import NUDGES, Editor, Message
from game.lab.tuning.keys import BROWSING, EDITING, REPLAY_ACTIONS, without_fight_keys
from game.lab.tuning.panel_view import AREA, draw_panel, meanings_of, rows_of
from game.lab.tuning.preview import Preview
from game.lab.tuning.tuner import Tuner
from game.testing.moves import move_for
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.screens.help import HelpScreen
from game.view.ui.base import Selection, Widget
from game.view.ui.row_list import RowList

SETTLING_TICKS = 10  # the preview follows only once the keys have rested this long


class TuningPanel(Screen):
    """It keeps its place and its history from one opening to the next."""

    def __init__(
        self,
        app: App,
        live_content: LiveContent,
        difficulty: Callable[[], str],
        on_replay_action: Callable[[str], None],
    ) -> None:
        self._on_replay_action = on_replay_action
        self._app, self._content, self._difficulty = app, live_content, difficulty
        self.editor = Editor(Tuner(live_content))
        self.preview: Preview | None = None
        self.playing = False
        """Whether the fight goes on beside the panel, under its own keys."""
        self._previewed: tuple[str, KeyPath] = "", ()
        self._quiet_ticks = 0
        selection = Selection(lambda: self.editor.browser.cursor, self._select)
        self.list = RowList(partial(rows_of, self.editor), selection, partial(self.on_action, "accept"))

    def open(self) -> None:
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

    def tick(self) -> None:
        self._quiet_ticks += 1
        if self.preview and self._quiet_ticks >= SETTLING_TICKS and self._previewed != self._subject():
            self._start_preview()
        if self.preview:
            self.preview.player.tick()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        if self.preview:
            self.preview.draw(canvas, AREA.left)
        meanings = meanings_of(self.editor, looping=bool(self.preview), playing=self.playing)
        draw_panel(
            canvas, self._app.ui, self.editor, self.list, self._app.hints(self.contexts()[0], meanings)
        )

    def on_action(self, action: str) -> None:
        editor, was_typing, self._quiet_ticks = self.editor, self.editor.typing, 0
        if action == "close" or (action == "back" and not was_typing and editor.browser.is_at_top):
            self._close()
        elif action in REPLAY_ACTIONS:
            if was_typing:
                editor.on_action("accept")
            if not editor.typing:  # A value that was refused stays to be mended.
                self._close()
                self._on_replay_action(action)
        elif action == "help" and not was_typing:
            self._app.push(HelpScreen(self._app))
        elif action == "play":
            self._toggle_play()
        elif action == "loop":
            self._toggle_loop()
        else:
            editor.on_action(action, repeat=self._app.is_repeat)
        was_paused = self.pauses_below
        self.pauses_below = not self.playing or bool(editor.typing)
        if was_paused and not self.pauses_below:
            self._app.controls.restart(self.contexts())

    def _close(self) -> None:
        self.editor.typing, self.editor.message, self.playing = None, None, False
        self._stop_preview()
        self._app.pop()

    def _select(self, index: int) -> None:
        self._quiet_ticks = 0
        self.editor.select(index)

    def _toggle_play(self) -> None:
        if self.is_menu:
            self.editor.message = Message(
                "A menu is open. To play beside the panel, open it from the fight.", True
            )
        else:
            self.playing, self.editor.message = not self.playing, None
            self._stop_preview()

    def _toggle_loop(self) -> None:
        self.playing, self.editor.message = False, None
        if self.preview:
            self._stop_preview()
            return
        self._start_preview()
        if not (self.preview or self.editor.message):
            self.editor.message = Message("No move uses this. Pick an ability, a montage or a weapon.", True)

    def _subject(self) -> tuple[str, KeyPath]:
        """The rules, and the entry or the montage's section that the cursor is in."""
        field = self.editor.browser.selected
        return self._content.rules.revision, field.path[:4] if field else ()

    def _start_preview(self) -> None:
        """Where the cursor is on nothing that moves, the move from before goes on."""
        rules, self._previewed = self._content.rules, self._subject()
        before = self.preview and self.preview.player.take
        if move := move_for(rules, self._previewed[1]) or (before and before.move):
            self.preview = self.preview or Preview(self._app)
            self.preview.player.follow(rules, move, self._difficulty())
            if self.preview.player.take is None:
                self.editor.message = Message(
                    f"Cannot loop {move.ability}: {self.preview.player.trouble}", True
                )
                self._stop_preview()

    def _stop_preview(self) -> None:
        if self.preview:
            self.preview.player.close()
        self.preview = None
