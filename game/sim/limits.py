"""The most that one run holds, so that no level, tweak or replay can exhaust the machine."""

from gas import GasError

MAX_PLAYERS = 8
MAX_FIGHTERS = 6000
MAX_ENTITIES = 2000
"""Of one kind, such as projectiles."""
MAX_WALLS = 20_000
MAX_EFFECTS = 2000
"""On one fighter."""
MAX_NEIGHBOURS = 2_000_000
"""Pairs of bodies that are near enough to be checked against each other."""
MAX_SCRIPT_STEPS = 50_000
"""In one tick, by all scripts together."""
MAX_SCRIPT_DEPTH = 64


class LimitError(GasError):
    """A run was asked to hold more than it can."""


def check_capacity(present: int, limit: int, things: str) -> None:
    if present >= limit:
        raise LimitError(f"a run can hold at most {limit:,} {things}")
