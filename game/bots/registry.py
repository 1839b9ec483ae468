"""From what a user calls a bot to its class."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from game.bots.base import Bot
from game.bots.exploits import Berserker, Canceller, LapRunner, Masher, Roller, Turtle
from game.bots.reactive import Expert, Novice
from game.bots.simple import Idle, Random
from game.content.custom_code import run_file
from gas import UnknownNameError
from gas.schema import unknown

BOTS: dict[str, type[Bot]] = {
    "idle": Idle,
    "random": Random,
    "masher": Masher,
    "novice": Novice,
    "expert": Expert,
    "roller": Roller,
    "turtle": Turtle,
    "lap-runner": LapRunner,
    "canceller": Canceller,
    "berserker": Berserker,
}


class BotChoice(NamedTuple):
    """The parts of "expert+spear@burn"."""

    name: str
    weapon: str | None
    family: str | None


def make_bot(bot: str | type[Bot], seed: int = 0, player: int = 0) -> Bot:
    """`bot` is a name in `BOTS`, a class, "module:Class" or "file.py:Class".

    Text may go on with "+WEAPON", and then with "@FAMILY".
    """
    if not isinstance(bot, str):
        return bot(seed, player)
    name, weapon, family = parse_bot(bot)
    made = find_bot(name)(seed, player)
    made.weapon, made.family = weapon or made.weapon, family or made.family
    return made


def parse_bot(text: str) -> BotChoice:
    text, family = _split_suffix(text, "@")
    return BotChoice(*_split_suffix(text, "+"), family)


def _split_suffix(text: str, sign: str) -> tuple[str, str | None]:
    """A sign in the path of a file is left alone."""
    rest, found, suffix = text.rpartition(sign)
    return (rest, suffix) if found and suffix and ":" not in suffix else (text, None)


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
