"""Where a viewer is in a recording, and how it is moving."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable

from game.content.units import TICK_RATE
from game.driver.watching import Replay, markers_in

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
LEAD_IN = 20  # ticks shown before a mark that is jumped to


def faster(speed: float, steps: int, fastest: float = SPEEDS[-1]) -> float:
    """The speed that many steps up the scale, or down it."""
    return min(SPEEDS[max(0, min(SPEEDS.index(speed) + steps, len(SPEEDS) - 1))], fastest)


def run_for(seconds: float, work: Callable[[], bool]) -> bool:
    """Repeats `work` until it returns True or the time is up, so that a frame is never held up for long."""
    deadline = time.perf_counter() + seconds
    while not (done := work()) and time.perf_counter() < deadline:
        pass
    return done


class PlaybackControls:
    """It plays a replay's ticks from `first` to `last`."""

    def __init__(self, replay: Replay, first: int = 0, *, playing: bool = True) -> None:
        self.replay, self.first, self.playing = replay, first, playing
        self.tick, self.limit = first, replay.last
        self.marks = list(markers_in(replay.records, first))
        self.speed = 1.0
        self.accumulator = 0.0
        """The part of a tick that has passed since the last one was played."""

    @property
    def last(self) -> int:
        return min(self.limit, self.replay.last)

    @property
    def at_end(self) -> bool:
        return self.tick >= self.last

    def due(self) -> int:
        """How many ticks to play in this sixtieth of a second."""
        if not self.playing:
            return 0
        whole, self.accumulator = divmod(self.accumulator + self.speed, 1)
        return int(whole)

    def near_mark(self, forward: bool) -> int:
        """The tick just before the next mark, or the last one."""
        ticks, here = [mark.tick for mark in self.marks], self.tick + LEAD_IN
        # Going back skips the mark that has only just been passed, or playing on would trap the viewer there.
        place = (
            bisect_right(ticks, here) if forward else bisect_left(ticks, here - TICK_RATE * self.playing) - 1
        )
        return ticks[place] - LEAD_IN if 0 <= place < len(ticks) else self.last if forward else self.first
