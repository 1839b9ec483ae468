"""Paces a headless host or guest in real time."""

import time
from collections.abc import Iterator

from game.content.units import TICK_RATE

_MAX_CATCH_UP = 5 / TICK_RATE


def real_time() -> Iterator[None]:
    """Yields 60 times a second."""
    due = time.perf_counter()  # On Windows, `monotonic` moves in steps that are nearly a tick long.
    while True:
        yield
        now = time.perf_counter()
        due = max(due + 1 / TICK_RATE, now - _MAX_CATCH_UP)
        time.sleep(max(due - now, 0))
