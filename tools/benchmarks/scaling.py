"""How much sooner a balance sweep ends with more workers."""

import os
import time

from rich.table import Table

from game.testing.balance import Sweep, local_pool, run_sweep

SWEEP = Sweep("arena", ["expert"], runs=40)
ROUNDS = 3


def by_workers() -> Table:
    counts = sorted({1, 2, os.cpu_count() or 1})
    rounds = [[_wall_seconds(workers) for workers in counts] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    table = Table("workers", "seconds", "fights a second", "× one worker")
    for workers, seconds in zip(counts, best, strict=True):
        table.add_row(
            str(workers), f"{seconds:.1f}", f"{SWEEP.runs / seconds:.1f}", f"{best[0] / seconds:.2f}"
        )
    return table


def _wall_seconds(workers: int) -> float:
    start = time.perf_counter()
    with local_pool(workers) as pool:
        run_sweep(SWEEP, pool)
    return time.perf_counter() - start
