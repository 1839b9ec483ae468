"""`axefall play`."""

import secrets
from pathlib import Path

import click
import numpy as np

from game.cli.main import UnusableError
from game.cli.options import (
    OUTPUT_FILE,
    Content,
    content_options,
    difficulty_option,
    json_option,
    print_json,
    seed_option,
)
from game.driver import Session
from game.sim.snapshot import checksum, take_snapshot

FIRST_LEVEL = "arena"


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
    name, unattended = level or FIRST_LEVEL, bool(ticks or bot)
    if seed is None and unattended:
        seed = 0  # as in `sim`; a person gets a fresh one for each fight

    def new_session() -> Session:
        return content.session(name, secrets.randbits(32) if seed is None else seed, difficulty, bot)

    map_file = content.catalogue.level_path(name)
    # Imported here so that `--help` need not load pygame.
    from game.view.app import App
    from game.view.game import Game
    from game.view.sceneries import Sceneries
    from game.view.window import NoDisplayError

    try:
        app = App(vsync=not ticks)
    except NoDisplayError as error:
        raise UnusableError(str(error)) from error
    with app:
        game = Game(app, new_session, Sceneries(content.catalogue.level_paths() | {map_file.stem: map_file}))
        for fault in game.fight.stage.director.faults.values():
            click.echo(f"Warning: {fault}", err=True)
        if level or unattended:
            game.begin()
        else:
            game.show_title()
        costs = []
        if ticks:
            costs = app.rush(ticks)
        else:
            app.run()
        if screenshot:
            app.window.save(screenshot)
    if as_json:
        run = game.fight.session.run
        print_json({"ticks": run.tick, "checksum": checksum(take_snapshot(run)), **_frame_costs(costs)})


def _frame_costs(seconds: list[float]) -> dict[str, float]:
    if not seconds:
        return {}
    median, slow = (np.percentile(seconds, (50, 99)) * 1000).round(3).tolist()
    return {"frame_ms_median": median, "frame_ms_p99": slow}
