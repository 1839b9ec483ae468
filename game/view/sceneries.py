"""The art of levels, by name."""

from collections.abc import Callable, Mapping
from pathlib import Path

from game.garbage import uncollected
from game.view.scenery import Scenery

MOST_KEPT = 4  # a whole campaign, which a viewer may seek to and fro in


class Sceneries:
    """A level that is not among `maps`, as in a stranger's replay, is shown on an open floor."""

    def __init__(self, maps: Mapping[str, Path]) -> None:
        self.maps = dict(maps)
        self.stand_ins: dict[str, Callable[[], Scenery]] = {}
        """Ways to make something better than an open floor, for levels that have no map."""
        self._loaded: dict[str, Scenery] = {}

    def __call__(self, level: str) -> Scenery:
        if level not in self._loaded:
            stand_in = self.stand_ins.get(level)
            with uncollected():
                self.put(level, stand_in() if stand_in else Scenery(self.maps.get(level)))
        return self._loaded[level]

    def keep_only(self, level: str) -> None:
        self._loaded = {level: self(level)}

    def put(self, level: str, scenery: Scenery) -> None:
        self._loaded.pop(level, None)
        self._loaded[level] = scenery
        if len(self._loaded) > MOST_KEPT:
            del self._loaded[next(iter(self._loaded))]
