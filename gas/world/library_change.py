"""Bringing a running world under a new library."""

from __future__ import annotations

from gas.abilities.definitions import AbilitySet
from gas.abilities.sets import NO_SET, change_set, rebind_inputs
from gas.definitions.base import AttributeTable, Entry
from gas.definitions.library import Library
from gas.effects.lifecycle import remove_effect
from gas.effects.redefinition import redefine
from gas.errors import DefinitionError
from gas.world.actor import Actor
from gas.world.world import BaseWorld


class LibraryChange:
    """Moves every actor of a world from the definitions of one library to those of another."""

    def __init__(self, world: BaseWorld, new: Library) -> None:
        self._world, self._old, self._new = world, world.library, new
        self._fitting: dict[Entry, bool] = {}

    def run(self) -> None:
        """Attributes are refreshed last, so that none passes through a value that neither library gives."""
        actors = self._world.actors
        for actor in actors:
            actor.attribute_state.deferring = True
        try:
            self._change_over()
        finally:
            for actor in actors:
                actor.attribute_state.deferring = False
            for actor in actors:
                actor.attribute_state.refresh_stale()

    def _change_over(self) -> None:
        world, call = self._world, self._world.reactions.call
        # What has no place under the new rules leaves while the old ones can still say how.
        for actor in world.actors:
            self._evict(actor)
        world.set_library(self._new)
        for actor in world.actors:
            self._follow_abilities(actor)
        for actor in world.actors:
            self._evict(actor)  # Reactions to the first round may have brought more.
        for actor in world.actors:
            call(None, self._follow_attribute_sets, actor)
        for actor in world.actors:
            for active in list(actor.effect_state.active.values()):
                call(active.plan.name, redefine, active)
            for number, held in list(actor.ability_state.held_sets.items()):
                if number in actor.ability_state.held_sets:
                    wanted = self._new.get(AbilitySet, self._old.key_of(held.definition))
                    call(None, change_set, actor, held, wanted)
            rebind_inputs(actor)
            actor.input_state.reschedule()

    def _survives(self, entry: Entry) -> bool:
        if isinstance(self._old.key_of(entry), str):
            return entry.name in self._new.table(entry.table)
        return self._fits(entry)

    def _fits(self, entry: Entry) -> bool:
        if entry not in self._fitting:
            try:
                self._new.verify(entry, self._world.declared_attributes.meta)
                self._fitting[entry] = True
            except DefinitionError:
                self._fitting[entry] = False
        return self._fitting[entry]

    def _evict(self, actor: Actor) -> None:
        for active in list(actor.effect_state.active.values()):
            if not self._survives(active.plan.effect):
                remove_effect(active, follow_ups=False)
        for number, held in list(actor.ability_state.held_sets.items()):
            if not self._survives(held.definition) and number in actor.ability_state.held_sets:
                change_set(actor, actor.ability_state.held_sets.pop(number), NO_SET)
        for running in list(actor.ability_state.running.values()):
            if not self._fits(running.plan.ability):
                running.end(cancelled=True)
        for grant in list(actor.ability_state.grants.values()):
            if not self._survives(grant.plan.ability):
                actor.ability_state.take_back(grant.id, "cancel")

    def _follow_abilities(self, actor: Actor) -> None:
        plans = self._world.ability_plans
        for grant in actor.ability_state.grants.values():
            if self._survives(grant.plan.ability):
                grant.plan = plans[grant.plan.key]
        for running in actor.ability_state.running.values():
            if self._fits(running.plan.ability):
                running.plan = plans[running.plan.ability]
        actor.ability_state.reindex()

    def _follow_attribute_sets(self, actor: Actor) -> None:
        """Sets from TOML are new classes in each library; their values and fields carry over."""
        old, new = self._old.table(AttributeTable.table), self._new.table(AttributeTable.table)
        instances = []
        for kind, instance in actor.attribute_state.sets.items():
            newer = new.get(kind.__name__) if old.get(kind.__name__) is kind else kind
            if newer is kind:
                instances.append(instance)
            elif newer is not None:
                instances.append(newer())
                vars(instances[-1]).update(vars(instance))
        if instances != list(actor.attribute_state.sets.values()):
            actor.attribute_state.replace_sets(instances)
