"""What to play: a level, some bots, a grid of tweaks, and the seeds that they all share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import tomlkit

from game.content.errors import ContentError, Problem
from game.content.folders import Folders, content_arguments
from game.content.overrides import parse_override
from game.content.units import HALF_AN_HOUR
from game.driver.starting_build import NO_BUILD
from game.shell import command_line

Tweak = Mapping[str, Any]


@dataclass(frozen=True)
class Row:
    """One combination of all that a sweep varies."""

    tweak: Tweak
    bot: str
    difficulty: str
    hero: str | None
    build: str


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
    difficulty: str | Sequence[str] = "normal"
    """One, or several to try."""
    seed: int = 0
    """The first of the seeds."""
    ticks: int = HALF_AN_HOUR
    hero: str | Sequence[str] | None = None
    """One, or several to try."""
    builds: Sequence[str] = (NO_BUILD,)
    """To try, each written as for `--build`."""
    worth: Sequence[str] = ()
    """The boons to measure in every row, each written as for `--worth`."""

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.runs)

    @property
    def tweaks(self) -> list[Tweak]:
        return [dict(zip(self.vary, values, strict=True)) for values in product(*self.vary.values())]

    @property
    def difficulties(self) -> Sequence[str]:
        return [self.difficulty] if isinstance(self.difficulty, str) else self.difficulty

    @property
    def heroes(self) -> Sequence[str | None]:
        return [self.hero] if isinstance(self.hero, str) else self.hero or [None]

    def varied(self, row: Row) -> dict[str, str]:
        """The row's difficulty, hero and build, but only those of which the sweep has several."""
        options = {"difficulty": self.difficulties, "hero": self.heroes, "build": self.builds}
        return {name: getattr(row, name) for name, values in options.items() if len(values) > 1}

    def sim_command(self, row: Row) -> str:
        """Plays any one fight of a row again, once its seed is added."""
        words = ["axefall", "sim", self.level, "--bot", row.bot]
        words += content_arguments(self.content)
        words += ["--difficulty", row.difficulty] if row.difficulty != Sweep.difficulty else []
        words += ["--hero", row.hero] if row.hero else []
        words += ["--build", row.build] if row.build != NO_BUILD else []
        words += ["--ticks", str(self.ticks)] if self.ticks != Sweep.ticks else []
        for key, value in {**self.overrides, **row.tweak}.items():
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
