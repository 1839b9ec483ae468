"""What pairs of fights on the same seeds say about a change to the rules."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from game.content.naming import title_of
from game.content.units import TICK_RATE
from game.testing.balance.match import MatchResult
from game.testing.balance.rematch import Rematch, RematchResult
from game.testing.balance.report import wilson_interval
from game.testing.balance.worth import Pair, mean_of
from gas import Ability

CONFIDENCE = 0.99
"""So that, of the three measures together, chance shows a clear change less than one time in twenty."""
MIN_FIGHTS = 5
"""Fewer give a mean no error."""
MAX_USE_ROWS = 3

_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_ROUNDING = 1e-6


class Interval(NamedTuple):
    """A figure, and the range in which its true value lies, with `CONFIDENCE`."""

    value: float
    low: float = -inf
    high: float = inf

    @classmethod
    def around(cls, value: float, margin: float) -> "Interval":
        return cls(value, value - margin, value + margin)

    @property
    def sign(self) -> int:
        """0 if the range includes zero."""
        return (self.low > _ROUNDING) - (self.high < -_ROUNDING)


class Measure(NamedTuple):
    """Something that is measured in each fight."""

    name: str
    unit: Literal["%", " s", ""] = ""
    easier: int = 0
    """The sign of a change that is good for the hero; 0 if neither is."""
    less: str = ""
    more: str = ""


class Row(NamedTuple):
    """A measure under both sets of rules. A figure is None if no fight gives it."""

    measure: Measure
    old: Interval | None
    new: Interval | None
    change: Interval | None

    @property
    def ease(self) -> int:
        """1 if it has clearly changed in the hero's favour, -1 if clearly against, and otherwise 0."""
        return self.change.sign * self.measure.easier if self.change else 0


WIN_RATE = Measure("Win rate", "%", 1, "wins less often", "wins more often")
TIME = Measure("Time to win", " s", -1, "wins sooner", "takes longer to win")
TAKEN = Measure("Damage taken", "", -1, "takes less damage", "takes more damage")
DEALT = Measure("Damage a second", "", 1, "deals damage more slowly", "deals damage faster")


def rows_of(pairs: Sequence[Pair], *, can_be_won: bool = True) -> list[Row]:
    taken = _means(TAKEN, pairs, lambda fight: sum(fight.taken.values()))
    if can_be_won:
        return [_win_rate(pairs), _time_to_win(pairs), taken]
    return [_means(DEALT, pairs, lambda fight: sum(fight.dealt.values()) * TICK_RATE / fight.ticks), taken]


def use_rows(results: Sequence[tuple[RematchResult, RematchResult]], rematch: Rematch) -> list[Row]:
    """How often in a fight the bot used each ability that the change touches. New ones come first."""
    on_keys = filter(rematch.touches, dict.fromkeys(name for _, new in results for name in new.uses))
    rows = []
    for name in sorted(on_keys, key=lambda each: each in results[0][0].uses)[:MAX_USE_ROWS]:
        old, new = ([pair[side].uses.get(name, 0) for pair in results] for side in (0, 1))
        title = title_of(rematch.rules["new"].get(Ability, name))
        change = mean_interval([after - before for before, after in zip(old, new, strict=True)])
        rows.append(Row(Measure(f"Uses of {title}"), mean_interval(old), mean_interval(new), change))
    return rows


def verdict(rows: Sequence[Row], pairs: Sequence[Pair], bot: str) -> tuple[str, str]:
    """A heading and a sentence. Ask only once every fight is in: asking as they come finds false changes."""
    if len(pairs) < MIN_FIGHTS:
        return "No verdict", "Too few fights were played to their end."
    if all(old == new for old, new in pairs):
        return "No difference", f"Each of the {bot} bot's fights went the same under both sets of rules."
    clear = [row for row in rows if row.ease]
    if not clear:
        return "No clear difference", f"If there is one, it is too small for {len(pairs)} seeds to show."
    *others, last = (
        row.measure.more if row.ease == row.measure.easier else row.measure.less for row in clear
    )
    eases = {row.ease for row in clear}
    heading = "Mixed" if len(eases) > 1 else "Easier" if eases == {1} else "Harder"
    return heading, f"The {bot} bot {', '.join(others)}{' and ' if others else ''}{last}."


def mean_interval(values: Sequence[float]) -> Interval | None:
    if (estimate := mean_of(values)) is None:
        return None
    if estimate.error is None or len(values) < MIN_FIGHTS:
        return Interval(estimate.mean)
    return Interval.around(estimate.mean, estimate.error * _student_t(len(values) - 1))


def _means(measure: Measure, pairs: Sequence[Pair], of: Callable[[MatchResult], float]) -> Row:
    old, new = (mean_interval([of(pair[side]) for pair in pairs]) for side in (0, 1))
    return Row(measure, old, new, mean_interval([of(new) - of(old) for old, new in pairs]))


def _time_to_win(pairs: Sequence[Pair]) -> Row:
    """On the seeds that were won both ways. With too few of those, each side's own wins, and no change."""
    won = [(old, new) for old, new in pairs if old.outcome == new.outcome == "won"]
    if len(won) >= MIN_FIGHTS:
        return _means(TIME, won, lambda fight: fight.ticks / TICK_RATE)
    old, new = (
        mean_interval([pair[side].ticks / TICK_RATE for pair in pairs if pair[side].outcome == "won"])
        for side in (0, 1)
    )
    return Row(TIME, old, new, None)


def _win_rate(pairs: Sequence[Pair]) -> Row:
    if not (count := len(pairs)):
        return Row(WIN_RATE, None, None, None)
    won = [(old.outcome == "won", new.outcome == "won") for old, new in pairs]
    old, new = (
        Interval(wins / count, *wilson_interval(wins, count, CONFIDENCE))
        for wins in (sum(pair[side] for pair in won) for side in (0, 1))
    )
    # Bonett and Price's adjustment, one more seed turned each way, keeps it honest when few have turned.
    gained, lost = won.count((False, True)), won.count((True, False))
    error = sqrt(gained + lost + 2 - (gained - lost) ** 2 / (count + 2)) / count
    return Row(WIN_RATE, old, new, Interval.around((gained - lost) / count, _Z * error))


def _student_t(degrees: int) -> float:
    """How many standard errors make the margin, by Fisher's expansion. It is within 2% from four degrees."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / degrees**power for power, term in enumerate(terms))
