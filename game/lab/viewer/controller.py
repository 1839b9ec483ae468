"""Opens and closes the viewer: over a live fight, on a file, or on a what-if."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.flow import GameFlow
from game.bots import Bot
from game.content.paths import user_folder
from game.content.rules import Rules
from game.driver import Session
from game.driver.watching import Replay
from game.driver.what_if import WhatIf
from game.lab.inspector.overlay import Inspected, Inspector
from game.lab.keys import LAB
from game.lab.reloading.live_content import LiveContent
from game.lab.viewer.bot_fight import BotFightViewer
from game.lab.viewer.first_change import FirstChangeScreen
from game.lab.viewer.playback_controls import PlaybackControls
from game.lab.viewer.screen import Viewer
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.replay import storage
from game.shell import command_line
from game.view.app import Screen
from game.view.scenery.map_cache import MAX_KEPT
from gas import GasError

if TYPE_CHECKING:
    from game.lab.viewer.bot_results import BotResultsScreen


class ReplayController:
    """`on_action` gets the actions that are not the viewer's own. `on_take_over` is told as play resumes.

    `pause_fight` is called when a what-if closes onto a live fight.
    """

    def __init__(
        self,
        game: GameFlow,
        live_content: LiveContent,
        on_action: Callable[[str], None],
        on_take_over: Callable[[], None],
        pause_fight: Callable[[], None],
    ) -> None:
        self.game, self.app, self._content = game, game.app, live_content
        self._on_action, self._on_take_over, self._pause_fight = on_action, on_take_over, pause_fight
        self.inspector = Inspector(self.app, self.inspected)
        self.viewer: Viewer | None = None
        self.loaded_session: Session | None = None
        """A session from a file. It keeps its own rules until the user changes one."""
        self._under_viewer: list[Screen] = []
        self._source: Replay | None = None
        """What the open viewer shows, or asks what-if of."""
        self._rules_changed = False
        self.bot_results: BotResultsScreen | None = None
        """Of the open what-if. It keeps its results while it is closed."""
        self._what_if_viewer: Viewer | None = None
        """Set while a bot's fight is watched in its place."""
        live_content.listeners.append(self._on_new_rules)
        self.app.on_exit.append(self._stop_bots)

    @property
    def difficulty(self) -> str:
        """Of the fight on screen."""
        session = self._source.session if self._source else self.game.fight.session
        return session.run.difficulty if session else self.game.difficulty

    def on_action(self, action: str) -> None:
        self._on_action(action)

    def watch(self, session: Session, tick: int, *, playing: bool = True) -> None:
        self._watch(Replay(session), tick, playing=playing)

    def open_file(self, path: Path) -> None:
        try:
            self.watch_file(Replay.open(path, self._content.loader.code))
        except (GasError, OSError) as error:
            self.app.toasts.show("That replay cannot be opened", str(error).splitlines(), "red")

    def watch_file(self, replay: Replay) -> None:
        names, map_cache = replay.level_names, self.game.map_cache
        # A seek has no time to load a map.
        for name in [name for name in names if name in map_cache.maps][:MAX_KEPT]:
            map_cache.load(name)
        self._watch(replay, 0, playing=True)
        self.loaded_session, self.app.has_loaded = replay.session, True
        if replay.file and replay.file.cut_off:
            self.app.toasts.show("This file was cut off", ["It plays as far as it goes."], "ember")
        if missing := [name for name in names if name not in map_cache.maps]:
            advice = "Only its walls are drawn. The fight is the same."
            self.app.toasts.show(f"The map {missing[0]} is not on this computer", [advice], "ember")

    def what_if(self, change: Callable[[Rules], Rules] | None = None) -> None:
        """Of the fight on screen. By default, its latest encounter under the present rules."""
        self._rules_changed = False
        source = self._source or Replay(self.game.fight.session)

        def show(found: WhatIf) -> None:
            viewer = self._show(source, lambda: WhatIfViewer(self, found, source))
            self.loaded_session = viewer.replay.session if change else self.loaded_session

        def search(session: Session) -> None:
            starts = [0] if change else [session.run.encounter.began_at, 0]
            self.app.push(
                FirstChangeScreen(self.app, session, change or (lambda _: self._content.rules), starts, show)
            )

        if self.viewer and self.viewer.replay is source:
            self.viewer.with_session(search)
        elif source.session:
            search(source.session)

    def follow_rules(self) -> None:
        """Asks the open what-if again, if the rules have changed."""
        if self._rules_changed:
            self.what_if()

    def take_over(self, session: Session, bot: Bot | None) -> None:
        origin = self._source.session if self._source else None
        self._close_viewer()
        session.take_over(bot)
        self._on_take_over()
        self.game.resume(session, origin)

    def leave(self) -> None:
        """Goes back to what the viewer was opened over, with a live fight where it was left."""
        if self._what_if_viewer and self.viewer and self.bot_results:
            self.viewer.close()
            self.viewer, self._what_if_viewer = self._what_if_viewer, None
            self.app.show(self.bot_results)
            return
        was_what_if = isinstance(self.viewer, WhatIfViewer)
        self._close_viewer()
        if self.game.has_fought and (live := self.game.fight.session).replaying:
            live.seek(live.recording.ticks)
        self.app.show(*self._under_viewer)
        if was_what_if and self.game.has_fought and self._under_viewer[-1:] == [self.game.fight]:
            self._pause_fight()

    def ask_bots(self, what_if: WhatIf, ticks: Sequence[int]) -> None:
        """Has bots play the encounter at the first of these ticks that has one, under both sets of rules."""
        from game.lab.viewer.bot_results import BotResultsScreen
        from game.testing.balance.rematch import Rematch

        found = (
            Rematch.at(what_if.before, tick, what_if.change, self._content.loader.folders) for tick in ticks
        )
        if (rematch := next(filter(None, found), None)) is None:
            advice = "None has begun in this level by this moment. Scrub to a fight, and ask again."
            self.app.toasts.show("There is no encounter for bots to play", [advice], "ember")
        elif not rematch.changes:
            advice = (
                f"No rule has changed since the encounter began. Change one with {LAB.labels('tune')[0]}."
            )
            self.app.toasts.show("There is nothing to compare", [advice], "ember")
        else:
            if not (self.bot_results and self.bot_results.rematch.setup == rematch.setup):
                self._stop_bots()
                self.bot_results = BotResultsScreen(self.app, rematch, self._watch_bot)
            self.bot_results.open()

    def write_test(self, session: Session) -> None:
        """Of the tick that the session is at."""
        from game.testing.moments import write_test

        loader = self._content.loader
        # `Fight` reads the user's own folder only if it is named.
        folders = [loader.own_folder] if loader.own_folder and self._content.uses_own_folder else []
        try:
            path = write_test(
                session,
                self._content.disk.documents.data,
                [*loader.folders, *folders],
                user_folder() / "tests",
            )
        except OSError as error:
            self.app.toasts.show("The test was not written", [f"{error.filename}: {error.strerror}"], "red")
        else:
            run_it = command_line("pytest", path)
            self.app.toasts.show(f"Wrote {path.name}, with its replay beside it", [f"Run it: {run_it}"])

    def keep(self, replay: Replay) -> None:
        try:
            path = storage.named_path(next(iter(replay.level_names), ""))
            replay.save(path)
        except OSError as error:
            self.app.toasts.show("The replay was not kept", [f"{error.filename}: {error.strerror}"], "red")
        else:
            self.app.toasts.show("Replay kept", [str(path)])

    def inspected(self) -> Inspected:
        """The fight on screen."""
        if self.viewer is None:
            return Inspected(self.game.fight.world, self.game.fight.run)
        session = self.viewer.replay.session
        return Inspected(self.viewer.world, session.run if session else None)

    def _watch(self, replay: Replay, tick: int, *, playing: bool) -> None:
        self._show(replay, lambda: Viewer(self, PlaybackControls(replay, playing=playing))).seek(tick)

    def _show(self, source: Replay, make: Callable[[], Viewer]) -> Viewer:
        viewer = make()  # If it fails, what is on the screen stays open.
        if self.viewer is None:
            self._under_viewer = self.app.screens
        self._close_viewer()
        self._source, self.viewer = source, viewer
        self.app.show(self.viewer)
        return self.viewer

    def _watch_bot(self, session: Session, title: str) -> None:
        viewer = BotFightViewer(self, session, title)
        self._what_if_viewer, self.viewer = self.viewer, viewer
        self.app.show(viewer)

    def _stop_bots(self) -> None:
        if self.bot_results:
            self.bot_results.stop()
        self.bot_results = None

    def _close_viewer(self) -> None:
        self._stop_bots()
        for viewer in filter(None, (self.viewer, self._what_if_viewer)):
            viewer.close()
        self.viewer = self._what_if_viewer = self._source = None

    def _on_new_rules(self) -> None:
        self.loaded_session, self._rules_changed = None, True
