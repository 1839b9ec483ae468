"""Copies an ability with its own parts, under a new name."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from game.content.cues import Cue
from game.content.descriptions import PLACEHOLDER
from game.content.key_paths import KeyPath, value_at, with_value
from game.content.naming import unused_name
from game.content.rules import Rules
from game.lab.tuning.new_ability.detaching import unused_keys
from game.lab.tuning.new_ability.naming import in_tags
from game.lab.tuning.new_ability.ownership import COOLDOWN, TAGS, EntryKey, Ownership
from gas import Ability, Curve, Effect


class AbilityCopy:
    """`also_own` are entries to copy even if others use them. The new names are free in `rules`."""

    def __init__(self, rules: Rules, original: str, name: str, also_own: Collection[EntryKey] = ()) -> None:
        self._rules, self._original, self._name = rules, original, name
        self._left_out = list(unused_keys(rules, rules.get(Ability, original)))
        self._ownership, self._resolved = Ownership(rules, self._left_out), rules.documents.resolved()
        # "skill_hook" has tags and parts that say only "hook".
        self._spellings = [original, original.partition("_")[2] or original]
        own = self._ownership.own_entries(original, also_own)
        own_tags = self._ownership.own_tags(own, in_tags(original))
        self._names: dict[EntryKey, str] = {
            (Ability.table, original): name,
            (Effect.table, f"{original}.cooldown"): f"{name}.cooldown",
            (TAGS, f"{COOLDOWN}.{in_tags(original)}"): f"{COOLDOWN}.{in_tags(name)}",
        }
        for key in (*own, *((TAGS, tag) for tag in own_tags)):
            self._names.setdefault(key, self._new_name(*key))
        self.entries: dict[KeyPath, Any] = {(key[0], self._names[key]): self._copied(key) for key in own}
        self.tags = [self._names[TAGS, tag] for tag in own_tags]
        """Those to declare."""

    def with_values(self, entries: dict[KeyPath, Any], values: Mapping[KeyPath, Any]) -> dict[KeyPath, Any]:
        """The copied entries with these values, whose paths are those in the originals."""
        for (table, name, *keys), value in values.items():
            entry = table, self._names[table, name]
            entries = entries | {entry: with_value(entries[entry], tuple(keys), value)}
        return entries

    def _new_name(self, table: str, old: str) -> str:
        taken = {*self._rules.data[table], *(new for key, new in self._names.items() if key[0] == table)}
        if table in (TAGS, Cue.table):
            # The parents stay, since other rules match a tag by them.
            words, spellings = old.split("."), list(map(in_tags, self._spellings))
            renamed = [
                *words[:2],
                *(in_tags(self._name) if word in spellings else word for word in words[2:]),
            ]
            if renamed == words and table == Cue.table:
                renamed.append(in_tags(self._name))
            elif renamed == words:
                renamed[-1] = in_tags(self._name) + words[-1]
            return unused_name(".".join(renamed), taken)
        rest = [word for word in old.split("_") if word not in self._original.split("_")]
        return unused_name("_".join([self._name, *rest]), taken)

    def _copied(self, key: EntryKey) -> dict[str, Any]:
        """As it is written, with whatever it inherits that has to be renamed."""
        if key[0] == Cue.table:
            return {"extends": key[1]}
        entry, resolved = value_at(self._rules.data, key), value_at(self._resolved, key)
        for path in self._left_out:
            if path[:2] == key:
                entry = resolved = with_value(resolved, path[2:], None)
        renames = [
            (target, found) for target, found in self._ownership.named_by(key) if target in self._names
        ]
        # The deepest come first, since renaming a key changes the paths that lead through it.
        for target, found in sorted(renames, key=lambda each: -len(each[1].path)):
            path = tuple(map(str, found.path))
            for place, value in self._renamed(resolved, path, target):
                resolved = with_value(resolved, place, value)
                whole = _outside_lists(resolved, place)
                entry = with_value(entry, whole, value_at(resolved, whole))
        if description := resolved.get("description"):
            entry = entry | {"description": PLACEHOLDER.sub(self._renamed_placeholder, description)}
        parent = self._names.get((key[0], entry.get("extends")))
        return dict(entry, extends=parent) if parent else dict(entry)

    def _renamed(
        self, entry: dict[str, Any], path: KeyPath, target: EntryKey
    ) -> Iterator[tuple[KeyPath, Any]]:
        """The name is the value at the path, or the path's last key, or a word in a formula."""
        (table, old), new, value = target, self._names[target], value_at(entry, path)
        if value == old:
            yield path, new
        elif path[-1] == old and value is not None and table != Curve.table:
            yield path, None
            yield (*path[:-1], new), value
        elif isinstance(value, str):
            word = r"(?<![\w.'\"]){}\b" if table == Curve.table else r"(?<=['\"]){}(?=['\"])"
            yield path, re.sub(word.format(re.escape(old)), new, value)

    def _renamed_placeholder(self, found: re.Match[str]) -> str:
        *entries, last = found[1].split(".")
        names = {old: new for (_, old), new in self._names.items()}
        words = [*(names.get(each, each) for each in entries), self._names.get((Curve.table, last), last)]
        return found[0].replace(found[1], ".".join(words), 1)


def _outside_lists(tree: Any, path: KeyPath) -> KeyPath:
    """The path, cut short at the first list on it."""
    lists = (depth for depth in range(len(path)) if isinstance(value_at(tree, path[:depth]), list))
    return path[: next(lists, len(path))]
