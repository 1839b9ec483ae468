"""A report's figures in words, the same in the terminal and on the page."""

from collections import Counter, defaultdict
from string import ascii_uppercase

from game.content.units import format_time
from game.driver.starting_build import NO_BUILD
from game.testing.balance.match import Failure
from game.testing.balance.report import CONFIDENCE, Report, Variant
from game.testing.balance.sweep import setting_text, value_text
from game.testing.balance.worth import Estimate, Worth

_NOTHING = "–"
_MAX_SEEDS_LISTED = 8
WORTH_CAPTION = "Each boon, beside the same build and seeds without it (± one standard error)"


def title(report: Report) -> str:
    seeds = f"seeds {report.seed} to {report.seed + report.runs - 1}"
    settings = (setting_text(key, value) for key, value in report.set.items())
    first = report.variants[0]
    place = report.level if "difficulty" in first.varied else f"{report.level} on {report.difficulty}"
    shared = {"hero": first.hero, "build": None if first.build == NO_BUILD else first.build}
    outfit = (f"{name} {value}" for name, value in shared.items() if value and name not in first.varied)
    return ", ".join([place, *outfit, seeds, *settings])


def letters(report: Report) -> dict[str, str]:
    """A letter for each varied key, since key paths are too long for headings."""
    return dict(zip(report.variants[0].set, ascii_uppercase, strict=False))


def faults(row: Variant) -> list[tuple[str, str, Failure]]:
    """Each line that raised, once: what to say of it, a command that plays it, and its first failure."""
    sides = (side for worth in row.worth for side in (worth.without_it, worth.with_it))
    failures = {row.command: row.failures} | {side.command: side.failures for side in sides}
    alike = defaultdict(list)
    for command in failures:
        for each in failures[command]:
            alike[command, each.place, each.error.partition(":")[0]].append(each)
    return [(_fault(same), f"{command} {same[0].seed}", same[0]) for (command, *_), same in alike.items()]


def ranked_worth(row: Variant) -> list[Worth]:
    """The boon that adds the most damage first."""
    return sorted(row.worth, key=lambda each: -each.damage_rate.mean if each.damage_rate else 0)


def worth_table(row: Variant) -> list[dict[str, str]]:
    """For each boon, its cells by heading."""
    return [
        {
            "boon": each.label,
            "time to win": _estimate(each.time, 100, "%"),
            "damage rate": _estimate(each.damage_rate, 100, "%"),
            "damage taken": _estimate(each.damage_taken),
            "health left": _estimate(each.health_left),
            "wins": f"{each.wins:+}",
        }
        for each in ranked_worth(row)
    ]


def overview(report: Report) -> list[dict[str, str]]:
    """For each row, its cells by heading."""
    return [_cells(report, row) for row in report.variants]


def endings(row: Variant) -> Counter[str]:
    """How the fights that were not won ended."""
    return Counter(row.causes_of_death) + Counter({"out of time": row.timeouts})


def _estimate(estimate: Estimate | None, scale: float = 1, unit: str = "") -> str:
    if estimate is None:
        return _NOTHING
    error = "" if estimate.error is None else f" ±{estimate.error * scale:.0f}"
    return f"{round(estimate.mean * scale):+}{unit}{error}"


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
        **row.varied,
        **{key: value_text(value) for key, value in row.set.items()},
        "wins": f"{row.wins}/{row.runs}",
        "win rate": _NOTHING if row.win_rate is None else f"{row.win_rate:.0%}",
        f"{CONFIDENCE:.0%} interval": f"{low * 100:.0f}–{high:.0%}",
        "time to win": duration,
    }
    if any(other.against_first for other in report.variants):
        cells["seeds turned"] = f"+{paired.gained} −{paired.lost}" if paired else _NOTHING
    return cells
