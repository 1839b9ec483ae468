"""Keeps one list, dict or record that several fields hold as one object across a save.

Each place that holds it gets the whole value and a number, so any part of a save can be restored by itself.
"""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Sharing:
    """Which mutable values the save, or the restore, that is under way has met."""

    def __init__(self) -> None:
        self._met: dict[int, object] | None = None
        """By `id`, which stays unique because the value is held here."""
        self._numbers: dict[int, int] = {}
        self._restored: dict[int, tuple[Any, Any]] = {}

    def saving(self, save: Callable[[], T]) -> T:
        """Runs `save`; if that shows some values to be shared, runs it again to mark them."""
        self._met = {}
        try:
            data = save()
            if self._numbers:
                self._met = {}
                data = save()
            return data
        finally:
            self._met, self._numbers = None, {}

    def mark(self, value: object, data: Any) -> Any:
        """What to save for a mutable value, whose own form is `data`."""
        met, key = self._met, id(value)
        if met is None:
            return data
        if key in met:
            self._numbers.setdefault(key, len(self._numbers) + 1)
        met[key] = value
        return {"$": "shared", "id": self._numbers[key], "value": data} if key in self._numbers else data

    def restore(self, number: int, data: Any, decode: Callable[[Any], Any]) -> Any:
        # Records from different saves may use one number for different values.
        if number not in self._restored or self._restored[number][0] != data:
            self._restored[number] = data, decode(data)
        return self._restored[number][1]

    def end_restore(self) -> None:
        self._restored.clear()
