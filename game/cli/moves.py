"""`axefall moves`."""

from pathlib import Path

import click

from game.cli.options import Content, content_options, difficulty_option, json_option, print_json
from game.cli.outputs import HTML_FILE, write_output
from game.testing.moves.sheet import compared, measure_sheet
from game.testing.moves.terminal import print_sheet


@click.command()
@click.argument("character")
@click.option("--against", metavar="NAME", help="The character to hit, instead of the default opponent.")
@click.option(
    "--html",
    type=HTML_FILE,
    metavar="F",
    help="Also write an HTML page with a timeline of each move to this file.",
)
@difficulty_option
@json_option
@content_options
def moves(
    character: str, against: str | None, html: Path | None, difficulty: str, as_json: bool, content: Content
) -> None:
    """Print the frame data of each of CHARACTER's moves.

    With --set or --content, it also shows what differs from the shipped game.
    """
    sheet = measure_sheet(content.rules, character, difficulty, against)
    if content.folders or content.overrides:
        sheet = compared(sheet, Content((), {}).rules)
    # The page first: printing ends the process if its reader, such as `head`, has gone.
    if html:
        from game.testing.moves.page import render_page

        write_output(html, render_page(sheet).encode())
    if as_json:
        print_json(sheet.as_json())
    else:
        print_sheet(sheet)
