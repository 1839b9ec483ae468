"""Attaches the lab to a game: its keys, its menu entries, and the screens that they open."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Self

import pygame

from game.bots import Bot
from game.content.rules import Rules
from game.driver import Session
from game.driver.what_if import WhatIf
from game.lab.inspector.overlay import Inspector
from game.lab.network.settings import LinkSettings
from game.lab.recorder import Recorder
from game.lab.reloading.hot_reload import HotReload
from game.lab.reloading.workbench import Workbench
from game.lab.viewer.keys import KEY_GUIDE, LAB
from game.lab.viewer.screen import Viewer
from game.lab.viewer.search import Search
from game.lab.viewer.shelf_screen import ShelfScreen
from game.lab.viewer.transport import Transport, faster
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.lab.widgets.toasts import Toasts
from game.replay import shelf
from game.replay.reading import read_replay
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.game import Game
from game.view.screens.help import HelpScreen
from game.view.ui import widgets
from game.view.ui.menu import Choice, submenu
from game.view.window import WIDTH
from gas import GasError

PACE_NOTE_TOP = 30


class Lab(Screen):
    """Use it in a `with`, which finishes the recording. `record` is a file for the first fight.

    With `attended`, a tick that fails is shown and undone; with no one watching, it raises.
    """

    def __init__(
        self, game: Game, bench: Workbench, record: Path | None = None, *, attended: bool = True
    ) -> None:
        self.game, self.app, self.bench = game, game.app, bench
        self.toasts = Toasts()
        self.recorder = Recorder(record, self._complain)
        self.inspector = Inspector(lambda: (self.viewer or game.fight).stage)
        self.viewer: Viewer | None = None
        self._attended, self._speed = attended, 1.0
        self._under_viewer: list[Screen] = []
        self._source: Session | None = None
        """The session that the open viewer shows, or asks what-if of."""
        self._foreign: Session | None = None
        """A session from a file. It keeps its own rules until the user changes one."""
        self._rules_changed = False
        self._reload = HotReload(bench, self.toasts, lambda art: game.sceneries.put(bench.map_file.stem, art))
        bench.listeners.append(self._on_new_rules)
        self._attach()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._reload.close()
        self.recorder.close()
        if error and self.recorder.latest:
            error.add_note(f'To see this happen again: axefall replay "{self.recorder.latest}" --headless')

    # In a live fight

    def contexts(self) -> Sequence[MappingContext]:
        return (LAB, *self.inspector.contexts())

    def on_action(self, action: str) -> None:
        attachments, session = self.game.attachments, self.game.fight.session
        match action:
            case "watch":
                self.watch(session, 0)
            case "rewind" | "frame_back":
                self.watch(session, session.run.tick - 1, playing=False)
            case "freeze":
                attachments.pace = 0 if attachments.pace else self._speed
            case "frame_on":
                attachments.pace = 0
                self.game.fight.step()
            case "slower" | "faster":
                attachments.pace = self._speed = faster(
                    self._speed, 1 if action == "faster" else -1, fastest=1
                )
            case _:
                self.on_action_anywhere(action)

    def on_action_anywhere(self, action: str) -> None:
        match action:
            case "tune":
                self.app.push(self._panel)
            case "inspect":
                self.inspector.toggle_panel()
            case "shapes":
                self.inspector.toggle_shapes()
            case "what_if":
                self.what_if(self._source or self.game.fight.session)
            case "help" if self.viewer:
                self.app.push(HelpScreen(self.app))
            case _:
                self.inspector.on_action(action)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self.inspector.draw(canvas, blend)
        if (pace := self.game.attachments.pace) != 1:
            action, meaning = ("faster", f"slow motion ×{pace:g}") if pace else ("freeze", "time is frozen")
            widgets.key_hint(canvas, LAB.labels(action)[0], meaning, midtop=(WIDTH // 2, PACE_NOTE_TOP))

    def prepare(self, session: Session) -> None:
        self.recorder.follow(session)
        if session is not self._foreign:
            self.bench.apply_to(session)

    def step(self, session: Session, input: Input) -> list[Happening]:
        before = session.run.tick
        try:
            self.prepare(session)
            happenings = session.step(input)
        except GasError as error:
            if not self._attended:
                raise
            session.seek(before)
            session.take_over(session.bot)
            self.game.attachments.pace = 0
            advice = f"Mend the rule, then press {LAB.labels('freeze')[0]} to go on."
            self.toasts.show("That tick could not be played", [str(error), advice], "red")
            return []
        self.inspector.see(happenings)
        return happenings

    # In the viewer

    def watch(self, session: Session, tick: int, *, playing: bool = True) -> None:
        self._show(session, lambda: Viewer(self, Transport(session, playing=playing))).seek(tick)

    def open_file(self, path: Path) -> None:
        try:
            session = self.adopt(Session.of(read_replay(path, self.bench.catalogue.code)))
        except (GasError, OSError) as error:
            self.toasts.show("That replay cannot be opened", str(error).splitlines(), "red")
        else:
            self.watch(session, 0)

    def adopt(self, session: Session) -> Session:
        """Marks a session as one from a file."""
        self._foreign = session
        if session.recording.cut_off:
            self.toasts.show("This file was cut off", ["It plays as far as it goes."], "ember")
        return session

    def what_if(self, session: Session, change: Callable[[Rules], Rules] | None = None) -> None:
        """By default, the latest encounter under the present rules."""
        self._rules_changed = False

        def show(found: WhatIf) -> None:
            viewer = self._show(session, lambda: WhatIfViewer(self, found))
            self._foreign = viewer.transport.session if change else self._foreign

        starts = [0] if change else [session.run.encounter.began_at, 0]
        self.app.push(
            Search(self.app, session, change or (lambda _: self.bench.rules), starts, show, self.toasts)
        )

    def take_over(self, session: Session, bot: Bot | None) -> None:
        self._close_viewer()
        session.take_over(bot)
        self.game.attachments.pace = self._speed
        self.game.resume(session)

    def leave_viewer(self) -> None:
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
            self._complain(error)
        else:
            self.toasts.show("Replay kept", [str(path)])

    def follow_rules(self) -> None:
        """An open what-if is asked again once the rules have changed."""
        if self._rules_changed and isinstance(self.viewer, WhatIfViewer) and self._source:
            self.what_if(self._source)

    # The rest

    def _attach(self) -> None:
        attachments = self.game.attachments
        attachments.overlays.append(self)
        attachments.step, attachments.prepare = self.step, self.prepare
        entries = {
            "What if: replay under your changes": "what_if",
            "Tune the rules": "tune",
            "Watch the replay": "watch",
            "Rewind": "rewind",
            "Inspector": "inspect",
            "Hit shapes and frame meter": "shapes",
        }
        choices = [Choice(label, partial(self._choose, action)) for label, action in entries.items()]
        choices.append(Choice("Keep this replay", lambda: self.keep(self.game.fight.session)))
        choices.append(LinkSettings(self.game).choice())
        attachments.choices.append(
            submenu("The lab", lambda: choices, "Rewind, inspect and tune this fight.")
        )
        attachments.title_choices.append(
            Choice("Replays", lambda: self.app.push(ShelfScreen(self.app, self.open_file)))
        )
        self.app.above += [self._reload, self.toasts]
        self.app.key_guide += KEY_GUIDE

    def _choose(self, action: str) -> None:
        if action in ("inspect", "shapes"):
            # A menu would hide them, so they are shown on a replay that stands at this moment.
            self.watch(self.game.fight.session, self.game.fight.session.run.tick, playing=False)
        self.on_action(action)

    @cached_property
    def _panel(self) -> Screen:
        from game.lab.tuning.panel import TuningPanel

        return TuningPanel(self.app, self.bench, (self._source or self.game.fight.session).run.difficulty)

    def _show(self, source: Session, make: Callable[[], Viewer]) -> Viewer:
        if self.viewer is None:
            self._under_viewer = self.app.screens
        self._close_viewer()
        self._source, self.viewer = source, make()
        self.app.show(self.viewer)
        return self.viewer

    def _close_viewer(self) -> None:
        if self.viewer:
            self.viewer.close()
        self.viewer = self._source = None

    def _on_new_rules(self) -> None:
        self._foreign, self._rules_changed = None, True

    def _complain(self, error: OSError) -> None:
        self.toasts.show(
            "This fight is not being saved", [f"{error.filename or 'The replay'}: {error.strerror}"], "ember"
        )
