"""`axefall play`."""

from pathlib import Path

import click
import numpy as np
from click.core import ParameterSource

from game.cli.options import (
    Content,
    build_option,
    content_options,
    difficulty_option,
    hero_option,
    json_option,
    plain_option,
    print_json,
    record_option,
    seed_option,
)
from game.cli.outputs import PNG_FILE, refuse_map_image, write_png
from game.content.combat import Difficulty
from game.driver.starting_build import parse_build
from game.gc_control import gc_frozen


@click.command()
@click.argument("level", required=False)
@click.option("--bot", metavar="NAME", help="Watch this bot play, such as novice or expert.")
@click.option("--ticks", type=click.IntRange(1), help="Draw this many ticks as fast as possible, then exit.")
@click.option(
    "--screenshot", type=PNG_FILE, metavar="F.png", help="Save a picture of the last frame on exit."
)
@record_option
@seed_option(default=None)
@difficulty_option
@hero_option
@build_option
@plain_option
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
    hero: str | None,
    build: str,
    plain: bool,
    as_json: bool,
    content: Content,
) -> None:
    """Play the game in a window.

    LEVEL is the name of a level, such as arena or descent, or the path of a .tmx map.
    """
    # Imported here so that `--help` need not load pygame.
    with gc_frozen("view"):
        from game.checking.missing_art import Media, missing_in_cues
        from game.cli.window import FIRST_LEVEL, open_window
        from game.saves.autosave import CAMPAIGN
        from game.view.assets.library import folder_art

    if screenshot:
        if record and record.resolve() == screenshot.resolve():
            raise click.UsageError("--record and --screenshot name the same file")
        refuse_map_image(
            screenshot, [*content.loader.level_paths().values(), *([Path(level)] if level else [])]
        )
    if hero:
        content.rules.require_hero(hero)
    if build:
        parse_build(content.rules, build)
    unattended = bool(ticks or bot)
    if seed is None and unattended:
        seed = 0  # as in `sim`; a person gets a fresh one for each fight
    with open_window(
        content,
        level,
        seed=seed,
        bot=bot,
        build=build,
        record=record,
        uncapped=bool(ticks),
        plain=plain,
        title_first=not unattended,
    ) as lab:
        game, app = lab.game, lab.app
        game.chosen_hero = hero or game.chosen_hero
        if (
            unattended
            or click.get_current_context().get_parameter_source("difficulty") != ParameterSource.DEFAULT
        ):
            game.forced_difficulty = game.rules().get(Difficulty, difficulty).name
        if level or unattended:
            game.start(level or FIRST_LEVEL)
            media = Media.of(folder_art(), app.audio.files)
            for fault in [*media.problems, *missing_in_cues(game.rules(), media)]:
                click.echo(f"Warning: {fault}", err=True)
        else:
            game.show_title()
            lab.live_content.loading.then(lambda: lab.live_content.preload_level(CAMPAIGN))
        costs = []
        if ticks:
            costs = app.run_uncapped(ticks)
        else:
            app.run()
        if screenshot:
            write_png(screenshot, app.window.canvas)
    if as_json and game.has_fought:
        session = game.fight.session
        print_json({"ticks": session.run.tick, "checksum": session.checksum(), **_frame_costs(costs)})
    elif as_json:
        print_json({"ticks": 0})


def _frame_costs(seconds: list[float]) -> dict[str, float]:
    if not seconds:
        return {}
    median, slow = (np.percentile(seconds, (50, 99)) * 1000).round(3).tolist()
    return {"frame_ms_median": median, "frame_ms_p99": slow}
