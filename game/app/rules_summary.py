"""The little that the title screen shows of the rules, kept on disk so that it need not wait for them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from game.content.combat import Difficulty
from game.content.descents import Descent
from game.content.disk_cache import digest, read_cache, write_cache
from game.content.naming import title_of
from game.content.rules import Rules


class RulesSummary(msgspec.Struct, frozen=True):
    """The names that the rows of the title screen depend on."""

    heroes: tuple[tuple[str, str], ...]
    """Each name with its title, and the usual hero first."""
    difficulties: tuple[str, ...]
    descents: tuple[str, ...]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        heroes = tuple((name, title_of(rules.hero(name))) for name in rules.heroes)
        return cls(heroes, tuple(rules.all(Difficulty)), tuple(rules.all(Descent)))


class SummaryCache:
    """Holds the summary of the data files that last loaded without a mistake, until any of them changes."""

    def __init__(self, path: Path, data_files: Iterable[Path]) -> None:
        self._path, self._key = path, None
        self.summary: RulesSummary | None = None
        with suppress(OSError, msgspec.DecodeError):
            stamps = [(str(file), (found := file.stat()).st_mtime_ns, found.st_size) for file in data_files]
            self._key = digest(repr(stamps).encode())
            self.summary = msgspec.json.decode(read_cache(path), type=dict[str, RulesSummary]).get(self._key)

    def keep(self, summary: RulesSummary) -> None:
        if self._key and summary != self.summary:
            write_cache(self._path, msgspec.json.encode({self._key: summary}))
