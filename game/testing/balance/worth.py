"""What a boon is worth: fights with it, beside fights without it on the same seeds."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

from game.testing.balance.match import Failure, MatchResult

Pair = tuple[MatchResult, MatchResult]
"""Without the boon, and with it."""


class Estimate(Struct, frozen=True):
    """A mean over seeds, with its standard error. One seed gives no error."""

    mean: float
    error: float | None


class Fights(Struct, frozen=True):
    """Those of one build, in order of seed."""

    build: str
    command: str
    """Add a seed to play that fight again."""
    fights: list[MatchResult]
    failures: list[Failure]


class Worth(Struct, frozen=True):
    """The change that a boon makes. A figure is None if no pair of fights gives it."""

    boon: str
    rank: int
    pairs: int
    time: Estimate | None
    """In the time to win, as a share, on the seeds that were won both ways."""
    damage_rate: Estimate | None
    """In the damage dealt in a second, as a share."""
    damage_taken: Estimate | None
    health_left: Estimate | None
    """It shows healing and greater health too."""
    wins: int
    """Seeds gained, less seeds lost."""
    with_it: Fights
    without_it: Fights

    @property
    def label(self) -> str:
        return self.boon if self.rank == 1 else f"{self.boon}:{self.rank}"


def worth_of(boon: str, rank: int, with_it: Fights, without_it: Fights) -> Worth:
    before = {fight.seed: fight for fight in without_it.fights}
    pairs = [(before[fight.seed], fight) for fight in with_it.fights if fight.seed in before]
    won = [pair for pair in pairs if all(fight.outcome == "won" for fight in pair)]
    return Worth(
        boon,
        rank,
        len(pairs),
        time=_relative_change(won, lambda fight: fight.ticks),
        damage_rate=_relative_change(pairs, lambda fight: sum(fight.dealt.values()) / max(fight.ticks, 1)),
        damage_taken=_change(pairs, lambda fight: sum(fight.taken.values())),
        health_left=_change(pairs, lambda fight: fight.health),
        wins=sum((new.outcome == "won") - (old.outcome == "won") for old, new in pairs),
        with_it=with_it,
        without_it=without_it,
    )


def mean_of(values: Sequence[float]) -> Estimate | None:
    if not values:
        return None
    return Estimate(fmean(values), stdev(values) / sqrt(len(values)) if values[1:] else None)


def _change(pairs: Sequence[Pair], measure: Callable[[MatchResult], float]) -> Estimate | None:
    return mean_of([measure(new) - measure(old) for old, new in pairs])


def _relative_change(pairs: Sequence[Pair], measure: Callable[[MatchResult], float]) -> Estimate | None:
    usual = fmean(measure(old) for old, _ in pairs) if pairs else 0
    return _change(pairs, lambda fight: measure(fight) / usual) if usual else None
