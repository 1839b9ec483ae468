"""Opens the game's window with the lab attached, for the commands that show a fight."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from game.app.flow import GameFlow
from game.app.profile import Profile
from game.bots import make_bot
from game.cli.main import InputError
from game.cli.options import Content
from game.content.paths import user_folder
from game.driver import Session
from game.lab.lab import Lab
from game.lab.reloading.live_content import LiveContent
from game.view.app import App
from game.view.display.window import NoDisplayError
from game.view.scenery.map_cache import MapCache
from game.view.screens.title import Backdrop

FIRST_LEVEL = "arena"


@contextmanager
def open_window(
    content: Content,
    level: str | None = None,
    *,
    seed: int | None = None,
    bot: str | None = None,
    record: Path | None = None,
    rushed: bool = False,
) -> Iterator[Lab]:
    """Without a `seed`, each fight gets a fresh one. A `rushed` window waits for no screen and no person."""
    load_bench = cache(
        partial(
            LiveContent,
            content.loader,
            content.overrides,
            level or FIRST_LEVEL,
            forgiving=not (rushed or bot),
        )
    )
    shipped = not (content.folder or content.overrides)
    if level or not shipped:
        load_bench()  # A mistake in what was asked for is reported before a window opens.

    def new_session(name: str, difficulty: str) -> Session:
        if name != bench.level_name:
            bench.open_level(name)
        chosen = secrets.randbits(32) if seed is None else seed
        return Session(bench.rules, bench.level, chosen, difficulty, make_bot(bot, chosen) if bot else None)

    # A measurement must not depend on someone's options, nor a changed game touch their progress.
    profile = Profile(None if rushed else user_folder(), keeps_progress=shipped)
    try:
        app = App(profile.settings, profile.errors, vsync=not rushed, attended=not rushed)
    except NoDisplayError as error:
        raise InputError(str(error)) from error
    with app:
        if not level:
            app.glimpse(Backdrop())  # Reading the rules is a third of the time that starting takes.
        bench = load_bench()
        maps = content.loader.level_paths() | {bench.map_file.stem: bench.map_file}
        game = GameFlow(app, new_session, MapCache(maps), lambda: bench.rules, profile.save_data)
        with Lab(game, bench, record) as lab:
            yield lab
            game.keep_score()
            profile.save_changes()
