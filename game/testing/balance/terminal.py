"""A report as tables in the terminal."""

from collections.abc import Mapping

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
    cells = formatting.overview(report)
    letters = formatting.letters(report)
    for key, letter in letters.items():
        console.print(f"{letter} = {key}")
    # Only names and values may wrap, never the figures.
    columns = (
        Column(letters.get(name, name), overflow="fold", no_wrap=name not in ("bot", *letters))
        for name in cells[0]
    )
    overview = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for line in cells:
        overview.add_row(*line.values())
    console.print(overview)

    for row in report.variants:
        if row.fights:
            console.print(row.label, style="bold")
            console.print(_details(row))
            console.print(f"  {row.command} {row.example_seed}\n", style="dim", soft_wrap=True)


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
