"""The tuning panel as a screen: keys in, and the sheet, the fight or a preview out."""

from collections.abc import Callable, Sequence
from functools import cached_property

import pygame

from game.content.key_paths import KeyPath
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.editor import NUDGES, Editor, Message
from game.lab.tuning.keys import BROWSING, REPEATING, TYPING, without_fight_keys
from game.lab.tuning.move_preview import MovePreview
from game.lab.tuning.moves import move_for
from game.lab.tuning.panel_view import AREA, draw_panel
from game.lab.tuning.preview import Preview
from game.lab.tuning.tuner import Tuner
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.scenery import MapRenderer
from game.view.screens.help import HelpScreen
from game.view.screens.menu_screen import MenuScreen
from gas import GasError

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.05  # seconds
SETTLING_TICKS = 10  # the preview is staged again only once the keys have rested this long


class TuningPanel(Screen):
    """Push it to open it. It keeps its place and its history from one opening to the next."""

    def __init__(self, app: App, live_content: LiveContent, difficulty: Callable[[], str]) -> None:
        self._app, self._content, self._difficulty = app, live_content, difficulty
        self.editor = Editor(Tuner(live_content))
        self.preview: Preview | None = None
        self.playing = False
        """Whether the fight goes on beside the panel, under its own keys."""
        self._previewed: tuple[str, KeyPath] = "", ()
        self._held: str | None = None
        self._repeat_at = self._quiet_ticks = 0

    @property
    def is_adjusting(self) -> bool:
        """Whether a key that changes a value is still down."""
        return self._held in NUDGES and self._app.controls.holds(self._held)

    def contexts(self) -> Sequence[MappingContext]:
        if self.editor.typing:
            return (TYPING,)
        fighting = self._app.keymap.fighting
        return (BROWSING,) if self.pauses_below else (without_fight_keys(fighting), fighting)

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.editor.on_text(event.text)

    def on_action(self, action: str) -> None:
        is_the_panels = self.contexts()[0].labels(action)  # The fight's keys do not end a repeat.
        self._perform(action)
        if is_the_panels:
            self._held = action if action in REPEATING else None
            self._repeat_at = _in_seconds(REPEAT_DELAY)

    def on_focus_lost(self) -> None:
        self._held, self.playing, self.pauses_below = None, False, True

    def tick(self) -> None:
        self._quiet_ticks += 1
        if self._held and not self._app.controls.holds(self._held):
            self._held = None
        # By the wall clock: the game catches up after a slow edit, and repeats must not pile up then.
        if self._held and pygame.time.get_ticks() >= self._repeat_at:
            self._perform(self._held, repeat=True)
            self._repeat_at = _in_seconds(REPEAT_INTERVAL)
        if self.preview and self._quiet_ticks >= SETTLING_TICKS and self._previewed != self._subject():
            self._start_preview()
        if self.preview:
            self.preview.tick()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        if self.preview:
            self.preview.draw(canvas, blend, AREA.left)
        elif self._is_over_a_menu():
            self._app.screens[0].draw(canvas, 1.0)  # The fight, to cover the menu.
        draw_panel(canvas, self.editor, self.contexts()[0], looping=bool(self.preview), playing=self.playing)

    def _perform(self, action: str, *, repeat: bool = False) -> None:
        editor, was_typing, self._quiet_ticks = self.editor, self.editor.typing, 0
        if action == "close" or (action == "back" and not was_typing and editor.browser.is_at_top):
            editor.typing, editor.message, self.playing = None, None, False
            self._show(None)
            self._app.pop()
        elif action == "help" and not was_typing:
            self._app.push(HelpScreen(self._app))
        elif action == "play":
            self._toggle_play()
        elif action == "loop":
            self._toggle_loop()
        else:
            editor.on_action(action, repeat=repeat)
        was_paused = self.pauses_below
        self.pauses_below = not self.playing or bool(editor.typing)
        if was_paused and not self.pauses_below:
            self._app.controls.restart(self.contexts())
        if editor.typing and not was_typing:
            pygame.key.start_text_input()
        elif was_typing and not editor.typing:
            pygame.key.stop_text_input()

    def _is_over_a_menu(self) -> bool:
        return any(isinstance(screen, MenuScreen) for screen in self._app.screens)

    def _toggle_play(self) -> None:
        if self._is_over_a_menu():
            self.editor.message = Message(
                "A menu is open. To play beside the panel, open it from the fight.", True
            )
        else:
            self.playing, self.editor.message = not self.playing, None
            self._show(None)

    def _toggle_loop(self) -> None:
        self.playing, self.editor.message = False, None
        if self.preview:
            self._show(None)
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
        rules, (previewed_revision, _), self._previewed = (
            self._content.rules,
            self._previewed,
            self._subject(),
        )
        before = self.preview.move_preview.move if self.preview else None
        move = move_for(rules, self._previewed[1]) or before
        if move is None or (move == before and rules.revision == previewed_revision):
            return
        try:
            self._show(Preview(MovePreview(rules, move, self._difficulty()), self._floor, self._app))
        except GasError as error:
            self._show(None)
            self.editor.message = Message(f"Cannot loop {move.ability}: {error}", True)

    def _show(self, preview: Preview | None) -> None:
        if self.preview:
            self.preview.close()
        self.preview = preview

    @cached_property
    def _floor(self) -> MapRenderer:
        return MapRenderer()


def _in_seconds(seconds: float) -> int:
    return pygame.time.get_ticks() + round(seconds * 1000)
