"""Undo and redo. A step holds only the keys that it changed, so it outlasts a save or a reload."""

from collections.abc import Callable, Iterator
from typing import Any

from game.content.key_paths import KeyPath, is_under, value_at, with_value
from game.lab.reloading.live_content import Edits
from game.lab.tuning.refusals import RefusedError

MAX_STEPS = 1000

Restore = Callable[[Edits], Edits]
"""Applies a step, and returns the step that would take it back."""


class History:
    """The latest step stays open to further changes until it is closed."""

    def __init__(self) -> None:
        self._done: list[Edits] = []
        self._undone: list[Edits] = []
        self._open: Edits = {}

    @property
    def can_undo(self) -> bool:
        return bool(self._open or self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self._open

    def record(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        for path, value in self._open.items():
            before = with_value(before, path, value)
        self._open = leading_to(before, after)

    def close(self) -> None:
        if self._open:
            self._done, self._undone, self._open = [*self._done[1 - MAX_STEPS :], self._open], [], {}

    def cancel(self, restore: Restore) -> None:
        step, self._open = self._open, {}
        restore(step)

    def undo(self, restore: Restore) -> KeyPath:
        self.close()
        return _move(self._done, self._undone, restore, "undo")

    def redo(self, restore: Restore) -> KeyPath:
        self.close()
        return _move(self._undone, self._done, restore, "redo")


def leading_to(wanted: dict[str, Any], present: dict[str, Any]) -> Edits:
    """The edits that make `present` into `wanted`."""
    return {path: value_at(wanted, path) for path in _differing(wanted, present, ())}


def _differing(wanted: Any, present: Any, path: KeyPath) -> Iterator[KeyPath]:
    if wanted is present or wanted == present:
        return
    # Order matters inside an entry, as among sections, and a key that is put back alone would come last.
    if (
        isinstance(wanted, dict)
        and isinstance(present, dict)
        and (len(path) <= 2 or wanted.keys() <= present.keys())
    ):
        for key in wanted | present:
            yield from _differing(wanted.get(key), present.get(key), (*path, key))
    else:
        yield path


def _move(source: list[Edits], target: list[Edits], restore: Restore, verb: str) -> KeyPath:
    """A step that no longer fits the files is dropped, so that those before it can still be reached."""
    if not source:
        raise RefusedError(f"There is nothing to {verb}.")
    step = source.pop()
    if inverse := restore(step):
        target.append(inverse)
    return _common_path(step)


def _common_path(step: Edits) -> KeyPath:
    """Of the keys in the first entry that it changes."""
    first = next((path for path in step if len(path) > 1), next(iter(step)))
    paths = [path for path in step if is_under(path, first[:2])]
    return next(
        first[:depth]
        for depth in range(len(first), -1, -1)
        if all(is_under(each, first[:depth]) for each in paths)
    )
