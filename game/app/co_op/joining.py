"""Joining: the invite, the fight as a guest, and what is left when the connection goes."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.app.co_op.co_op_screen import CoOpScreen
from game.app.co_op.invite_panel import InviteField, as_sentence, draw_panel
from game.app.flow import GameFlow
from game.content.units import TICK_RATE
from game.net import Guest, Invite, NetError, PendingConnection
from game.net.connect import join_game
from game.net.invite import SCHEME
from game.net.link import HOST_LEFT, NEW_FIGHT
from game.scene.frame import Frame
from game.sim.commands import AnyRequest
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import TYPING
from game.view.controls.mapping import bind
from game.view.screens.menu_screen import MenuScreen, draw_footer
from game.view.ui import clipboard, widgets
from game.view.ui.base import Widget
from game.view.ui.menu import MenuItem

KEYS = TYPING._replace(
    bindings=(
        *bind("clear", "DELETE", "PAD_Y"),
        *(each for each in TYPING.bindings if each.action != "delete"),
    )
)
HINTS = {"accept": "join", "paste": "paste", "clear": "clear", "back": "back"}
DISCONNECTED_WIDTH = 300


class JoinScreen(Screen):
    """It starts with the invite that is given, or else with one from the clipboard."""

    is_menu = True

    def __init__(self, game: GameFlow, invite: Invite | None = None) -> None:
        self._game, self._app, self._ticks = game, game.app, 0
        self._joining: PendingConnection | None = None
        copied = clipboard.paste()
        self.error = ""
        self.field = InviteField(
            str(invite) if invite else copied if SCHEME in copied else "", self._clear_error
        )

    def contexts(self) -> Sequence[MappingContext]:
        return (KEYS,)

    def focused(self) -> Sequence[Widget]:
        return () if self._joining else (self.field,)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._cancel()
        elif action == "accept" and not self._joining:
            self.connect()

    def connect(self) -> None:
        self._clear_error()
        try:
            self._joining = join_game(Invite.parse(self.field.text), self._game.rules().code, self._game.hero)
        except NetError as error:
            self.error = as_sentence(str(error))

    def tick(self) -> None:
        self._ticks += 1
        try:
            guest = self._joining and self._joining.poll()
        except NetError as error:
            guest, self._joining, self.error = None, None, f"Could not join: {error}."
        if guest:
            GuestScreen(self._game, guest, Invite.parse(self.field.text)).begin()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self.field.takes_text = not self._joining
        if self._joining:
            note = "Calling the host" + "." * (self._ticks * 3 // TICK_RATE % 4)
        else:
            note = self.error or (
                "Ready to join." if self.field.text else "Paste the invite that the host sent you."
            )
        draw_panel(canvas, self._app.ui, "Join a game", self.field, note, "red" if self.error else "bone")
        draw_footer(canvas, self._app, self._app.hints(KEYS, HINTS))

    def _clear_error(self) -> None:
        self.error = ""

    def _cancel(self) -> None:
        if self._joining:
            self._joining.cancel()
            self._joining = None
        else:
            self._app.pop()


class GuestScreen(CoOpScreen):
    """The fight at a guest, which predicts its own hero and follows the host."""

    def __init__(self, game: GameFlow, guest: Guest, invite: Invite, ticks: int | None = None) -> None:
        super().__init__(game, guest.run, guest.frame, guest.player, ticks)
        self.guest, self._invite, self._told = guest, invite, False

    def play_tick(self, input: Input) -> list[Happening]:
        return self.guest.step(input)

    def request(self, request: AnyRequest) -> None:
        self.guest.request(request)

    @property
    def is_played_by_hand(self) -> bool:
        return self.guest.bot is None

    def latest_frame(self) -> Frame:
        return self.guest.frame

    def disconnect(self) -> None:
        self.guest.close()

    def choices(self) -> list[MenuItem]:
        if self.guest.closed:
            return rejoin_choices(self._game, self.guest.closed, self._invite, self.leave)
        over = self.guest.run.outcome is not None
        return [MenuItem("Wait for the host", hint="They can have you both play again.")] * over

    def status(self) -> tuple[str, str]:
        return guest_status(self.guest)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        with self.guest.guarded():
            super().draw(canvas, blend)

    def tick(self) -> None:
        with self.guest.guarded():
            super().tick()
        if not self.guest.closed:
            return
        if self._ticks_left is not None or self.guest.bot:
            self._app.quit()
        elif self.guest.closed == NEW_FIGHT:
            rejoin(self._game, self._invite, self.leave)
        elif not self._outcome:
            # What the host last sent may be unfit to draw, so the fight is not left under the menu.
            self.leave()
            self._app.push(DisconnectedScreen(self._game, self.guest.closed, self._invite))
        elif not self._told:
            self._told = True
            self._app.toasts.show(as_sentence(self.guest.closed))
            with self.guest.guarded():
                self.show_ending()


class DisconnectedScreen(MenuScreen):
    """Says why the connection ended, and offers to rejoin."""

    def __init__(self, game: GameFlow, reason: str, invite: Invite) -> None:
        choices = [
            *rejoin_choices(game, reason, invite, game.app.pop),
            MenuItem("Title screen", game.app.pop, as_sentence(reason)),
        ]
        super().__init__(game.app, choices, "Disconnected")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, 0.5)
        self._draw_panel(canvas, DISCONNECTED_WIDTH)


def rejoin_choices(
    game: GameFlow, reason: str, invite: Invite, leave: Callable[[], object]
) -> list[MenuItem]:
    hint = f"{as_sentence(reason)} If the game is still on, your hero is as you left it."
    return [] if reason == HOST_LEFT else [MenuItem("Rejoin", partial(rejoin, game, invite, leave), hint)]


def rejoin(game: GameFlow, invite: Invite, leave: Callable[[], object]) -> None:
    leave()
    game.app.push(screen := JoinScreen(game, invite))
    screen.connect()


def guest_status(guest: Guest) -> tuple[str, str]:
    if guest.client.waiting:
        return "Waiting for the host", "ember"
    return f"Delay {round(guest.client.round_trip * 100) * 10} ms", "bone"
