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
from game.testing.balance.plan import Plan
from game.testing.balance.sweep import Row, Sweep, setting_text
from game.testing.balance.worth import Fights, Worth, worth_of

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
    difficulty: str
    hero: str | None
    build: str
    varied: dict[str, str]
    """Those of the last three that differ between rows."""
    worth: list[Worth]

    @property
    def bot_name(self) -> str:
        """Without the folders of a user's file."""
        return PurePath(self.bot).name

    @property
    def label(self) -> str:
        settings = (setting_text(key, value) for key, value in self.set.items())
        return ", ".join([self.bot_name, *self.varied.values(), *settings])

    @property
    def example_seed(self) -> int | None:
        """The fight most worth watching: the first that was not won, or else the first."""
        fight = min(self.fights, key=lambda fight: fight.outcome == "won", default=None)
        return fight.seed if fight else None


class Report(Struct, frozen=True):
    """The results of a sweep."""

    level: str
    difficulty: str
    """That of the first row."""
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
    sweep: Sweep, plan: Plan, played: Mapping[str, Sequence[MatchResult | Failure]], stopped: str | None
) -> Report:
    """`played` has the keys of the plan's `setups`."""

    def fights_of(row: Row) -> Fights:
        command = sweep.sim_command(row)
        # In order of seed, so that sums do not depend on which worker finished first.
        results = sorted(played[command], key=lambda fight: fight.seed)
        fights = [each for each in results if isinstance(each, MatchResult)]
        return Fights(row.build, command, fights, [each for each in results if isinstance(each, Failure)])

    variants: list[Variant] = []
    for row, comparisons in plan.rows:
        first = next((variant for variant in variants if variant.bot == row.bot), None)
        worth = [worth_of(c.boon, c.rank, fights_of(c.with_it), fights_of(c.without_it)) for c in comparisons]
        variants.append(_variant(sweep, row, fights_of(row), first, worth))
    return Report(
        sweep.level, sweep.difficulties[0], sweep.seed, sweep.runs, dict(sweep.overrides), stopped, variants
    )


def wilson_interval(wins: int, runs: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Unlike the usual ± interval, it stays honest for few runs, and at rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    spread = z * sqrt(wins * (runs - wins) / max(runs, 1) + z * z / 4)
    low, high = ((wins + z * z / 2 + side * spread) / (runs + z * z) for side in (-1, 1))
    return 0.0 if wins == 0 else low, 1.0 if wins == runs else high


def _variant(sweep: Sweep, row: Row, played: Fights, first: Variant | None, worth: list[Worth]) -> Variant:
    fights = played.fights
    seconds = [fight.ticks / TICK_RATE for fight in fights if fight.outcome == "won"]
    deaths = Counter(fight.killed_by or "unknown" for fight in fights if fight.outcome == "lost")
    return Variant(
        set=dict(row.tweak),
        bot=row.bot,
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
        command=played.command,
        fights=fights,
        failures=played.failures,
        difficulty=row.difficulty,
        hero=row.hero,
        build=row.build,
        varied=sweep.varied(row),
        worth=worth,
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
