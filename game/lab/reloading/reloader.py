"""Watches the files and reads them again, beside the game so that no frame waits for it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.checking.missing_art import Media
from game.checking.report import warnings_for
from game.content.campaigns import Campaign
from game.content.errors import ContentError, Problem
from game.content.fighters import Character
from game.content.level import Level
from game.content.loader import maps_in
from game.content.rules import Rules
from game.lab.reloading.live_content import FileState, LiveContent, Update
from game.lab.reloading.watching import Watch, files_of_map
from game.view.assets.library import folder_art
from game.view.sound.sound_files import SoundFiles
from gas.schema import dotted, problem

Art = TypeVar("Art")


class Reloaded(NamedTuple, Generic[Art]):
    """What a reload changed."""

    update: Update
    art: Art | None
    """The map's new look, if its files changed."""


Reading = tuple[FileState, Level | None, Art | None]


class Reloader(Generic[Art]):
    """Call `poll` several times a second. Data and map are taken together, or not at all."""

    def __init__(self, live_content: LiveContent, load_art: Callable[[Path], Art], worker: Executor) -> None:
        self._content, self._load_art, self._worker = live_content, load_art, worker
        self.problems = live_content.disk.left_out
        """What is wrong with the files, for as long as it is."""
        self._reading: Future[Reading[Art] | None] | None = None
        self._checking: Future[list[Problem]] | None = None
        self._stale_data: set[Path] = set()
        self._stale_maps: set[Path] = set()
        # Data that names a missing sprite is mended by the sprite's arrival.
        self._data = Watch(lambda: [*live_content.data_files(), *live_content.sprite_files()])
        self._map = Watch(self._map_files)
        self._level_name = live_content.level_name

    @property
    def has_read(self) -> bool:
        """Whether the worker has an answer for the next `poll`."""
        return self._reading is not None and self._reading.done()

    def poll(self) -> Reloaded[Art] | None:
        if self._level_name != self._content.level_name:
            self._level_name, self._map = self._content.level_name, Watch(self._map_files)
            self._reading = self._worker.submit(self._read)
        if self._reading is None:
            self._reading = self._worker.submit(self._read_if_changed)
        if not self._reading.done():
            return None
        reading, self._reading = self._reading, None
        try:
            if (found := reading.result()) is None:
                return None
        except ContentError as error:
            self.problems = error.problems
            return None
        disk, level, art = found
        self.problems, self._stale_data, self._stale_maps = (), set(), set()
        if disk.rules.revision != self._content.disk.rules.revision:
            self._checking = self._worker.submit(
                _new_warnings, self._content.disk.rules, disk.rules, self._content.loader.folders
            )
        return Reloaded(self._content.adopt(disk, level), art)

    def take_warnings(self) -> list[Problem]:
        """What `axefall check` would newly say of the latest reload. It comes a moment after it."""
        if self._checking is None or not self._checking.done():
            return []
        checking, self._checking = self._checking, None
        return checking.result()

    def _map_files(self) -> list[Path]:
        try:
            return [file for map_file in self._content.map_files() for file in files_of_map(map_file)]
        except ContentError:
            return []  # The map has gone. Reading it will say so.

    def _read_if_changed(self) -> Reading[Art] | None:
        data, maps = self._data.changed(), self._map.changed()
        self._stale_data |= data
        self._stale_maps |= maps
        return self._read() if data or maps else None

    def _read(self) -> Reading[Art]:
        live_content = self._content
        disk = (
            live_content.read_disk() if self._stale_data or live_content.disk.left_out else live_content.disk
        )
        if (hero := live_content.rules.combat.hero) not in disk.rules.all(Character):
            advice = "is being played; to rename or remove it, start the game again"
            raise ContentError(
                [live_content.disk.documents.place(problem(dotted(Character.table, hero), advice))]
            )
        art = self._load_art(live_content.map_file) if self._is_stale(live_content.map_file) else None
        if _may_change_levels(live_content.disk.rules, disk.rules):
            return disk, live_content.loader.level(live_content.level_name, disk.rules), art
        return disk, self._level_under(disk.rules) if self._stale_maps else None, art

    def _level_under(self, rules: Rules) -> Level:
        """Of a campaign's or a descent's maps, only those that changed are read."""
        live_content = self._content
        loader, known = live_content.loader, {level.name: level for level in maps_in(live_content.level)}
        maps = [
            known[file.stem]
            if file.stem in known and not self._is_stale(file)
            else loader.level(str(file), rules)
            for file in live_content.map_files()
        ]
        return loader.joined(live_content.level_name, rules, maps)

    def _is_stale(self, map_file: Path) -> bool:
        return not self._stale_maps.isdisjoint(files_of_map(map_file))


def _may_change_levels(old: Rules, new: Rules) -> bool:
    """Maps take long to read, and all that they want of the rules is that the entries they name exist."""
    lost = any(name not in new.data.get(table, ()) for table, names in old.data.items() for name in names)
    return lost or old.all(Campaign) != new.all(Campaign)


def _new_warnings(old: Rules, new: Rules, folders: Sequence[Path]) -> list[Problem]:
    # Updated, since a picture may have come with the data, and not be in use yet.
    media = Media.of(folder_art().updated(()), SoundFiles(folders))
    warnings = warnings_for(new, media)
    known = {(warning.key, warning.message) for warning in warnings_for(old, media)} if warnings else ()
    return [warning for warning in warnings if (warning.key, warning.message) not in known]
