"""Timing on a machine that is busy with other things too."""

import math
import time
from collections.abc import Callable, Sequence
from timeit import Timer

Job = Callable[[], object]

ROUNDS = 15
ROUND_SECONDS = 0.01


def best_seconds(job: Job) -> float:
    """CPU seconds for one call, from the quietest round."""
    return compare([job])[0]


def compare(jobs: Sequence[Job]) -> list[float]:
    """`best_seconds` of each job. They take turns, so that a noisy moment falls on all alike."""
    timers = [Timer(job, timer=time.process_time) for job in jobs]
    calls = [_calls_in_a_round(timer) for timer in timers]
    best = [math.inf] * len(jobs)
    for _ in range(ROUNDS):
        for index, timer in enumerate(timers):
            best[index] = min(best[index], timer.timeit(calls[index]) / calls[index])
    return best


def microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:,.2f}"


def _calls_in_a_round(timer: Timer) -> int:
    calls = 1
    while timer.timeit(calls) < ROUND_SECONDS:
        calls *= 2
    return calls
