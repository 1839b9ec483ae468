"""Frame data as text, for the terminal, the page and the manual."""

from collections import Counter

from game.testing.moves.figures import MoveFigures
from game.testing.moves.sheet import Row, Sheet

ABSENT, UNBLOCKABLE, STRING = "-", "U", ">"
HEADINGS = "startup", "active", "recovery", "hit", "block", "damage", "dps", "kill"


def cells(figures: MoveFigures) -> dict[str, str]:
    """By heading."""
    texts = (
        (f"{figures.charge}+" if figures.charge else "") + _number(figures.startup),
        _number(figures.active),
        _number(figures.recovery) + (STRING if figures.then else ""),
        _advantage(figures.on_hit),
        UNBLOCKABLE if figures.blockable is False else _advantage(figures.on_block),
        _amount(figures.damage),
        _amount(figures.damage_per_second),
        _number(figures.hits_to_kill),
    )
    return dict(zip(HEADINGS, texts, strict=True))


def earlier_cells(row: Row) -> dict[str, str]:
    """Those that were different."""
    now = cells(row.figures)
    return {key: text for key, text in cells(row.before).items() if text != now[key]} if row.before else {}


def name(figures: MoveFigures) -> str:
    return " ".join(filter(None, (figures.ability, figures.section)))


def title(sheet: Sheet) -> str:
    return f"{sheet.character} against {sheet.against}, on {sheet.difficulty}"


def legend(rows: list[Row]) -> list[str]:
    """It explains only the marks that these rows have."""
    moves = [each for row in rows for each in (row.figures, row.before) if each]
    notes = {
        "Times are in ticks, 60 to a second. Hit and block are the attacker's advantage.": True,
        f"Kill is how many uses it takes. {ABSENT} means that the figure does not apply.": True,
        "A+B means that it is charged for A ticks, and then has a startup of B.": any(
            m.charge for m in moves
        ),
        f"{STRING} means that another attack follows by itself.": any(each.then for each in moves),
        f"{UNBLOCKABLE} means that it cannot be blocked.": any(each.blockable is False for each in moves),
    }
    return [note for note, applies in notes.items() if applies]


def summary_of_changes(sheet: Sheet) -> str:
    """Empty if the sheet was compared with nothing."""
    if (earlier := sheet.compared_with) is None:
        return ""
    counts = Counter(row.change for row in sheet.distinct_rows)
    parts = [f"{counts[change]} {change}" for change in ("changed", "added", "removed") if counts[change]]
    differently = "" if title(earlier) == title(sheet) else f" ({title(earlier)})"
    return f"Compared with the shipped game{differently}: {', '.join(parts) or 'no move has changed'}."


def _number(value: int | None) -> str:
    return ABSENT if value is None else str(value)


def _advantage(value: int | None) -> str:
    return f"{value:+}" if value else _number(value)


def _amount(value: float | None) -> str:
    return ABSENT if value is None else f"{value:.1f}" if value < 1000 else f"{value:.4g}"
