"""From what a user calls a bot to its class."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.bots.base import Bot
from game.bots.exploits import Masher, Roller, Turtle
from game.bots.reactive import Expert, Novice
from game.bots.simple import Idle, Random
from game.content.custom_code import run_file
from gas import UnknownNameError
from gas.schema import unknown

BOTS: dict[str, type[Bot]] = {
    bot.__name__.lower(): bot for bot in (Idle, Random, Masher, Novice, Expert, Roller, Turtle)
}


def make_bot(bot: str | type[Bot], seed: int = 0, player: int = 0) -> Bot:
    """`bot` is a name in `BOTS`, a class, "module:Class" or "file.py:Class"."""
    return (find_bot(bot) if isinstance(bot, str) else bot)(seed, player)


def find_bot(name: str) -> type[Bot]:
    if name in BOTS:
        return BOTS[name]
    where, _, class_name = name.rpartition(":")
    if not where:
        raise UnknownNameError(f"{unknown('bot', name, BOTS)} (for your own, write file.py:Class)")
    try:
        module = _load_file(Path(where).resolve()) if where.endswith(".py") else import_module(where)
    except Exception as error:
        raise UnknownNameError(f"{where}: cannot load this bot: {type(error).__name__}: {error}") from error
    bots = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Bot) and value is not Bot
    }
    if class_name not in bots:
        raise UnknownNameError(f"{where}: {unknown('subclass of Bot', class_name, bots)}")
    return bots[class_name]


@cache
def _load_file(path: Path) -> ModuleType:
    return run_file(f"axefall_bot_{path.stem}", path)
