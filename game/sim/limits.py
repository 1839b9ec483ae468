"""The most that one run holds, so that no level, tweak or replay can exhaust the machine."""

from gas import GasError

MOST_PLAYERS = 8
MOST_FIGHTERS = 6000
MOST_PROJECTILES = 2000
MOST_WALLS = 20_000
MOST_EFFECTS = 2000
"""On one fighter."""
MOST_NEIGHBOURS = 2_000_000
"""Pairs of bodies that are near enough to be checked against each other."""


class LimitError(GasError):
    pass


def require_room(present: int, most: int, things: str) -> None:
    if present >= most:
        raise LimitError(f"a run can hold at most {most:,} {things}")
