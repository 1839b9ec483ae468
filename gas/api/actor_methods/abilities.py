"""An actor's methods for abilities."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gas.abilities.attempt import Attempt, not_granted
from gas.abilities.definitions import AbilityRef, AbilitySet
from gas.abilities.playback import Playback
from gas.abilities.sets import NO_SET, change_set, rebind_inputs
from gas.abilities.starting import activate_grant, start_if_automatic
from gas.abilities.state import Grant, HeldSet
from gas.api.abilities import AIMED, Event, Granted, GrantedSet
from gas.api.actor_methods.base import ActorMethods
from gas.api.targeting import make_target
from gas.core.reactions import operation
from gas.errors import GasError, require_finite, unknown
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem


class AbilityMethods(ActorMethods):
    """Grants, activates, cancels and revokes abilities."""

    __slots__ = ()

    @operation
    def grant(
        self,
        ability: AbilityRef,
        level: float = 1,
        input: str | None = None,
        source_object: Any = None,
        tags: Iterable[str] = (),
    ) -> Granted:
        """`tags` go onto the source tags of the effects that the ability makes."""
        plan = self.world.ability_plans[ability]
        self.ability_state.require_authority(plan.name)
        if input is not None:
            self.world.require_tag(input)
        number = self.ability_state.add(
            plan, require_finite("level", level), input, source_object, TagSet(tags)
        )
        start_if_automatic(self, number)
        return Granted(self._system, number, plan.name)

    @operation
    def grant_set(
        self, abilities: AbilitySet | str, level: float = 1, source_object: Any = None
    ) -> GrantedSet:
        definition = self.world.library.get(AbilitySet, abilities)
        self.ability_state.require_authority(definition.name)
        if definition is abilities:
            self.world.library.verify(definition, self.world.declared_attributes.meta)
        number, held = self.new_id(), HeldSet(NO_SET, require_finite("level", level), source_object)
        change_set(self, held, definition)
        if not self.removed:
            self.ability_state.held_sets[number] = held
            if definition.replaces_inputs:
                rebind_inputs(self)
        return GrantedSet(self._system, number, definition.name)

    @operation
    def revoke(self, granted: Granted | GrantedSet, *, finish: bool = False) -> None:
        """Takes back an ability, cancelling it unless it may `finish`; or all that a set gave."""
        if granted.actor is not self._system:
            raise GasError(f"that was granted to {granted.actor}, not to {self}")
        if isinstance(granted, Granted):
            if granted.held:
                self.ability_state.take_back(granted.id, "finish" if finish else "cancel")
        elif (held := self.ability_state.held_sets.get(granted.id)) and granted.name in (
            None,
            held.definition.name,
        ):
            replaced = held.definition.replaces_inputs
            change_set(self, self.ability_state.held_sets.pop(granted.id), NO_SET)
            if replaced:
                rebind_inputs(self)

    def ability_sets(self) -> list[GrantedSet]:
        """The granted sets, oldest first."""
        held = self.ability_state.held_sets
        return [GrantedSet(self._system, number, each.definition.name) for number, each in held.items()]

    def abilities(self, which: AbilityRef | None = None) -> list[Granted]:
        """The granted abilities, oldest first: all, or those of one definition or name."""
        return [Granted(self._system, grant.id, grant.plan.name) for grant in self._grants(which)]

    @operation
    def activate(
        self,
        ability: Granted | AbilityRef,
        event: Event | None = None,
        *,
        target: AbilitySystem | None = None,
    ) -> Attempt:
        """Tries to start an ability. The result is false, with every reason, if it could not."""
        if not isinstance(event, Event | None):
            raise GasError(f"{event!r} is not an Event; to aim an ability, pass target=...")
        chosen = None
        if target is not None:
            chosen = make_target(self._system, [target], ())
            event = replace(event or Event(AIMED, self._system), target=target)
        if grants := self._grants(ability):
            usable = next((grant for grant in grants if grant.usable), grants[0])
            return activate_grant(usable, event, target=chosen)
        name = getattr(ability, "name", str(ability))
        known = [grant.plan.name for grant in self.ability_state.grants.values()]
        attempt = not_granted(name, f"{self} has not been granted it ({unknown('ability', name, known)})")
        self.world.notify(self.id, "refused", name, attempt)
        return attempt

    @operation
    def activate_by_tags(self, *tags: str, pick_one: bool = False) -> list[Attempt]:
        """Tries every ability that has all these tags, or one of them picked at random."""
        keys = [self.world.require_tag(tag) for tag in tags]
        grants = [grant for grant in self.ability_state.find(None) if grant.plan.tags.has_all(keys)]
        if pick_one and grants:
            grants = [self._system.choose("ability by tags", grants)]
        return [activate_grant(grant) for grant in grants]

    @operation
    def cancel_abilities(self, *tags: str, except_for: Iterable[str | Granted] = ()) -> None:
        """Cancels the running abilities that have any of these tags; with no tags, all of them.

        `except_for` lists the tags and the handles of those to spare.
        """
        spared = [except_for] if isinstance(except_for, str | Granted) else list(except_for)
        grants = [grant for each in spared if isinstance(each, Granted) for grant in self._grants(each)]
        excepted = [self.world.require_tag(each) for each in spared if not isinstance(each, Granted)]
        keys = [self.world.require_tag(tag) for tag in tags]
        self.ability_state.cancel_where(
            lambda each: each.matches(keys, excepted) and each.grant not in grants
        )

    @operation
    def set_avatar(self, avatar: Any) -> None:
        """Gives the actor another body. Attributes, effects and abilities stay."""
        self.avatar = avatar
        for grant in self.ability_state.find(None) if avatar is not None else ():
            start_if_automatic(self, grant.id)

    @property
    def playback(self) -> Playback | None:
        """The montage that is playing, if one is."""
        playback: Playback | None = self.ability_state.playback
        return playback

    def _grants(self, which: Granted | AbilityRef | None) -> list[Grant]:
        if isinstance(which, Granted):
            return [self.ability_state.grants[which.id]] if which.actor is self._system and which.held else []
        return self.ability_state.find(which)
