"""Ability sets that an actor holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from gas.abilities.definitions import AbilitySet
from gas.abilities.giving import GrantChange
from gas.abilities.state import AbilityOwner, HeldSet
from gas.effects.application import apply_spec
from gas.effects.context import Context
from gas.effects.definitions import EffectRef
from gas.effects.plan import make_spec
from gas.effects.removal import drop_from_all
from gas.effects.state import ActiveEffect

T = TypeVar("T")


def change_set(actor: AbilityOwner, held: HeldSet, wanted: AbilitySet) -> None:
    """Gives and takes back until the actor has what `wanted` lists. What is listed in both is left alone."""
    library, had = actor.world.library, held.definition
    kinds = [library.attribute_set(kind) for kind in wanted.attribute_sets]
    if new_kinds := [
        kind
        for kind, name in zip(kinds, wanted.attribute_sets, strict=True)
        if name not in had.attribute_sets
    ]:
        actor.attribute_state.add_sets(new_kinds)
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
            if actor.world.effect_plans[key[0]].instant:
                # It must meet the bounds that the effects before it gave.
                actor.attribute_state.refresh_stale()
            held.effects.append(actor.reactions.call(None, _apply, actor, key[0], held.level, context) or 0)

    abilities.take_back_dropped()
    active = actor.effect_state.active
    drop_from_all(Counter(active[number] for number in old_effects.values() if number in active))
    for kind in list(actor.attribute_state.sets):
        if kind not in kinds and (kind in had.attribute_sets or kind.__name__ in had.attribute_sets):
            actor.attribute_state.remove_set(kind)
    abilities.start_added()


def rebind_inputs(actor: AbilityOwner) -> None:
    """Each ability from a set gets the input that the set lists, unless a later set replaces that input."""
    abilities = actor.ability_state
    replaced: set[str] = set()
    unbound = []
    for held in reversed(abilities.held_sets.values()):
        listed = held.definition.abilities
        for given, number in zip(listed, held.abilities, strict=False):
            if given.input and (grant := abilities.grants.get(number)):
                had, grant.input = grant.input, None if given.input.lower() in replaced else given.input
                if had and not grant.input:
                    unbound += grant.running
        if held.definition.replaces_inputs:
            replaced.update(given.input.lower() for given in listed if given.input)
    abilities.reindex()
    for running in unbound:  # No release or second press could end it.
        running.cancel()


def _apply(actor: AbilityOwner, effect: EffectRef, level: float, context: Context) -> int:
    """Returns the id of the effect if it lasts, or else 0."""
    plan = actor.world.effect_plans[effect]
    applied = apply_spec(actor, plan, make_spec(plan, actor, level, None, context))
    return applied.id if isinstance(applied, ActiveEffect) else 0


NO_SET = AbilitySet("nothing")


def _numbered(items: Iterable[T]) -> list[tuple[T, int]]:
    """Each item with how many equal ones came before, so that an item listed twice counts twice."""
    seen: Counter[T] = Counter()
    numbered = []
    for item in items:
        numbered.append((item, seen[item]))
        seen[item] += 1
    return numbered
