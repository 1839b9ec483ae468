"""Changes to the live rules: checked, undoable, and comparable with the files and with the shipped game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.content.errors import ContentError
from game.content.inheritance import ancestry, written_in
from game.content.key_paths import KeyPath, changes_between, is_under, value_at, with_value
from game.content.loader import ContentLoader
from game.lab.reloading.live_content import Edits, LiveContent, edited
from game.lab.tuning import saving, values
from game.lab.tuning.destinations import NewFile
from game.lab.tuning.fields import Field, fields_of
from game.lab.tuning.history import History, leading_to
from game.lab.tuning.refusals import Changes, Fix, RefusedError, refusal
from gas.schema import Documents, dotted

__all__ = ["Changes", "Fix", "RefusedError", "Tuner"]


class Tuner:
    """Edits the live rules, and keeps the history for undo and redo."""

    def __init__(self, live_content: LiveContent) -> None:
        self.live_content = live_content
        loader = live_content.loader
        is_modded = loader.folders or loader.own_files()
        shipped = ContentLoader(loader.code).documents() if is_modded else live_content.disk.documents
        self.shipped = fields_of(shipped.resolved(), loader.code)
        """The shipped files as they were when the game started."""
        live_content.prepare_for_edits()
        self.history = History()
        self.new_files: dict[KeyPath, NewFile] = {}
        """By new entry, the file that it is to be saved in."""
        self._fields_of = lru_cache(2)(self._read_fields)
        self._saved_fields_of = lru_cache(1)(self._fields_of)  # A drag would push it out of the other cache.

    @property
    def present(self) -> Field:
        return self._fields_of(self.live_content.rules.documents)

    @property
    def on_disk(self) -> Field:
        return self._saved_fields_of(self.live_content.disk.documents)

    def value(self, path: KeyPath) -> Any:
        """What applies at a key path, be it written, inherited or a default. Do not change it."""
        return self.present.value_at(path)

    def differences(self) -> list[KeyPath]:
        """The keys that differ from the files, by `--set` or by an unsaved edit."""
        return [change.path for change in changes_between(self.live_content.disk.documents.data, self._data)]

    def origin(self, field: Field) -> str:
        """Where the value comes from."""
        if any(is_under(field.path, path) for path in self.live_content.edits) and self._differs(field):
            return "unsaved"
        if self.live_content.is_overridden(field.path):
            return "--set"
        if field.is_default:
            return "default"
        if (writer := written_in(self._data, field.path)) not in (None, field.path[1]):
            return f"inherited from {writer}"
        return Path(self.live_content.disk.documents.file_of(*field.path) or "").name

    def apply(self, changes: Changes, *, repeat: bool = False) -> bool:
        """Makes all the changes as one step of the history, or raises RefusedError and makes none.

        Returns whether the rules changed. A `repeat` goes on with the change before, and is undone with it.
        """
        before, edits = self._data, self.live_content.edits
        for path, value in changes.items():
            edits = self._with_change(edits, path, value, changes)
        if not (repeat or self.in_gesture):
            self.history.close()
        self._edit(edits, changes)
        self.history.record(before, self._data)
        return self._data is not before

    @property
    def in_gesture(self) -> bool:
        return self.live_content.held_rules is not None

    def begin_gesture(self) -> None:
        """Until it ends, all changes are one step of the history, and a running fight gets none of them."""
        self.history.close()
        self.live_content.held_rules = self.live_content.rules

    def end_gesture(self) -> None:
        self.history.close()
        self.live_content.held_rules = None

    def cancel_gesture(self) -> None:
        """Takes back all that it did, and leaves nothing to redo."""
        try:
            if self.in_gesture:
                self.history.cancel(self._restore)
        finally:
            self.end_gesture()

    @contextmanager
    def gesture(self) -> Iterator[None]:
        """An exception cancels it."""
        self.begin_gesture()
        try:
            yield
        except BaseException:
            self.cancel_gesture()
            raise
        self.end_gesture()

    def undo(self) -> KeyPath:
        """Takes back the latest step, even a saved one, and returns where it was."""
        self.end_gesture()
        return self.history.undo(self._restore)

    def redo(self) -> KeyPath:
        self.end_gesture()
        return self.history.redo(self._restore)

    def set(self, field: Field, value: Any) -> None:
        """None takes the key out. Raises RefusedError."""
        if len(field.path) <= 2:
            raise RefusedError("Open it, and pick a value.", field.path)
        if not self.apply({field.path: value}) and value is None and field.value is not None:
            message = f"It is not written in this entry ({self.origin(field)}); give it a value."
            raise RefusedError(message, field.path)

    def nudge(self, field: Field, steps: int, *, repeat: bool = False) -> None:
        value = values.nudged(field, steps, self.on_disk.value_at(field.path), self.live_content.rules)
        self.apply({field.path: value} if value != field.value else {}, repeat=repeat)

    def type_in(self, field: Field, typed: str) -> None:
        self.set(field, values.from_typing(typed, field))

    def reset(self, field: Field) -> None:
        """Goes back to the shipped value."""
        shipped = self.shipped.find(field.path)
        if shipped is None:
            raise RefusedError("The shipped game does not have this.", field.path)
        if shipped.value != field.value:
            self.set(field, None if shipped.is_default and not field.path[-1].isdecimal() else shipped.value)

    def save(self) -> list[Path]:
        """Returns the files written."""
        self.end_gesture()
        if not self.live_content.edits:
            raise RefusedError("There is nothing to save.")
        return saving.save(self.live_content, self.new_files)

    @property
    def _data(self) -> dict[str, Any]:
        return self.live_content.rules.data

    def _restore(self, step: Edits) -> Edits:
        """Returns what would take it back."""
        before, edits = self._data, self.live_content.edits
        for path, value in step.items():
            if len(path) > 2 and value_at(before, path[:2]) is None:
                raise RefusedError(f"{dotted(*path[:2])} is no longer in the files.", path[:2])
            edits = self._with_edit(edits, path, value)
        self._edit(edits, step)
        return leading_to(before, self._data)

    def _with_change(self, edits: Edits, path: KeyPath, value: Any, changes: Changes) -> Edits:
        """A list is edited whole, and starts from what applies, even if that is inherited or a default."""
        if len(path) <= 2:
            return self._with_edit(edits, path, value)
        data = edited(self.live_content.disk.rules.data, edits)
        if value is not None and all(isinstance(value_at(data, path[:n]), dict) for n in range(2, len(path))):
            return self._with_edit(edits, path, value)  # No list is on the way, written or inherited.
        root = self._entry_fields(data, path)
        for depth in range(3, len(path)):
            if isinstance(items := root.value_at(path[:depth]), list):
                if not (path[depth].isdecimal() and int(path[depth]) <= len(items)):
                    raise RefusedError(f"{dotted(*path[1:depth])} has no item {path[depth]}.", path)
                return self._with_edit(edits, path[:depth], with_value(items, path[depth:], value))
        resolved = value_at(root.value, path)
        if value is None and resolved is not None and value_at(data, path) is None:
            parent = value_at(data, (*path[:2], "extends"))
            fix = Fix(f"Stop extending {parent}", {path[:2]: value_at(root.value, path[:2]), **changes})
            raise RefusedError(f"It is not written in this entry (inherited from {parent}).", path, fix)
        return self._with_edit(edits, path, value)

    def _with_edit(self, edits: Edits, path: KeyPath, value: Any) -> Edits:
        """No edit lies under another, and none is kept where the value would be the same without it."""
        if outer := next((each for each in edits if each != path and is_under(path, each)), None):
            path, value = outer, with_value(edits[outer], path[len(outer) :], value)
        others = {key: each for key, each in edits.items() if not is_under(key, path)}
        unedited = edited(self.live_content.disk.rules.data, others)
        written = value_at(unedited, path)
        may_inherit = len(path) > 2 and not isinstance(written, int | float | str)
        if written == value or (may_inherit and self._entry_fields(unedited, path).value_at(path) == value):
            return others
        return {key: each for key, each in edits.items() if key in others or key == path} | {path: value}

    def _entry_fields(self, data: dict[str, Any], path: KeyPath) -> Field:
        """A tree with only the entry on the path, which is much quicker to make than the whole."""
        table, name = path[:2]
        lineage = {each: data[table][each] for each in ancestry(data, table, name)}
        try:
            resolved = Documents({table: lineage}).resolved()
        except ContentError:
            resolved = {table: lineage}  # The edit as a whole will be refused, or will mend it.
        return fields_of(resolved, self.live_content.rules.code)

    def _edit(self, edits: Edits, changes: Changes) -> None:
        live_content = self.live_content
        try:
            live_content.edit(edits)
        except ContentError as error:
            data = edited(live_content.disk.rules.data, edits)
            raise refusal(error.problems[0], changes, data, live_content.rules.code) from error

    def _differs(self, field: Field) -> bool:
        return bool(self.on_disk.value_at(field.path) != field.value)

    def _read_fields(self, documents: Documents) -> Field:
        return fields_of(documents.resolved(), self.live_content.rules.code)
