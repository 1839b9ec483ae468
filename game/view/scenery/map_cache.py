"""The art of levels, by name."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.gc_control import gc_paused
from game.scene.frame import Map
from game.view.scenery import MapRenderer
from game.view.scenery.floor_plan import FloorPlan

MAX_KEPT = 4  # a whole campaign, which a viewer may seek to and fro in

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="maps")


class MapCache:
    """`maps` are the files of the levels that this computer has."""

    def __init__(self, maps: Mapping[str, Path]) -> None:
        self.maps = dict(maps)
        self._loaded: dict[str, MapRenderer] = {}
        self._reading: dict[str, Future[MapRenderer]] = {}
        self._floor_plan: tuple[Map, FloorPlan] | None = None

    def __call__(self, level: Map) -> MapRenderer:
        """A level with no file, as in a stranger's replay, is shown as its walls on an open floor."""
        if level.name in self.maps or level.name in self._loaded:
            return self.load(level.name)
        if self._floor_plan is None or self._floor_plan[0] is not level:
            self._floor_plan = level, FloorPlan(level)
        return self._floor_plan[1]

    def load(self, name: str) -> MapRenderer:
        if name not in self._loaded:
            with gc_paused():
                reading = self._reading.pop(name, None)
                is_read = reading is not None and not reading.cancel() and not reading.exception()
                self.put(name, reading.result() if reading and is_read else MapRenderer(self.maps.get(name)))
        return self._loaded[name]

    def preload(self, names: Iterable[str]) -> None:
        """Reads maps on another thread, so that no frame waits for them."""
        for name in names:
            if name in self.maps and name not in self._loaded and name not in self._reading:
                self._reading[name] = _reader.submit(_prepared, self.maps[name])

    def keep_only(self, name: str) -> None:
        self._reading = {}
        self._loaded = {each: scenery for each, scenery in self._loaded.items() if each == name}

    def put(self, level: str, scenery: MapRenderer) -> None:
        self._loaded.pop(level, None)
        self._loaded[level] = scenery
        if len(self._loaded) > MAX_KEPT:
            del self._loaded[next(iter(self._loaded))]


def _prepared(path: Path) -> MapRenderer:
    scenery = MapRenderer(path)
    scenery.prepare_start()
    return scenery
