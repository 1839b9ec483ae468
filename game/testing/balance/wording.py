"""A report's figures in words, the same in the terminal and on the page."""

from collections import Counter

from game.testing.balance.report import CONFIDENCE, Report, Variant
from game.testing.balance.sweep import setting_text, value_text

_NOTHING = "–"


def title(report: Report) -> str:
    seeds = f"seeds {report.seed} to {report.seed + report.runs - 1}"
    settings = (setting_text(key, value) for key, value in report.set.items())
    return ", ".join([f"{report.level} on {report.difficulty}", seeds, *settings])


def overview(report: Report) -> list[dict[str, str]]:
    """For each row, its cells by heading."""
    return [_cells(report, row) for row in report.variants]


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def endings(row: Variant) -> Counter[str]:
    """How the fights that were not won ended."""
    return Counter(row.causes_of_death) + Counter({"out of time": row.timeouts})


def _cells(report: Report, row: Variant) -> dict[str, str]:
    (low, high), times, paired = row.win_rate_interval, row.seconds_to_win, row.against_first
    cells = {
        "bot": row.bot_name,
        **{key: value_text(value) for key, value in row.set.items()},
        "wins": f"{row.wins}/{row.runs}",
        "win rate": _NOTHING if row.win_rate is None else f"{row.win_rate:.0%}",
        f"{CONFIDENCE:.0%} interval": f"{low * 100:.0f}–{high:.0%}",
        "time to win": f"{clock(times.median)} ({clock(times.least)}–{clock(times.most)})"
        if times
        else _NOTHING,
    }
    if any(other.against_first for other in report.variants):
        cells["seeds turned"] = f"+{paired.gained} −{paired.lost}" if paired else _NOTHING
    return cells
