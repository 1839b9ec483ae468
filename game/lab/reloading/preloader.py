"""Reads levels on another thread, while the player is still in the menu."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.rules import Rules
from game.lab.reloading.watching import Stamp, files_of_map, stamps_of
from gas import GasError

_Read: TypeAlias = dict[Path, tuple[dict[Path, Stamp], Level]]

_reader = ThreadPoolExecutor(1, "level")


class LevelPreloader:
    """It keeps each map by itself, so those of a campaign also serve when one is played alone."""

    def __init__(self, loader: ContentLoader, rules: Rules) -> None:
        self._loader, self.rules = loader, rules
        self._reading: dict[Path, Future[_Read]] = {}

    def start(self, name: str) -> None:
        with suppress(GasError, OSError):  # It is reported if the level is chosen.
            files = [each for each in self._loader.map_files(name, self.rules) if each not in self._reading]
            self._reading |= dict.fromkeys(files, _reader.submit(self._read, files))

    def ready(self, file: Path) -> Level | None:
        """None if it was not asked for, if it could not be read, or if its files have changed since."""
        if file not in self._reading or self._reading[file].exception():
            return None
        stamps, level = self._reading[file].result()[file]
        return level if stamps == stamps_of(files_of_map(file)) else None

    def _read(self, files: list[Path]) -> _Read:
        stamps = [stamps_of(files_of_map(file)) for file in files]
        return dict(zip(files, zip(stamps, self._loader.maps(files, self.rules), strict=True), strict=True))
