"""An actor's ability system: the one object that a game talks to about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from msgspec.structs import replace

from gas.abilities.attempt import Attempt, Reason, not_granted
from gas.abilities.definitions import AbilityRef, AbilitySet
from gas.abilities.playback import Playback
from gas.abilities.sets import NO_SET, change_set, rebind_inputs
from gas.abilities.starting import activate_grant, send_event, start_if_automatic
from gas.abilities.state import Grant, HeldSet
from gas.abilities.targeting import NOT_WAITING, newest_wait, require_ability
from gas.api.abilities import AIMED, Event, Granted, GrantedSet
from gas.api.attributes import AttributeSet
from gas.api.effects import Applied
from gas.api.targeting import make_target
from gas.attributes.definitions import AttributeSetRef
from gas.core.reactions import operation
from gas.core.signals import Subscription
from gas.effects.application import apply_spec
from gas.effects.clocks import advance_clocks
from gas.effects.context import Context
from gas.effects.cues import Cue
from gas.effects.definitions import EffectQuery, EffectRef
from gas.effects.lifecycle import drop_stacks, remove_effect
from gas.effects.plan import make_spec
from gas.effects.queries import find_effects
from gas.effects.removal import drop_from_all
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect
from gas.errors import GasError, UnknownNameError, require_finite, require_whole, shown, unknown
from gas.explanation import Explanation
from gas.tags import Tags, TagSet, not_a_tag
from gas.world.actor import Actor

if TYPE_CHECKING:
    from gas.api.world import World


T = TypeVar("T")
S = TypeVar("S", bound=AttributeSet)

_NO_AUTHORITY = Reason("network", "another world decides for the actor; a client has `Client.confirm_target`")


class AbilitySystem(Actor):
    """Made by `World.spawn`. The same object stands for the actor before and after a restore."""

    __slots__ = ("_applied_at_once", "_world_reactions")

    world: World

    def __init__(self, world: World, number: int) -> None:
        super().__init__(world, number)
        self._world_reactions = world.reactions
        self._applied_at_once = Applied(self)

    # Tags

    @property
    def tags(self) -> Tags:
        return self.tag_state

    def has_tag(self, tag: str, exact: bool = False) -> bool:
        """With a registry, asking for an undeclared tag is an error."""
        try:
            key = tag.lower()
        except AttributeError:
            raise not_a_tag(tag) from None
        if key in (self.tag_state.explicit if exact else self.tag_state.implied):
            return True
        registry = self.world.library.tags
        if registry is not None and key not in registry.implied:
            self.world.require_tag(tag)
        return False

    def tag_count(self, tag: str, exact: bool = False) -> int:
        counts = self.tag_state.explicit if exact else self.tag_state.implied
        return counts[tag.lower()] if self.has_tag(tag, exact) else 0

    def add_tag(self, tag: str, count: int = 1) -> None:
        """Adds a loose tag."""
        self.set_tag_count(tag, self._loose_count(tag) + _not_negative(count))

    def remove_tag(self, tag: str, count: int = 1) -> None:
        """Removes a loose tag. Tags that effects and abilities grant are theirs to take back."""
        self.set_tag_count(tag, self._loose_count(tag) - _not_negative(count))

    @operation
    def set_tag_count(self, tag: str, count: int) -> None:
        self.world.require_tag(tag)
        count = require_whole("count", count)
        if self.authority:
            self.tag_state.set_loose(tag, count)

    def who_grants(self, tag: str) -> list[str]:
        """The name of each effect and ability that holds `tag` or one under it, or "loose"."""
        if not self.has_tag(tag):
            return []
        givers = [(a.plan.name, a.plan.effect.grants) for a in self.effect_state.active.values() if a.on]
        givers += [(running.plan.name, running.tags) for running in self.ability_state.running.values()]
        givers += [("loose", list(self.tag_state.loose))]
        return [name for name, tags in givers if TagSet(tags).has(tag)]

    def on_tag(
        self, tag: str, callback: Callable[[int], object], *, every_change: bool = False
    ) -> Subscription:
        """Calls back with the count when the tag comes or goes, or on every change of its count."""
        topic = "count of" if every_change else "tag", self.world.require_tag(tag)
        return Subscription(self.signals, [topic], callback)

    def _loose_count(self, tag: str) -> int:
        return self.tag_state.loose_count(self.world.require_tag(tag))

    # Attributes

    def __getitem__(self, attribute: str) -> float:
        """The current value."""
        try:
            return self._values[attribute]
        except KeyError:
            raise self.attribute_state.unknown(attribute) from None

    def __contains__(self, attribute: str) -> bool:
        """Whether the actor has this attribute."""
        return attribute in self._values

    @property
    def attributes(self) -> Mapping[str, float]:
        """Every current value."""
        return MappingProxyType(self._values)

    def base(self, attribute: str) -> float:
        return self.attribute_state.slot(attribute).base

    @operation
    def set_base(self, attribute: str, value: float) -> None:
        slot, value = self.attribute_state.slot(attribute), require_finite(attribute, value)
        if self.authority:
            slot.set_base(value)

    def explain(self, attribute: str) -> Explanation:
        """The base, each modifier with its effect and source, and the clamp."""
        return self.attribute_state.slot(attribute).explain()

    def attribute_set(self, kind: type[S]) -> S:
        if kind not in self.attribute_state.sets:
            raise UnknownNameError(f"{self} has no {kind.__name__}")
        return cast(S, self.attribute_state.sets[kind])

    def on_change(self, attribute: str, callback: Callable[[float, float], object]) -> Subscription:
        """Calls back with the old and the new current value."""
        self.attribute_state.slot(attribute)
        return Subscription(self.signals, [("change of", attribute)], callback)

    @operation
    def add_attributes(self, *sets: AttributeSetRef) -> None:
        self.attribute_state.add_sets([self.world.library.attribute_set(kind) for kind in sets])

    @operation
    def remove_attributes(self, kind: AttributeSetRef) -> None:
        self.attribute_state.remove_set(self.world.library.attribute_set(kind))

    # Effects

    def spec(
        self,
        effect: EffectRef,
        level: float = 1,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Spec:
        """An effect from this actor, for applying later. The actor's tags and snapshots are captured now."""
        return make_spec(self.world.effect_plans[effect], self, level, values, context, stacks)

    def apply(
        self,
        effect: EffectRef | Spec,
        source: AbilitySystem | None = None,
        level: float = 1,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Applied:
        """Applies an effect to this actor. `values` are its set-by-caller numbers."""
        bare = source is None and level == 1 and values is None and context is None and stacks == 1
        if type(effect) is Spec:
            if not bare:
                raise GasError("a spec already has its source, level, values and context; apply it by itself")
            spec, plan = effect, self.world.effect_plans[effect.effect]
            for tag in spec.tags.spellings.values():
                self.world.require_tag(tag)
        else:
            try:
                plan = self.world.effect_plans[effect]
            except TypeError:
                raise GasError(f"apply takes one Effect, its name or a Spec, not {shown(effect)}") from None
            spec = plan.bare_spec if bare else make_spec(plan, source, level, values, context, stacks)
        try:
            result = apply_spec(self, plan, spec)
        finally:
            if self.reactions.error:
                self.reactions.settle()
        if result is None:
            return self._applied_at_once
        if isinstance(result, ActiveEffect):
            return Applied(self, result.id, None, plan.name)
        return Applied(self, 0, result, plan.name)

    def remove(self, which: Applied | EffectRef | EffectQuery, stacks: int | None = None) -> int:
        """Removes effects, or that many stacks from each. Returns how many effects it touched."""
        if stacks is not None and require_whole("stacks", stacks) < 1:
            raise GasError(f"stacks must be 1 or more, not {stacks}; leave it out to remove them all")
        if not isinstance(which, Applied):
            return self._remove_matching(which, stacks)
        if which.target is not self:
            raise GasError(f"that effect is on {which.target}, not on {self}")
        active = self.effect_state.active.get(which.id)
        if active is None or active.plan.name != which.name or not self.authority:
            return 0
        try:
            if stacks is None:
                remove_effect(active)
            else:
                drop_stacks(active, stacks)
        finally:
            if self.reactions.error:
                self.reactions.settle()
        return 1

    @operation
    def _remove_matching(self, which: EffectRef | EffectQuery, stacks: int | None) -> int:
        if which is None:
            raise GasError("remove takes a handle, an Effect, its name or an EffectQuery, not None")
        found = [self.effect_state.active.get(applied.id) for applied in self.effects(which)]
        losses = dict.fromkeys(filter(None, found) if self.authority else (), stacks)
        drop_from_all(losses)
        return len(losses)

    @operation
    def effects(self, which: EffectRef | EffectQuery | None = None) -> list[Applied]:
        """The lasting effects, oldest first: all, those of one definition, or those that match a query."""
        actives = find_effects(self, which)
        return [Applied(self, active.id, None, active.plan.name) for active in actives]

    def stack_count(self, effect: EffectRef) -> int:
        """The stacks of all its lasting effects of this name or definition, inhibited or not."""
        return sum(active.stacks for active in find_effects(self, effect))

    # Abilities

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
        return Granted(self, number, plan.name)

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
        return GrantedSet(self, number, definition.name)

    @operation
    def revoke(self, granted: Granted | GrantedSet, *, finish: bool = False) -> None:
        """Takes back an ability, cancelling it unless it may `finish`; or all that a set gave."""
        if granted.actor is not self:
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
        return [GrantedSet(self, number, each.definition.name) for number, each in held.items()]

    def abilities(self, which: AbilityRef | None = None) -> list[Granted]:
        """The granted abilities, oldest first: all, or those of one definition or name."""
        return [Granted(self, grant.id, grant.plan.name) for grant in self._grants(which)]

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
            chosen = make_target(self, [target], ())
            event = replace(event or Event(AIMED, self), target=target)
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
            grants = [self.choose("ability by tags", grants)]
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
            return [self.ability_state.grants[which.id]] if which.actor is self and which.held else []
        return self.ability_state.find(which)

    # Targeting. `ability` is a name; without it, these mean the ability that began to wait last.

    @property
    def targeting(self) -> Granted | None:
        """The ability that began last to wait for a target, if any is waiting."""
        wait = newest_wait(self)
        return Granted(self, wait.activation.grant.id, wait.activation.plan.name) if wait else None

    @operation
    def check_target(
        self, *actors: AbilitySystem, location: Iterable[float] = (), ability: str | None = None
    ) -> Attempt:
        """Whether the waiting ability would accept this target, with nothing changed."""
        target, wait = make_target(self, actors, location), newest_wait(self, ability)
        return wait.check(target) if wait else Attempt(ability or "targeting", (NOT_WAITING,))

    @operation
    def confirm_target(
        self, *actors: AbilitySystem, location: Iterable[float] = (), ability: str | None = None
    ) -> Attempt:
        """Gives the waiting ability its target. If that is refused, the ability goes on waiting."""
        target, wait = make_target(self, actors, location), newest_wait(self, ability)
        if wait and self.authority:
            return wait.confirm(target)
        return Attempt(ability or "targeting", (_NO_AUTHORITY if wait else NOT_WAITING,))

    @operation
    def cancel_targeting(self, ability: str | None = None) -> None:
        require_ability(self, ability)
        if self.authority and (wait := newest_wait(self, ability)):
            wait.cancel()

    # Input

    def press(self, input: str, buffer: int = 0) -> None:
        """If nothing can use the press on the next tick, it is offered again for `buffer` more frames."""
        self.world.require_tag(input)
        self.input_state.press(input, require_whole("buffer", buffer))

    def release(self, input: str) -> None:
        self.input_state.release(input)

    def is_held(self, input: str) -> bool:
        return input.lower() in self.input_state.held

    def take_press(self, input: str) -> bool:
        """Uses up a press that has started nothing yet, if there is one. A combo does this."""
        return self.input_state.take(input)

    @operation
    def process_input(self) -> None:
        """Handles input now, instead of at the start of the next tick."""
        self.input_state.handle()

    # The actor's clocks

    @property
    def paused_until(self) -> int:
        """The last world tick on which the actor's clock stands still."""
        return self.own_clock.paused_until

    def pause(self, ticks: int) -> None:
        """Stops the actor's own clock for the next `ticks` ticks. Pauses overlap; they do not add up."""
        ticks = require_whole("ticks", ticks)
        if self.authority and self.own_clock.pause(self.world.tick, ticks):
            self.input_state.reschedule()
            for running in self.ability_state.running.values():
                for task in running.tasks.values():
                    task.reschedule()

    @operation
    def advance_clock(self, clock: str, steps: int = 1) -> None:
        """Advances the actor's clock of this name, as at the end of its turn, and runs what falls due."""
        advance_clocks(self.world, [self], clock, steps)

    # Events and cues

    @operation
    def send(self, event: Event | str, **fields: Any) -> int:
        """Sends this actor an event, whole or as a tag and fields. Returns how many abilities started."""
        event = Event(event, **fields) if isinstance(event, str) else replace(event, **fields)
        self.world.require_tag(event.tag)
        return 0 if self.removed else send_event(self, event)

    def on_event(self, tag: str, callback: Callable[[Event], object], *, exact: bool = False) -> Subscription:
        topic = "event" if exact else "events under", self.world.require_tag(tag)
        return Subscription(self.signals, [topic], callback)

    @operation
    def execute_cue(self, tag: str, magnitude: float | None = None, context: Context | None = None) -> None:
        self.world.cues.require_tag(tag)
        context, tags = context or self.world.context(), self.tag_state.frozen()
        self.world.cues.send(Cue(tag, "executed", self.id, context, magnitude=magnitude, target_tags=tags))

    # Chance

    def choose(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.random(purpose) * len(options))] if len(options) > 1 else options[0]


def _not_negative(count: int) -> int:
    if require_whole("count", count) < 0:
        raise GasError(f"count must be 0 or more, not {count}; add_tag adds and remove_tag removes")
    return count
