"""What the fights of a sweep add up to. As JSON, a report is these fields."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from pathlib import PurePath
from statistics import NormalDist, median
from typing import Any

from msgspec import Struct

from game.content.units import TICK_RATE
from game.testing.balance.match import Failure, MatchResult
from game.testing.balance.sweep import Sweep, Tweak, setting_text

CONFIDENCE = 0.95


class MinMedianMax(Struct, frozen=True):
    """The range and the middle of some measurements."""

    least: float
    median: float
    most: float


class SeedChanges(Struct, frozen=True):
    """Seeds on which a row's outcome differs from that of the same bot's first row."""

    gained: int
    lost: int


class Variant(Struct, frozen=True):
    """One row: a bot under one combination of the varied values."""

    set: dict[str, Any]
    bot: str
    runs: int
    """Fights played to their end. Those that raised are in `failures`."""
    wins: int
    timeouts: int
    win_rate: float | None
    win_rate_interval: tuple[float, float]
    against_first: SeedChanges | None
    seconds_to_win: MinMedianMax | None
    damage_dealt: dict[str, float]
    """The mean for a fight, by ability."""
    damage_taken: dict[str, float]
    causes_of_death: dict[str, int]
    command: str
    """Add a seed to play that fight again."""
    fights: list[MatchResult]
    failures: list[Failure]

    @property
    def bot_name(self) -> str:
        """Without the folders of a user's file."""
        return PurePath(self.bot).name

    @property
    def label(self) -> str:
        return ", ".join([self.bot_name, *(setting_text(key, value) for key, value in self.set.items())])

    @property
    def example_seed(self) -> int | None:
        """The fight most worth watching: the first that was not won, or else the first."""
        fight = min(self.fights, key=lambda fight: fight.outcome == "won", default=None)
        return fight.seed if fight else None


class Report(Struct, frozen=True):
    """The results of a sweep."""

    level: str
    difficulty: str
    seed: int
    runs: int
    set: dict[str, Any]
    stopped: str | None
    """Why not every fight was played."""
    variants: list[Variant]

    def outside(self, least: float = 0.0, most: float = 1.0) -> list[Variant]:
        """The rows whose win rate breaks a bound."""
        return [
            row for row in self.variants if row.win_rate is not None and not least <= row.win_rate <= most
        ]


def summarise(
    sweep: Sweep,
    rows: Sequence[tuple[Tweak, str]],
    played: Sequence[Sequence[MatchResult | Failure]],
    stopped: str | None,
) -> Report:
    variants: list[Variant] = []
    for (tweak, bot), fights in zip(rows, played, strict=True):
        first = next((variant for variant in variants if variant.bot == bot), None)
        # In order of seed, so that sums do not depend on which worker finished first.
        variants.append(_variant(sweep, tweak, bot, sorted(fights, key=lambda fight: fight.seed), first))
    return Report(
        sweep.level, sweep.difficulty, sweep.seed, sweep.runs, dict(sweep.overrides), stopped, variants
    )


def wilson_interval(wins: int, runs: int) -> tuple[float, float]:
    """Unlike the usual ± interval, it stays honest for few runs, and at rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    spread = z * sqrt(wins * (runs - wins) / max(runs, 1) + z * z / 4)
    low, high = ((wins + z * z / 2 + side * spread) / (runs + z * z) for side in (-1, 1))
    return 0.0 if wins == 0 else low, 1.0 if wins == runs else high


def _variant(
    sweep: Sweep, tweak: Tweak, bot: str, played: Sequence[MatchResult | Failure], first: Variant | None
) -> Variant:
    fights = [fight for fight in played if isinstance(fight, MatchResult)]
    seconds = [fight.ticks / TICK_RATE for fight in fights if fight.outcome == "won"]
    deaths = Counter(fight.killed_by or "unknown" for fight in fights if fight.outcome == "lost")
    return Variant(
        set=dict(tweak),
        bot=bot,
        runs=len(fights),
        wins=len(seconds),
        timeouts=sum(fight.outcome == "timeout" for fight in fights),
        win_rate=len(seconds) / len(fights) if fights else None,
        win_rate_interval=wilson_interval(len(seconds), len(fights)),
        against_first=_seed_changes(first.fights, fights) if first else None,
        seconds_to_win=MinMedianMax(min(seconds), median(seconds), max(seconds)) if seconds else None,
        damage_dealt=_means([fight.dealt for fight in fights]),
        damage_taken=_means([fight.taken for fight in fights]),
        causes_of_death=dict(deaths.most_common()),
        command=sweep.sim_command(tweak, bot),
        fights=fights,
        failures=[fight for fight in played if isinstance(fight, Failure)],
    )


def _seed_changes(before: Iterable[MatchResult], after: Iterable[MatchResult]) -> SeedChanges:
    won_before = {fight.seed: fight.outcome == "won" for fight in before}
    changes = Counter((won_before.get(fight.seed), fight.outcome == "won") for fight in after)
    return SeedChanges(gained=changes[False, True], lost=changes[True, False])


def _means(ledgers: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """Largest first."""
    totals: dict[str, float] = defaultdict(float)
    for meter in ledgers:
        for ability, amount in meter.items():
            totals[ability] += amount
    return {key: totals[key] / len(ledgers) for key in sorted(totals, key=lambda key: -totals[key])}
