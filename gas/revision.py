"""Bringing a running world under a new library."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.abilities.sets import NO_SET, change_set
from gas.attributes.sets import replace_sets
from gas.definitions.abilities import AbilitySet
from gas.definitions.attributes import AttributeSet
from gas.definitions.base import Entry
from gas.effects.replanning import replan
from gas.errors import DefinitionError

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.library import Library
    from gas.world import World


class Revision:
    def __init__(self, world: World, new: Library) -> None:
        self._world, self._old, self._new = world, world.library, new
        self._fitting: dict[Entry, bool] = {}

    def follow(self) -> None:
        """Attributes are refreshed last, so that none passes through a value that neither library gives."""
        actors = self._world.actors
        for actor in actors:
            actor._effects.holding = True
        try:
            self._change_over()
        finally:
            for actor in actors:
                actor._effects.holding = False
            for actor in actors:
                actor._effects.catch_up()

    def _change_over(self) -> None:
        world, call = self._world, self._world._reactions.call
        # What has no place under the new rules leaves while the old ones can still say how.
        for actor in world.actors:
            self._evict(actor)
        world._use(self._new)
        for actor in world.actors:
            self._follow_abilities(actor)
        for actor in world.actors:
            self._evict(actor)  # Reactions to the first round may have brought more.
        for actor in world.actors:
            call(None, self._follow_attribute_sets, actor)
        for actor in world.actors:
            for active in list(actor._effects.active.values()):
                call(active.plan.name, replan, active)
            for number, held in list(actor._held_sets.items()):
                if number in actor._held_sets:
                    wanted = self._new.get(AbilitySet, self._old.key_of(held.definition))
                    call(None, change_set, actor, held, wanted)
            actor._inputs.rouse()

    def _survives(self, entry: Entry) -> bool:
        if isinstance(self._old.key_of(entry), str):
            return entry.name in self._new.table(entry.table)
        return self._fits(entry)

    def _fits(self, entry: Entry) -> bool:
        if entry not in self._fitting:
            try:
                self._new.verify(entry, self._world._attributes)
                self._fitting[entry] = True
            except DefinitionError:
                self._fitting[entry] = False
        return self._fitting[entry]

    def _evict(self, actor: AbilitySystem) -> None:
        for active in list(actor._effects.active.values()):
            if not self._survives(active.plan.effect):
                active.remove(follow_ups=False)
        for number, held in list(actor._held_sets.items()):
            if not self._survives(held.definition) and number in actor._held_sets:
                change_set(actor, actor._held_sets.pop(number), NO_SET)
        for running in list(actor._abilities.running.values()):
            if not self._fits(running.plan.ability):
                running.end(cancelled=True)
        for grant in list(actor._abilities.grants.values()):
            if not self._survives(grant.plan.ability):
                actor._abilities.take_back(grant.id, "cancel")

    def _follow_abilities(self, actor: AbilitySystem) -> None:
        plans = self._world._ability_plans
        for grant in actor._abilities.grants.values():
            if self._survives(grant.plan.ability):
                grant.plan = plans[grant.plan.key]
        for running in actor._abilities.running.values():
            if self._fits(running.plan.ability):
                running.plan = plans[running.plan.ability]
        actor._abilities.reindex()

    def _follow_attribute_sets(self, actor: AbilitySystem) -> None:
        """Sets from TOML are new classes in each library; their values and fields carry over."""
        old, new = self._old.table(AttributeSet.table), self._new.table(AttributeSet.table)
        instances = []
        for kind, instance in actor._sets.items():
            newer = new.get(kind.__name__) if old.get(kind.__name__) is kind else kind
            if newer is kind:
                instances.append(instance)
            elif newer is not None:
                instances.append(newer())
                vars(instances[-1]).update(vars(instance))
        if instances != list(actor._sets.values()):
            replace_sets(actor, instances)
