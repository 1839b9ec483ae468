"""The queue that everything timed wakes from, so that what is not due costs nothing."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import heappop, heappush
from operator import attrgetter
from typing import Protocol

# Within a tick: all input, then all effects, then all tasks; each by owner and age.
INPUT, EFFECTS, TASKS = range(3)

_SPARE_TICKS = 64
_TURN = attrgetter("turn")


class Timed(Protocol):
    """Something that can fall due: pending input, a lasting effect or a task."""

    wake_at: int | None

    @property
    def turn(self) -> tuple[int, int, int]:
        """Its phase, its owner's id and its own id."""


class Schedule:
    """What is due at each tick of the world, or of a clock that the game advances."""

    __slots__ = ("_due", "_tidy_at", "ticks", "waking")

    def __init__(self) -> None:
        self._due: dict[int, dict[Timed, None]] = {}
        self._tidy_at = _SPARE_TICKS
        """A tick that has been emptied is kept for the next item, until there are this many ticks."""
        self.ticks: list[int] = []
        """A heap of the ticks at which something is due, and of some at which something was."""
        self.waking: Sequence[Timed] = ()
        """While a tick runs, all that was due at it. What still waits for its turn has it as `wake_at`."""

    def set(self, item: Timed, tick: int | None) -> None:
        """Wakes `item` at `tick` and at no other time; None means never."""
        due, old = self._due, item.wake_at
        if old == tick:
            return
        item.wake_at = tick
        if old in due:
            due[old].pop(item, None)
        if tick in due:
            due[tick][item] = None
        elif tick is not None:
            due[tick] = {item: None}
            heappush(self.ticks, tick)
            if len(due) > self._tidy_at:
                self._drop_empty_ticks()

    def _drop_empty_ticks(self) -> None:
        self._due = {tick: items for tick, items in self._due.items() if items}
        self.ticks[:] = sorted(self._due)
        self._tidy_at = 2 * len(self._due) + _SPARE_TICKS

    def pop(self) -> list[Timed]:
        """What is due at the earliest tick, in its order."""
        self.waking = items = list(self._due.pop(heappop(self.ticks)))
        if len(items) > 1:
            items.sort(key=_TURN)
        return items
