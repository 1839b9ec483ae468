"""A fight that one player has to themselves, and that can therefore be paused and slowed."""

from collections.abc import Callable

from game.app.gameplay import GameplayScreen
from game.app.hooks import GameHooks
from game.driver import Session
from game.scene.frame import Frame
from game.sim.commands import AnyRequest
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import App
from game.view.scenery.map_cache import MapCache


class SoloScreen(GameplayScreen):
    """`on_step` hears of every tick that is played."""

    def __init__(
        self,
        app: App,
        session: Session,
        map_cache: MapCache,
        hooks: GameHooks,
        on_pause: Callable[[], None],
        on_step: Callable[[list[Happening]], None],
    ) -> None:
        session.keep_track()
        super().__init__(app, session.run, session.frame, 0, map_cache, hooks.overlays)
        self.session, self._hooks = session, hooks
        self._on_pause, self._on_step = on_pause, on_step

    @property
    def time_scale(self) -> float:
        return self._hooks.time_scale * self._app.settings.speed

    def play(self, input: Input) -> list[Happening]:
        return [] if self.has_settled else self._hooks.step(self.session, input)

    def latest_frame(self) -> Frame:
        return self.session.frame

    def pause(self) -> None:
        self._on_pause()

    def request(self, request: AnyRequest) -> None:
        self.session.command(request)

    @property
    def is_played_by_hand(self) -> bool:
        return not (self.session.bot or self.session.replaying)

    def after_step(self) -> None:
        self._on_step(self.happened)

    def on_focus_lost(self) -> None:
        if not self.session.bot:
            self.pause()
