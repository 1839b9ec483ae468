"""Spreads a sweep's fights over any `concurrent.futures` executor."""

import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from game.testing.balance.match import Failure, MatchResult, play
from game.testing.balance.plan import plan_sweep
from game.testing.balance.report import Report, summarise
from game.testing.balance.sweep import Sweep
from game.testing.worker_process import become_worker
from gas import GasError

Row = TypeVar("Row")
Result = TypeVar("Result")

# Enough to keep a cluster busy, without handing it a million fights at once.
_MAX_PENDING = 1024
# ProcessPoolExecutor refuses more, because Windows waits on at most 64 handles at once.
_MAX_WINDOWS_WORKERS = 61


def run_sweep(
    sweep: Sweep,
    executor: Executor,
    on_fight: Callable[[], object] = lambda: None,
    on_start: Callable[[int], object] = lambda fights: None,
) -> Report:
    """After Ctrl-C it reports what has finished; shut the executor down to drop the rest."""
    plan = plan_sweep(sweep)
    played: dict[str, list[MatchResult | Failure]] = {command: [] for command in plan.setups}
    stopped = None
    on_start(len(plan.setups) * sweep.runs)
    # Seed by seed, so that a sweep that is cut short has still played its rows on the same seeds.
    fights = ((row, seed) for seed in sweep.seeds for row in plan.setups)
    try:
        for row, fight in play_all(lambda row, seed: executor.submit(play, plan.setups[row], seed), fights):
            played[row].append(fight)
            on_fight()
    except KeyboardInterrupt:
        stopped = "interrupted"
    except BrokenExecutor:
        stopped = "a worker process died"
    return summarise(sweep, plan, played, stopped)


def play_all(
    play: Callable[[Row, int], Future[Result]],
    fights: Iterable[tuple[Row, int]],
    stop: Future[Any] | None = None,
) -> Iterator[tuple[Row, Result | Failure]]:
    """`play` submits a row's fight on a seed. Results come as they finish, until `stop` is given a result."""
    waiting, stop = iter(fights), stop or Future()
    pending: dict[Future[Result], tuple[Row, int]] = {}
    while not stop.done():
        try:
            for row, seed in islice(waiting, _MAX_PENDING - len(pending)):
                pending[play(row, seed)] = row, seed
        except (OSError, ValueError):
            # A pool that breaks while it starts another worker complains of its own closed pipes.
            if not any(each.done() and isinstance(each.exception(), BrokenExecutor) for each in pending):
                raise
        if not pending:
            return
        for future in wait([*pending, stop], return_when=FIRST_COMPLETED).done - {stop}:
            (row, seed), error = pending.pop(future), future.exception()
            if isinstance(error, BrokenExecutor):
                raise error
            # A cluster that loses a worker loses only that worker's fights.
            yield row, Failure.of(seed, error) if error else future.result()


@contextmanager
def local_pool(
    workers: int | None = None, start_method: str | None = None, *, low_priority: bool = False
) -> Iterator[Executor]:
    """By default a process for each core. Leaving it ends them at once, even in mid-fight."""
    if workers and sys.platform == "win32":
        workers = min(workers, _MAX_WINDOWS_WORKERS)
    others = multiprocessing.active_children()
    context = multiprocessing.get_context(start_method)
    with ProcessPoolExecutor(workers, context, become_worker, (low_priority,)) as pool:
        try:
            yield pool
        finally:
            for process in multiprocessing.active_children():
                if process not in others:
                    process.terminate()


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """The workers of the Dask scheduler at `address`. They need Axefall installed."""
    try:
        from distributed import Client
    except ImportError as error:
        raise GasError('a cluster needs the dask extra: pip install ".[dask]" in the checkout') from error
    try:
        client = Client(address)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise GasError(f"{address}: cannot reach a Dask scheduler: {error}") from error
    with client:
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
