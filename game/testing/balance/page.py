"""A report as one HTML page that needs no network and runs no script."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import jinja2
import pygal
from pygal.style import Style

from game.content.units import TICK_RATE, clock
from game.testing.balance import wording
from game.testing.balance.report import Report, Variant
from game.testing.balance.sweep import value_text

_COLOURS = (
    *("#3c78cc", "#e3a53a", "#e0343f", "#4fb286", "#a071d6", "#68e8f8"),
    *("#ff8424", "#f29bc0", "#a5c94f", "#8d98ac", "#dccaa8", "#b06c28"),
)
_FONT = "system-ui, sans-serif"
_STYLE = Style(
    background="transparent",
    plot_background="transparent",
    foreground="#dccaa8",
    foreground_strong="#fff0d0",
    foreground_subtle="#3c405a",
    guide_stroke_color="#2a2038",
    major_guide_stroke_color="#3c405a",
    opacity=1,
    colors=_COLOURS,
    font_family=_FONT,
    label_font_size=13,
    major_label_font_size=13,
    legend_font_size=13,
)
_WIDTH, _ROW_HEIGHT, _AXIS_HEIGHT = 960, 30, 70
_LEGEND_COLUMNS, _LEGEND_LINE_HEIGHT = 3, 22
_LONGEST_LABEL = 48


def render_page(report: Report) -> str:
    template = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    rows = report.variants
    charts = {
        "Win rate, %": _win_rates(rows),
        "Median time to win, seconds": _bars(rows, _median_time, show_legend=False),
        "Damage dealt in a fight, by ability": _bars(rows, lambda row: row.damage_dealt),
        "Damage taken in a fight, by ability": _bars(rows, lambda row: row.damage_taken),
        "Fights lost, by cause": _bars(rows, wording.endings, order_min=0),
    }
    return environment.from_string(template).render(
        report=report,
        title=wording.title(report),
        letters=wording.letters(report),
        faults=wording.faults,
        overview=wording.overview(report),
        charts={heading: _picture(chart) for heading, chart in charts.items() if chart.raw_series},
        clock=lambda ticks: clock(ticks / TICK_RATE),
    )


def _median_time(row: Variant) -> dict[str, float]:
    return {"median": row.seconds_to_win.median} if row.seconds_to_win else {}


def _win_rates(rows: list[Variant]) -> Any:
    chart = _chart(pygal.HorizontalBar, rows, show_legend=False, range=(0, 100))
    bars = []
    for row in reversed(rows):
        low, high = row.win_rate_interval
        bars.append({"value": 100 * (row.win_rate or 0), "ci": {"low": 100 * low, "high": 100 * high}})
    chart.add("win rate", bars)
    return chart


def _bars(rows: list[Variant], parts: Callable[[Variant], Mapping[str, float]], **options: Any) -> Any:
    names = list(dict.fromkeys(name for row in rows for name in parts(row)))
    chart = _chart(pygal.HorizontalStackedBar, rows, **options)
    if chart.config.show_legend:
        chart.config.height += _LEGEND_LINE_HEIGHT * (1 + len(names) // _LEGEND_COLUMNS)
    for name in names:
        chart.add(name, [parts(row).get(name, 0) for row in reversed(rows)])
    return chart


def _chart(kind: Any, rows: list[Variant], **options: Any) -> Any:
    return kind(
        x_labels=[" · ".join([row.bot_name, *map(value_text, row.set.values())]) for row in reversed(rows)],
        width=_WIDTH,
        height=_AXIS_HEIGHT + _ROW_HEIGHT * len(rows),
        style=_STYLE,
        js=[],
        legend_at_bottom=True,
        legend_at_bottom_columns=_LEGEND_COLUMNS,
        truncate_legend=-1,
        truncate_label=_LONGEST_LABEL,
        **options,
    )


def _picture(chart: Any) -> str:
    """As an image, a chart can neither run a script nor restyle the page."""
    return f"data:image/svg+xml;base64,{b64encode(chart.render()).decode()}"
