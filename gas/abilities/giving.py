"""How effects and ability sets give abilities, and change what they have given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from gas.abilities.starting import start_if_automatic
from gas.abilities.state import AbilityOwner, Grant
from gas.effects.definitions import AbilityGrant
from gas.effects.interfaces import CancelRule


def give(actor: AbilityOwner, wanted: AbilityGrant, level: float, source_object: Any) -> int:
    """Returns the grant's id, or 0 if the actor is leaving the world. Nothing is started yet."""
    if actor.removed:
        return 0
    plan = actor.world.ability_plans[wanted.ability]
    level = level if wanted.level is None else wanted.level
    for grant in actor.ability_state.find(plan.ability) if wanted.on_removal != "cancel" else ():
        if grant.input == wanted.input and _can_take_over(grant, wanted):
            grant.leaving, grant.level, grant.source_object = False, level, source_object
            return grant.id
    return actor.ability_state.add(plan, level, wanted.input, source_object)


def _can_take_over(grant: Grant, wanted: AbilityGrant) -> bool:
    """An ability that outlives its giver is not given a second time."""
    if grant.leaving:
        return any(running.alive for running in grant.running)
    return wanted.on_removal == "keep" and not _will_be_taken_back(grant)


def _will_be_taken_back(grant: Grant) -> bool:
    actor = grant.actor
    givers = [
        (each.grants, each.plan.effect.abilities)
        for each in actor.effect_state.active.values()
        if each.grants
    ]
    givers += [(held.abilities, held.definition.abilities) for held in actor.ability_state.held_sets.values()]
    return any(
        number == grant.id and given.on_removal != "keep"
        for numbers, listed in givers
        for number, given in zip(numbers, listed, strict=False)
    )


class GrantChange:
    """From one list of abilities to another. An ability that is in both keeps its grant, and goes on running.

    Making the change runs no one's code. The giver stores `ids`, and then calls the two methods.
    """

    def __init__(
        self,
        actor: AbilityOwner,
        had: Sequence[AbilityGrant],
        ids: Sequence[int],
        wanted: Sequence[AbilityGrant],
        level: float,
        source_object: Any,
    ) -> None:
        self._actor, self._dropped = actor, list(zip(had, ids, strict=False))
        unchanged = [self._take_unchanged(each) for each in wanted]
        self.ids = [
            self._take_edited(each, level) or give(actor, each, level, source_object)
            if number is None
            else number
            for each, number in zip(wanted, unchanged, strict=True)
        ]
        self._added = [number for number in self.ids if number not in ids]

    def take_back_dropped(self) -> None:
        for given, number in self._dropped:
            self._actor.ability_state.take_back(number, given.on_removal)

    def start_added(self) -> None:
        for number in self._added:
            start_if_automatic(self._actor, number)

    def _take_unchanged(self, wanted: AbilityGrant) -> int | None:
        for position, (given, _) in enumerate(self._dropped):
            if given == wanted:
                return self._dropped.pop(position)[1]
        return None

    def _take_edited(self, wanted: AbilityGrant, level: float) -> int | None:
        """The grant of the same ability with another level, input or removal, brought up to date."""
        abilities, plan = self._actor.ability_state, self._actor.world.ability_plans[wanted.ability]
        for position, (given, number) in enumerate(self._dropped):
            grant = abilities.grants.get(number)
            if grant and grant.usable and grant.plan.name == plan.name:
                del self._dropped[position]
                grant.plan, grant.input = plan, wanted.input
                if wanted.level != given.level:  # Or it would lose a level that it has been set to since.
                    grant.level = level if wanted.level is None else wanted.level
                abilities.reindex()
                return number
        return None


class EffectAbilityControl:
    """The `AbilityControl` through which effects reach one actor's abilities."""

    __slots__ = ("_actor",)

    def __init__(self, actor: AbilityOwner) -> None:
        self._actor = actor

    def block(self, tags: Iterable[str], by: int, blocker: str) -> None:
        self._actor.ability_state.block(tags, by, blocker)

    def cancel_by(self, rule: CancelRule) -> None:
        if rule.cancels or rule.cancels_except:
            self._actor.ability_state.cancel_by([rule])

    def give(self, wanted: AbilityGrant, level: float, source_object: Any) -> int:
        return give(self._actor, wanted, level, source_object)

    def start_if_automatic(self, number: int) -> None:
        start_if_automatic(self._actor, number)

    def set_level(self, number: int, level: float) -> None:
        if grant := self._actor.ability_state.grants.get(number):
            grant.level = level

    def take_back(self, number: int, how: Literal["cancel", "finish", "keep"]) -> None:
        self._actor.ability_state.take_back(number, how)

    def change_grants(
        self,
        had: Sequence[AbilityGrant],
        ids: Sequence[int],
        wanted: Sequence[AbilityGrant],
        level: float,
        source_object: Any,
    ) -> GrantChange:
        return GrantChange(self._actor, had, ids, wanted, level, source_object)
