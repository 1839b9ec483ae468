"""Frame data as a table in the terminal."""

from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Column, Table

from game.testing.moves import formatting
from game.testing.moves.sheet import Row, Sheet

_STYLES = {None: "", "changed": "yellow", "added": "green", "removed": "red"}


def print_sheet(sheet: Sheet) -> None:
    # Names come from users' files, so brackets and colons in them are not markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(formatting.title(sheet), style="bold")
    if changes := formatting.summary_of_changes(sheet):
        console.print(changes)
    if not (rows := sheet.distinct_rows):
        console.print("It has no moves.")
        return
    console.print(_table(rows))
    for figures in (row.figures for row in rows if row.figures.trouble):
        console.print(f"{figures.ability} could not be played: {figures.trouble}", style="red")
    console.print("\n".join(formatting.legend(rows)), style="dim")


def _table(rows: list[Row]) -> Table:
    """Only names may wrap, never the figures."""
    figures = (Column(heading, justify="right", no_wrap=True) for heading in formatting.HEADINGS)
    table = Table(Column("move", overflow="fold"), *figures, box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    for ability, group in groupby(rows, key=lambda row: row.figures.ability):
        sections = list(group)
        if len(sections) > 1:
            table.add_row(ability)
        for row in sections:
            name = f"  {row.figures.section}" if len(sections) > 1 else formatting.name(row.figures)
            note = f" ({row.change})" if row.change in ("added", "removed") else ""
            table.add_row(name + note, *formatting.cells(row.figures).values(), style=_STYLES[row.change])
            if earlier := formatting.earlier_cells(row):
                table.add_row("    was", *(earlier.get(key, "") for key in formatting.HEADINGS), style="dim")
    return table
