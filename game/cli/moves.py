"""`axefall moves`."""

import click
from msgspec.structs import asdict
from rich.console import Console
from rich.table import Table

from game.cli.options import Content, content_options, json_option, print_json
from game.content.fighters import Character
from game.sim.forecast.frame_data import FrameData, frame_data


@click.command()
@click.argument("character")
@json_option
@content_options
def moves(character: str, as_json: bool, content: Content) -> None:
    """Print the frame data of CHARACTER's attacks, in ticks."""
    rules = content.rules
    rows = [asdict(each) for each in frame_data(rules, rules.get(Character, character))]
    if as_json:
        print_json({"character": character, "moves": rows})
        return
    table = Table(*FrameData.__struct_fields__, box=None)
    for row in rows:
        table.add_row(*("" if value is None else str(value) for value in row.values()))
    Console(markup=False).print(table)
