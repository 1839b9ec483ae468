"""What to play: a level, some bots, a grid of tweaks, and the seeds that they all share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import Any

import tomlkit

from game.bots import find_bot
from game.bots.registry import split_weapon
from game.content.combat import Difficulty
from game.content.errors import ContentError, Problem
from game.content.folders import Folders, content_arguments
from game.content.loader import ContentLoader
from game.content.overrides import parse_override
from game.content.units import HALF_AN_HOUR
from game.shell import command_line
from game.sim.registry import CODE
from game.sim.weapons import ability_to_draw
from game.testing.balance.match import Setup, pack

Tweak = Mapping[str, Any]


@dataclass(frozen=True)
class Sweep:
    """The fights to play: a level, some bots, some seeds and the values to try."""

    level: str
    bots: Sequence[str] = ("expert",)
    runs: int = 50
    vary: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """Values to try, by key path. Every combination is played."""
    overrides: Mapping[str, Any] = field(default_factory=dict)
    """Changes that hold for every fight."""
    content: Folders = None
    difficulty: str = "normal"
    seed: int = 0
    """The first of the seeds."""
    ticks: int = HALF_AN_HOUR
    hero: str | None = None

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.runs)

    @property
    def fights(self) -> int:
        return self.runs * len(self.bots) * prod(map(len, self.vary.values()))

    def setups(self) -> list[tuple[Tweak, Setup]]:
        """One for each row of the report. Any mistake in the sweep is raised here, before a fight starts."""
        chosen = [split_weapon(bot) for bot in self.bots]
        for name, _ in chosen:
            find_bot(name)
        loader = ContentLoader(CODE, self.content)
        folders = tuple(folder.resolve() for folder in loader.folders)
        setups: list[tuple[Tweak, Setup]] = []
        for values in product(*self.vary.values()):
            tweak = dict(zip(self.vary, values, strict=True))
            rules = loader.rules({**self.overrides, **tweak})
            rules.get(Difficulty, self.difficulty)
            rules.require_hero(self.hero)
            for weapon in filter(None, (weapon for _, weapon in chosen)):
                ability_to_draw(rules, weapon)
            level = loader.level(self.level, rules)
            packed = pack(rules)
            setups += [
                (tweak, Setup(packed, level, self.difficulty, bot, self.ticks, folders, self.hero))
                for bot in self.bots
            ]
        return setups

    def sim_command(self, tweak: Tweak, bot: str) -> str:
        """Plays any one fight of a row again, once its seed is added."""
        words = ["axefall", "sim", self.level, "--bot", bot]
        words += content_arguments(self.content)
        words += ["--difficulty", self.difficulty] if self.difficulty != Sweep.difficulty else []
        words += ["--hero", self.hero] if self.hero else []
        words += ["--ticks", str(self.ticks)] if self.ticks != Sweep.ticks else []
        for key, value in {**self.overrides, **tweak}.items():
            words += ["--set", setting_text(key, value)]
        return command_line(*words, "--seed")


def parse_vary(texts: Sequence[str]) -> dict[str, list[Any]]:
    """Each text is `KEY=A,B,C`, with values as `--set` takes them."""
    vary: dict[str, list[Any]] = {}
    for text in texts:
        key, _, listed = (part.strip() for part in text.partition("="))
        words = [word.strip() for word in listed.split(",")]
        if not key or not all(words):
            raise _mistake(text, "write KEY=A,B,C, such as weapons.axe.base_damage=12,16,20")
        if key in vary:
            raise _mistake(key, "is varied twice; list all its values at once")
        # As one TOML array, so that a value may hold commas. Bare words are read one by one.
        _, values = parse_override(f"{key}=[{listed}]")
        vary[key] = values if isinstance(values, list) else [parse_override(f"{key}={w}")[1] for w in words]
    return vary


def setting_text(key: str, value: Any) -> str:
    return f"{key}={value_text(value)}"


def value_text(value: Any) -> str:
    # Inside an array, tables are written on one line.
    array = tomlkit.array()
    array.append(value)
    return array.as_string()[1:-1]


def _mistake(key: str, message: str) -> ContentError:
    return ContentError([Problem("--vary", None, key, message)])
