"""The rules and the level as they are now: the files, then `--set`, then edits that are not yet saved."""

import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.errors import ContentError, Problem
from game.content.fighters import Character
from game.content.folders import SPRITES, files_in
from game.content.key_paths import Change, KeyPath, changes_between, is_under, value_at, with_value
from game.content.level import Level
from game.content.loader import ContentLoader, maps_in
from game.content.overrides import overridden
from game.content.rules import Rules
from game.driver import Session
from game.gc_control import gc_paused
from game.lab.reloading.loading import Loading
from game.lab.reloading.preloader import LevelPreloader
from game.sim.commands import SwapLevel
from game.view.assets.folder_art import SUFFIXES
from gas.schema import BuildCache, Documents, dotted, problem, split_key, unknown

Edits = Mapping[KeyPath, Any]
"""New values by key path; None takes a key out. No path leads into a list: a list is edited whole."""

TAGS: KeyPath = ("tags",)


class FileState(NamedTuple):
    """One good reading of the data files."""

    contents: dict[Path, bytes]
    documents: Documents
    rules: Rules
    """With `--set` applied, which `documents` is without."""
    left_out: tuple[Problem, ...] = ()
    """The mistakes for which files were left out of it."""
    own_files: tuple[Path, ...] = ()
    """Those in it that are from the user's own folder."""


class Update(NamedTuple):
    """What a new reading came to."""

    changes: list[Change]
    dropped: list[KeyPath]
    """Unsaved edits that gave way to it."""
    held: list[KeyPath]
    """Keys that changed in a file, but which `--set` decides."""
    levels: list[str]
    """Those that play differently now."""


