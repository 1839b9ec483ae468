"""Changes to single values: checked, undoable, and comparable with the files and with the shipped game."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from game.content.errors import ContentError
from game.content.key_paths import KeyPath, changes_between, is_under, value_at, with_value
from game.content.loader import ContentLoader
from game.lab.reloading.live_content import Edits, LiveContent, edited
from game.lab.tuning import saving, values
from game.lab.tuning.fields import Field, fields_of
from gas.schema import Documents, dotted, split_key


class RefusedError(Exception):
    """Why a value was not applied, in words for the person at the keyboard."""


class Tuner:
    """Edits the live rules, and keeps the history for undo."""

    def __init__(self, live_content: LiveContent) -> None:
        self.live_content = live_content
        loader = live_content.loader
        shipped = ContentLoader(loader.code).documents() if loader.folders else live_content.disk.documents
        self.shipped = fields_of(shipped.resolved(), loader.code)
        """The shipped files as they were when the game started."""
        self._history: list[tuple[KeyPath, Any]] = []
        self._history_before_nudge = 0
        self._fields_of = lru_cache(2)(self._read_fields)

    @property
    def present(self) -> Field:
        return self._fields_of(self.live_content.rules.documents)

    @property
    def on_disk(self) -> Field:
        return self._fields_of(self.live_content.disk.documents)

    def differences(self) -> list[KeyPath]:
        """The keys that differ from the files, by `--set` or by an unsaved edit."""
        return [change.path for change in changes_between(self.live_content.disk.documents.data, self._data)]

    def origin(self, field: Field) -> str:
        """Where the value comes from."""
        entry = field.path[:2]
        if any(is_under(field.path, path) for path in self.live_content.edits) and self._differs(field):
            return "unsaved"
        if self.live_content.is_overridden(field.path):
            return "--set"
        if field.is_default:
            return "default"
        while value_at(self._data, (*entry, *field.path[2:])) is None:
            entry = entry[0], value_at(self._data, (*entry, "extends"))
        if entry != field.path[:2]:
            return f"inherited from {entry[1]}"
        return Path(self.live_content.disk.documents.file_of(*field.path) or "").name

    def set(self, field: Field, value: Any) -> None:
        """None takes the key out. Raises RefusedError."""
        if len(field.path) <= 2:
            raise RefusedError("Open it, and pick a value.")
        path = self._outside_lists(field.path)
        whole = with_value(self._value(self.present, path), field.path[len(path) :], value)
        before, revision = value_at(self._data, path), self.live_content.rules.revision
        self._put(path, whole)
        if self.live_content.rules.revision != revision:
            self._history.append((path, before))
        elif value is None and field.value is not None:
            raise RefusedError(f"It is not written in this entry ({self.origin(field)}); give it a value.")

    def nudge(self, field: Field, steps: int, *, repeat: bool = False) -> None:
        """A `repeat` goes on with the nudge before it, and is undone with it."""
        if not repeat:
            self._history_before_nudge = len(self._history)
        value = values.nudged(field, steps, self._value(self.on_disk, field.path), self.live_content.rules)
        if value != field.value:
            self.set(field, value)
            del self._history[self._history_before_nudge + 1 :]

    def type_in(self, field: Field, typed: str) -> None:
        try:
            value = values.from_typing(typed, field)
        except ValueError as error:
            raise RefusedError(f"That {error}") from None
        self.set(field, value)

    def undo(self) -> KeyPath:
        """Takes back the latest change, even a saved one, and returns where it was."""
        if not self._history:
            raise RefusedError("There is nothing to undo.")
        path, before = self._history.pop()
        if value_at(self._data, path[:2]) is None:
            raise RefusedError(f"{dotted(*path[:2])} is no longer in the files.")
        self._put(path, before)
        return path

    def reset(self, field: Field) -> None:
        """Goes back to the shipped value."""
        shipped = self.shipped.find(field.path)
        if shipped is None:
            raise RefusedError("The shipped game does not have this.")
        if shipped.value != field.value:
            self.set(field, None if shipped.is_default and not field.path[-1].isdecimal() else shipped.value)

    def save(self) -> list[Path]:
        """Returns the files written."""
        if not self.live_content.edits:
            raise RefusedError("There is nothing to save.")
        try:
            return saving.save(self.live_content)
        except saving.NotSavedError as error:
            raise RefusedError(str(error)) from error

    @property
    def _data(self) -> dict[str, Any]:
        return self.live_content.rules.data

    def _put(self, path: KeyPath, value: Any) -> None:
        live_content = self.live_content
        edits = {key: each for key, each in live_content.edits.items() if not is_under(key, path)}
        # No edit is kept where the value would be the same without one.
        unedited = fields_of(
            Documents(edited(live_content.disk.rules.data, edits)).resolved(), live_content.rules.code
        )
        same = self._value(unedited, path) == value
        self._edit(edits if same else {**edits, path: value}, path)

    def _edit(self, edits: Edits, path: KeyPath) -> None:
        try:
            self.live_content.edit(edits)
        except ContentError as error:
            first = error.problems[0]
            place = split_key(first.key) if first.key else ()
            subject = dotted(*place[-1:]) if is_under(place, path[:-1]) else dotted(*place[1:])
            raise RefusedError(f"{subject}: {first.message}") from error

    def _outside_lists(self, path: KeyPath) -> KeyPath:
        """The path, cut short at the first list on it."""
        depths = (
            depth for depth in range(len(path)) if isinstance(self._value(self.present, path[:depth]), list)
        )
        return path[: next(depths, len(path))]

    def _differs(self, field: Field) -> bool:
        return bool(self._value(self.on_disk, field.path) != field.value)

    def _read_fields(self, documents: Documents) -> Field:
        return fields_of(documents.resolved(), self.live_content.rules.code)

    @staticmethod
    def _value(root: Field, path: KeyPath) -> Any:
        field = root.find(path)
        return field.value if field else None
