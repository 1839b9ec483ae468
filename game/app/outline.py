"""The little that the title screen shows of the rules, kept on disk so that it need not wait for them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from game.app.kits import hero_title
from game.content.combat import Difficulty
from game.content.descents import Descent
from game.content.disk_cache import digest, read_cache, write_cache
from game.content.rules import Rules


class Outline(msgspec.Struct, frozen=True):
    """The names that the rows of the title screen depend on."""

    heroes: tuple[tuple[str, str], ...]
    """Each name with its title, and the usual hero first."""
    difficulties: tuple[str, ...]
    descents: tuple[str, ...]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        heroes = tuple((name, hero_title(rules.hero(name))) for name in rules.heroes)
        return cls(heroes, tuple(rules.all(Difficulty)), tuple(rules.all(Descent)))


class OutlineCache:
    """Holds the outline of the data files that last loaded without a mistake, until any of them changes."""

    def __init__(self, path: Path, data_files: Iterable[Path]) -> None:
        self._path, self._key = path, None
        self.outline: Outline | None = None
        with suppress(OSError, msgspec.DecodeError):
            stamps = [(str(file), (found := file.stat()).st_mtime_ns, found.st_size) for file in data_files]
            self._key = digest(repr(stamps).encode())
            self.outline = msgspec.json.decode(read_cache(path), type=dict[str, Outline]).get(self._key)

    def keep(self, outline: Outline) -> None:
        if self._key and outline != self.outline:
            write_cache(self._path, msgspec.json.encode({self._key: outline}))
