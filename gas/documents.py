"""Reads TOML files into a `Library`, and places every problem at its file and line."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gas.definitions.abilities import Ability, AbilitySet, Relationship
from gas.definitions.attributes import Attribute, AttributeSet, attribute_problems
from gas.definitions.base import Entry, Tag
from gas.definitions.effects import Effect
from gas.definitions.magnitudes import Curve
from gas.definitions.montages import Montage
from gas.definitions.shapes import conform, shape_of
from gas.draft import Broken, Draft
from gas.errors import MOST_PROBLEMS, DefinitionError, GasError, Problem, dotted, problem, shown, unknown
from gas.extending import extend_all
from gas.key_paths import line_of, line_of_key_longer_than, split_key
from gas.library import Library, NamedCode

KINDS: tuple[type[Entry], ...] = (Ability, AbilitySet, Curve, Effect, Montage, Relationship)
LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 32

_TOO_DEEP = f"tables and lists nest more than {DEEPEST_NESTING} deep; flatten them"
_TOML_PLACE = re.compile(r" \(at line (\d+), column \d+\)")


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
    """TOML files merged into one tree, `data`, which may be edited before it becomes a library."""

    def __init__(self, data: dict[str, Any] | None = None) -> None:
        self.data: dict[str, Any] = data or {}
        self._texts: dict[str, str] = {}
        self._files: dict[tuple[str, ...], str] = {}
        self._problems: list[Problem] = []
        self._replaceable: set[tuple[str, ...]] = set()
        self._all_read = True

    def read(self, path: Path) -> None:
        """Adds a file, or all the .toml files under a folder except hidden ones."""
        for file in sorted(path.rglob("[!.]*.toml")) if path.is_dir() else [path]:
            try:
                if file.stat().st_size > LARGEST_FILE:
                    self._fail(str(file), f"is larger than {LARGEST_FILE:,} bytes; split it")
                else:
                    self.add(str(file), file.read_text(encoding="utf-8"))
            except OSError as error:
                self._fail(str(file), f"cannot be read: {error.strerror}")
            except UnicodeDecodeError:
                self._fail(str(file), "is not UTF-8 text; save it as UTF-8")

    def add(self, file: str, text: str) -> None:
        """Adds TOML text. `file` is what problems in it are reported under."""
        text = text.removeprefix("\N{BYTE ORDER MARK}")
        if line := line_of_key_longer_than(text, 2 * DEEPEST_NESTING):
            self._fail(file, _TOO_DEEP, line)
            return
        try:
            tables = tomllib.loads(text)
        except RecursionError:
            self._fail(file, _TOO_DEEP)
            return
        except ValueError as error:
            place = _TOML_PLACE.search(str(error))
            line = int(place[1]) if place else max(len(text.splitlines()), 1)
            self._fail(file, f"is not valid TOML: {_TOML_PLACE.sub('', str(error))}", line)
            return
        if _nests_deeper(tables, DEEPEST_NESTING):
            self._fail(file, _TOO_DEEP)
            return
        self._texts[file] = text
        for table, entries in tables.items():
            self._files.setdefault((table,), file)
            if table == "tags":
                self._add_tags(file, entries)
            elif isinstance(entries, dict):
                for name, entry in entries.items():
                    self._add_entry(file, table, name, entry)
            else:
                self._report(file, problem(dotted(table), f"write entries as [{table}.NAME]"))

    def overlay(self) -> None:
        """From now on, an entry replaces one of the same name that has been added so far."""
        self._replaceable = set(self._files)

    def file_of(self, table: str, name: str) -> str | None:
        return self._files.get((table, name))

    def place(self, found: Problem) -> Problem:
        """A problem with its file and line filled in."""
        path = split_key(found.key) if found.key else ()
        file = self._files.get(path[:2]) or self._files.get(path[:1])
        if found.file or file is None:
            return found
        return replace(found, file=file, line=line_of(self._texts[file], path))

    def resolved(self) -> dict[str, Any]:
        """The tree with every `extends` worked in."""
        problems = list(self._problems)
        resolved = self._extended(problems)
        if problems:
            raise DefinitionError(map(self.place, problems))
        return resolved

    def library(self, *, code: NamedCode = (), kinds: Iterable[type[Entry]] = ()) -> Library:
        problems = list(self._problems)
        data = self._extended(problems)
        tags = data.pop("tags", [])
        entries, broken = self._entries(data, {kind.table: kind for kind in (*KINDS, *kinds)}, problems)
        if not problems:
            try:
                return Library(entries, tags=tags, code=code)
            except DefinitionError as error:
                problems += error.problems
        elif self._all_read:  # Or every name that the unread file defines would seem a mistake.
            problems += Draft(entries, tags, code, self.data, broken).problems
        raise DefinitionError(map(self.place, self._without_inherited(problems)))

    def _extended(self, problems: list[Problem]) -> dict[str, Any]:
        if _nests_deeper(self.data, DEEPEST_NESTING):
            raise DefinitionError([*problems, problem("", _TOO_DEEP)])
        return {
            table: extend_all(table, entries, problems) if isinstance(entries, dict) else entries
            for table, entries in self.data.items()
        }

    def _entries(
        self, data: dict[str, Any], kinds: Mapping[str, type[Entry]], problems: list[Problem]
    ) -> tuple[list[Entry | type[AttributeSet]], list[Broken]]:
        entries: list[Entry | type[AttributeSet]] = []
        broken: list[Broken] = []
        for table, tables in data.items():
            if table not in kinds and table != AttributeSet.table:
                choices = [*kinds, AttributeSet.table, "tags"]
                problems.append(problem(dotted(table), unknown("table", table, choices)))
                continue
            for name, fields in tables.items():
                if len(problems) > MOST_PROBLEMS:
                    break
                try:
                    entries.append(_build(kinds.get(table), name, fields))
                except DefinitionError as error:
                    problems += (found.under(table, name) for found in error.problems)
                    if table in kinds:
                        broken.append((kinds[table], name, fields))
        return entries, broken

    def _without_inherited(self, problems: list[Problem]) -> Iterator[Problem]:
        """A parent's mistake is reported once, and not again for each entry that extends it."""
        paths = [split_key(found.key) if found.key else () for found in problems]
        reported = {(path, found.message) for path, found in zip(paths, problems, strict=True)}
        for path, found in zip(paths, problems, strict=True):
            entry = self.data[path[0]].get(path[1], {}) if len(path) > 2 and path[0] in self.data else {}
            parent = entry.get("extends")
            inherited = isinstance(parent, str) and path[2] not in entry
            if not (inherited and ((path[0], parent, *path[2:]), found.message) in reported):
                yield found

    def _add_tags(self, file: str, tags: object) -> None:
        try:
            self.data.setdefault("tags", []).extend(conform(shape_of(list[Tag]), tags))
        except DefinitionError as error:
            for found in error.problems:
                self._report(file, found.under("tags"))

    def _add_entry(self, file: str, table: str, name: str, entry: object) -> None:
        if (first := self._files.get((table, name))) and (table, name) not in self._replaceable:
            self._report(file, problem(dotted(table, name), f"is already defined in {first}; rename one"))
        elif not isinstance(entry, dict):
            self._report(file, problem(dotted(table, name), f"write entries as [{table}.NAME]"))
        else:
            self._replaceable.discard((table, name))
            self._files[table, name] = file
            self.data.setdefault(table, {})[name] = entry

    def _report(self, file: str, found: Problem) -> None:
        line = line_of(self._texts[file], split_key(found.key))
        self._problems.append(replace(found, file=file, line=line))

    def _fail(self, file: str, message: str, line: int | None = None) -> None:
        self._all_read = False
        self._problems.append(Problem(file, line, "", message))


def _build(kind: type[Entry] | None, name: str, fields: Mapping[str, Any]) -> Any:
    if kind is None:
        attributes = conform(shape_of(dict[str, Attribute]), fields)
        if problems := list(attribute_problems(attributes)):
            raise DefinitionError(problems)
        if not name.isprintable():
            raise DefinitionError([problem("", "has a character that cannot be printed; rename it")])
        return type(name, (AttributeSet,), dict(attributes))
    if "name" in fields:
        raise DefinitionError([problem("name", "the table's header gives the name; remove this key")])
    return conform(shape_of(kind), {"name": name, **fields})


def _nests_deeper(value: object, limit: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_nests_deeper(item, limit - 1) for item in items)
