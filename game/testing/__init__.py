"""Gameplay tests with no window: set a fight up, press inputs, and ask what happened."""

from game.testing.actor import Actor
from game.testing.fight import Fight

__all__ = ["Actor", "Fight"]
