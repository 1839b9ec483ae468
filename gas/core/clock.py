"""What time is counted on, beside the world's ticks."""

from math import floor
from typing import Protocol

from gas.core.schedule import Schedule
from gas.errors import require_finite

SLACK = 1e-9
HALF = 0.5 + SLACK
"""Times round to the nearest tick, halves up, even where a half has no exact float."""


class Timeline(Protocol):
    """What an effect's timers run on: the world, or a `GameClock`."""

    tick: int
    tick_rate: int
    schedule: Schedule

    def ticks(self, time: float, /) -> int: ...


class GameClock:
    """One actor's count of something that the game advances, such as turns. Each step is one tick of it."""

    __slots__ = ("schedule", "tick", "tick_rate")

    def __init__(self) -> None:
        self.tick, self.tick_rate = 0, 1
        self.schedule = Schedule()

    @staticmethod
    def ticks(steps: float) -> int:
        return floor(require_finite("a number of steps", steps) + HALF)


class ActorClock:
    """Counts the world's ticks, less those that the actor has spent paused."""

    __slots__ = ("lag", "paused_until")

    def __init__(self) -> None:
        self.lag = 0
        """How far it has fallen behind the world, counting a pause under way in full."""
        self.paused_until = 0
        """The last world tick on which it stands still."""

    def pause(self, tick: int, ticks: int) -> bool:
        """Stands still for `ticks` after `tick`. Returns whether that is longer than it already would."""
        longer = tick + ticks - max(self.paused_until, tick)
        if longer > 0:
            self.lag, self.paused_until = self.lag + longer, tick + ticks
        return longer > 0
