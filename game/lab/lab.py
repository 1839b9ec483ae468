"""Attaches the lab to a game: its keys, its menu entries, and the screens that they open."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

import pygame

from game.app.failed_ticks import report_failed_tick, undone_on_error
from game.app.flow import GameFlow
from game.driver import Session
from game.driver.watching import Replay
from game.lab.editor.fight_clicks import FightClicks
from game.lab.editor.keys import GUIDE_TITLE
from game.lab.editor.last_move import LastMove, Subject, last_move_in
from game.lab.keys import KEY_GUIDE, LAB
from game.lab.network.menu import network_choice
from game.lab.recorder import Recorder
from game.lab.reloading.hot_reload import HotReload
from game.lab.reloading.live_content import LiveContent
from game.lab.time_scale import TimeScale
from game.lab.viewer.controller import ReplayController
from game.lab.viewer.replay_list import ReplayListScreen
from game.replay import storage
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import Screen
from game.view.controls import GuideRow, MappingContext
from game.view.screens.help import HelpScreen
from game.view.screens.menu_screen import Shortcuts
from game.view.ui.base import Widget
from game.view.ui.menu import MenuItem, submenu
from gas import GasError

if TYPE_CHECKING:
    from game.lab.editor.screen import EditorScreen
    from game.lab.editors import Editors


class Lab(Screen):
    """Use it in a `with`, which finishes the recording. `record` is a file for the first fight.

    In an interactive window, a tick that fails is shown and undone; with no one watching, it raises.
    """

    def __init__(self, game: GameFlow, live_content: LiveContent, record: Path | None = None) -> None:
        self.game, self.app, self.live_content = game, game.app, live_content
        self.recorder, self._time_scale = Recorder(record, self.app.toasts), TimeScale(game)
        self.replays = ReplayController(
            game, live_content, self.on_action_anywhere, self._time_scale.unpause, self.pause_fight
        )
        self.inspector = self.replays.inspector
        self._reload = HotReload(
            live_content, self.app, lambda art: game.map_cache.put(live_content.map_file.stem, art)
        )
        self._editors: Editors | None = None
        self._last_move = LastMove()
        self._attach()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._reload.close()
        self.recorder.close()
        if error and self.recorder.latest:
            storage.note_replay(error, self.recorder.latest)

    def contexts(self) -> Sequence[MappingContext]:
        return (LAB, *self.inspector.contexts())

    def focused(self) -> Sequence[Widget]:
        return self.inspector.focused()

    def on_action(self, action: str) -> None:
        session = self.game.fight.session
        match action:
            case "watch":
                self.replays.watch(session, 0)
            case "rewind" | "frame_back":
                self.replays.watch(session, session.run.tick - 1, playing=False)
            case "freeze":
                self._time_scale.toggle()
            case "frame_on":
                self._time_scale.freeze()
                self.game.fight.step()
            case "slower" | "faster":
                self._time_scale.shift(1 if action == "faster" else -1)
            case _:
                self._time_scale.on_action(action)
                self.on_action_anywhere(action)

    def on_action_anywhere(self, action: str) -> None:
        match action:
            case "tune":
                self.open_editor()
            case "tables":
                self.editors.open_tables()
            case "inspect" | "shapes" if self.replays.viewer and (
                problem := self.replays.viewer.replay.problem
            ):
                self.app.toasts.show("This replay can only be watched", [problem], "ember")
            case "inspect":
                self.inspector.toggle_panel()
            case "shapes":
                self.inspector.toggle_shapes()
            case "what_if":
                self.replays.what_if()
            case "help" if self.replays.viewer:
                self.app.push(HelpScreen(self.app))
            case _:
                self.inspector.on_action(action)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self.inspector.draw(canvas, blend)
        self._time_scale.draw_note(canvas)

    def prepare(self, session: Session) -> None:
        self.recorder.follow(session)
        # A held key is one edit, so the fight and its recording get only the value that it ends on.
        is_adjusting = self._editors and self._editors.tables.is_adjusting
        if session is not self.replays.loaded_session and not is_adjusting:
            self.live_content.apply_to(session)
        is_changed = bool(self.live_content.edits) or self.live_content.uses_own_folder
        session.unranked |= is_changed or not self._time_scale.is_normal

    def step(self, session: Session, input: Input) -> list[Happening]:
        try:
            # With no one watching, the tick stays in the recording, which then reproduces the error.
            with undone_on_error(session) if self.app.interactive else nullcontext():
                self.prepare(session)
                happenings = session.step(input)
        except GasError as error:
            if not self.app.interactive:
                raise
            self._time_scale.freeze()
            advice = f"Mend the rule, then press {LAB.labels('freeze')[0]} to go on."
            report_failed_tick(self.app.toasts, error, advice)
            return []
        self.inspector.on_events(happenings)
        self._last_move.see(session.run, happenings)
        return happenings

    @property
    def editors(self) -> "Editors":
        """They are slow to import, so the first frame does not wait for them."""
        from game.lab.editors import Editors

        self._editors = self._editors or Editors(
            self.live_content, self.replays, self._last_subject, self._on_editor_closed
        )
        return self._editors

    def open_editor(self, *entry: str) -> "EditorScreen":
        """On the move that shows an entry at work, such as `("abilities", "fireball")`, or else the last."""
        screen = self.editors.open_last()
        if entry:
            screen.go_to(entry)
        return screen

    def pause_fight(self) -> None:
        """Holds the live fight still until the player goes on."""
        self._time_scale.freeze(until_a_key=True)

    def _last_subject(self) -> Subject:
        if (viewer := self.replays.viewer) is None:
            return self._last_move.subject(self.game.fight.run)
        session, tick = viewer.replay.session, viewer.playback.tick
        if session and (session.run.tick == tick or session.seeks_quickly(tick)):
            return last_move_in(session, tick)
        return Subject(viewer.world.own.character)

    def _on_editor_closed(self, action: str) -> None:
        if self.replays.viewer:
            self.replays.viewer.playback.playing = False
        elif self.app.screens[-1:] == [self.game.fight]:
            self.pause_fight()
        if action in ("what_if", "watch"):
            (self.replays.viewer or self).on_action(action)
        elif self._time_scale.waits_for_a_key:
            # Now, so that the key of a new ability is among those that the paused fight goes on for.
            self.prepare(session := self.game.fight.session)
            self.app.use_actions(session.run.rules.actions)

    def _may_quit(self) -> bool:
        """Asked again while the question shows, it gives way, so that a signal can end the game."""
        if not (self.live_content.edits and self.app.interactive and self.app.screens):
            return True
        from game.lab.unsaved import UnsavedScreen

        if isinstance(top := self.app.screens[-1], UnsavedScreen):
            return top.has_been_seen
        self.app.push(UnsavedScreen(self.app, self.editors.tuner, self.app.show))
        return False

    def _attach(self) -> None:
        hooks = self.game.hooks
        hooks.overlays.append(self)
        hooks.step, hooks.prepare = self.step, self.prepare
        hooks.preload_level = self.live_content.preload_level
        entries = {
            "What if: replay under your changes": "what_if",
            "Edit a move": "tune",
            "Tune the rules": "tables",
            "Watch the replay": "watch",
            "Rewind": "rewind",
            "Inspector": "inspect",
            "Hit shapes and frame meter": "shapes",
        }
        keys = tuple(binding for binding in LAB.bindings if binding.action in entries.values())
        hooks.shortcuts = Shortcuts(LAB._replace(bindings=keys), self._choose)
        choices = [
            MenuItem(label, partial(self._choose, action), f"Or press {LAB.labels(action)[0]}.")
            for label, action in entries.items()
        ]
        choices.append(
            MenuItem("Keep this replay", lambda: self.replays.keep(Replay(self.game.fight.session)))
        )
        choices.append(network_choice(self.game))
        hooks.choices.append(submenu("The lab", lambda: choices, "Rewind, inspect and tune this fight."))
        hooks.title_choices.append(
            MenuItem("Replays", lambda: self.app.push(ReplayListScreen(self.app, self.replays.open_file)))
        )
        clicks = FightClicks(self.replays, lambda subject: self.editors.open_clicked(subject))
        self.app.overlays += [self._reload, self._time_scale, clicks]
        self.app.key_pages[GUIDE_TITLE] = _editor_guide
        self.app.may_quit = self._may_quit
        self.app.key_guide += KEY_GUIDE

    def _choose(self, action: str) -> None:
        if action in ("inspect", "shapes"):
            # A menu would hide them, so they are shown on a replay that stands at this moment.
            self.replays.watch(self.game.fight.session, self.game.fight.session.run.tick, playing=False)
        self.on_action(action)


def _editor_guide() -> Mapping[str, Sequence[GuideRow]]:
    from game.lab.editor.guide import GUIDE

    return GUIDE
