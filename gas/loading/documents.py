"""Reads TOML files into a `Library`, and places every problem at its file and line."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gas.abilities.definitions import Ability, AbilitySet, Relationship
from gas.abilities.montages import Montage
from gas.definitions.base import Entry, Tag
from gas.definitions.curves import Curve
from gas.definitions.families import kinds_from
from gas.definitions.library import Library, NamedCode
from gas.definitions.shapes import conform, shape_of
from gas.definitions.unknown_names import singular
from gas.effects.cue_policies import CuePolicy
from gas.effects.definitions import Effect
from gas.errors import (
    MAX_PROBLEMS,
    DefinitionError,
    GasError,
    Problem,
    dotted,
    problem,
    require_list,
    shown,
    unknown,
)
from gas.loading.build_cache import BuildCache
from gas.loading.entries import build_entries, unseen_entries
from gas.loading.extending import extend_all
from gas.loading.key_paths import line_of, split_key, writes
from gas.loading.overlays import REMOVE, Causes, EntryKey, Overlay, combined, patched
from gas.loading.parsing import TOO_DEEP, Parser, TomlError, is_too_deep, parse_tables
from gas.loading.partial_library import PartialLibrary

KINDS: tuple[type[Entry], ...] = (Ability, AbilitySet, CuePolicy, Curve, Effect, Montage, Relationship)
MAX_FILE_SIZE = 2_000_000


def load(*paths: str | PathLike[str], code: NamedCode = (), kinds: Iterable[type[Entry]] = ()) -> Library:
    """The library in some TOML files, or in all those under some folders.

    `kinds` adds a game's own tables, or replaces one of ours with a subclass.
    """
    documents = Documents()
    for path in paths:
        if not isinstance(path, str | PathLike):
            raise GasError(f"load takes paths, not {shown(path)}; for a list, write load(*paths)")
        documents.read(Path(path))
    return documents.library(code=code, kinds=kinds)


class Documents:
    """TOML files merged into one tree, `data`, which may be edited before it becomes a library.

    `parse` may stand in for `tomllib.loads`, to keep a cache.
    """

    def __init__(self, data: dict[str, Any] | None = None, parse: Parser = tomllib.loads) -> None:
        self._parse = parse
        self.data: dict[str, Any] = data or {}
        self._texts: dict[str, str] = {}
        self._files: dict[tuple[str, ...], str] = {}
        self._problems: list[Problem] = []
        self._overlay = Overlay({})
        self._layers = [self._overlay]
        self._earlier_files: dict[tuple[str, ...], str] = {}
        self._all_read = True
        self.cache: BuildCache | None = None

    @staticmethod
    def files_under(folder: Path) -> list[Path]:
        """The .toml files under a folder, in any letter case, except hidden ones."""
        return sorted(file for file in folder.rglob("[!.]*") if file.suffix.lower() == ".toml")

    def read(self, path: Path) -> None:
        """Adds a file, or the files under a folder."""
        for file in self.files_under(path) if path.is_dir() else [path]:
            try:
                if file.stat().st_size > MAX_FILE_SIZE:
                    self._fail(str(file), f"is larger than {MAX_FILE_SIZE:,} bytes; split it")
                else:
                    self.add(str(file), file.read_text(encoding="utf-8"))
            except OSError as error:
                self._fail(str(file), f"cannot be read: {error.strerror}")
            except UnicodeDecodeError:
                self._fail(str(file), "is not UTF-8 text; save it as UTF-8")

    def add(self, file: str, text: str) -> None:
        """Adds TOML text. `file` is what problems in it are reported under."""
        text = text.removeprefix("\N{BYTE ORDER MARK}")
        try:
            tables = parse_tables(text, self._parse)
        except TomlError as error:
            self._fail(file, str(error), error.line)
            return
        self._texts[file] = text
        for table, entries in tables.items():
            self._files.setdefault((table,), file)
            if table == "tags":
                self._add_tags(file, entries)
            elif table == REMOVE:
                self._add_removals(file, entries)
            elif isinstance(entries, dict):
                for name, entry in entries.items():
                    self._add_entry(file, table, name, entry)
            else:
                self._report(file, problem(dotted(table), f"write entries as [{table}.NAME]"))

    def overlay(self) -> None:
        """From now on, files may replace, patch and remove the entries that have been added so far."""
        self._overlay, self._earlier_files = Overlay(self.data), dict(self._files)
        self._layers = [*self._layers, self._overlay]

    def with_data(self, data: dict[str, Any], cache: BuildCache | None = None) -> Documents:
        """The same files with another tree. With a `cache`, it is as quick to build as it is like the last.

        The cache knows a table or an entry by its identity, so no part of `data` may ever change in place.
        """
        other = copy(self)
        other.data, other.cache = data, cache or self.cache
        return other

    def patch(self, table: str, name: str, fields: Mapping[str, Any]) -> None:
        """Changes some keys of an entry in `data`, as an entry that extends its own name does."""
        self.data[table][name] = patched(self.data[table], name, fields)

    def file_of(self, table: str, name: str, *keys: str) -> str | None:
        """The last file to define an entry; or with `keys`, the one that gives that key its value."""
        entry = table, name
        left_alone = self._overlay.is_patch(entry) and not writes(self._overlay.written[entry], keys)
        return (self._earlier_files if left_alone else self._files).get(entry)

    def is_new(self, table: str, name: str) -> bool:
        """Whether only the files that lie over others have an entry."""
        overlay = combined(self._layers)
        return bool(overlay.earlier) and overlay.before((table, name)) is None

    def is_changed(self, table: str, name: str) -> bool:
        """Whether an entry is new or different in the files that lie over others."""
        return bool(self.data[table][name] != combined(self._layers).before((table, name)))

    def overlaid(self, table: str, name: str) -> dict[str, Any] | None:
        """The fields that an entry would have if the last layer did not write it."""
        return self._overlay.before((table, name))

    def spelling(self, table: str, name: str, fields: dict[str, Any]) -> dict[str, Any]:
        """What to write in a file of the last layer for an entry to have these fields in `data`.

        That is a patch, unless the layer already has the whole entry, or a key has to be taken out.
        """
        return self._overlay.spelling((table, name), fields)

    def likely_patches(self) -> list[Problem]:
        """Entries that replace an earlier one whole, but look meant to change only some of its keys."""
        return [
            problem(dotted(*entry), _patch_advice(entry))
            for layer in self._layers
            for entry in layer.written
            if layer.looks_like_a_patch(entry)
        ]

    def place(self, found: Problem) -> Problem:
        """A problem with its file and line filled in."""
        path = _path_of(found)
        file = self._files.get(path[:2]) or self._files.get(path[:1])
        if file is None:
            return found
        if len(path) > 1 and (position := self._removed_at((path[0], path[1]))) is not None:
            path = REMOVE, path[0], str(position)
        return replace(found, file=file, line=line_of(self._texts[file], path))

    def place_all(self, problems: Iterable[Problem]) -> list[Problem]:
        """Places each mistake once, where it was made.

        What entries inherit is reported at their parent. What an overlay breaks in the entries that it
        leaves alone is reported at the change that broke them, unless that has a problem of its own.
        """
        causes = Causes(combined(self._layers), self.data)
        own: list[Problem] = []
        caused: dict[EntryKey, list[Problem]] = {}
        for found in self._without_inherited(list(problems)):
            if cause := causes.of(found, _path_of(found)):
                caused.setdefault(cause, []).append(found)
            else:
                own.append(found)
        faulty = {_path_of(found)[:2] for found in own}
        own += (self._summary(cause, found) for cause, found in caused.items() if cause not in faulty)
        return list(map(self.place, own))

    def resolved(self) -> dict[str, Any]:
        """The tree with every `extends` worked in."""
        problems = list(self._problems)
        resolved = self._extended(problems)
        if problems:
            raise DefinitionError(self.place_all(problems))
        return resolved

    def library(self, *, code: NamedCode = (), kinds: Iterable[type[Entry]] = ()) -> Library:
        code = code if isinstance(code, Mapping) else require_list("code", code)
        with kinds_from(code.values() if isinstance(code, Mapping) else code):
            return self._library(code, require_list("kinds", kinds))

    def _library(self, code: NamedCode, kinds: Iterable[type[Entry]]) -> Library:
        problems = list(self._problems)
        data = self._extended(problems)
        tags = data.pop("tags", [])
        cache = self.cache or BuildCache()
        entries, broken = build_entries(
            data, {kind.table: kind for kind in (*KINDS, *kinds)}, cache, problems
        )
        if not problems:
            try:
                library = cache.library = Library(entries, tags=tags, code=code, earlier=cache.library)
                return library
            except DefinitionError as error:
                problems += error.problems
        elif self._all_read:  # Or every name that the unread file defines would seem a mistake.
            problems += PartialLibrary(entries, tags, code, self.data, broken, cache.library).problems
        raise DefinitionError(self._with_patch_advice(self.place_all(problems)))

    def _removed_at(self, entry: EntryKey) -> int | None:
        """Its position in the list that removes it, unless a later layer has written it again."""
        touching = (each for each in self._layers[::-1] if entry in each.removed or entry in each.written)
        return next(touching, self._overlay).removed.get(entry)

    def _with_patch_advice(self, problems: list[Problem]) -> Iterator[Problem]:
        advice = {split_key(found.key): found.message for found in self.likely_patches()}
        for found in problems:
            hint = advice.pop(split_key(found.key)[:2], None) if found.key else None
            yield replace(found, message=f"{found.message} (this entry {hint})") if hint else found

    def _summary(self, cause: EntryKey, problems: list[Problem]) -> Problem:
        first = self.place(problems[0])
        example = replace(first, file=Path(first.file).name)
        change = "removing it" if self._removed_at(cause) is not None else "this change"
        count = f" {len(problems)} things elsewhere, such as" if problems[1:] else ""
        return problem(dotted(*cause), f"{change} breaks{count} {example}")

    def _extended(self, problems: list[Problem]) -> dict[str, Any]:
        known = (self.cache or BuildCache()).extended
        tables = {table: done for table, (was, done) in list(known.items()) if was is self.data.get(table)}
        changed = {table: entries for table, entries in self.data.items() if table not in tables}
        unseen = {
            table: unseen_entries(entries, known.get(table, [None])[0]) for table, entries in changed.items()
        }
        if is_too_deep(unseen):
            raise DefinitionError([*problems, problem("", TOO_DEEP)])
        for table, entries in changed.items():
            count = len(problems)
            earlier = known.get(table, ({}, {}))
            tables[table] = (
                extend_all(table, entries, problems, earlier) if isinstance(entries, dict) else entries
            )
            if len(problems) == count:
                known[table] = entries, tables[table]
        return {table: tables[table] for table in self.data}

    def _without_inherited(self, problems: list[Problem]) -> Iterator[Problem]:
        """A parent's mistake is reported once, and not again for each entry that extends it."""
        paths = list(map(_path_of, problems))
        reported = {(path, found.message) for path, found in zip(paths, problems, strict=True)}
        for path, found in zip(paths, problems, strict=True):
            entry = self.data[path[0]].get(path[1], {}) if len(path) > 2 and path[0] in self.data else {}
            parent = entry.get("extends")
            inherited = isinstance(parent, str) and not writes(entry, path[2:])
            if not (inherited and ((path[0], parent, *path[2:]), found.message) in reported):
                yield found

    def _add_tags(self, file: str, tags: object) -> None:
        declared = self._conformed(file, "tags", list[Tag], tags) or ()
        self.data["tags"] = list(dict.fromkeys([*self.data.get("tags", ()), *declared]))

    def _add_removals(self, file: str, removals: object) -> None:
        earlier = self._overlay.earlier
        for table, names in (self._conformed(file, REMOVE, dict[str, list[str]], removals) or {}).items():
            if table not in earlier:
                no_overlay = "only files that override others can remove entries; delete the entry itself"
                message = unknown("table", table, earlier) if earlier else no_overlay
                self._report(file, problem(dotted(REMOVE, table), message))
                continue
            for position, name in enumerate(names):
                key = dotted(REMOVE, table, position)
                if len(self._problems) > MAX_PROBLEMS:
                    return
                if name not in earlier[table]:
                    self._report(file, problem(key, unknown(singular(table), name, earlier[table])))
                elif (table, name) in self._overlay.written:
                    message = f"{name!r} is also defined in {self._files[table, name]}; delete it there"
                    self._report(file, problem(key, message))
                else:
                    self._overlay.removed[table, name], self._files[table, name] = position, file
                    self.data[table].pop(name, None)

    def _add_entry(self, file: str, table: str, name: str, entry: object) -> None:
        if not isinstance(entry, dict):
            self._report(file, problem(dotted(table, name), f"write entries as [{table}.NAME]"))
        elif refusal := self._refusal(table, name, entry):
            self._report(file, problem(dotted(table, name), refusal))
        else:
            self._overlay.written[table, name], self._files[table, name] = entry, file
            if entry.get("extends") == name and self._overlay.before((table, name)) is not None:
                self.patch(table, name, entry)
            else:
                fields = {key: each for key, each in entry.items() if key != "extends" or each is not False}
                self.data.setdefault(table, {})[name] = fields

    def _refusal(self, table: str, name: str, entry: Mapping[str, Any]) -> str | None:
        overlay, first = self._overlay, self._files.get((table, name))
        if (table, name) in overlay.removed:
            return f"is also listed under [{REMOVE}] in {first}; delete one of the two"
        if (table, name) in overlay.written:
            advice = "rename one" if overlay.before((table, name)) is None else "make the change there"
            return f"is already defined in {first}; {advice}"
        if entry.get("extends") == name and overlay.earlier and overlay.before((table, name)) is None:
            choices = overlay.earlier.get(table, ()) if len(self._problems) <= MAX_PROBLEMS else ()
            return (
                f"extends its own name, but has nothing to patch: {unknown(singular(table), name, choices)}"
            )
        return None

    def _conformed(self, file: str, key: str, kind: Any, value: object) -> Any:
        try:
            return conform(shape_of(kind), value)
        except DefinitionError as error:
            for found in error.problems:
                self._report(file, found.under(key))
            return None

    def _report(self, file: str, found: Problem) -> None:
        line = line_of(self._texts[file], split_key(found.key))
        self._problems.append(replace(found, file=file, line=line))

    def _fail(self, file: str, message: str, line: int | None = None) -> None:
        self._all_read = False
        self._problems.append(Problem(file, line, "", message))


def _path_of(found: Problem) -> tuple[str, ...]:
    """The key of a problem that is still to be placed. One that is placed may be in any kind of file."""
    return split_key(found.key) if found.key and not found.file else ()


def _patch_advice(entry: EntryKey) -> str:
    table, name = entry
    return (
        f"replaces the whole {singular(table)} of that name; add extends = {name!r} to change only "
        "these keys, or extends = false to start from nothing"
    )