class LiveContent:
    """`rules` and `level` are always the last good ones. Raises ContentError if the first are not good.

    A `skip_bad_files` one starts without the files that have mistakes, if the rest will do.
    A `lazy` one reads nothing until its `loading` is polled, or until something needs the result.
    """

    def __init__(
        self,
        loader: ContentLoader,
        overrides: Mapping[str, Any],
        level_name: str,
        *,
        skip_bad_files: bool = False,
        lazy: bool = False,
    ) -> None:
        self.loader, self.overrides = loader, dict(overrides)
        self.listeners: list[Callable[[], object]] = []
        """Called after `rules` or `level` has changed."""
        self.edits: Edits = {}
        self.held_rules: Rules | None = None
        """What fights get in place of `rules`, while a value is being dragged."""
        self._cache = BuildCache()
        self._preloader: LevelPreloader | None = None
        self.level_name = level_name
        self.loading = Loading(partial(self._read_first, skip_bad_files), self._start)
        if not lazy:
            self.loading.finish()

    # `_start` assigns these three, after which they are plain attributes.

    @cached_property
    def disk(self) -> FileState:
        self.loading.finish()
        return self.disk

    @cached_property
    def rules(self) -> Rules:
        self.loading.finish()
        return self.rules

    @cached_property
    def level(self) -> Level:
        self.loading.finish()
        return self.level

    @gc_paused()
    def _read_first(self, skip_bad_files: bool) -> tuple[FileState, Level]:
        try:
            disk = self._read_usable() if skip_bad_files else self.read_disk()
            return disk, self.loader.level(self.level_name, disk.rules)
        except ContentError as error:
            if not self.loader.own_files():
                raise
            # No one asked for that folder, so nothing in it may keep the game from starting.
            disk = self._without(set(self.loader.own_files()), error.problems)
            return disk, self.loader.level(self.level_name, disk.rules)

    def _read_usable(self) -> FileState:
        try:
            return self.read_disk()
        except ContentError as error:
            if partial_state := self._load_partial(error.problems):
                return partial_state
            raise

    def _start(self, first: tuple[FileState, Level]) -> None:
        self.disk, self.level = first
        self.rules, self._playing = self.disk.rules, self.level.name

    @property
    def uses_own_folder(self) -> bool:
        """Whether the rules come in part from the user's own folder."""
        return bool(self.disk.own_files)

    def use_own_folder(self, folder: Path | None) -> None:
        """Plays with it from now on, or with none. Raises ContentError, and then changes nothing."""
        self.loading.finish()
        before, self.loader.own_folder = self.loader.own_folder, folder
        try:
            disk = self.read_disk()
            self.adopt(disk, self.loader.level(self.level_name, disk.rules))
        except ContentError:
            self.loader.own_folder = before
            raise

    def tags_in(self, path: Path) -> list[str]:
        """Those that a data file declared when it was read."""
        return list(tomllib.loads(self.disk.contents.get(path, b"").decode("utf-8-sig")).get("tags", ()))

    def own_tags(self) -> set[str]:
        return {tag for path in self.disk.own_files for tag in self.tags_in(path)}

    @property
    def map_file(self) -> Path:
        """The map being played."""
        files = self.map_files()
        return next((file for file in files if file.stem == self._playing), files[0])

    def map_files(self) -> list[Path]:
        return self.loader.map_files(self.level_name, self.disk.rules)

    def preload_level(self, name: str) -> None:
        """Makes a later `open_level` of this name quick."""
        if self._preloader is None or self._preloader.rules is not self.rules:
            self._preloader = LevelPreloader(self.loader, self.rules)
        self._preloader.start(name)

    def open_level(self, name: str) -> None:
        """`name` is a level, a campaign, or the path of a map."""
        ready = self._preloader.ready if self._preloader and self._preloader.rules is self.rules else None
        self.level, self.level_name = self.loader.level(name, self.rules, ready), name
        self._playing = self.level.name

    def apply_to(self, session: Session) -> None:
        """Brings a live fight up to date, by recorded commands. A replay is left as it was played."""
        if session.replaying:
            return
        session.use_rules(self.held_rules or self.rules)
        played, levels = session.run.level, (self.level, *self.level.following)
        self._playing = played.name
        if played.rooms and (self.level.rooms or self.level.room):
            # A room that has been deleted stays while it is being played.
            now = {room.name: room for room in maps_in(self.level)}
            kept = {room.name: room for room in played.rooms if room.name in now or room.name != played.name}
            if played.descent == self.level.descent and kept != now:
                session.command(SwapLevel(self.level))
            return
        for place, level in enumerate(levels, start=1):
            if level.name == played.name and played != (present := replace(level, following=levels[place:])):
                session.command(SwapLevel(present))
                break

    def prepare_for_edits(self) -> None:
        """Makes the first edit as quick as those after it."""
        self._cache.library = self.rules.library
        Rules(self.rules.documents.with_data(self.rules.data, self._cache), self.rules.code)

    def edit(self, edits: Edits) -> None:
        """Replaces all the unsaved edits. Raises ContentError, and changes nothing, if they break a rule."""
        rules = self._edited(self.disk.rules, edits)
        self.edits = {} if rules is self.disk.rules else dict(edits)
        self._use(rules, self.level)

    def read_disk(self) -> FileState:
        """Changes nothing here, so it can run beside the game. Raises ContentError."""
        contents = {}
        # Taken first: if a file changes in between, saving sees a difference and holds back.
        for path in self.data_files():
            with suppress(OSError):
                contents[path] = path.read_bytes()
        documents = self.loader.documents()
        return FileState(contents, documents, self._rules_of(documents), (), tuple(self.loader.own_files()))

    def adopt(self, disk: FileState, level: Level | None = None) -> Update:
        """Takes a new reading. Where a file and an unsaved edit disagree, the file is newer, and wins."""
        old, new = self.disk.documents.data, disk.documents.data
        edits = {
            path: value
            for path, value in self.edits.items()
            if (len(path) <= 2 or value_at(new, path[:2]) is not None)
            and value_at(old, path) == value_at(new, path)
        }
        if added := [tag for tag in self.edits.get(TAGS, ()) if tag not in (*old["tags"], *new["tags"])]:
            edits[TAGS] = [*new["tags"], *added]
        try:
            rules = self._edited(disk.rules, edits)
        except ContentError:
            rules, edits = disk.rules, {}
        changes = changes_between(self.rules.data, rules.data)
        given_up = ((path, value) for path, value in self.edits.items() if path not in (*edits, TAGS))
        update = Update(
            changes=[change for change in changes if change.path[0] != "tags"],
            dropped=[path for path, value in given_up if value_at(rules.data, path) != value],
            held=[change.path for change in changes_between(old, new) if self.is_overridden(change.path)],
            levels=[each.name for each in maps_in(level) if each not in maps_in(self.level)] if level else [],
        )
        used_own_folder, self.disk, self.edits = self.uses_own_folder, disk, edits
        self._use(rules, level or self.level, notify=used_own_folder != self.uses_own_folder)
        return update

    def data_files(self) -> list[Path]:
        return [path for layer in self.loader.data_files() for path in layer]

    def sprite_files(self) -> list[Path]:
        return [file for root in self.loader.roots for file in files_in(root / SPRITES, SUFFIXES)]

    def is_overridden(self, path: KeyPath) -> bool:
        return any(is_under(path, split_key(key)) for key in self.overrides)

    def _rules_of(self, documents: Documents) -> Rules:
        own = deepcopy(documents) if self.overrides else documents
        return _drawable(overridden(own, self.loader.code, dict(self.overrides)), self.sprite_files())

    def _load_partial(self, problems: tuple[Problem, ...]) -> FileState | None:
        """Leaving out a file can break those that use it, which are then left out too."""
        left_out: set[Path] = set()
        found, suspects = problems, self.loader.own_files() or self.data_files()
        while faulty := {Path(each.file) for each in found}.intersection(suspects) - left_out:
            left_out |= faulty
            try:
                return self._without(left_out, problems)
            except ContentError as error:
                found = error.problems
        return None

    def _without(self, left_out: set[Path], problems: tuple[Problem, ...]) -> FileState:
        documents = self.loader.documents(left_out)
        own_files = tuple(path for path in self.loader.own_files() if path not in left_out)
        return FileState({}, documents, self._rules_of(documents), problems, own_files)

    def _edited(self, rules: Rules, edits: Edits) -> Rules:
        if (data := edited(rules.data, edits)) == rules.data:
            return rules
        new = Rules(rules.documents.with_data(data, self._cache), rules.code)
        return new if new.all(Character) == rules.all(Character) else _drawable(new, self.sprite_files())

    def _use(self, rules: Rules, level: Level, *, notify: bool = False) -> None:
        if notify or rules.revision != self.rules.revision or level != self.level:
            self.rules, self.level = rules, level
            for listener in self.listeners:
                listener()


def _drawable(rules: Rules, sprite_files: list[Path]) -> Rules:
    """Other missing art is passed over, but a fighter must have a picture."""
    sprites = sorted({file.stem for file in sprite_files})
    if problems := [
        problem(dotted(each.table, each.name, "sprite"), unknown("sprite", each.sprite, sprites))
        for each in rules.all(Character).values()
        if each.sprite not in sprites and "sprite" in rules.data[each.table][each.name]
    ]:
        raise ContentError(rules.documents.place_all(problems))
    return rules


def edited(tree: dict[str, Any], edits: Edits) -> dict[str, Any]:
    for path, value in edits.items():
        tree = with_value(tree, path, value)
    return tree
