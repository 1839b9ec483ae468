"""Ability sets that name the characters who get them, so that one file can add a move to a hero."""

from collections.abc import Sequence
from typing import Annotated, Any

import gas
from game.content.fighters import Character
from game.content.inheritance import written_in
from game.content.key_paths import with_value
from gas.schema import names


class AbilitySet(gas.AbilitySet, frozen=True):
    """A group of abilities, effects and attributes that are granted and removed together."""

    given_to: Sequence[Annotated[str, names("characters")]] = ()
    """Characters that get this set as if it were the last one in their own `ability_sets`."""


def with_sets_given(data: dict[str, Any]) -> dict[str, Any]:
    """The tree, with each set listed by those that it is `given_to`. Mistakes are left to the checks."""
    for name in data.get(AbilitySet.table) or ():
        for character in _list_in(data, AbilitySet.table, name, "given_to") or ():
            sets = _list_in(data, Character.table, character, "ability_sets")
            if sets is not None and name not in sets:
                data = with_value(data, (Character.table, character, "ability_sets"), [*sets, name])
    return data


def _list_in(data: dict[str, Any], table: str, name: object, key: str) -> list[Any] | None:
    """Written in the entry, or inherited."""
    writer = written_in(data, (table, name, key)) if isinstance(name, str) else None
    found = None if writer is None else data[table][writer][key]
    return found if isinstance(found, list) else None
