"""Turns real time into ticks, and holds the frame rate where vsync does not."""

import time

from pygame.math import clamp

from game.content.units import TICK_RATE

MAX_FRAME_TICKS = 5  # after a longer stall the game does not race to catch up
MAX_JITTER = 0.25  # ticks by which the game may lead or trail real time, to keep to one tick a frame


class FrameClock:
    """`pygame.Clock` waits in whole milliseconds, which makes 62.5 frames a second of 60."""

    def __init__(self, frame_rate: float) -> None:
        self.blend = 0.0
        """How far the present is into the next tick, from 0 to 1."""
        self._frame_seconds = 1 / frame_rate
        self._last = self._deadline = time.perf_counter()
        self._jitter = 0.0

    def ticks_due(self) -> int:
        """How many ticks to run for the time since the last call."""
        now = time.perf_counter()
        elapsed, self._last = min((now - self._last) * TICK_RATE, MAX_FRAME_TICKS), now
        # Jitter is carried to the next frame and never dropped, so the rate is exact on any display.
        excess = self._jitter + elapsed - 1
        self._jitter = clamp(excess, -MAX_JITTER, MAX_JITTER)
        ticks, self.blend = divmod(self.blend + max(0, 1 + (excess - self._jitter)), 1)
        return int(ticks)

    def wait(self) -> None:
        """Sleeps until the next frame is due. A sleep that overruns shortens the next one."""
        now = time.perf_counter()
        self._deadline = max(self._deadline + self._frame_seconds, now - self._frame_seconds)
        time.sleep(max(0, self._deadline - now))
