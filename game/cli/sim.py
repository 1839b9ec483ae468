"""`axefall sim`."""

import click

from game.cli.options import Content, content_options, difficulty_option, json_option, print_json, seed_option
from game.sim.snapshot import checksum, take_snapshot

HALF_AN_HOUR = 108_000


@click.command()
@click.argument("level")
@click.option("--bot", required=True, metavar="NAME", help="Who plays.")
@click.option("--ticks", type=click.IntRange(0), default=HALF_AN_HOUR, help="Stop after this many ticks.")
@seed_option()
@difficulty_option
@json_option
@content_options
def sim(
    level: str, bot: str, ticks: int, seed: int, difficulty: str, as_json: bool, content: Content
) -> None:
    """Play LEVEL with a bot, with no window."""
    session = content.session(level, seed, difficulty, bot)
    session.play_out(ticks)
    run = session.run
    result = {
        "outcome": run.outcome or "timeout",
        "ticks": run.tick,
        "checksum": checksum(take_snapshot(run)),
    }
    if as_json:
        print_json(result)
    else:
        click.echo("{outcome} after {ticks} ticks; checksum {checksum}".format(**result))
