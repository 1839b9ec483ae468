"""Hosting: the wait for a partner, and then the fight."""

from contextlib import nullcontext
from functools import partial

import pygame

from game.app.co_op.co_op_screen import CoOpScreen
from game.app.co_op.invite_panel import InviteField, draw_panel
from game.app.failed_ticks import report_failed_tick, undone_on_error
from game.app.flow import GameFlow
from game.net import Host, Invite
from game.net.connect import lan_address, open_game
from game.net.invite import LOOPBACK
from game.saves.autosave import CAMPAIGN, NOT_SAVED, NOT_SCORED
from game.saves.descent_autosave import DESCENT_NOT_SAVED
from game.scene.frame import Frame
from game.sim.commands import AnyRequest, Retry
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import App
from game.view.screens.menu_screen import MenuScreen
from game.view.screens.title import Backdrop
from game.view.ui import clipboard
from game.view.ui.menu import ROW_HEIGHT, MenuItem
from gas import GasError


def host_from_menu(game: GameFlow, level: str, *, on_lan: bool) -> None:
    address = lan_address() if on_lan else LOOPBACK
    host, invite = open_game(game.new_session(level, game.difficulty, game.hero), address)
    wait_for_partner(game, host, invite, level)
    copy_invite(game.app, invite)


def wait_for_partner(
    game: GameFlow, host: Host, invite: Invite, level: str, ticks: int | None = None
) -> None:
    game.app.show(Backdrop(), Lobby(game, HostScreen(game, host, invite, level, ticks)))


def copy_invite(app: App, invite: Invite) -> None:
    app.toasts.show("The invite is copied." if clipboard.copy(str(invite)) else "There is no clipboard here.")


class HostScreen(CoOpScreen):
    """The fight at the host, which plays the ticks. `level` is the name that starts it again."""

    def __init__(self, game: GameFlow, host: Host, invite: Invite, level: str, ticks: int | None) -> None:
        self._session = host.session
        self._session.keep_track()
        super().__init__(game, host.run, self._session.frame, 0, ticks)
        self.host, self.invite, self._level = host, invite, level
        self.copying = MenuItem(
            "Copy the invite", partial(copy_invite, game.app, invite), "It lets a partner in, or back in."
        )
        self._has_failed, self.set_difficulty = False, self._session.set_difficulty
        self._tick_before = host.run.tick
        host.on_news = lambda news: game.app.toasts.show(f"{news}.")

    def play_tick(self, input: Input) -> list[Happening]:
        host, self._tick_before = self.host, self.run.tick
        if self._has_failed and self._app.screens[-1:] == [self]:
            self._has_failed = False
            host.begin(host.session)  # The guest saw part of the failed tick, so it joins afresh.
        if self._has_failed or (self.has_settled and not host.guest_awaits_outcome):
            host.poll()
            return []
        try:
            with undone_on_error(host.session) if self._app.interactive else nullcontext():
                self._game.hooks.prepare(host.session)
                return host.step(input)
        except GasError as error:
            if not self._app.interactive:
                raise
            self._has_failed = True
            report_failed_tick(self._app.toasts, error, "Mend the rule, then choose Resume.")
            self.show_menu("The fight is stopped")
            return []

    @property
    def is_waiting(self) -> bool:
        return self.run.tick == self._tick_before and self.run.outcome is None

    def latest_frame(self) -> Frame:
        return self._session.frame

    def begin(self) -> None:
        super().begin()
        if self._level == CAMPAIGN:
            self._app.toasts.show(NOT_SAVED, ["Only a campaign that you play alone is saved."], "ember")
        elif self.host.run.level.descent:
            self._app.toasts.show(DESCENT_NOT_SAVED, ["Only one that you play alone is saved."], "ember")
        elif self.host.run.level.mode == "survival":
            self._app.toasts.show(NOT_SCORED, ["Only a score that you make alone is kept."], "ember")

    def request(self, request: AnyRequest) -> None:
        self._session.command(request)

    @property
    def is_played_by_hand(self) -> bool:
        return self._session.bot is None

    def disconnect(self) -> None:
        if self.host.run is self.run:  # Or else the next fight's screen has the connection.
            self.host.close()

    def choices(self) -> list[MenuItem]:
        run = self.host.run
        if run.outcome is None:
            return [self.copying]
        if run.outcome == "lost" and (run.level.checkpoints or self.host.session.recording.level.following):
            return [MenuItem("Try again", self._retry, "Both of you, from the last checkpoint.")]
        label = "Play again" if run.outcome == "won" else "Try again"
        return [MenuItem(label, partial(self._game.after_fade, self._play_again), "Both of you, afresh.")]

    def status(self) -> tuple[str, str]:
        remote = self.host.remote
        if remote is None:
            return "The invite is still open", "bone"
        return ("No word from your partner", "ember") if remote.is_silent else ("", "bone")

    def _retry(self) -> None:
        self.host.session.command(Retry())

    def _play_again(self) -> None:
        self.host.begin(self._game.new_session(self._level, self.host.run.difficulty, self._game.hero))
        self.close()
        wait_for_partner(self._game, self.host, self.invite, self._level, self._ticks_left)


class Lobby(MenuScreen):
    """Time stands still until a partner comes."""

    pauses_below = False
    never_pauses = True

    def __init__(self, game: GameFlow, fight: HostScreen) -> None:
        choices = [
            fight.copying,
            MenuItem("Begin without them", fight.begin),
            MenuItem("Cancel", fight.leave),
        ]
        super().__init__(game.app, choices)
        self.fight, self._invite = fight, InviteField(str(fight.invite))
        self._invite.takes_text = False

    def back(self) -> None:
        self.fight.leave()

    def tick(self) -> None:
        self.fight.host.poll()
        if self.fight.host.remote:
            self.fight.begin()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        invite = self.fight.invite
        if invite.address.is_loopback:
            note, colour = "Only this computer can join. Paste the invite into a second window.", "bone"
        else:
            note = f"Open to your local network, at {invite.endpoint}. Send the invite to your partner."
            colour = "ember"
        ui, room = self._app.ui, len(self.menu.items()) * ROW_HEIGHT
        ui.draw(
            canvas,
            self.menu,
            draw_panel(canvas, ui, "Waiting for a partner", self._invite, note, colour, room),
        )
        self._draw_hints(canvas, {"accept": "choose", "back": "cancel"})
