"""Opens the game's window with the lab attached, for the commands that show a fight."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain
from pathlib import Path

from game.app.flow import GameFlow
from game.app.profile import Profile
from game.app.rules_summary import RulesSummary, SummaryCache
from game.app.title_menu import title_choices
from game.bots import make_bot
from game.cli.errors import InputError
from game.cli.options import Content
from game.content.disk_cache import cache_path
from game.content.loader import ContentLoader
from game.content.paths import own_content_folder, user_folder
from game.driver import Session
from game.gc_control import gc_frozen
from game.lab.lab import Lab
from game.lab.own_content import OwnContent
from game.lab.reloading.live_content import LiveContent
from game.memory import share_one_heap
from game.view.app import App, Screen
from game.view.display.window import NoDisplayError
from game.view.scenery.map_cache import MapCache
from game.view.screens.title import Backdrop
from gas import GasError

FIRST_LEVEL = "arena"


@contextmanager
def open_window(
    content: Content,
    level: str | None = None,
    *,
    seed: int | None = None,
    bot: str | None = None,
    build: str = "",
    record: Path | None = None,
    uncapped: bool = False,
    plain: bool = False,
    title_first: bool = False,
) -> Iterator[Lab]:
    """Without a `seed`, each fight gets a fresh one. An `uncapped` window waits for no vsync or player.

    A person who names no content folder plays with their own, unless they ask for the `plain` game.
    With `title_first`, data files that are as they were at the last good launch load behind the title.
    """
    share_one_heap()
    loader, folders = content.loader, content.loader.folders
    own_folder = None if folders or uncapped or bot else own_content_folder()
    if own_folder:
        loader = ContentLoader(loader.code, own_folder=None if plain else own_folder)
    is_asked_for = bool(level or folders or content.overrides)
    summaries = None
    if title_first and not is_asked_for:
        summaries = SummaryCache(cache_path("summary"), chain.from_iterable(loader.data_files()))
    summary = summaries.summary if summaries else None

    @cache
    @gc_frozen("content")
    def load_content() -> LiveContent:
        return LiveContent(
            loader,
            content.overrides,
            level or FIRST_LEVEL,
            skip_bad_files=not (uncapped or bot),
            lazy=bool(summary),
        )

    if is_asked_for:
        load_content()  # A mistake in what was asked for is reported before a window opens.

    def new_session(name: str, difficulty: str, hero: str | None) -> Session:
        if name != live_content.level_name:
            live_content.open_level(name)
        chosen = secrets.randbits(32) if seed is None else seed
        return Session(
            live_content.rules,
            live_content.level,
            chosen,
            difficulty,
            make_bot(bot, chosen) if bot else None,
            hero=hero,
        )

    # A measurement must not depend on someone's options, nor --set or --build touch their progress.
    profile = Profile(
        None if uncapped else user_folder(), folders, keeps_progress=not (content.overrides or build)
    )
    try:
        app = App(
            profile.settings, profile.errors, vsync=not uncapped, interactive=not uncapped, content=folders
        )
    except NoDisplayError as error:
        raise InputError(str(error)) from error
    with app:
        if not (level or summary):
            app.draw_once(Backdrop())  # Reading the rules is a third of the time that starting takes.
        live_content = load_content()
        maps = content.loader.level_paths()
        if level:
            maps[live_content.map_file.stem] = live_content.map_file
        game = GameFlow(
            app,
            new_session,
            MapCache(maps),
            lambda: live_content.rules,
            title_choices,
            profile.save_data,
            summary,
        )
        game.starting_build = build
        # A room may be added while its descent is being played.
        live_content.listeners.append(
            lambda: game.map_cache.maps.update(content.loader.room_paths() | game.map_cache.maps)
        )
        if summary:
            app.overlays.append(_LoadingBehindTitle(app, live_content))
            live_content.loading.then(game.on_rules_loaded)
        if summaries:
            live_content.loading.then(partial(_keep_summary, summaries, live_content))
        with Lab(game, live_content, record) as lab:
            if own_folder:
                OwnContent(game, live_content, own_folder).attach()
            yield lab
            live_content.loading.finish()  # If that ended the game, this reports why.
            game.save_score()
            profile.save_changes()


def _keep_summary(summaries: SummaryCache, live_content: LiveContent) -> None:
    if not live_content.disk.left_out:
        summaries.keep(RulesSummary.of(live_content.rules))


class _LoadingBehindTitle(Screen):
    """Starts the loading at the first tick, so that the first frame does not compete with it."""

    def __init__(self, app: App, live_content: LiveContent) -> None:
        self._app, self._loading = app, live_content.loading

    def tick(self) -> None:
        try:
            self._loading.poll()
        except (GasError, OSError):
            self._app.show()
