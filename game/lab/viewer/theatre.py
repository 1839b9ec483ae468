"""Opens and closes the viewer: over a live fight, on a file, or on a what-if."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.bots import Bot
from game.content.rules import Rules
from game.driver import Session
from game.driver.what_if import WhatIf
from game.lab.inspector.overlay import Inspector
from game.lab.reloading.workbench import Workbench
from game.lab.viewer.floor_plan import FloorPlan
from game.lab.viewer.screen import Viewer
from game.lab.viewer.search import Search
from game.lab.viewer.transport import Transport
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.replay import shelf
from game.replay.reading import read_replay
from game.view.app import Screen
from game.view.game import Game
from gas import GasError


class Theatre:
    """`on_action` gets the actions that are not the viewer's own. `on_take_over` is told as play resumes."""

    def __init__(
        self, game: Game, bench: Workbench, on_action: Callable[[str], None], on_take_over: Callable[[], None]
    ) -> None:
        self.game, self.app, self._bench = game, game.app, bench
        self.on_action, self._on_take_over = on_action, on_take_over
        self.inspector = Inspector(lambda: (self.viewer or game.fight).stage)
        self.viewer: Viewer | None = None
        self.foreign: Session | None = None
        """A session from a file. It keeps its own rules until the user changes one."""
        self._under_viewer: list[Screen] = []
        self._source: Session | None = None
        self._rules_changed = False
        bench.listeners.append(self._on_new_rules)

    @property
    def subject(self) -> Session:
        """The session that the open viewer shows or asks what-if of; with none open, the live one."""
        return self._source or self.game.fight.session

    def watch(self, session: Session, tick: int, *, playing: bool = True) -> None:
        self._show(session, lambda: Viewer(self, Transport(session, playing=playing))).seek(tick)

    def open_file(self, path: Path) -> None:
        try:
            session = self.adopt(Session.of(read_replay(path, self._bench.catalogue.code)))
        except (GasError, OSError) as error:
            self.app.notices.show("That replay cannot be opened", str(error).splitlines(), "red")
        else:
            self.watch(session, 0)

    def adopt(self, session: Session) -> Session:
        """Marks a session as one from a file."""
        self.foreign, first, sceneries = session, session.recording.level, self.game.sceneries
        if session.recording.cut_off:
            self.app.notices.show("This file was cut off", ["It plays as far as it goes."], "ember")
        if missing := [level for level in (first, *first.following) if level.name not in sceneries.maps]:
            sceneries.stand_ins |= {level.name: partial(FloorPlan, level) for level in missing}
            advice = "Only its walls are drawn. The fight is the same."
            self.app.notices.show(f"The map {missing[0].name} is not on this computer", [advice], "ember")
        return session

    def what_if(self, session: Session, change: Callable[[Rules], Rules] | None = None) -> None:
        """By default, the latest encounter under the present rules."""
        self._rules_changed = False

        def show(found: WhatIf) -> None:
            viewer = self._show(session, lambda: WhatIfViewer(self, found))
            self.foreign = viewer.transport.session if change else self.foreign

        starts = [0] if change else [session.run.encounter.began_at, 0]
        self.app.push(Search(self.app, session, change or (lambda _: self._bench.rules), starts, show))

    def follow_rules(self) -> None:
        """Asks the open what-if again, if the rules have changed."""
        if self._rules_changed:
            self.what_if(self.subject)

    def take_over(self, session: Session, bot: Bot | None) -> None:
        origin = self._source
        self._close_viewer()
        session.take_over(bot)
        self._on_take_over()
        self.game.resume(session, origin)

    def leave(self) -> None:
        """Goes back to what the viewer was opened over, with a live fight where it was left."""
        self._close_viewer()
        if self.game.has_fought and (live := self.game.fight.session).replaying:
            live.seek(live.recording.ticks)
        self.app.show(*self._under_viewer)

    def keep(self, session: Session) -> None:
        try:
            path = shelf.named_path(session.recording.level.name)
            session.save(path)
        except OSError as error:
            self.app.notices.show("The replay was not kept", [f"{error.filename}: {error.strerror}"], "red")
        else:
            self.app.notices.show("Replay kept", [str(path)])

    def _show(self, source: Session, make: Callable[[], Viewer]) -> Viewer:
        viewer = make()  # If it fails, what is on the screen stays open.
        if self.viewer is None:
            self._under_viewer = self.app.screens
        self._close_viewer()
        self._source, self.viewer = source, viewer
        self.app.show(self.viewer)
        return self.viewer

    def _close_viewer(self) -> None:
        if self.viewer:
            self.viewer.close()
        self.viewer = self._source = None

    def _on_new_rules(self) -> None:
        self.foreign, self._rules_changed = None, True
