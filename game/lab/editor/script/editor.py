"""One script in the rules, and its selected row. It needs no window."""

from typing import Any

from game.content.key_paths import KeyPath, is_under
from game.lab.editor.script.definitions import definition_at
from game.lab.editor.script.kinds import new_item
from game.lab.editor.script.tree import Edit, Row, ScriptTree, after
from game.lab.tuning.fields import Field, step_kinds
from game.lab.tuning.tuner import Tuner
from game.sim.scripts.step import Step
from gas import Definition


class ScriptEditor:
    """Each edit is one step of the tuner's history, or raises RefusedError."""

    def __init__(self, tuner: Tuner, path: KeyPath) -> None:
        self._tuner, self.path = tuner, path
        self.place: KeyPath = ("0",)
        """Of the selected row. An undo may leave nothing there."""
        self._tree, self._revision = ScriptTree([], {}), ""

    @property
    def field(self) -> Field | None:
        """None once the script has gone from the rules."""
        return self._tuner.present.find(self.path)

    @property
    def tree(self) -> ScriptTree:
        rules = self._tuner.live_content.rules
        if rules.revision != self._revision:
            self._revision, field = rules.revision, self.field
            self._tree = ScriptTree(field.value if field else [], step_kinds(rules.code))
        return self._tree

    @property
    def selected(self) -> Row:
        """The row at `place`, or else the nearest that there is."""
        tree = self.tree
        around = (self.place[:depth] for depth in range(len(self.place), 0, -1))
        return next(filter(None, map(tree.row_at, around)), tree.rows[-1])

    @property
    def insertion(self) -> Row:
        """The row that a new item goes before: inside the selected step if that is empty, else after it."""
        row, rows = self.selected, self.tree.rows
        if row.is_end:
            return row
        following = rows[rows.index(row) + 1]
        if row.heading or (following.is_end and is_under(following.path, row.path)):
            return following
        return self.tree.row_at(after(row.path)) or following

    @property
    def loaded_steps(self) -> dict[KeyPath, Step]:
        """By place, as the rules in play hold them."""
        library = self._tuner.live_content.rules.library
        found = {row.path: definition_at(library, (*self.path, *row.path)) for row in self.tree.rows}
        return {place: step for place, step in found.items() if isinstance(step, Step)}

    def field_at(self, place: KeyPath) -> Field | None:
        return self._tuner.present.find((*self.path, *place))

    def add(self, kind: type[Definition] | str, place: KeyPath) -> None:
        """`kind` may be the name of a script. An option is selected with its own script still to fill."""
        item: Any = kind if isinstance(kind, str) else new_item(kind, self._tuner.live_content.rules)
        self.apply(self.tree.insert(place, item))
        if not isinstance(kind, str) and not issubclass(kind, Step):
            self.place = self.insertion.path

    def apply(self, edit: Edit) -> None:
        self._tuner.apply({self.path: edit.script})
        self.place = edit.selected
