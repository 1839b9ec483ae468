"""Players that are programs. They press the same inputs as a person."""

from game.bots.adventurer import Adventurer
from game.bots.base import Bot
from game.bots.perception import Scene
from game.bots.registry import BOTS, find_bot, make_bot
from game.bots.skill import Temper

__all__ = ["BOTS", "Adventurer", "Bot", "Scene", "Temper", "find_bot", "make_bot"]
