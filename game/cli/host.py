"""`axefall host`."""

import secrets
import sys
from pathlib import Path

import click

from game.cli import options
from game.content.units import TICK_RATE
from game.net import Host, Invite
from game.net.connect import open_game
from game.net.invite import LOOPBACK, parse_address
from game.net.pacing import real_time
from game.shell import command_line

# The guest should see the end before the connection closes.
_LINGER_TICKS = TICK_RATE


@click.command()
@click.argument("level", default="arena")
@click.option(
    "--address",
    default=str(LOOPBACK),
    metavar="IP",
    help="The address to listen on. By default, only this computer can join. Use 0.0.0.0 for all networks.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="The UDP port to listen on. The default is any free port.",
)
@click.option("--bot", metavar="NAME", help="Let a bot play the host's hero.")
@click.option("--headless", is_flag=True, help="Run without a window.")
@click.option("--ticks", type=click.IntRange(1), help="Stop this many ticks after a guest first joins.")
@options.record_option
@options.seed_option(default=None)
@options.difficulty_option
@options.hero_option
@options.plain_option
@options.json_option
@options.content_options
def host(
    level: str,
    address: str,
    port: int,
    bot: str | None,
    headless: bool,
    ticks: int | None,
    record: Path | None,
    seed: int | None,
    difficulty: str,
    hero: str | None,
    plain: bool,
    as_json: bool,
    content: options.Content,
) -> None:
    """Host a co-op game of LEVEL, which is arena by default.

    This prints an invite for the other player. The fight begins when they use it with `axefall join`.
    """
    where = parse_address(address)
    if seed is None:
        seed = 0 if bot or headless else secrets.randbits(32)
    with content.session(level, seed, difficulty, bot, hero) as session:
        game, invite = open_game(session, where, port)
        with game:
            if headless:
                if record:
                    session.record_to(record)
                _print_invite(invite, as_json)
                _play_headless(game, ticks)
            else:
                from game.app.co_op.hosting import wait_for_partner
                from game.cli.window import open_window

                with open_window(content, level, bot=bot, record=record, plain=plain) as lab:
                    lab.game.chosen_hero = hero or lab.game.chosen_hero
                    _print_invite(invite, as_json)
                    wait_for_partner(lab.game, game, invite, level, ticks)
                    lab.app.run()
    if session.write_error:
        raise click.FileError(str(record), session.write_error.strerror)
    options.print_result(game.run, as_json)


def _print_invite(invite: Invite, as_json: bool) -> None:
    if as_json:
        options.print_json({"invite": str(invite)})
    else:
        reach = "on this computer" if invite.address.is_loopback else f"who can reach {invite.endpoint}"
        # A checkout puts no `axefall` on the path.
        program = "uv run main.py" if Path(sys.argv[0]).name == "main.py" else "axefall"
        click.echo(f"Anyone {reach} can join with:\n\n    {program} join {command_line(str(invite))}\n")
        if invite.address.is_loopback:
            click.echo("To let in another computer, host with --address 0.0.0.0.")


def _play_headless(game: Host, ticks: int | None) -> None:
    game.on_news = lambda news: click.echo(news, err=True)
    lingered = 0
    for _ in real_time():
        if not game.has_had_guest:
            game.poll()
            continue
        game.step()
        lingered += ticks is None and game.run.outcome is not None
        if game.run.tick == ticks or lingered == _LINGER_TICKS:
            return
