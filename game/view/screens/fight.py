"""A fight that one player has to themselves, and that can therefore be paused and slowed."""

from collections.abc import Callable

from game.driver import Session
from game.scene.frame import Frame
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import App
from game.view.attachments import Attachments
from game.view.sceneries import Sceneries
from game.view.screens.play import PlayScreen


class FightScreen(PlayScreen):
    """`on_step` hears of every tick that is played."""

    def __init__(
        self,
        app: App,
        session: Session,
        sceneries: Sceneries,
        attachments: Attachments,
        on_pause: Callable[[], None],
        on_step: Callable[[list[Happening]], None],
    ) -> None:
        session.keep_track()
        super().__init__(app, session.run, session.frame, 0, sceneries, attachments.overlays)
        self.session, self._attachments = session, attachments
        self._on_pause, self._on_step = on_pause, on_step

    @property
    def pace(self) -> float:
        return self._attachments.pace * self._app.settings.speed

    def play(self, input: Input) -> list[Happening]:
        return [] if self.has_settled else self._attachments.step(self.session, input)

    def latest_frame(self) -> Frame:
        return self.session.frame

    def pause(self) -> None:
        self._on_pause()

    def after_step(self) -> None:
        self._on_step(self.happened)

    def on_focus_lost(self) -> None:
        if not self.session.bot:
            self.pause()
