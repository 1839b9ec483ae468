"""A report as one HTML page that needs no network and runs no script."""

from base64 import b64encode
from collections.abc import Callable, Mapping

from game.content.units import TICK_RATE, format_time
from game.testing.balance import formatting
from game.testing.balance.charts import Bar, Chart
from game.testing.balance.report import Report, Variant
from game.testing.balance.sweep import value_text
from game.testing.pages import TEMPLATES


def render_page(report: Report) -> str:
    rows = report.variants
    charts = {
        "Win rate, %": Chart([_win_rate(row) for row in rows], maximum=100, legend=False),
        "Median time to win, seconds": Chart(_bars(rows, _median_time), legend=False),
        "Damage dealt in a fight, by ability": Chart(_bars(rows, lambda row: row.damage_dealt)),
        "Damage taken in a fight, by ability": Chart(_bars(rows, lambda row: row.damage_taken)),
        "Fights lost, by cause": Chart(_bars(rows, formatting.endings)),
    }
    return TEMPLATES.get_template("balance/page.html").render(
        report=report,
        title=formatting.title(report),
        letters=formatting.letters(report),
        faults=formatting.faults,
        overview=formatting.overview(report),
        charts={heading: _picture(chart) for heading, chart in charts.items() if chart.series},
        worth=[(row, formatting.worth_table(row), _worth_picture(row)) for row in rows if row.worth],
        worth_caption=formatting.WORTH_CAPTION,
        clock=lambda ticks: format_time(ticks / TICK_RATE),
    )


def _label(row: Variant) -> str:
    return " · ".join([row.bot_name, *row.varied.values(), *map(value_text, row.set.values())])


def _median_time(row: Variant) -> dict[str, float]:
    return {"median": row.seconds_to_win.median} if row.seconds_to_win else {}


def _win_rate(row: Variant) -> Bar:
    low, high = row.win_rate_interval
    return Bar(_label(row), {"win rate": 100 * (row.win_rate or 0)}, (100 * low, 100 * high))


def _worth_picture(row: Variant) -> str | None:
    """The damage rate with each boon, where 100 is the rate without it."""
    bars = []
    for worth in formatting.ranked_worth(row):
        if rate := worth.damage_rate:
            mean, error = 100 * (1 + rate.mean), 100 * (rate.error or 0)
            bars.append(Bar(worth.label, {"damage rate": mean}, (max(mean - error, 0), mean + error)))
    return _picture(Chart(bars, legend=False)) if bars else None


def _bars(rows: list[Variant], parts: Callable[[Variant], Mapping[str, float]]) -> list[Bar]:
    return [Bar(_label(row), parts(row)) for row in rows]


def _picture(chart: Chart) -> str:
    """As an image, a chart can neither run a script nor restyle the page."""
    svg = TEMPLATES.get_template("balance/chart.svg").render(chart=chart)
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
