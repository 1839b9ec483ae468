"""Gameplay tests with no window: set a fight up, press inputs, and ask what happened.

pytest imports this package in every run, for the plugin, so the game loads only when a name here is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.testing.actor import Actor
    from game.testing.fight import Fight
    from game.testing.linked import LinkedFight
    from game.testing.regression import assert_replays

__all__ = ["Actor", "Fight", "LinkedFight", "assert_replays"]

_HOMES = {"Actor": "actor", "Fight": "fight", "LinkedFight": "linked", "assert_replays": "regression"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
