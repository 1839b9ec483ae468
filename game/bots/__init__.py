"""Players that are programs. They press the same inputs as a person."""

from game.bots.base import Bot
from game.bots.finding import BOTS, find_bot, make_bot

__all__ = ["BOTS", "Bot", "find_bot", "make_bot"]
