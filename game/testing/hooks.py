"""Lets the pytest plugin hear of every new fight without importing the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.testing.fight import Fight

watchers: list[Callable[[Fight], object]] = []
