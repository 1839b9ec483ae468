"""Many fights by bots, and what they say about the game's numbers."""

from game.testing.balance.report import Report, Variant
from game.testing.balance.sweep import Sweep
from game.testing.balance.workers import cluster, local_pool, run_sweep

__all__ = ["Report", "Sweep", "Variant", "cluster", "local_pool", "run_sweep"]
