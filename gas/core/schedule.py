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

    __slots__ = ("_due", "ticks", "waking")

    def __init__(self) -> None:
        self._due: dict[int, dict[Timed, None]] = {}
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
        if old is not None and (bucket := due.get(old)):
            bucket.pop(item, None)
            if not bucket:
                del due[old]
                if self.ticks[-1] == old:  # The last of a heap can go at no cost.
                    self.ticks.pop()
        if tick is None:
            return
        if tick in due:
            due[tick][item] = None
            return
        due[tick] = {item: None}
        heappush(self.ticks, tick)
        if len(self.ticks) > 2 * len(due) + _SPARE_TICKS:
            self.ticks[:] = sorted(due)

    def pop(self) -> list[Timed]:
        """What is due at the earliest tick, in its order."""
        self.waking = items = list(self._due.pop(heappop(self.ticks), ()))
        if len(items) > 1:
            items.sort(key=_TURN)
        return items
