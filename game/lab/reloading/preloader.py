"""Reads a level on another thread, while the player is still in the menu."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.rules import Rules
from game.lab.reloading.watching import Stamp, files_of_map, stamps_of


class LevelPreloader:
    """Starts reading as soon as it is made."""

    def __init__(self, loader: ContentLoader, name: str, rules: Rules) -> None:
        self._loader, self._name, self._rules = loader, name, rules
        worker = ThreadPoolExecutor(1, "level")
        self._reading = worker.submit(lambda: (self._stamps(), loader.level(name, rules)))
        worker.shutdown(wait=False)

    def level(self, name: str, rules: Rules) -> Level | None:
        """None if another is wanted, if it could not be read, or if anything has changed since."""
        if name != self._name or rules is not self._rules or self._reading.exception():
            return None
        stamps, level = self._reading.result()
        return level if stamps == self._stamps() else None

    def _stamps(self) -> dict[Path, Stamp]:
        maps = self._loader.map_files(self._name, self._rules)
        return stamps_of(file for map_file in maps for file in files_of_map(map_file))
