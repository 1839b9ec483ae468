"""Opens the game's window with the lab attached, for the commands that show a fight."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from game.bots import make_bot
from game.cli.main import UnusableError
from game.cli.options import Content
from game.driver import Session
from game.lab.lab import Lab
from game.lab.reloading.workbench import Workbench
from game.view.app import App
from game.view.game import Game
from game.view.sceneries import Sceneries
from game.view.window import NoDisplayError

FIRST_LEVEL = "arena"


@contextmanager
def open_window(
    content: Content,
    level: str | None = None,
    *,
    difficulty: str = "normal",
    seed: int | None = None,
    bot: str | None = None,
    record: Path | None = None,
    rushed: bool = False,
) -> Iterator[Lab]:
    """Without a `seed`, each fight gets a fresh one. A `rushed` window waits for no screen and no person."""
    bench = Workbench(content.catalogue, content.overrides, level or FIRST_LEVEL)

    def new_session() -> Session:
        chosen = secrets.randbits(32) if seed is None else seed
        return Session(bench.rules, bench.level, chosen, difficulty, make_bot(bot, chosen) if bot else None)

    try:
        app = App(vsync=not rushed)
    except NoDisplayError as error:
        raise UnusableError(str(error)) from error
    with app:
        maps = content.catalogue.level_paths() | {bench.map_file.stem: bench.map_file}
        game = Game(app, new_session, Sceneries(maps))
        for fault in game.fight.stage.director.faults.values():
            click.echo(f"Warning: {fault}", err=True)
        with Lab(game, bench, record, attended=not rushed) as lab:
            yield lab
