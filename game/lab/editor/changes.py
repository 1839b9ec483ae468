"""The list of what differs from the saved files."""

from collections.abc import Callable, Mapping, Sequence

import pygame

from game.content.key_paths import Change, KeyPath, changes_between
from game.lab.editor.keys import VALUES
from game.lab.editor.outline import summary
from game.lab.editor.pane import Popup
from game.lab.editor.popups import MAX_ROWS, Option, OptionList
from game.lab.editor.state import EditorState
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from gas.schema import dotted

WIDTH, MIN_ROWS = 480, 3


def unsaved_changes(state: EditorState) -> list[Change]:
    return list(changes_between(state.saved_rules.data, state.rules.data))


class ChangeList(Popup):
    """`go_to` is given the path of the row that is chosen."""

    keys = VALUES

    def __init__(
        self, state: EditorState, go_to: Callable[[KeyPath], None], anchor: pygame.Rect | None
    ) -> None:
        super().__init__(state, anchor)
        self.list, self._go_to = OptionList([], self._choose), go_to
        self.tick()
        rows = max(MIN_ROWS, min(len(self.list.options), MAX_ROWS))
        self.size = WIDTH, (rows + 1) * style.ROW + style.GAP + 2 * (style.PAD + 1)

    def hints(self) -> Mapping[str, str]:
        own = {"accept": "go to it", "revert": "as saved", "save": "save all"} if self.list.options else {}
        return own | {"back": "close"}

    def focused(self) -> Sequence[Widget]:
        return self.list, self

    def on_action(self, action: str) -> bool:
        if action == "changes":
            self.dismiss()
        elif action == "revert" and self.list.selected:
            change = self.list.selected.value
            with self.state.editing():
                self.state.tuner.apply({change.path: change.old})
        return action in ("changes", "revert")

    def tick(self) -> None:
        self.list.options = [
            Option(dotted(*each.path), each, self._difference(each)) for each in unsaved_changes(self.state)
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        title, rows = layout.rows(self.room, style.ROW, layout.FILL, gap=style.GAP)
        style.write(canvas, "Unsaved changes", style.HEADING, midleft=title.midleft)
        self.state.app.ui.draw(canvas, self.list, rows)
        if not self.list.options:
            style.write(canvas, "There are none.", style.QUIET, topleft=rows.topleft)

    def _difference(self, change: Change) -> str:
        if len(change.path) <= 2 and None in (change.old, change.new):
            return "new" if change.old is None else "removed"
        are_lists = isinstance(change.old, list) and isinstance(change.new, list)
        if are_lists and (added := [each for each in change.new if each not in change.old]):
            return f"+ {summary(added)}"
        old, new = self.state.tuner.on_disk.value_at(change.path), self.state.tuner.value(change.path)
        return f"{summary(old) or 'not set'} → {summary(new) or 'not set'}"

    def _choose(self, option: Option) -> None:
        self.dismiss()
        self._go_to(option.value.path)
