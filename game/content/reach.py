"""What a character brings into a fight."""

from game.content.fighters import Character
from game.content.rules import Rules
from gas import Entry


def reached_from(rules: Rules, character: Character) -> list[Entry]:
    """It, the entries that it names, and those that they name. Other characters are not followed."""
    reached: dict[tuple[str, str], Entry] = {(character.table, character.name): character}
    waiting: list[Entry] = [character]
    while waiting:
        for found in rules.library.references(waiting.pop()):
            entry = rules.library.table(found.table).get(found.name)
            if isinstance(entry, Entry) and (found.table, found.name) not in reached:
                reached[found.table, found.name] = entry
                if not isinstance(entry, Character):
                    waiting.append(entry)
    return list(reached.values())
