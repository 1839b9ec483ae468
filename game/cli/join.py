"""`axefall join`."""

import click

from game.bots import find_bot
from game.cli import options
from game.net import Guest, Invite
from game.net.connect import join_game
from game.net.link import GUEST_LEFT
from game.net.pacing import real_time


@click.command()
@click.argument("invite")
@click.option("--bot", metavar="NAME", help="Let a bot play the guest's hero.")
@click.option("--headless", is_flag=True, help="Run without a window.")
@click.option("--ticks", type=click.IntRange(1), help="Leave after this many ticks.")
@options.seed_option()
@options.hero_option
@options.json_option
@options.content_options
def join(
    invite: str,
    bot: str | None,
    headless: bool,
    ticks: int | None,
    seed: int,
    hero: str | None,
    as_json: bool,
    content: options.Content,
) -> None:
    """Join a co-op game, using the INVITE that its host gave you.

    You play by the host's rules. If the host has a mod with its own art or Python, pass it with --content.
    """
    if content.overrides:
        raise click.UsageError("a guest plays by the host's rules; give --set to `host`")
    parsed, kind = Invite.parse(invite), find_bot(bot) if bot else None
    joining = join_game(parsed, content.loader.code, hero)
    with next(filter(None, (joining.poll() for _ in real_time()))) as guest:
        guest.bot = kind(seed, guest.player) if kind else None
        if headless:
            _play_headless(guest, ticks)
        else:
            from game.app.co_op.joining import GuestScreen
            from game.cli.window import open_window

            with open_window(content) as lab:
                lab.game.chosen_hero = hero or lab.game.chosen_hero
                GuestScreen(lab.game, guest, parsed, ticks).begin()
                lab.app.run()
        ended = None if guest.closed == GUEST_LEFT else guest.closed
    predicted, rejected = guest.client.predicted, guest.client.rejected
    if as_json:
        counts = {"ticks": guest.ticks, "predicted": predicted, "rejected": rejected}
        options.print_json(counts | {"outcome": guest.run.outcome, "disconnected": ended})
    elif headless or bot or ticks:  # A person has seen it all, and may have played other fights since.
        click.echo(f"Ticks played: {guest.ticks}. Moves predicted: {predicted}, rejected: {rejected}.")
        if ended:
            click.echo(f"The game ended: {ended}.")


def _play_headless(guest: Guest, ticks: int | None) -> None:
    for _ in real_time():
        guest.step()
        if guest.closed or guest.ticks == ticks:
            return
