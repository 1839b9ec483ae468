"""Bringing a running world under a new library."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.abilities.sets import NO_SET, change_set
from gas.attributes.sets import add_sets, remove_set
from gas.definitions.abilities import AbilitySet
from gas.definitions.base import Entry
from gas.effects.active import Active
from gas.errors import DefinitionError

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.library import Library
    from gas.world import World


def follow_library(world: World, library: Library) -> None:
    old = world.library

    def survives(entry: Entry) -> bool:
        if isinstance(old.key_of(entry), str):
            return entry.name in library.table(entry.table)
        return _fits(world, library, entry)

    # What has no place under the new rules leaves while the old ones can still say how.
    for actor in world.actors:
        for number, held in list(actor._held_sets.items()):
            if not survives(held.definition):
                change_set(actor, actor._held_sets.pop(number), NO_SET)
        for running in list(actor._abilities.running.values()):
            if not _fits(world, library, running.plan.ability):
                running.end(cancelled=True)
        for grant in list(actor._abilities.grants.values()):
            if not survives(grant.plan.ability):
                actor._abilities.take_back(grant.id, "cancel")
        for active in list(actor._effects.active.values()):
            if not survives(active.plan.effect):
                active.remove()
    world._use(library)
    for actor in world.actors:
        world._reactions.call(None, _follow_attribute_sets, actor, old)
        world._reactions.call(None, _follow_abilities, actor)
        for active in list(actor._effects.active.values()):
            world._reactions.call(active.plan.name, _follow_effect, active)
        for held in list(actor._held_sets.values()):
            wanted = library.get(AbilitySet, old.key_of(held.definition))
            world._reactions.call(None, change_set, actor, held, wanted)


def _fits(world: World, library: Library, entry: Entry) -> bool:
    try:
        library.verify(entry, world._attributes)
    except DefinitionError:
        return False
    return True


def _follow_attribute_sets(actor: AbilitySystem, old: Library) -> None:
    """Sets from TOML are new classes in each library; their base values carry over."""
    for kind in list(actor._sets):
        newer = actor.world.library.table(kind.table).get(kind.__name__, kind)
        if newer is not kind and old.table(kind.table).get(kind.__name__) is kind:
            bases = {name: actor.base(name) for name in kind.attributes if name in newer.attributes}
            remove_set(actor, kind)
            add_sets(actor, [newer], bases)


def _follow_abilities(actor: AbilitySystem) -> None:
    plans = actor.world._ability_plans
    for grant in actor._abilities.grants.values():
        grant.plan = plans[grant.plan.key]
    for running in actor._abilities.running.values():
        running.plan = plans[running.plan.ability]
    actor._abilities.reindex()


def _follow_effect(active: Active) -> None:
    plan = active.target.world._plans[active.plan.key]
    if plan.instant:
        active.remove()
    elif active.alive:
        captured = dict(active.captured)
        for reading in (*plan.source_readings, *plan.target_readings):
            actor = reading.actor(active.spec, active.target)
            if reading.key not in captured:
                captured[reading.key] = (
                    reading.of(actor) if actor and reading.attribute in actor._slots else 0.0
                )
        active.replan(plan, captured)
