"""Plays a rematch on many seeds in other processes, while the caller gets on with its own work."""

import os
import threading
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager

from game.testing.balance.match import Failure
from game.testing.balance.rematch import SIDES, Rematch, RematchResult, Side, play_rematch
from game.testing.balance.workers import local_pool, play_all

SEEDS = range(1, 31)
_MIN_WORKERS, _MAX_WORKERS = 2, 8

# Leaving a pool ends every process that was started since it was entered, so pools take turns.
_one_pool = threading.Lock()


def background_pool() -> AbstractContextManager[Executor]:
    """Its workers are spawned on every system, since a fork would copy the window and its threads' locks."""
    spare_cores = (os.cpu_count() or 1) - 1
    return local_pool(max(_MIN_WORKERS, min(spare_cores, _MAX_WORKERS)), "spawn", low_priority=True)


class Rematches:
    """One bot's fights, on each seed under both sets of rules. Only `start` and `stop` change anything."""

    def __init__(self, rematch: Rematch, bot: str) -> None:
        self.rematch, self.bot, self.seeds = rematch, bot, SEEDS
        self.results: dict[tuple[Side, int], RematchResult | Failure] = {}
        """By side and seed. Another thread adds to it, so look keys up, and do not iterate."""
        self.problem: str | None = None
        """Why the rest of the fights will not be played."""
        self._stop: Future[None] = Future()
        self._threads: list[threading.Thread] = []

    @property
    def total(self) -> int:
        return len(self.seeds) * len(SIDES)

    @property
    def is_done(self) -> bool:
        return len(self.results) == self.total

    def start(self) -> None:
        """Plays the fights that have no result yet."""
        self.stop()
        if not self.is_done:
            self.problem, self._stop = None, Future()
            self._threads.append(threading.Thread(target=self._play, args=(self._stop,), name="rematches"))
            self._threads[-1].start()

    def stop(self) -> None:
        """Ends the workers, without waiting for that."""
        if not self._stop.done():
            self._stop.set_result(None)

    def wait(self) -> None:
        """Until the workers have ended."""
        for thread in self._threads:
            thread.join()

    def pairs(self) -> list[tuple[RematchResult, RematchResult]]:
        """Old and new, for each seed on which both have been played to their end."""
        found = ((self.results.get(("old", seed)), self.results.get(("new", seed))) for seed in self.seeds)
        return [
            (old, new)
            for old, new in found
            if isinstance(old, RematchResult) and isinstance(new, RematchResult)
        ]

    def failures(self) -> list[tuple[Side, Failure]]:
        found = ((side, self.results.get((side, seed))) for seed in self.seeds for side in SIDES)
        return [(side, each) for side, each in found if isinstance(each, Failure)]

    def _play(self, stop: Future[None]) -> None:
        try:
            with _one_pool, background_pool() as pool:

                def submit(side: Side, seed: int) -> Future[RematchResult | Failure]:
                    return pool.submit(play_rematch, self.rematch.setup, self.bot, side, seed)

                fights = [(side, seed) for seed in self.seeds for side in SIDES]
                for side, result in play_all(submit, (f for f in fights if f not in self.results), stop):
                    self.results[side, result.seed] = result
        except BrokenExecutor:
            self.problem = "A worker process died."
        except (OSError, RuntimeError) as error:
            self.problem = f"The worker processes could not be started: {error}"
