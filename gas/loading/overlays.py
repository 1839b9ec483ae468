"""Files that lie over others: what they replace, patch and remove, and which of that is behind a problem."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy, deepcopy
from functools import cached_property
from typing import Any

from gas.definitions.unknown_names import singular
from gas.errors import Problem
from gas.loading.extending import extend_all, merged
from gas.loading.parsing import copied

REMOVE = "remove"
"""The table in which a file lists the entries that it takes out."""

EntryKey = tuple[str, str]
"""A table, and a name in it."""
Fields = dict[str, Any]
Links = dict[EntryKey, list[EntryKey]]


class Overlay:
    """One layer of files. `earlier` holds the entries as they were before it."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.earlier: dict[str, Fields] = {
            table: copied(entries) for table, entries in data.items() if isinstance(entries, dict)
        }
        self.written: dict[EntryKey, Fields] = {}
        """This layer's entries, as its files spell them."""
        self.removed: dict[EntryKey, int] = {}
        """Each with its position in the list that removes it."""

    def before(self, key: EntryKey) -> Fields | None:
        return self.earlier.get(key[0], {}).get(key[1])

    def is_patch(self, key: EntryKey) -> bool:
        return self.written.get(key, {}).get("extends") == key[1]

    def spelling(self, key: EntryKey, wanted: Fields) -> Fields:
        """What a file of this layer must say for an entry to come out as `wanted`."""
        before, written = self.before(key), self.written.get(key)
        if before is not None and (written is None or self.is_patch(key)):
            patch = {**_difference(before, wanted, written or {}), "extends": key[1]}
            # A patch cannot take a key out.
            if patched(self.earlier[key[0]], key[1], patch) == wanted:
                return {"extends": key[1], **patch}
        return {"extends": False, **wanted} if written and written.get("extends") is False else wanted

    def looks_like_a_patch(self, key: EntryKey) -> bool:
        """Whether it replaces an entry of twice its size or more, and mostly says what differs.

        A copy repeats most values, and a new design brings parts of its own, such as a window or a container.
        """
        if "extends" in self.written[key] or (before := self.before(key)) is None:
            return False
        old, new = dict(_values(before)), dict(_values(self.written[key]))
        repeated = sum(old.get(path) == value for path, value in new.items())
        tables = {path[:depth] for path in old for depth in range(len(path))}
        brings_parts = any(len(path) > 2 and path[:-1] not in tables for path in new)
        return 0 < 2 * len(new) <= len(old) and 2 * repeated <= len(new) and not brings_parts


def combined(layers: Sequence[Overlay]) -> Overlay:
    """All that lies over the first entries, as if it were one layer."""
    first, *later = [layer for layer in layers if layer.earlier] or layers[-1:]
    whole = copy(first)
    for layer in later:
        whole.written, whole.removed = whole.written | layer.written, whole.removed | layer.removed
    return whole


class Causes:
    """Traces a problem in an entry that an overlay leaves as it was to the change that is behind it."""

    def __init__(self, overlay: Overlay, data: Mapping[str, Any]) -> None:
        self._overlay, self._data = overlay, data
        self._changed = dict.fromkeys([*filter(self._differs, overlay.written), *overlay.removed])

    def of(self, found: Problem, path: tuple[str, ...]) -> EntryKey | None:
        """`path` is the problem's key, or empty if it is in a file of another kind."""
        key = (path[0], path[1]) if len(path) > 1 else None
        if not self._overlay.earlier or (key and self._differs(key)):
            return None
        for table, name in self._overlay.removed:
            if singular(table) in found.message and repr(name) in found.message:
                return table, name
        suspects = self._suspects(key, path[2] if path[2:] else "", found.message) if key else ()
        return next((each for each in suspects if each in self._changed), None)

    def _suspects(self, key: EntryKey, field: str, message: str) -> Iterator[EntryKey]:
        """The likeliest come first."""
        ancestry = self._ancestry(key)
        yield from (each for each in ancestry if self._now(each).get(field) != self._before(each).get(field))
        yield from (self._dropped_by[word] for word in message.lower().split() if word in self._dropped_by)
        names, named_by = self._links
        yield from (named for each in ancestry for named in names.get(each, ()))
        yield from ancestry
        yield from _nearest_first(named_by, key)
        yield from _nearest_first(names, key)

    def _ancestry(self, key: EntryKey) -> list[EntryKey]:
        ancestry = [key]
        for each in ancestry:
            parent = self._now(each).get("extends")
            if isinstance(parent, str) and (key[0], parent) not in ancestry:
                ancestry.append((key[0], parent))
        return ancestry

    @cached_property
    def _links(self) -> tuple[Links, Links]:
        """What each entry names or used to name, and the other way round."""
        tables = {table: entries for table, entries in self._data.items() if isinstance(entries, dict)}
        by_key = {singular(table): [table] for table in tables}
        names: Links = {}
        named_by: Links = {}
        for key in ((table, name) for table, entries in tables.items() for name in entries):
            for under, text in dict.fromkeys(_texts([self._before(key), self._now(key)])):
                # Tables share names, so text under a key such as `montage` counts only for `montages`.
                for table in [key[0]] if under == "extends" else by_key.get(singular(under), tables):
                    if text in tables[table]:
                        names.setdefault(key, []).append((table, text))
                        named_by.setdefault((table, text), []).append(key)
        return names, named_by

    @cached_property
    def _dropped_by(self) -> dict[str, EntryKey]:
        """By lower-case tag, a changed entry that used to name it."""
        dropped: dict[str, EntryKey] = {}
        for key in self._changed:
            before, now = (
                {text.lower() for _, text in _texts(e)} for e in (self._before(key), self._now(key))
            )
            dropped |= {text: key for text in before - now if "." in text}
        return dropped

    def _differs(self, key: EntryKey) -> bool:
        return self._now(key) != self._overlay.before(key)

    def _before(self, key: EntryKey) -> Fields:
        return self._overlay.before(key) or {}

    def _now(self, key: EntryKey) -> Fields:
        fields: Fields = self._data.get(key[0], {}).get(key[1], {})
        return fields


def patched(entries: Fields, name: str, patch: Mapping[str, Any]) -> Fields:
    """One of a table's entries under a patch. It goes on extending whatever it extended."""
    entry = entries[name]
    whole = extend_all("", entries, []).get(name, entry) if "extends" in entry else entry
    own = {key: value for key, value in patch.items() if key != "extends"}
    fields: Fields = deepcopy(merged(entry, own, whole))
    return fields


def _nearest_first(links: Links, start: EntryKey) -> Iterator[EntryKey]:
    waiting, seen = [start], {start}
    for key in waiting:
        yield key
        further = [each for each in dict.fromkeys(links.get(key, ())) if each not in seen]
        seen.update(further)
        waiting += further


def _difference(before: Fields, wanted: Fields, kept: Fields) -> Fields:
    """What differs in `wanted`, and whatever `kept` already spells out."""
    difference = {}
    for key, value in wanted.items():
        old = before.get(key)
        if isinstance(old, dict) and isinstance(value, dict) and old.get("kind") == value.get("kind"):
            inner = kept.get(key)
            if (changes := _difference(old, value, inner if isinstance(inner, dict) else {})) or key in kept:
                difference[key] = changes
        elif old != value or key in kept:
            difference[key] = value
    return difference


def _values(fields: Fields, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _values(value, (*path, key))
        else:
            yield (*path, key), value


def _texts(value: object, under: str = "") -> Iterator[tuple[str, str]]:
    """Each piece of text, with the key that it stands under."""
    if isinstance(value, str):
        yield under, value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, under)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, key)
