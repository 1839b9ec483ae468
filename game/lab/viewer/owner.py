"""What a viewer needs from the controller that opened it."""

from collections.abc import Sequence
from typing import Protocol

from game.app.flow import GameFlow
from game.bots import Bot
from game.driver import Session
from game.driver.watching import Replay
from game.driver.what_if import WhatIf
from game.lab.inspector.overlay import Inspector


class ViewerOwner(Protocol):
    """`ReplayController` is the one implementation, and documents the methods."""

    game: GameFlow
    inspector: Inspector

    def on_action(self, action: str) -> None: ...

    def take_over(self, session: Session, bot: Bot | None) -> None: ...

    def keep(self, replay: Replay) -> None: ...

    def write_test(self, session: Session) -> None: ...

    def ask_bots(self, what_if: WhatIf, ticks: Sequence[int]) -> None: ...

    def leave(self) -> None: ...

    def follow_rules(self) -> None: ...
