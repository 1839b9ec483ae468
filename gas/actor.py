"""An actor's ability system: the one object that a game talks to about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from gas.abilities.attempt import Attempt
from gas.abilities.granted import Granted, not_granted
from gas.abilities.grants import Abilities, Grant
from gas.abilities.inputs import Inputs
from gas.abilities.sets import NO_SET, GrantedSet, HeldSet, change_set
from gas.attributes.sets import add_sets, remove_set
from gas.context import Context, Event
from gas.cues import Cue, require_cue_tag
from gas.definitions.abilities import Ability, AbilitySet
from gas.definitions.attributes import AttributeSet, AttributeSetRef
from gas.definitions.effects import AbilityRef, EffectQuery, EffectRef
from gas.dice import draw
from gas.effects.application import apply_spec, query_matches
from gas.effects.applied import Applied
from gas.effects.roster import Roster
from gas.effects.spec import Spec, make_spec, require_finite
from gas.errors import GasError, UnknownNameError, unknown
from gas.owned_tags import OwnedTags
from gas.reactions import Board, Subscription
from gas.tags import Tags, TagSet, lineage

if TYPE_CHECKING:
    from gas.abilities.playback import Playback
    from gas.attributes.aggregation import LiveModifier
    from gas.attributes.slot import Slot
    from gas.explanation import Explanation
    from gas.world import World

T = TypeVar("T")
S = TypeVar("S", bound=AttributeSet)


class AbilitySystem:
    """Made by `World.spawn`. The same object stands for the actor before and after a restore."""

    def __init__(self, world: World, number: int) -> None:
        self.world, self.id = world, number
        self.removed = False
        self._reactions, self._schedule = world._reactions, world._schedule
        self._board = Board(world._reactions)
        self._signals, self._world_signals = self._board.signals, world._board.signals
        self._executed = Applied(self)
        self._clear()

    def _clear(self) -> None:
        self.owner: Any = None
        """Plain data of the game's own, such as a player's number."""
        self.avatar: Any = self.id
        """Plain data that names the actor's body. Without one, no ability starts."""
        self.authority = True
        """False for a replica, which another world decides for."""
        self.activation_inhibited = False
        self._last_id = self._lag = self._paused_until = 0
        self._draws: dict[str, int] = {}
        self._values: dict[str, float] = {}
        self._slots: dict[str, Slot] = {}
        self._modifiers: dict[str, list[LiveModifier]] = {}
        self._sets: dict[type[AttributeSet], AttributeSet] = {}
        self._held_sets: dict[int, HeldSet] = {}
        self._tags, self._effects = OwnedTags(self), Roster()
        self._abilities, self._inputs = Abilities(self), Inputs(self)

    def __repr__(self) -> str:
        return f"actor {self.id}"

    # Attributes

    def __getitem__(self, attribute: str) -> float:
        """The current value."""
        try:
            return self._values[attribute]
        except KeyError:
            raise self._no_such(attribute) from None

    @property
    def attributes(self) -> Mapping[str, float]:
        """Every current value."""
        return MappingProxyType(self._values)

    def base(self, attribute: str) -> float:
        return self._slot(attribute).base

    def set_base(self, attribute: str, value: float) -> None:
        self._slot(attribute).set_base(require_finite(attribute, value))
        self._reactions.settle()

    def explain(self, attribute: str) -> Explanation:
        """The base, each modifier with its effect and source, and the clamp."""
        return self._slot(attribute).explain()

    def add_attributes(self, *sets: AttributeSetRef) -> None:
        add_sets(self, [self.world.library.attribute_set(kind) for kind in sets])
        self._reactions.settle()

    def remove_attributes(self, kind: AttributeSetRef) -> None:
        remove_set(self, self.world.library.attribute_set(kind))
        self._reactions.settle()

    def attribute_set(self, kind: type[S]) -> S:
        if kind not in self._sets:
            raise UnknownNameError(f"{self} has no {kind.__name__}")
        return cast(S, self._sets[kind])

    def on_change(self, attribute: str, callback: Callable[[float, float], object]) -> Subscription:
        """Calls back with the old and the new current value."""
        self._slot(attribute)
        return Subscription(self._board, [("change of", attribute)], callback)

    # Tags

    @property
    def tags(self) -> Tags:
        return self._tags

    def has_tag(self, tag: str, exact: bool = False) -> bool:
        return tag.lower() in (self._tags.explicit if exact else self._tags.implied)

    def tag_count(self, tag: str, exact: bool = False) -> int:
        return (self._tags.explicit if exact else self._tags.implied).get(tag.lower(), 0)

    def add_tag(self, tag: str, count: int = 1) -> None:
        """Adds a loose tag."""
        self.set_tag_count(tag, self._tags.loose_count(tag) + count)

    def remove_tag(self, tag: str, count: int = 1) -> None:
        """Removes a loose tag. Tags that effects and abilities grant are theirs to take back."""
        self.add_tag(tag, -count)

    def set_tag_count(self, tag: str, count: int) -> None:
        self.world._require_tag(tag)
        self._tags.set_loose(tag, count)
        self._reactions.settle()

    def who_grants(self, tag: str) -> list[str]:
        """The name of each effect and ability that holds `tag` or one under it, or "loose"."""
        givers = [(a.plan.name, a.plan.effect.grants) for a in self._effects.active.values() if a.on]
        givers += [(running.plan.name, running.tags) for running in self._abilities.running.values()]
        givers += [("loose", list(self._tags.loose))]
        return [name for name, tags in givers if TagSet(tags).has(tag)]

    def on_tag(
        self, tag: str, callback: Callable[[int], object], *, every_change: bool = False
    ) -> Subscription:
        """Calls back with the count when the tag comes or goes, or on every change of its count."""
        return Subscription(self._board, [("count of" if every_change else "tag", lineage(tag)[0])], callback)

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
        return make_spec(self.world._plans[effect], self, level, values, context, stacks)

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
            spec, plan = effect, self.world._plans[effect.effect]
        else:
            plan = self.world._plans[effect]
            spec = plan.bare_spec if bare else make_spec(plan, source, level, values, context, stacks)
        applied = apply_spec(self, plan, spec)
        if self._reactions.error:
            self._reactions.settle(plan.name)
        return applied

    def remove(self, which: Applied | EffectRef | EffectQuery, stacks: int | None = None) -> int:
        """Removes effects, or that many stacks from each. Returns how many effects it touched."""
        touched = 0
        for applied in (which,) if isinstance(which, Applied) else self.effects(which):
            if applied.target is not self:
                raise GasError(f"that effect is on {applied.target}, not on {self}")
            if active := self._effects.active.get(applied.id):
                touched += 1
                if stacks is None:
                    active.remove()
                else:
                    active.drop_stacks(stacks)
        if self._reactions.error:
            self._reactions.settle()
        return touched

    def effects(self, which: EffectRef | EffectQuery | None = None) -> list[Applied]:
        """The lasting effects, oldest first: all, those of one definition, or those that match a query."""
        actives = list(self._effects.active.values())
        if isinstance(which, EffectQuery):
            actives = [active for active in actives if query_matches(which, active.plan, active.spec)]
            self._reactions.settle()
        elif which is not None:
            named = isinstance(which, str)
            actives = [
                active for active in actives if (active.plan.name if named else active.plan.effect) == which
            ]
        return [Applied(self, active.id) for active in actives]

    # Abilities

    def grant(
        self,
        ability: AbilityRef,
        level: float = 1,
        input: str | None = None,
        source_object: Any = None,
        tags: Iterable[str] = (),
    ) -> Granted:
        """`tags` go onto the source tags of the effects that the ability makes."""
        plan = self.world._ability_plans[ability]
        number = self._abilities.add(plan, require_finite("level", level), input, source_object, TagSet(tags))
        self._abilities.start_if_automatic(number)
        self._reactions.settle()
        return Granted(self, number)

    def grant_set(
        self, abilities: AbilitySet | str, level: float = 1, source_object: Any = None
    ) -> GrantedSet:
        definition = self.world.library.get(AbilitySet, abilities)
        if definition is abilities:
            self.world.library.verify(definition, self.world._attributes)
        number, held = self._new_id(), HeldSet(NO_SET, require_finite("level", level), source_object)
        change_set(self, held, definition)
        self._held_sets[number] = held
        self._reactions.settle()
        return GrantedSet(self, number)

    def revoke(self, granted: Granted | GrantedSet, *, finish: bool = False) -> None:
        """Takes back an ability, cancelling it unless it may `finish`; or all that a set gave."""
        if granted.actor is not self:
            raise GasError(f"that was granted to {granted.actor}, not to {self}")
        if isinstance(granted, Granted):
            self._abilities.take_back(granted.id, "finish" if finish else "cancel")
        elif held := self._held_sets.pop(granted.id, None):
            change_set(self, held, NO_SET)
        self._reactions.settle()

    def abilities(self, which: AbilityRef | None = None) -> list[Granted]:
        """The granted abilities, oldest first: all, or those of one definition or name."""
        return [Granted(self, grant.id) for grant in self._grants(which)]

    def activate(self, ability: Granted | AbilityRef, event: Event | None = None) -> Attempt:
        """Tries to start an ability. The result is false, with every reason, if it could not."""
        if grants := self._grants(ability):
            attempt = self._abilities.activate(grants[0], event)
        else:
            name = (
                ability.name
                if isinstance(ability, Ability)
                else ability
                if isinstance(ability, str)
                else f"ability {ability.id}"
            )
            known = [grant.plan.name for grant in self._abilities.grants.values()]
            attempt = not_granted(name, f"{self} has not been granted it ({unknown('ability', name, known)})")
            self.world._notify(self.id, "refused", name, attempt)
        self._reactions.settle()
        return attempt

    def activate_by_tags(self, *tags: str, pick_one: bool = False) -> list[Attempt]:
        """Tries every ability that has all these tags, or one of them picked at random."""
        grants = [grant for grant in self._grants(None) if grant.plan.tags.has_all(tags)]
        if pick_one and grants:
            grants = [self.choose("ability by tags", grants)]
        attempts = [self._abilities.activate(grant) for grant in grants]
        self._reactions.settle()
        return attempts

    def cancel_abilities(self, *tags: str) -> None:
        """Cancels the running abilities that have any of these tags; with no tags, all of them."""
        for running in list(self._abilities.running.values()):
            if not tags or running.plan.tags.has_any(tags):
                running.cancel()
        self._reactions.settle()

    def set_avatar(self, avatar: Any) -> None:
        """Gives the actor another body. Attributes, effects and abilities stay."""
        self.avatar = avatar
        for grant in self._grants(None) if avatar is not None else ():
            self._abilities.start_if_automatic(grant.id)
        self._reactions.settle()

    @property
    def playback(self) -> Playback | None:
        """The montage that is playing, if one is."""
        return self._abilities.playback

    # Input, events and cues

    def press(self, input: str, buffer: int = 0) -> None:
        """If nothing can use the press on the next tick, it is offered again for `buffer` more frames."""
        self.world._require_tag(input)
        self._inputs.press(input, buffer)

    def release(self, input: str) -> None:
        self._inputs.release(input)

    def is_held(self, input: str) -> bool:
        return input.lower() in self._inputs.held

    def take_press(self, input: str) -> bool:
        """Uses up a press that has started nothing yet, if there is one. A combo does this."""
        return self._inputs.take(input)

    def process_input(self) -> None:
        """Handles input now, instead of at the start of the next tick."""
        self._inputs.wake()
        self._reactions.settle()

    def send(self, event: Event | str, **fields: Any) -> int:
        """Sends this actor an event, whole or as a tag and fields. Returns how many abilities started."""
        event = Event(event, **fields) if isinstance(event, str) else event
        self.world._require_tag(event.tag)
        started = 0 if self.removed else self._abilities.send(event)
        self._reactions.settle()
        return started

    def on_event(self, tag: str, callback: Callable[[Event], object], *, exact: bool = False) -> Subscription:
        return Subscription(self._board, [("event" if exact else "events under", lineage(tag)[0])], callback)

    def execute_cue(self, tag: str, magnitude: float | None = None, context: Context | None = None) -> None:
        require_cue_tag(tag)
        context, tags = context or self.world.context(), self._tags.frozen()
        self.world.cues.send(Cue(tag, "executed", self.id, context, magnitude=magnitude, target_tags=tags))
        self._reactions.settle()

    def cues(self) -> list[Cue]:
        """The lasting cues that are on, as a late observer would be told of them."""
        cues = [cue for a in self._effects.active.values() if a.cue_shown for cue in a.cues("while_active")]
        return cues + [cue for running in self._abilities.running.values() for cue in running.cues.values()]

    # Time and chance

    @property
    def clock(self) -> int:
        """The actor's own ticks, which montages, input and tasks count. It stands still while paused."""
        tick = self.world.tick
        return (tick if tick > self._paused_until else self._paused_until) - self._lag

    @property
    def paused_until(self) -> int:
        """The last world tick on which the actor's clock stands still."""
        return self._paused_until

    def pause(self, ticks: int) -> None:
        """Stops the actor's own clock for the next `ticks` ticks. Pauses overlap; they do not add up."""
        longer = self.world.tick + ticks - max(self._paused_until, self.world.tick)
        if longer > 0:
            self._lag, self._paused_until = self._lag + longer, self.world.tick + ticks
            self._inputs.rouse()
            for running in self._abilities.running.values():
                for task in running.tasks.values():
                    task._reschedule()

    def random(self, purpose: str) -> float:
        """From 0 up to 1, from this actor's stream for one purpose. No other stream is disturbed."""
        count = self._draws[purpose] = self._draws.get(purpose, 0) + 1
        return draw(self.world.seed, self.id, purpose, count)

    def choose(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.random(purpose) * len(options))] if len(options) > 1 else options[0]

    def _new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _slot(self, attribute: str) -> Slot:
        if attribute not in self._slots:
            raise self._no_such(attribute)
        return self._slots[attribute]

    def _no_such(self, attribute: str) -> UnknownNameError:
        return UnknownNameError(f"{self}: {unknown('attribute', attribute, self._values)}")

    def _grants(self, which: Granted | AbilityRef | None) -> list[Grant]:
        grants = self._abilities.grants
        if isinstance(which, Granted):
            return [grants[which.id]] if which.actor is self and which.id in grants else []
        return [g for g in grants.values() if which is None or which in (g.plan.name, g.plan.ability)]
