"""Ability sets that an actor holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from gas.abilities.giving import GrantChange
from gas.attributes.sets import add_sets, remove_set
from gas.definitions.abilities import AbilitySet
from gas.effects.removal import drop_from_all

if TYPE_CHECKING:
    from gas.actor import AbilitySystem

T = TypeVar("T")


class GrantedSet(Struct, frozen=True):
    """The handle that takes back all that an ability set gave."""

    actor: AbilitySystem
    id: int
    name: str | None = None
    """Tells the set from a later one with its id. A handle rebuilt from the id alone does without."""


class HeldSet(Struct):
    """The ids of what a set gave, in the order of its lists."""

    definition: AbilitySet
    level: float
    source_object: Any
    abilities: list[int] = []
    effects: list[int] = []


def change_set(actor: AbilitySystem, held: HeldSet, wanted: AbilitySet) -> None:
    """Gives and takes back until the actor has what `wanted` lists. What is listed in both is left alone."""
    library, had = actor.world.library, held.definition
    kinds = [library.attribute_set(kind) for kind in wanted.attribute_sets]
    if new_kinds := [
        kind
        for kind, name in zip(kinds, wanted.attribute_sets, strict=True)
        if name not in had.attribute_sets
    ]:
        add_sets(actor, new_kinds)
    held.definition = wanted

    old_effects = dict(zip(_numbered(had.effects), held.effects, strict=False))
    abilities = GrantChange(
        actor, had.abilities, held.abilities, wanted.abilities, held.level, held.source_object
    )
    held.abilities = abilities.ids
    held.effects = []
    context = actor.world.context(instigator=actor.id, source_object=held.source_object)
    for key in _numbered(wanted.effects):
        if key in old_effects:
            held.effects.append(old_effects.pop(key))
        else:
            if actor.world._plans[key[0]].instant:
                actor._effects.catch_up()  # It must meet the bounds that the effects before it gave.
            applied = actor._reactions.call(None, actor.apply, key[0], actor, held.level, None, context)
            held.effects.append(applied.id if applied else 0)

    abilities.take_back_dropped()
    active = actor._effects.active
    drop_from_all(Counter(active[number] for number in old_effects.values() if number in active))
    for kind in list(actor._sets):
        if kind not in kinds and (kind in had.attribute_sets or kind.__name__ in had.attribute_sets):
            remove_set(actor, kind)
    abilities.start_added()


NO_SET = AbilitySet("nothing")


def _numbered(items: Iterable[T]) -> list[tuple[T, int]]:
    """Each item with how many equal ones came before, so that an item listed twice counts twice."""
    seen: Counter[T] = Counter()
    numbered = []
    for item in items:
        numbered.append((item, seen[item]))
        seen[item] += 1
    return numbered
