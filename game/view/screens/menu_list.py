"""The base of a menu screen's lists."""

from collections.abc import Callable
from typing import TypeVar

from game.view.app import App
from game.view.ui.list_view import ListView

T = TypeVar("T")


class MenuList(ListView[T]):
    """It plays a sound when its selection moves, and calls `on_choose` when a row is chosen."""

    def __init__(self, app: App, on_choose: Callable[[], None]) -> None:
        super().__init__()
        self._app, self._on_choose = app, on_choose

    def select(self, index: int) -> None:
        super().select(index)
        self._app.audio.play("menu_move")

    def choose(self) -> None:
        self._on_choose()
