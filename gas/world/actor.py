"""What an actor is made of: one part for each layer, and the calls by which the layers reach upward."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, Protocol

from gas.abilities.giving import EffectAbilityControl
from gas.abilities.inputs import Inputs
from gas.abilities.starting import run_tag_triggers, send_event
from gas.abilities.state import Abilities, AbilityWorld, EventData, NetworkRole
from gas.abilities.task_runner import TaskRunner
from gas.attributes.store import Attributes, AttributeWorld
from gas.core.clock import ActorClock
from gas.core.random_streams import seeded_random
from gas.core.signals import Signals
from gas.effects.application import apply_spec, follow_up_spec
from gas.effects.cues import Cue
from gas.effects.definitions import EffectRef
from gas.effects.interfaces import AbilityControl
from gas.effects.lifecycle import remove_effect, review_all_requirements, review_requirements
from gas.effects.owned import active_cues
from gas.effects.readers import count_changed, tag_label
from gas.effects.refusal import Refusal
from gas.effects.shields import absorb
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, ActiveEffects
from gas.explanation import Step
from gas.tags.owned import OwnedTags, TagChanges


class ActorWorld(AbilityWorld, AttributeWorld, Protocol):
    """A world, as all the parts of an actor see it."""

    seed: int


class Actor:
    """The state of a `gas.AbilitySystem`, which adds the methods that users call."""

    # With slots, `actor.health = 5` is an error, where it would otherwise seem to work.
    __slots__ = (
        *("__weakref__", "_values", "ability_control", "ability_state", "activation_inhibited"),
        *("attribute_state", "authority", "avatar", "draws", "effect_state", "id", "input_state"),
        *("last_id", "network_role", "own_clock", "owner", "reactions", "removed", "shown_cues"),
        *("signals", "tag_state", "topics", "world", "world_topics"),
    )

    def __init__(self, world: ActorWorld, number: int) -> None:
        self.world, self.id = world, number
        self.removed = False
        self.reactions = world.reactions
        self.signals = Signals(world.reactions)
        self.topics, self.world_topics = self.signals.topics, world.signals.topics
        """What is listened to, on the actor and on its world. Most changes test these and tell no one."""
        self.ability_control: AbilityControl = EffectAbilityControl(self)
        self.network_role: NetworkRole | None = None
        self.shown_cues: list[Cue] | None = None
        """On a client, the lasting cues as its handlers know them, which a correction does not disturb."""
        self.reset()

    def reset(self, values: dict[str, float] | None = None) -> None:
        """Empties all that is saved, and tells no one. `values` stay readable as its attributes."""
        self.owner: Any = None
        """Plain data of the game's own, such as a player's number."""
        self.avatar: Any = self.id
        """Plain data that names the actor's body. Without one, no ability starts."""
        self.authority = True
        """False for a replica, which another world decides for."""
        self.activation_inhibited = False
        self.last_id = 0
        self.draws: dict[str, int] = {}
        """How many random numbers it has drawn, by purpose."""
        self.own_clock = ActorClock()
        self.tag_state: OwnedTags = OwnedTags(self)
        self.attribute_state: Attributes = Attributes(self)
        self.effect_state: ActiveEffects = ActiveEffects(self)
        self.ability_state: Abilities = Abilities(self)
        self.input_state: Inputs = Inputs(self)
        self._values = self.attribute_state.values
        if values:
            self._values |= values

    def __repr__(self) -> str:
        return f"actor {self.id}"

    def new_id(self) -> int:
        """For an effect, grant, activation, task or cue."""
        self.last_id += 1
        return self.last_id

    def random(self, purpose: str) -> float:
        """From 0 up to 1, from this actor's stream for one purpose. No other stream is disturbed."""
        count = self.draws[purpose] = self.draws.get(purpose, 0) + 1
        return seeded_random(self.world.seed, self.id, purpose, count)

    @property
    def clock(self) -> int:
        """The actor's own ticks, which montages, input and tasks count. It stands still while paused."""
        tick, own = self.world.tick, self.own_clock
        return (tick if tick > own.paused_until else own.paused_until) - own.lag

    def stacks_of(self, effect: str) -> int:
        """For formulas, whose names were checked when they were loaded."""
        return sum(
            active.stacks for active in self.effect_state.active.values() if active.plan.name == effect
        )

    def cues(self) -> list[Cue]:
        """The lasting cues that are on, as a late observer would be told of them."""
        return self.own_cues() if self.shown_cues is None else list(self.shown_cues)

    def own_cues(self) -> list[Cue]:
        shown = (active for active in self.effect_state.active.values() if active.cue_shown)
        cues = [cue for active in shown for cue in active_cues(active, "while_active")]
        return cues + [
            cue for running in self.ability_state.running.values() for cue in running.cues.values()
        ]

    def shut_down(self) -> None:
        """Ends its abilities and effects. Other actors' effects and tasks stop listening to it."""
        self.removed = True
        for number in list(self.ability_state.grants):
            self.ability_state.take_back(number, "cancel")
        for active in list(self.effect_state.active.values()):
            remove_effect(active)
        self.ability_state.held_sets.clear()
        self.input_state.reschedule()
        for topic, signal in list(self.topics.items()):
            for listener in list(signal.listeners):
                if isinstance(listener, ActiveEffect | TaskRunner):
                    self.signals.leave(topic, listener)
                    listener.forget(self)

    # What the layers call

    def tags_changed(self, changes: TagChanges) -> None:
        for key, crossed in changes if self.topics else ():
            if crossed:
                count_changed(self, tag_label(key))
        review_all_requirements(self)
        run_tag_triggers(self, changes)

    def attributes_changed(self, names: Collection[str]) -> None:
        for active in list(self.effect_state.active.values()):
            self.reactions.call(active.plan.name, active.follow_attributes, names, upkeep=True)

    def review_effect(self, active: ActiveEffect) -> None:
        self.reactions.call(active.plan.name, review_requirements, active, upkeep=True)

    def absorb(self, attribute: str, spec: Spec, amount: float) -> tuple[float, list[Step]]:
        return absorb(self, attribute, spec, amount)

    def apply_follow_up(self, effect: EffectRef, after: Spec) -> ActiveEffect | Refusal | None:
        spec = follow_up_spec(self, effect, after)
        return apply_spec(self, self.world.effect_plans[spec.effect], spec)

    def receive_event(self, event: EventData) -> None:
        send_event(self, event)

    def reschedule_input(self) -> None:
        self.input_state.reschedule()
