"""Remembers what was worked out from each entry and what that read, so an edit redoes only its share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain
from operator import is_
from typing import Any, NamedTuple

from gas.definitions.base import Entry

Tables = Mapping[str, Mapping[str, Any]]
Work = Callable[[Any, Entry], Iterable[Any]]
"""Given a library and one of its entries, it finds some values."""
Reads = set[Hashable]
"""Each is an entry as `(table, name)`, a whole table by its name, a `NamesIn`, or some `Work`."""
TAGS = "tags"
"""Declared tags are read like a table of this name, whose entries are in lower case."""


class NamesIn(NamedTuple):
    """Which entries a table has, whatever they hold."""

    table: str


class Result(NamedTuple):
    """It stands for as long as its entry, and all that it read, stay the same."""

    values: tuple[Any, ...]
    reads: Reads


class Findings:
    """What a library has worked out. Entries are known by identity, since 1 is equal to true."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.tags: frozenset[str] = frozenset()
        self.entries: dict[int, Entry] = {}
        self.brought: dict[int, tuple[tuple[str, ...], tuple[Entry, ...]]] = {}
        """For each entry, the tags that it declares, and itself with its inner entries."""
        self.results: dict[Work, dict[int, Result]] = {}
        self.gathered: dict[Work, tuple[Any, ...]] = {}
        self.reads: Reads | None = None
        """What the work in hand has read, while there is some."""
        self.context: object = None
        """What any work may read without saying so. None if that is not known."""

    def add(self, entry: Entry, earlier: Findings) -> tuple[tuple[str, ...], tuple[Entry, ...]]:
        """Returns what it has `brought`."""
        key = id(entry)
        self.entries[key] = entry
        brought = self.brought[key] = earlier.brought.get(key) or (
            tuple(entry.declared_tags()),
            (entry, *entry.inner_entries()),
        )
        return brought

    def changed_since(self, earlier: Findings) -> Reads:
        changed: Reads = {(TAGS, tag) for tag in self.tags ^ earlier.tags}
        if changed:
            changed.add(TAGS)
        for table in earlier.tables.keys() | self.tables.keys():
            before, after = earlier.tables.get(table, {}), self.tables.get(table, {})
            if list(before) != list(after):
                changed.add(NamesIn(table))
            elif all(map(is_, before.values(), after.values())):
                continue
            changed.add(table)
            changed.update(
                (table, name) for name in {*before, *after} if before.get(name) is not after.get(name)
            )
        return changed

    def gather(self, work: Work, library: object, earlier: Findings, changed: Reads) -> tuple[Any, ...]:
        """All that the work finds in the entries, once each. An `earlier` result may still stand."""
        known, stands = earlier.results.get(work, {}).get, changed.isdisjoint
        results = self.results[work] = {
            key: result if (result := known(key)) and stands(result[1]) else self._do(work, entry, library)
            for key, entry in self.entries.items()
        }
        self.gathered[work] = tuple(
            dict.fromkeys(chain.from_iterable([each[0] for each in results.values()]))
        )
        return self.gathered[work]

    def _do(self, work: Work, entry: Entry, library: object) -> Result:
        reads: Reads = set()
        outer, self.reads = self.reads, reads
        try:
            return Result(tuple(work(library, entry)), reads)
        finally:
            self.reads = outer


NO_FINDINGS = Findings({})
