"""The present fight, as its guest would see it."""

from collections.abc import Sequence

from game.app.co_op.co_op_screen import CoOpScreen
from game.app.co_op.joining import guest_status
from game.app.failed_ticks import report_failed_tick, undone_on_error
from game.app.flow import GameFlow
from game.lab.inspector.overlay import Inspected, Inspector
from game.lab.inspector.pages import PAGES, ai_state
from game.lab.keys import LAB
from game.lab.network.predictions_page import predictions_page
from game.lab.network.settings import LinkSettings
from game.net import LinkProfile, Rehearsal
from game.scene.frame import Frame
from game.sim.commands import Join, Retry
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.controls import MappingContext
from game.view.ui.menu import MenuItem
from gas import GasError


class SimulatedGuestScreen(CoOpScreen):
    """The session goes on being recorded, and follows the rules on disk."""

    never_pauses = False

    def __init__(self, game: GameFlow, settings: LinkSettings) -> None:
        self._settings, self._session = settings, game.fight.session
        with undone_on_error(self._session):  # Ticks are played while the guest joins.
            self.rehearsal = Rehearsal(self._session, self._conditions(), guest_player=0)
        self._failure: GasError | None = None
        guest = self.rehearsal.guest
        pages = [predictions_page(guest.client), *(page for page in PAGES if page.items is not ai_state)]
        self.inspector = Inspector(game.app, lambda: Inspected(self.world, self.run), pages)
        super().__init__(game, guest.run, guest.frame, 0, overlays=[self.inspector])

    def contexts(self) -> Sequence[MappingContext]:
        return [*super().contexts(), LAB]

    def on_action(self, action: str) -> None:
        if action == "inspect":
            self.inspector.toggle_panel()
        elif action == "shapes":
            self.inspector.toggle_shapes()
        else:
            super().on_action(action)

    def play_tick(self, input: Input) -> list[Happening]:
        if self.has_settled and self._session.run.outcome:
            return []
        self.rehearsal.network.conditions = self._conditions()
        try:
            with undone_on_error(self._session):
                self._game.hooks.prepare(self._session)
                happenings = self.rehearsal.step(input)
        except GasError as error:
            self._failure = error
            return []
        self._game.save_progress(self.rehearsal.on_host)
        self.rehearsal.on_host.clear()
        self.inspector.on_events(happenings)
        return happenings

    def latest_frame(self) -> Frame:
        return self.rehearsal.guest.frame

    def after_step(self) -> None:
        if self._failure:
            report_failed_tick(self._app.toasts, self._failure, "Play goes on without the link.")
            self._unlink()
        elif reason := self.rehearsal.guest.closed:
            self._app.toasts.show(f"The link has ended: {reason}.")
            self._unlink()
        else:
            super().after_step()

    def disconnect(self) -> None:
        self.rehearsal.host.close()

    def choices(self) -> list[MenuItem]:
        again = [MenuItem("Try again", self._retry)] * (self._session.run.outcome == "lost")
        unlink = MenuItem("Play on without the link", self._unlink, "The rest of the lab works there.")
        return [*again, *self._settings.steppers(), unlink]

    def pause(self) -> None:
        self.show_menu("Paused")

    def status(self) -> tuple[str, str]:
        words, colour = guest_status(self.rehearsal.guest)
        return (words if self.rehearsal.guest.client.waiting else str(self._conditions())), colour

    def _conditions(self) -> LinkProfile:
        values = self._settings.values
        return LinkProfile(values["Latency"], values["Jitter"], values["Loss"] / 100)

    def _retry(self) -> None:
        self._session.command(Retry())

    def _unlink(self) -> None:
        self.close()
        self._session.command(Join(0))  # In case the link's end took the hero away.
        self._game.resume(self._session)
