"""Spreads a sweep's fights over any `concurrent.futures` executor."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice

from game.testing.balance.match import Failure, MatchResult, Setup, play
from game.testing.balance.plan import plan_sweep
from game.testing.balance.report import Report, summarise
from game.testing.balance.sweep import Sweep
from gas import GasError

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
    try:
        for row, fight in _play_all(plan.setups, sweep.seeds, executor):
            played[row].append(fight)
            on_fight()
    except KeyboardInterrupt:
        stopped = "interrupted"
    except BrokenExecutor:
        stopped = "a worker process died"
    return summarise(sweep, plan, played, stopped)


def _play_all(
    setups: Mapping[str, Setup], seeds: range, executor: Executor
) -> Iterator[tuple[str, MatchResult | Failure]]:
    # Seed by seed, so that a sweep that is cut short has still played its rows on the same seeds.
    waiting = ((row, seed) for seed in seeds for row in setups)
    pending: dict[Future[MatchResult | Failure], tuple[str, int]] = {}
    while True:
        for row, seed in islice(waiting, _MAX_PENDING - len(pending)):
            pending[executor.submit(play, setups[row], seed)] = row, seed
        if not pending:
            return
        for future in wait(pending, return_when=FIRST_COMPLETED).done:
            (row, seed), error = pending.pop(future), future.exception()
            if isinstance(error, BrokenExecutor):
                raise error
            # A cluster that loses a worker loses only that worker's fights.
            yield row, Failure.of(seed, error) if error else future.result()


@contextmanager
def local_pool(workers: int | None = None, start_method: str | None = None) -> Iterator[Executor]:
    """By default a process for each core. Leaving it ends them at once, even in mid-fight."""
    if workers and sys.platform == "win32":
        workers = min(workers, _MAX_WINDOWS_WORKERS)
    others = multiprocessing.active_children()
    context = multiprocessing.get_context(start_method)
    with ProcessPoolExecutor(workers, context, _become_worker) as pool:
        try:
            yield pool
        finally:
            for process in multiprocessing.active_children():
                if process not in others:
                    process.terminate()


def _become_worker() -> None:
    # Ctrl-C reaches every process of the terminal, and only the main one should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the report.
    sys.stdout = sys.stderr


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
