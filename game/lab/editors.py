"""Opens and closes the move editor and the raw tables, which share one history of edits."""

from collections.abc import Callable
from functools import cached_property

from game.content.key_paths import KeyPath
from game.lab.editor.catalogue import has_ability
from game.lab.editor.fight_view import FightView
from game.lab.editor.last_move import Subject
from game.lab.editor.screen import EditorScreen
from game.lab.editor.state import EditorState
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.panel import TuningPanel
from game.lab.tuning.tuner import Tuner
from game.lab.viewer.controller import ReplayController
from game.testing.moves import move_of
from gas import Ability


class Editors:
    """Only one of the two is open at a time. `on_close` is given the action that closed it."""

    def __init__(
        self,
        live_content: LiveContent,
        replays: ReplayController,
        last_subject: Callable[[], Subject],
        on_close: Callable[[str], None],
    ) -> None:
        self._app, self._replays, self._on_close = replays.app, replays, on_close
        self._last_subject = last_subject
        self.tuner = Tuner(live_content)
        self.tables = TuningPanel(self._app, self.tuner, self._leave_tables)
        self._came_from_editor = False
        self._opened_on: Subject | None = None

    @cached_property
    def editor(self) -> EditorScreen:
        rules = self.tuner.live_content.rules
        move = move_of(rules, rules.combat.hero, next(iter(rules.all(Ability))))  # until one is opened
        state = EditorState(self._app, self.tuner, move, lambda: self._replays.difficulty)
        return EditorScreen(state, self._leave_editor)

    def open_editor(self, subject: Subject | None) -> EditorScreen:
        """With no subject, it is as it was left."""
        if subject:
            self.editor.open(subject)
        self._app.push(self.editor)
        return self.editor

    def open_last(self) -> EditorScreen:
        """On the move that was last used, unless it has been opened on that very use before."""
        before, self._opened_on = self._opened_on, self._last_subject()
        return self.open_editor(None if self._opened_on == before else self._opened_on)

    def open_clicked(self, subject: Subject) -> None:
        """What grants no ability, such as a boon that only raises a stat, opens in the raw tables."""
        if subject.entry and not has_ability(self.tuner.live_content.rules, subject.entry):
            self.open_tables(subject.entry)
        else:
            self.open_editor(subject)

    def open_tables(self, path: KeyPath = ()) -> None:
        self._came_from_editor = False
        self.tables.open(path)

    def _leave_editor(self, action: str) -> None:
        editor, state = self.editor, self.editor.state
        editor.close()
        if action == "scene":
            self._app.push(FightView(self._app, self._replays.inspected(), editor.open))
            return
        self._app.pop()
        if action == "tables":
            row = editor.panes.page.list.selected
            self.open_tables(state.selected or (row.path if row else ()))
            self._came_from_editor = True
        else:
            self._on_close(action)

    def _leave_tables(self, action: str) -> None:
        self._app.pop()
        field = self.tables.editor.browser.selected
        if action in ("tables", "loop") or (action == "back" and self._came_from_editor):
            editor = self.open_editor(None) if self._came_from_editor else self.open_last()
            if field and action == "loop":
                editor.go_to(field.path)
        else:
            self._on_close(action)
