"""A report as tables in the terminal."""

from collections.abc import Collection, Mapping

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table

from game.testing.balance import formatting
from game.testing.balance.report import Report, Variant


def print_report(report: Report) -> None:
    # Names come from users' files, so brackets and colons in them are not markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(formatting.title(report), style="bold")
    letters = formatting.letters(report)
    for key, letter in letters.items():
        console.print(f"{letter} = {key}")
    console.print(_table(formatting.overview(report), ("bot", *report.variants[0].varied, *letters), letters))

    for row in report.variants:
        if row.fights:
            console.print(row.label, style="bold")
            console.print(_details(row))
            console.print(f"  {row.command} {row.example_seed}\n", style="dim", soft_wrap=True)
        if row.worth:
            console.print(formatting.WORTH_CAPTION)
            console.print(_table(formatting.worth_table(row), ("boon",), {}))


def _table(cells: list[dict[str, str]], names: Collection[str], headings: Mapping[str, str]) -> Table:
    """Only the columns in `names` may wrap, never the figures."""
    columns = (Column(headings.get(key, key), overflow="fold", no_wrap=key not in names) for key in cells[0])
    table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for line in cells:
        table.add_row(*line.values())
    return table


def _details(row: Variant) -> Padding:
    details = Table.grid(Column(style="cyan", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    lines: dict[str, Mapping[str, float]] = {
        "dealt a fight": row.damage_dealt,
        "taken a fight": row.damage_taken,
        "fights lost to": formatting.endings(row),
    }
    for heading, amounts in lines.items():
        if amounts:
            details.add_row(heading, ", ".join(f"{name} {amount:.0f}" for name, amount in amounts.items()))
    return Padding.indent(details, 2)
