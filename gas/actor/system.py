"""An actor's ability system: the one object that a game talks to about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from gas.abilities.attempt import Attempt
from gas.abilities.granted import Granted
from gas.abilities.grants import Abilities
from gas.abilities.inputs import Inputs
from gas.abilities.sets import NO_SET, GrantedSet, HeldSet, change_set
from gas.actor.attributes import AttributeMethods
from gas.actor.clock import ClockMethods
from gas.actor.inputs import InputMethods
from gas.actor.tags import TagMethods
from gas.attributes.sets import add_sets, remove_set
from gas.context import AIMED, Context, Event
from gas.cues import Cue
from gas.definitions.abilities import AbilitySet
from gas.definitions.attributes import AttributeSetRef
from gas.definitions.effects import AbilityRef, EffectQuery, EffectRef
from gas.dice import draw
from gas.effects import extras
from gas.effects.application import apply_spec
from gas.effects.applied import Applied
from gas.effects.queries import find_effects
from gas.effects.removal import drop_from_all
from gas.effects.roster import Roster
from gas.effects.spec import Spec, make_spec
from gas.errors import GasError, require_finite, require_whole, shown
from gas.owned_tags import OwnedTags
from gas.reactions import Board, Subscription
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.abilities.playback import Playback
    from gas.attributes.aggregation import LiveModifier
    from gas.world import World

T = TypeVar("T")


class AbilitySystem(AttributeMethods, TagMethods, InputMethods, ClockMethods):
    """Made by `World.spawn`. The same object stands for the actor before and after a restore."""

    __slots__ = (
        *("_cues_told", "_draws", "_effects", "_executed", "_held_sets", "_last_id", "_modifiers"),
        *("_schedule", "_signals", "_world_signals"),
        *("activation_inhibited", "avatar", "id", "owner", "removed"),
    )

    def __init__(self, world: World, number: int) -> None:
        self.world, self.id = world, number
        self.removed = False
        self._reactions, self._schedule = world._reactions, world._schedule
        self._board = Board(world._reactions)
        self._signals, self._world_signals = self._board.signals, world._board.signals
        self._executed = Applied(self)
        self._role = None
        self._cues_told: list[Cue] | None = None
        """On a client, the lasting cues as its handlers know them, which a correction does not disturb."""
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
        self._values, self._slots, self._sets = {}, {}, {}
        self._modifiers: dict[str, list[LiveModifier]] = {}
        self._held_sets: dict[int, HeldSet] = {}
        self._tags, self._effects = OwnedTags(self), Roster(self)
        self._abilities, self._inputs = Abilities(self), Inputs(self)

    def __repr__(self) -> str:
        return f"actor {self.id}"

    # Attribute sets

    def add_attributes(self, *sets: AttributeSetRef) -> None:
        add_sets(self, [self.world.library.attribute_set(kind) for kind in sets])
        self._reactions.settle()

    def remove_attributes(self, kind: AttributeSetRef) -> None:
        remove_set(self, self.world.library.attribute_set(kind))
        self._reactions.settle()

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
            try:
                plan = self.world._plans[effect]
            except TypeError:
                raise GasError(f"apply takes one Effect, its name or a Spec, not {shown(effect)}") from None
            spec = plan.bare_spec if bare else make_spec(plan, source, level, values, context, stacks)
        try:
            return apply_spec(self, plan, spec)
        finally:
            if self._reactions.error:
                self._reactions.settle(plan.name)

    def remove(self, which: Applied | EffectRef | EffectQuery, stacks: int | None = None) -> int:
        """Removes effects, or that many stacks from each. Returns how many effects it touched."""
        touched = 0
        if which is None:
            raise GasError("remove takes a handle, an Effect, its name or an EffectQuery, not None")
        if stacks is not None and require_whole("stacks", stacks) < 1:
            raise GasError(f"stacks must be 1 or more, not {stacks}; leave it out to remove them all")
        if isinstance(which, Applied):
            if which.target is not self:
                raise GasError(f"that effect is on {which.target}, not on {self}")
            active = self._effects.active.get(which.id)
            if active and active.plan.name == which.name and self.authority:
                touched = 1
                if stacks is None:
                    active.remove()
                else:
                    active.drop_stacks(stacks)
        else:
            found = [self._effects.active.get(applied.id) for applied in self.effects(which)]
            losses = dict.fromkeys(filter(None, found) if self.authority else (), stacks)
            touched = len(losses)
            drop_from_all(losses)
        if self._reactions.error:
            self._reactions.settle()
        return touched

    def effects(self, which: EffectRef | EffectQuery | None = None) -> list[Applied]:
        """The lasting effects, oldest first: all, those of one definition, or those that match a query."""
        actives = find_effects(self, which)
        self._reactions.settle()
        return [Applied(self, active.id, None, active.plan.name) for active in actives]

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
        self._abilities.require_authority(plan.name)
        if input is not None:
            self.world._require_tag(input)
        number = self._abilities.add(plan, require_finite("level", level), input, source_object, TagSet(tags))
        self._abilities.start_if_automatic(number)
        self._reactions.settle()
        return Granted(self, number, plan.name)

    def grant_set(
        self, abilities: AbilitySet | str, level: float = 1, source_object: Any = None
    ) -> GrantedSet:
        definition = self.world.library.get(AbilitySet, abilities)
        self._abilities.require_authority(definition.name)
        if definition is abilities:
            self.world.library.verify(definition, self.world._attributes)
        number, held = self._new_id(), HeldSet(NO_SET, require_finite("level", level), source_object)
        change_set(self, held, definition)
        if not self.removed:
            self._held_sets[number] = held
        self._reactions.settle()
        return GrantedSet(self, number, definition.name)

    def revoke(self, granted: Granted | GrantedSet, *, finish: bool = False) -> None:
        """Takes back an ability, cancelling it unless it may `finish`; or all that a set gave."""
        if granted.actor is not self:
            raise GasError(f"that was granted to {granted.actor}, not to {self}")
        if isinstance(granted, Granted):
            if granted.held:
                self._abilities.take_back(granted.id, "finish" if finish else "cancel")
        elif (held := self._held_sets.get(granted.id)) and granted.name in (None, held.definition.name):
            change_set(self, self._held_sets.pop(granted.id), NO_SET)
        self._reactions.settle()

    def abilities(self, which: AbilityRef | None = None) -> list[Granted]:
        """The granted abilities, oldest first: all, or those of one definition or name."""
        return [Granted(self, grant.id, grant.plan.name) for grant in self._abilities.find(which)]

    def activate(
        self,
        ability: Granted | AbilityRef,
        event: Event | None = None,
        *,
        target: AbilitySystem | None = None,
    ) -> Attempt:
        """Tries to start an ability. The result is false, with every reason, if it could not."""
        if target is not None:
            event = replace(event or Event(AIMED, self), target=target)
        attempt = self._abilities.activate_one(ability, event)
        self._reactions.settle()
        return attempt

    def activate_by_tags(self, *tags: str, pick_one: bool = False) -> list[Attempt]:
        """Tries every ability that has all these tags, or one of them picked at random."""
        grants = [grant for grant in self._abilities.find(None) if grant.plan.tags.has_all(tags)]
        if pick_one and grants:
            grants = [self.choose("ability by tags", grants)]
        attempts = [self._abilities.activate(grant) for grant in grants]
        self._reactions.settle()
        return attempts

    def cancel_abilities(self, *tags: str) -> None:
        """Cancels the running abilities that have any of these tags; with no tags, all of them."""
        if tags:
            self._abilities.cancel_tagged(tags)
        else:
            self._abilities.cancel_all()
        self._reactions.settle()

    def set_avatar(self, avatar: Any) -> None:
        """Gives the actor another body. Attributes, effects and abilities stay."""
        self.avatar = avatar
        for grant in self._abilities.find(None) if avatar is not None else ():
            self._abilities.start_if_automatic(grant.id)
        self._reactions.settle()

    @property
    def playback(self) -> Playback | None:
        """The montage that is playing, if one is."""
        return self._abilities.playback

    # Events and cues

    def send(self, event: Event | str, **fields: Any) -> int:
        """Sends this actor an event, whole or as a tag and fields. Returns how many abilities started."""
        event = Event(event, **fields) if isinstance(event, str) else replace(event, **fields)
        self.world._require_tag(event.tag)
        started = 0 if self.removed else self._abilities.send(event)
        self._reactions.settle()
        return started

    def on_event(self, tag: str, callback: Callable[[Event], object], *, exact: bool = False) -> Subscription:
        topic = "event" if exact else "events under", self.world._require_tag(tag)
        return Subscription(self._board, [topic], callback)

    def execute_cue(self, tag: str, magnitude: float | None = None, context: Context | None = None) -> None:
        self.world.cues._require_tag(tag)
        context, tags = context or self.world.context(), self._tags.frozen()
        self.world.cues.send(Cue(tag, "executed", self.id, context, magnitude=magnitude, target_tags=tags))
        self._reactions.settle()

    def cues(self) -> list[Cue]:
        """The lasting cues that are on, as a late observer would be told of them."""
        return self._own_cues() if self._cues_told is None else list(self._cues_told)

    def _own_cues(self) -> list[Cue]:
        shown = (active for active in self._effects.active.values() if active.cue_shown)
        cues = [cue for active in shown for cue in extras.cues(active, "while_active")]
        return cues + [cue for running in self._abilities.running.values() for cue in running.cues.values()]

    # Chance

    def random(self, purpose: str) -> float:
        """From 0 up to 1, from this actor's stream for one purpose. No other stream is disturbed."""
        count = self._draws[purpose] = self._draws.get(purpose, 0) + 1
        return draw(self.world.seed, self.id, purpose, count)

    def choose(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.random(purpose) * len(options))] if len(options) > 1 else options[0]

    def _new_id(self) -> int:
        self._last_id += 1
        return self._last_id
