"""Finds all the entries that make up a move, by following the names in the data."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.content.actions import Action
from game.content.cues import Cue
from game.content.dependencies import links_of, nearest_first
from game.content.fighters import Character, Weapon
from game.content.key_paths import KeyPath, is_under, value_at
from game.content.rules import Rules
from game.driver.scenes.builder import looks_of
from game.sim.montages import Montage
from game.testing.moves import Move
from game.testing.moves.move import montage_of, weapons_with
from gas import Ability, AbilitySet, Effect, Entry

MAX_PARTS = 60
_LEADING = (Weapon.table, Montage.table)
_NOT_FOLLOWED = (Character.table, Weapon.table, Cue.table)
"""What a summoned character can do is not part of the summoning."""


class MoveParts(NamedTuple):
    """The key paths of a move's parts."""

    parts: list[KeyPath]
    """The ability, its weapon, its section, what those name, and last the cues."""
    grants: list[KeyPath]
    """The lines that give the ability to the move's character."""
    unused: list[KeyPath]
    """The ability's containers that only its other sections use."""


@lru_cache(2)
def move_parts(rules: Rules, move: Move) -> MoveParts:
    ability = Ability.table, move.ability
    montage = montage_of(rules, move.ability)
    section = (Montage.table, montage.name, "sections", move.section) if montage and move.section else None
    unused = _unused_containers(rules, ability, section) if section else []
    weapons = ((Weapon.table, each.name) for each in weapons_with(rules, move.ability))
    parts: list[KeyPath] = [ability, *weapons]
    side_effects: set[KeyPath] = set()
    for part in parts:
        if part[0] in _NOT_FOLLOWED or len(parts) > MAX_PARTS:
            continue
        for place, table, name in _names_in(rules, part):
            if not any(is_under(place, each) for each in unused) and (found := _entry(rules, table, name)):
                found = section if section and found == section[:2] else found
                parts += [found] * (found not in parts)
                is_side_effect = table == Effect.table and is_under(place, (*ability, "settings"))
                if is_side_effect or part in side_effects:
                    side_effects.add(found)
    ordered = sorted(
        parts[1:],
        key=lambda part: (
            part[0] not in _LEADING,
            part[0] == Cue.table,
            part in side_effects,
            part[0] == Effect.table,
        ),
    )
    return MoveParts([ability, *ordered], _grants(rules, ability, move.character), unused)


def action_on(rules: Rules, input_tag: str) -> Action | None:
    return next((each for each in rules.actions.values() if each.input.lower() == input_tag.lower()), None)


def sharers(rules: Rules, move: Move, part: KeyPath) -> list[str]:
    """The names of the entries outside this move that use the part too, or extend it."""
    if part[0] == Weapon.table:
        granted = links_of(rules).uses.get((AbilitySet.table, rules.get(Weapon, part[1]).ability_set), ())
        return [name for table, name in granted if table == Ability.table and name != move.ability]
    own = {each[:2] for each in move_parts(rules, move).parts}
    users = [each for each in links_of(rules).used_by.get(part[:2], ()) if each not in own]
    if part == (Ability.table, move.ability):
        users = [each for each in users if value_at(rules.data, (*each, "extends")) == move.ability]
    return list(dict.fromkeys(name for _, name in users))


def _names_in(rules: Rules, part: KeyPath) -> Iterator[tuple[KeyPath, str, str]]:
    """Where each name stands, its table, and the name."""
    entry = rules.library.table(part[0]).get(part[1])
    for found in rules.library.references(entry) if isinstance(entry, Entry) else ():
        if is_under(place := (*part[:2], *map(str, found.path)), part):
            yield place, found.table, found.name


def _entry(rules: Rules, table: str, name: str) -> KeyPath | None:
    """A cue with no entry of its own has that of its nearest ancestor."""
    if table != "tags":
        return (table, name) if name in rules.data.get(table, ()) else None
    cue = looks_of(rules).of(name)
    return (Cue.table, cue.name) if cue and "." in cue.name else None


def _grants(rules: Rules, ability: KeyPath, character: str) -> list[KeyPath]:
    uses, used_by = links_of(rules)
    owned = nearest_first(uses, (Character.table, character))
    return [
        place[:-1]
        for user in dict.fromkeys(used_by.get(ability, ()))
        if user in owned
        for place, table, name in _names_in(rules, user)
        if (table, name) == ability and place[-1] == "ability"
    ]


def _unused_containers(rules: Rules, ability: KeyPath, section: KeyPath) -> list[KeyPath]:
    """An event goes to the nearest container, so one for its ancestor is not used either."""
    here, anywhere = ({name for _, _, name in _names_in(rules, part)} for part in (section, section[:2]))
    events = rules.get(Ability, ability[1]).containers
    return [
        (*ability, "containers", event)
        for event in events
        if event not in here
        and (event in anywhere or any(each.startswith(f"{event}.") for each in here & set(events)))
    ]
