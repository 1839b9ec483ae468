"""What a character, or any other entry, brings into a fight."""

from collections.abc import Iterable

from game.content.fighters import Character
from game.content.rules import Rules
from gas import Entry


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
