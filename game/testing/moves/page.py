"""Frame data as one HTML page, with a timeline for each move."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.testing.moves import formatting
from game.testing.moves.figures import MoveFigures, Span
from game.testing.moves.sheet import Row, Sheet
from game.testing.pages import TEMPLATES

_RULER_MARKS = 12  # at most
_LABELS = {"hit": "on hit", "block": "on block", "dps": "damage/s", "kill": "hits to kill"}


class Scale(NamedTuple):
    """The ticks that a timeline's width stands for."""

    ticks: int
    step: int
    """Between the ruler's marks."""

    @classmethod
    def of(cls, rows: list[Row]) -> "Scale":
        """One for the whole page, so that moves can be compared by eye."""
        moves = [each for row in rows for each in (row.figures, row.before) if each]
        longest = max([1, *(end for each in moves for _, _, end in _phases(each))])
        step = 5 * ceil(longest / (5 * _RULER_MARKS))
        return cls(step * (longest // step + 1), step)

    def share(self, ticks: int) -> str:
        return f"{100 * ticks / self.ticks:.3f}%"


def render_page(sheet: Sheet) -> str:
    rows = sheet.distinct_rows
    return TEMPLATES.get_template("moves/page.html").render(
        title=formatting.title(sheet),
        changes=formatting.summary_of_changes(sheet),
        abilities=[(name, list(group)) for name, group in groupby(rows, key=lambda row: row.figures.ability)],
        legend=formatting.legend(rows),
        labels=_LABELS,
        cells=formatting.cells,
        earlier_cells=formatting.earlier_cells,
        scale=Scale.of(rows),
        phases=_phases,
        lanes=_lanes,
    )


def _phases(figures: MoveFigures) -> list[tuple[str, int, int]]:
    """Each with its start and its end."""
    if figures.startup is None:
        return []
    last = figures.startup + (figures.active or 0)
    return [
        ("startup", 0, figures.startup),
        ("recovery", last, last + (figures.recovery or 0)),
        ("active", figures.startup, last),
    ]


def _lanes(figures: MoveFigures) -> list[list[Span]]:
    """Its windows, in as few rows as keep them apart."""
    lanes: list[list[Span]] = []
    for span in figures.windows:
        if lane := next((each for each in lanes if each[-1].end <= span.start), None):
            lane.append(span)
        else:
            lanes.append([span])
    return lanes
