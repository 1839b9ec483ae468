"""Which entries use which, such as all that a character brings into a fight."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.content.cues import Cue
from game.content.fighters import Character
from game.content.key_paths import KeyPath
from game.content.rules import Rules
from gas import Entry

Graph = dict[KeyPath, list[KeyPath]]


class Links(NamedTuple):
    """For each entry, those that it names, and those that name it or extend it."""

    uses: Graph
    used_by: Graph


def dependencies_of(rules: Rules, character: Character) -> list[Entry]:
    """It, the entries that it names, and those that they name. Other characters are not followed."""
    return all_dependencies(rules, [character], stop_at=Character)


def all_dependencies(rules: Rules, starts: Iterable[Entry], stop_at: type[Entry]) -> list[Entry]:
    """These, and all that they lead to by name. One of the kind `stop_at` is listed, but not followed."""
    waiting = list(starts)
    reached = {(entry.table, entry.name): entry for entry in waiting}
    while waiting:
        for found in rules.library.references(waiting.pop()):
            entry = rules.library.table(found.table).get(found.name)
            if isinstance(entry, Entry) and (found.table, found.name) not in reached:
                reached[found.table, found.name] = entry
                if not isinstance(entry, stop_at):
                    waiting.append(entry)
    return list(reached.values())


@lru_cache(1)
def links_of(rules: Rules) -> Links:
    library = rules.library
    entries = {
        (table, name): entry
        for table in rules.data
        for name, entry in library.table(table).items()
        if isinstance(entry, Entry)
    }
    uses: Graph = {key: [] for key in entries}
    used_by: Graph = {key: [] for key in entries}
    for key, entry in entries.items():
        for found in library.references(entry):
            other = Cue.table if found.table == "tags" else found.table, found.name
            if other in entries:
                uses[key].append(other)
                used_by[other].append(key)
        if parent := rules.data[key[0]].get(key[1], {}).get("extends"):
            used_by[key[0], parent].append(key)
    return Links(uses, used_by)


def nearest_first(graph: Graph, start: KeyPath) -> list[KeyPath]:
    """It does not pass through a character: what a boss summons is not the boss."""
    reached = [start]
    for key in reached:
        if key == start or key[0] != Character.table:
            reached += [other for other in dict.fromkeys(graph[key]) if other not in reached]
    return reached
