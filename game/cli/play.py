"""`axefall play`."""

from pathlib import Path

import click

from game.cli.options import (
    OUTPUT_FILE,
    Content,
    content_options,
    difficulty_option,
    json_option,
    seed_option,
)


@click.command()
@click.argument("level", required=False)
@click.option("--bot", metavar="NAME", help="Let a bot play.")
@click.option("--ticks", type=click.IntRange(1), help="Draw this many ticks as fast as possible, then exit.")
@click.option("--screenshot", type=OUTPUT_FILE, metavar="F.png", help="Save the last frame.")
@seed_option(default=None)
@difficulty_option
@json_option
@content_options
def play(
    level: str | None,
    bot: str | None,
    ticks: int | None,
    screenshot: Path | None,
    seed: int | None,
    difficulty: str,
    as_json: bool,
    content: Content,
) -> None:
    """Play in a window."""
    # Without --seed: 0 when --ticks or --bot is given (so that it matches `sim`), else a fresh one each fight.
