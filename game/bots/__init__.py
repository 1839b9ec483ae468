"""Players that are programs. They press the same inputs as a person."""

from game.bots.base import Bot
from game.bots.expert import Expert
from game.bots.simple import Idle, Random

BOTS: dict[str, type[Bot]] = {"idle": Idle, "random": Random, "expert": Expert}

__all__ = ["BOTS", "Bot"]
