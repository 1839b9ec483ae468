"""Joining: the invite, the fight as a guest, and what is left when the connection goes."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.app.co_op.co_op_screen import CoOpScreen
from game.app.co_op.invite_panel import CARET, as_sentence, draw_panel
from game.app.flow import GameFlow
from game.content.units import TICK_RATE
from game.net import Guest, Invite, NetError, PendingConnection
from game.net.connect import join_game
from game.net.invite import SCHEME
from game.net.link import HOST_LEFT, NEW_FIGHT
from game.scene.frame import Frame
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.controls.mapping import bind, shortcut
from game.view.display.window import HEIGHT
from game.view.screens.menu_screen import MARGIN, MenuScreen
from game.view.ui import clipboard, widgets
from game.view.ui.menu import MenuItem

TYPING = MappingContext(
    priority=20,
    bindings=(
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("back", "ESCAPE", "PAD_B"),
        *bind("erase", "BACKSPACE"),
        *bind("clear", "DELETE"),
        *shortcut("paste", "V"),
        *bind("paste", "LSHIFT+INSERT", "RIGHT_CLICK", "PAD_X"),
    ),
)
HINTS = {"accept": "join", "paste": "paste", "clear": "clear", "back": "back"}
MAX_TEXT = 140
HINT_GAP, DISCONNECTED_WIDTH = 10, 300


class JoinScreen(Screen):
    """It starts with the invite that is given, or else with one from the clipboard."""

    is_menu = True

    def __init__(self, game: GameFlow, invite: Invite | None = None) -> None:
        self._game, self._app, self._ticks = game, game.app, 0
        self._joining: PendingConnection | None = None
        copied = clipboard.paste()
        self.text = self.error = ""
        self._type(str(invite) if invite else copied if SCHEME in copied else "")
        pygame.key.start_text_input()

    def contexts(self) -> Sequence[MappingContext]:
        return (TYPING,)

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and not self._joining:
            self._type(self.text + event.text)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._cancel()
        elif self._joining:
            return
        elif action == "accept":
            self.connect()
        elif action in ("erase", "clear"):
            self._type(self.text[:-1] if action == "erase" else "")
        elif action == "paste":
            self._type(clipboard.paste())

    def connect(self) -> None:
        try:
            self._joining = join_game(Invite.parse(self.text), self._game.rules().code)
        except NetError as error:
            self.error = as_sentence(str(error))

    def tick(self) -> None:
        self._ticks += 1
        try:
            guest = self._joining and self._joining.poll()
        except NetError as error:
            guest, self._joining, self.error = None, None, f"Could not join: {error}."
        if guest:
            pygame.key.stop_text_input()
            GuestScreen(self._game, guest, Invite.parse(self.text)).begin()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        beats = self._ticks * 3 // TICK_RATE
        if self._joining:
            draw_panel(canvas, "Join a game", self.text, "Calling the host" + "." * (beats % 4))
        else:
            note = self.error or (
                "Ready to join." if self.text else "Paste the invite that the host sent you."
            )
            typed = self.text + CARET * (beats % 2)
            draw_panel(canvas, "Join a game", typed, note, "red" if self.error else "bone")
        left = MARGIN
        for action, meaning in HINTS.items():
            for key in TYPING.labels(action, on_pad=self._app.gamepads.in_use)[:1]:
                left = (
                    widgets.key_hint(canvas, key, meaning, bottomleft=(left, HEIGHT - MARGIN + 2)).right
                    + HINT_GAP
                )

    def _type(self, words: str) -> None:
        words = "".join(filter(str.isprintable, "".join(words.split())))
        self.text, self.error = words[max(words.find(SCHEME), 0) :][:MAX_TEXT], ""

    def _cancel(self) -> None:
        if self._joining:
            self._joining.cancel()
            self._joining = None
        else:
            pygame.key.stop_text_input()
            self._app.pop()


class GuestScreen(CoOpScreen):
    def __init__(self, game: GameFlow, guest: Guest, invite: Invite, ticks: int | None = None) -> None:
        super().__init__(game, guest.run, guest.frame, guest.player, ticks)
        self.guest, self._invite, self._told = guest, invite, False

    def play_tick(self, input: Input) -> list[Happening]:
        return self.guest.step(input)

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
