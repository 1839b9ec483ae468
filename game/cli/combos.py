"""`axefall combos`."""

import sys

import click
from msgspec.structs import asdict
from rich.console import Console
from rich.table import Column, Table

from game.cli.options import Content, content_options, hero_option, json_option, print_json
from game.testing.combos import Loop, Ranking, search_combos
from game.testing.combos.search import DUMMY


@click.command()
@click.option(
    "--weapon", "weapons", multiple=True, metavar="NAME", help="Search only this weapon. Repeatable."
)
@click.option(
    "--top",
    type=click.IntRange(1, 100),
    default=5,
    show_default=True,
    help="The number of combos to list for each weapon.",
)
@click.option("--dummy", default=DUMMY, show_default=True, metavar="NAME", help="The character to hit.")
@click.option(
    "--check",
    is_flag=True,
    help="Exit with status 1 if the taught combo is over 10% below the best one, or loses to a cancel.",
)
@hero_option
@json_option
@content_options
def combos(
    weapons: tuple[str, ...],
    top: int,
    dummy: str,
    check: bool,
    hero: str | None,
    as_json: bool,
    content: Content,
) -> None:
    """Find the repeating combos that deal the most damage to a dummy."""
    rankings = search_combos(content.rules, hero, weapons, top, dummy)
    problems = [problem for ranking in rankings for problem in ranking.problems()]
    if as_json:
        listed = [asdict(each) | {"loops": list(map(_as_json, each.loops))} for each in rankings]
        print_json({"hero": content.rules.hero(hero).name, "rankings": listed, "problems": problems})
    else:
        console = Console(markup=False, highlight=False)
        for ranking in rankings:
            console.print(_table(ranking), "")
        for problem in problems:
            console.print(problem)
    if check and problems:
        sys.exit(1)


def _as_json(loop: Loop) -> dict[str, object]:
    return asdict(loop) | {"presses": [each._asdict() for each in loop.presses]}


def _table(ranking: Ranking) -> Table:
    numbers = (Column(name, justify="right", no_wrap=True) for name in ("damage/s", "ticks"))
    table = Table(*numbers, "", "inputs", "moves", title=ranking.title, title_justify="left", box=None)
    for loop in ranking.loops:
        marks = " ".join(["taught"] * loop.taught + ["cancel"] * loop.cancels)
        moves = ", ".join(each.move for each in loop.presses)
        table.add_row(f"{loop.damage_per_second:.1f}", f"{loop.ticks:.0f}", marks, str(loop), moves)
    return table
