"""`axefall play`."""

from pathlib import Path

import click
import numpy as np

from game.cli.options import (
    OUTPUT_FILE,
    Content,
    content_options,
    difficulty_option,
    json_option,
    print_json,
    record_option,
    seed_option,
)
from game.sim.snapshot import checksum, take_snapshot


@click.command()
@click.argument("level", required=False)
@click.option("--bot", metavar="NAME", help="Let a bot play.")
@click.option("--ticks", type=click.IntRange(1), help="Draw this many ticks as fast as possible, then exit.")
@click.option("--screenshot", type=OUTPUT_FILE, metavar="F.png", help="Save the last frame.")
@record_option
@seed_option(default=None)
@difficulty_option
@json_option
@content_options
def play(
    level: str | None,
    bot: str | None,
    ticks: int | None,
    screenshot: Path | None,
    record: Path | None,
    seed: int | None,
    difficulty: str,
    as_json: bool,
    content: Content,
) -> None:
    """Play in a window."""
    # Imported here so that `--help` need not load pygame.
    from game.cli.window import open_window

    unattended = bool(ticks or bot)
    if seed is None and unattended:
        seed = 0  # as in `sim`; a person gets a fresh one for each fight
    with open_window(
        content, level, difficulty=difficulty, seed=seed, bot=bot, record=record, rushed=bool(ticks)
    ) as lab:
        game, app = lab.game, lab.app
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
