"""A report's figures in words, the same in the terminal and on the page."""

from collections import Counter, defaultdict
from string import ascii_uppercase

from game.content.units import format_time
from game.testing.balance.match import Failure
from game.testing.balance.report import CONFIDENCE, Report, Variant
from game.testing.balance.sweep import setting_text, value_text

_NOTHING = "–"
_MAX_SEEDS_LISTED = 8


def title(report: Report) -> str:
    seeds = f"seeds {report.seed} to {report.seed + report.runs - 1}"
    settings = (setting_text(key, value) for key, value in report.set.items())
    return ", ".join([f"{report.level} on {report.difficulty}", seeds, *settings])


def letters(report: Report) -> dict[str, str]:
    """A letter for each varied key, since key paths are too long for headings."""
    return dict(zip(report.variants[0].set, ascii_uppercase, strict=False))


def faults(row: Variant) -> list[tuple[str, Failure]]:
    """Each line that raised, once: what to say of it, and its first failure."""
    alike = defaultdict(list)
    for failure in row.failures:
        alike[failure.place, failure.error.partition(":")[0]].append(failure)
    return [(_fault(failures), failures[0]) for failures in alike.values()]


def overview(report: Report) -> list[dict[str, str]]:
    """For each row, its cells by heading."""
    return [_cells(report, row) for row in report.variants]


def endings(row: Variant) -> Counter[str]:
    """How the fights that were not won ended."""
    return Counter(row.causes_of_death) + Counter({"out of time": row.timeouts})


def _fault(failures: list[Failure]) -> str:
    first, more = failures[0], len(failures) - _MAX_SEEDS_LISTED
    seeds = ", ".join(str(failure.seed) for failure in failures[:_MAX_SEEDS_LISTED])
    who = f"Seed {seeds}" if len(failures) == 1 else f"Seeds {seeds}"
    if more > 0:
        who += f" and {more} more"
    return f"{who} raised {first.error}" + (f" ({first.place})" if first.place else "")


def _cells(report: Report, row: Variant) -> dict[str, str]:
    (low, high), times, paired = row.win_rate_interval, row.seconds_to_win, row.against_first
    duration = (
        f"{format_time(times.median)} ({format_time(times.least)}–{format_time(times.most)})"
        if times
        else _NOTHING
    )
    cells = {
        "bot": row.bot_name,
        **{key: value_text(value) for key, value in row.set.items()},
        "wins": f"{row.wins}/{row.runs}",
        "win rate": _NOTHING if row.win_rate is None else f"{row.win_rate:.0%}",
        f"{CONFIDENCE:.0%} interval": f"{low * 100:.0f}–{high:.0%}",
        "time to win": duration,
    }
    if any(other.against_first for other in report.variants):
        cells["seeds turned"] = f"+{paired.gained} −{paired.lost}" if paired else _NOTHING
    return cells
