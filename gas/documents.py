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
from gas.definitions.attributes import Attribute, AttributeSet, bound_cycles
from gas.definitions.base import Entry, Tag
from gas.definitions.effects import Effect
from gas.definitions.magnitudes import Curve
from gas.definitions.montages import Montage
from gas.definitions.shapes import conform, shape_of
from gas.errors import DefinitionError, Problem, dotted, find_cycle, problem, unknown
from gas.key_paths import line_of, split_key
from gas.library import Library, NamedCode, singular

KINDS: tuple[type[Entry], ...] = (Ability, AbilitySet, Curve, Effect, Montage, Relationship)
LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 32

_TOML_PLACE = re.compile(r" \(at line (\d+), column \d+\)")


def load(*paths: str | PathLike[str], code: NamedCode = (), kinds: Iterable[type[Entry]] = ()) -> Library:
    """The library in some TOML files, or in all those under some folders.

    `kinds` adds a game's own tables, or replaces one of ours with a subclass.
    """
    documents = Documents()
    for path in paths:
        documents.read(Path(path))
    return documents.library(code=code, kinds=kinds)


class Documents:
    """TOML files merged into one tree, `data`, which may be edited before it becomes a library."""

    def __init__(self, data: dict[str, Any] | None = None) -> None:
        self.data: dict[str, Any] = data or {}
        self._texts: dict[str, str] = {}
        self._files: dict[tuple[str, ...], str] = {}
        self._problems: list[Problem] = []

    def read(self, path: Path) -> None:
        """Adds a file, or all the .toml files under a folder except hidden ones."""
        for file in sorted(path.rglob("[!.]*.toml")) if path.is_dir() else [path]:
            try:
                if file.stat().st_size > LARGEST_FILE:
                    self._fail(str(file), f"is larger than {LARGEST_FILE:,} bytes; split it")
                else:
                    self.add(str(file), file.read_text(encoding="utf-8-sig"))
            except OSError as error:
                self._fail(str(file), f"cannot be read: {error.strerror}")
            except UnicodeDecodeError:
                self._fail(str(file), "is not UTF-8 text; save it as UTF-8")

    def add(self, file: str, text: str) -> None:
        """Adds TOML text. `file` is what problems in it are reported under."""
        try:
            tables = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            place = _TOML_PLACE.search(str(error))
            line = int(place[1]) if place else max(len(text.splitlines()), 1)
            self._fail(file, f"is not valid TOML: {_TOML_PLACE.sub('', str(error))}", line)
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
        if _nests_deeper(self.data, DEEPEST_NESTING):
            problems.append(problem("", f"tables and lists nest more than {DEEPEST_NESTING} deep"))
        if problems:
            raise DefinitionError(problems)
        resolved = {
            table: _extend_all(table, entries, problems) if isinstance(entries, dict) else entries
            for table, entries in self.data.items()
        }
        if problems:
            raise DefinitionError(map(self.place, problems))
        return resolved

    def library(self, *, code: NamedCode = (), kinds: Iterable[type[Entry]] = ()) -> Library:
        data = self.resolved()
        tags = data.pop("tags", [])
        by_table = {kind.table: kind for kind in (*KINDS, *kinds)}
        problems: list[Problem] = []
        entries: list[Entry | type[AttributeSet]] = []
        broken: list[tuple[str, str]] = []
        for table, tables in data.items():
            if table not in by_table and table != AttributeSet.table:
                choices = [*by_table, AttributeSet.table, "tags"]
                problems.append(problem(dotted(table), unknown("table", table, choices)))
                continue
            for name, fields in tables.items():
                try:
                    entries.append(_build(by_table.get(table), name, fields))
                except DefinitionError as error:
                    problems += (found.under(table, name) for found in error.problems)
                    broken.append((table, name))
        try:
            library = Library(entries, tags=tags, code=code)
        except DefinitionError as error:
            problems += (found for found in error.problems if not _follows_from(found, broken))
        if problems:
            raise DefinitionError(map(self.place, problems))
        return library

    def _add_tags(self, file: str, tags: object) -> None:
        try:
            self.data.setdefault("tags", []).extend(conform(shape_of(list[Tag]), tags))
        except DefinitionError as error:
            for found in error.problems:
                self._report(file, found.under("tags"))

    def _add_entry(self, file: str, table: str, name: str, entry: object) -> None:
        if first := self._files.get((table, name)):
            self._report(file, problem(dotted(table, name), f"is already defined in {first}; rename one"))
        elif not isinstance(entry, dict):
            self._report(file, problem(dotted(table, name), f"write entries as [{table}.NAME]"))
        else:
            self._files[table, name] = file
            self.data.setdefault(table, {})[name] = entry

    def _report(self, file: str, found: Problem) -> None:
        line = line_of(self._texts[file], split_key(found.key))
        self._problems.append(replace(found, file=file, line=line))

    def _fail(self, file: str, message: str, line: int | None = None) -> None:
        self._problems.append(Problem(file, line, "", message))


def _build(kind: type[Entry] | None, name: str, fields: Mapping[str, Any]) -> Any:
    if kind is None:
        attributes = conform(shape_of(dict[str, Attribute]), fields)
        if problems := list(bound_cycles(attributes)):
            raise DefinitionError(problems)
        return type(name, (AttributeSet,), dict(attributes))
    if "name" in fields:
        raise DefinitionError([problem("name", "the table's header gives the name; remove this key")])
    return conform(shape_of(kind), {"name": name, **fields})


def _follows_from(found: Problem, broken: list[tuple[str, str]]) -> bool:
    """A name that is unknown only because its entry has a mistake is not a second mistake."""
    return any(
        found.message.startswith(
            "unknown attribute " if table == AttributeSet.table else f"unknown {singular(table)} {name!r}"
        )
        for table, name in broken
    )


def _extend_all(table: str, entries: dict[str, Any], problems: list[Problem]) -> dict[str, Any]:
    parents = {name: entry["extends"] for name, entry in entries.items() if "extends" in entry}
    mistakes = list(_parent_problems(table, parents, entries))
    if mistakes:
        problems += mistakes
        return entries
    done = {name: entry for name, entry in entries.items() if name not in parents}
    for name in parents:
        line = [name]
        while line[-1] not in done:
            line.append(parents[line[-1]])
        for child in reversed(line[:-1]):
            own = {key: value for key, value in entries[child].items() if key != "extends"}
            done[child] = _merged(done[parents[child]], own)
    return {name: done[name] for name in entries}


def _parent_problems(table: str, parents: dict[str, Any], entries: dict[str, Any]) -> Iterator[Problem]:
    for name, parent in parents.items():
        if not isinstance(parent, str) or parent not in entries:
            yield problem(dotted(table, name, "extends"), unknown(singular(table), parent, entries))
    if cycle := find_cycle({name: [parent] for name, parent in parents.items() if isinstance(parent, str)}):
        yield problem(dotted(table, cycle[0], "extends"), f"forms a cycle: {' → '.join(cycle)}")


def _merged(parent: Any, child: Any) -> Any:
    """Tables merge key by key, unless they are of different kinds; anything else is replaced."""
    if not (isinstance(parent, dict) and isinstance(child, dict)):
        return child
    if child.get("kind", parent.get("kind")) != parent.get("kind"):
        return child
    return parent | {key: _merged(parent.get(key), value) for key, value in child.items()}


def _nests_deeper(value: object, limit: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_nests_deeper(item, limit - 1) for item in items)
