"""The state of the lasting effects on one actor. `attaching` and `lifecycle` put them there."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from gas.attributes.aggregation import LiveModifier
from gas.attributes.definitions import Capture
from gas.attributes.slot import AttributeSlot
from gas.core.clock import GameClock, Timeline
from gas.core.interfaces import CoreActor
from gas.core.schedule import EFFECTS
from gas.core.signals import Topic
from gas.effects.cues import CueHandlers
from gas.effects.definitions import Effect, EffectRef, Recipient
from gas.effects.interfaces import AbilityControl, CaptureActor, CaptureWorld
from gas.effects.plan import NONE_KEPT, EffectPlan, ModifierPlan
from gas.effects.plan_cache import PlanCache
from gas.effects.readers import Captured, read_present
from gas.effects.refusal import Refusal
from gas.effects.spec import Spec
from gas.explanation import Step
from gas.tags import TagSet


class EffectWorld(CaptureWorld, Protocol):
    """A world, as effects see it."""

    cues: CueHandlers
    effect_plans: PlanCache[Effect, EffectPlan]
    max_effects: int | None

    def find(self, actor: int | None) -> EffectTarget | None: ...


class EffectTarget(CaptureActor, Protocol):
    """An actor, as the effects on it see it."""

    effect_state: ActiveEffects
    ability_control: AbilityControl

    @property
    def world(self) -> EffectWorld: ...

    def review_effect(self, active: ActiveEffect) -> None:
        """Tests the effect's `removed_when` and `ongoing` again."""

    def absorb(self, attribute: str, spec: Spec, amount: float) -> tuple[float, list[Step]]:
        """What its shields leave of an amount that is about to be added to an attribute."""

    def apply_follow_up(self, effect: EffectRef, after: Spec) -> ActiveEffect | Refusal | None:
        """Applies an effect that another one sets off."""

    def receive_event(self, event: Any) -> None:
        """Takes an `Event` that an effect sends."""


class Child(Struct, frozen=True):
    """An effect that another one owns. It goes by id and name, since its actor may be restored alone."""

    name: str
    to: Recipient
    actor: int
    id: int


class ActiveEffect(Struct, eq=False):
    """One lasting effect on one actor. Its times are ticks of its `timeline`."""

    target: EffectTarget
    id: int
    plan: EffectPlan
    spec: Spec
    captured: Captured
    target_tags: TagSet
    stacks: int
    duration: int | None
    ends_at: int | None
    period_from: int
    timeline: Timeline
    periods_done: int = 0
    stack_ends: list[int] | None = None
    """When each independent stack ends, earliest first; None while they all end together."""
    inhibited: bool = False
    grants: list[int] | None = None
    """The abilities it has given; None while it gives none."""
    cue_shown: bool = False
    renewed: int = 0
    """If a restack has made its overrides the newest, the id that it ranks by."""
    modifiers: list[LiveModifier] = []
    followed: list[tuple[CaptureActor, Topic]] | None = None
    alive: bool = True
    wake_at: int | None = None
    children: list[Child] | None = None
    """The child effects that it has started; None while it is off, or lists none."""

    @property
    def on(self) -> bool:
        return self.alive and not self.inhibited

    # Its modifiers

    def follow_attributes(self, names: Collection[str]) -> None:
        """The target has gained or lost these attributes."""
        self.rescale(
            self.calculated_amounts(
                lambda modifier: (
                    modifier.attribute not in names
                    and not any(reading.attribute in names for reading in modifier.amount.readings)
                )
            )
        )
        self.refresh_stale()

    def calculated_amounts(self, wanted: Callable[[ModifierPlan], bool]) -> dict[int, float]:
        """By position, the present values of the magnitudes that might roll dice if worked out again."""
        return {
            live.index: live.value
            for live, modifier in zip(self.modifiers, self.plan.lasting_modifiers, strict=False)
            if not modifier.amount.repeatable and wanted(modifier)
        }

    def shields_left(self, share: float = 1.0) -> dict[int, float]:
        """By position, what each of its shields can still absorb, or a share of that."""
        return {position: self.modifiers[position].value * share for position in self.plan.shields}

    def set_ops(self, on: bool) -> None:
        attributes = self.target.attribute_state
        for live, modifier in zip(self.modifiers, self.plan.lasting_modifiers, strict=True):
            op = modifier.op if on and modifier.allowed(self.spec, self.target.tag_state) else None
            if op != live.op:
                live.op = op
                attributes.modifiers[live.attribute].forget_totals()
                attributes.stale[live.attribute] = None

    def rescale(self, kept: Mapping[int, float] = NONE_KEPT) -> None:
        if self.alive and self.modifiers:
            if self.plan.shields:
                kept = {**self.shields_left(), **kept}
            amounts = self.plan.magnitudes(self.target, self.spec, self.captured, self.stacks, kept)
            if self.alive:
                self.set_modifiers(amounts)

    def set_modifiers(self, amounts: list[float]) -> None:
        if self.plan.conditional:
            self.set_ops(self.on)
        attributes = self.target.attribute_state
        for live, amount in zip(self.modifiers, amounts, strict=True):
            if live.op and amount != live.value:
                attributes.stale[live.attribute] = None
            live.value = amount
            attributes.modifiers[live.attribute].forget_totals()

    def refresh_stale(self) -> None:
        attributes = self.target.attribute_state
        attributes.refresh([name for name in self.plan.changed_attributes if name in attributes.stale])

    def make_newest(self) -> None:
        attributes = self.target.attribute_state
        self.renewed = self.target.new_id()
        for live in self.modifiers:
            live.sequence = self.renewed
        for live in self.modifiers:
            attributes.modifiers[live.attribute].sort()
            attributes.stale[live.attribute] = None

    # Its timers

    @property
    def remaining(self) -> float | None:
        """In seconds, or in steps of its clock."""
        timeline = self.timeline
        return None if self.ends_at is None else max(self.ends_at - timeline.tick, 0) / timeline.tick_rate

    def next_period(self) -> int | None:
        """Each tick is rounded from the start of the rhythm, so that the rhythm never drifts."""
        period = self.plan.period
        if period is None:
            return None
        if type(period) is not float:
            period = self.plan.scaled(period, self.spec.level)
        return self.period_from + self.timeline.ticks(period * (self.periods_done + 1))

    def follow_level_with_period(self, level: float) -> None:
        """Before its level changes: the next tick stays where it is, and the new period counts from there."""
        due, period = self.next_period(), self.plan.period_at(level)
        if due is not None and period is not None and period != self.plan.period_at(self.spec.level):
            self.period_from, self.periods_done = due - self.timeline.ticks(period), 0

    def next_wake(self) -> int | None:
        ending = self.stack_ends[0] if self.stack_ends else self.ends_at
        period = self.next_period()
        return ending if period is None else period if ending is None else min(period, ending)

    def reschedule(self) -> None:
        if self.alive:
            self.timeline.schedule.set(self, self.next_wake())

    # For the lower layers: `Listener`, `Timed`, `Dependent` and `ModifierSource`

    @property
    def order(self) -> tuple[float, int]:
        return self.target.id, self.id

    @property
    def turn(self) -> tuple[int, int, int]:
        return EFFECTS, self.target.id, self.id

    def hear(self, *_: Any) -> None:
        """An attribute that this effect captures live has moved. The pass refreshes what this makes stale."""
        fresh = read_present(self.plan.live_readings, self.spec, self.target)
        if moved := {key for key, value in fresh.items() if self.captured.get(key) != value}:
            self.captured = {**self.captured, **fresh}
            self.rescale(self.calculated_amounts(lambda each: not each.amount.reads_any(moved)))

    def after_propagation(self) -> None:
        """Its conditions wait until all has settled, so that none is tested on half a change."""
        if self.plan.watches_formulas:
            self.target.review_effect(self)

    def forget(self, actor: CoreActor) -> None:
        self.followed = [link for link in self.followed or () if link[0] is not actor]

    def stop_following(self) -> None:
        """Its live captures keep the values that they have."""
        for actor, topic in self.followed or ():
            actor.signals.leave(topic, self)
        self.followed = None

    def attributes_fed_by(self, captured: str) -> list[AttributeSlot]:
        return self.target.attribute_state.slots_of(
            modifier.attribute
            for modifier in self.plan.lasting_modifiers
            if any(each.live and each.attribute == captured for each in modifier.amount.readings)
        )

    def stale_attributes(self) -> list[AttributeSlot]:
        attributes = self.target.attribute_state
        return attributes.slots_of(attributes.stale)

    def passes_filters(self, capture: Capture) -> bool:
        source_tags = self.spec.source_tags | self.plan.tags
        return source_tags.has_all(capture.source_filter) and self.target_tags.has_all(capture.target_filter)

    def describe(self, live: LiveModifier, counted: bool) -> Step:
        modifier = self.plan.lasting_modifiers[live.index]
        notes = [f"channel {live.channel}"] if live.channel else []
        notes += [f"absorbs {modifier.absorbs}"] if modifier.absorbs else []
        notes += [f"group {live.group}"] if live.group else []
        notes += [f"{self.stacks} stacks"] if self.stacks > 1 else []
        term = modifier.amount.term(self.spec, self.captured, self.target)
        readings = () if term else modifier.amount.readings
        notes += [f"{each.key} {self.captured.get(each.key, 0):g}" for each in readings]
        if not counted:
            lost = "a stronger one counts" if live.group else "a lesser penalty"
            notes.append("inhibited" if self.inhibited else lost if live.op else "tags do not match")
        source = self.spec.context.instigator
        note = ", ".join(notes)
        return Step(
            modifier.op, live.value, self.plan.name, source, note, counted, term, live.channel, self.id
        )


class ActiveEffects:
    """The lasting effects on one actor, with the indexes that keep look-ups short."""

    __slots__ = (
        "_actor",
        "active",
        "clocks",
        "granting",
        "immunities",
        "shields",
        "stacks",
        "watching_tags",
    )

    def __init__(self, actor: EffectTarget) -> None:
        self._actor = actor
        self.active: dict[int, ActiveEffect] = {}
        self.clocks: dict[str, GameClock] = {}
        """Those that the game advances, by the key of their tag."""
        self.shields: dict[int, ActiveEffect] = {}
        self.immunities: dict[int, ActiveEffect] = {}
        self.granting: dict[str, dict[int, ActiveEffect]] = {}
        """By the key of each tag that they grant, and of its ancestors."""
        self.watching_tags: dict[int, ActiveEffect] = {}
        self.stacks: dict[Hashable, dict[int, ActiveEffect]] = {}
        """The effects that stack, by what an application must share with them to join."""

    def clock(self, name: str) -> GameClock:
        return self.clocks.get(name.lower()) or self.clocks.setdefault(name.lower(), GameClock())

    def timeline(self, plan: EffectPlan) -> Timeline:
        return self.clock(plan.clock) if plan.clock else self._actor.world

    def with_any_tag(self, tags: Sequence[str]) -> list[ActiveEffect]:
        """The effects that have or grant one of these."""
        return [each for each in self.active.values() if (each.plan.all_tags | each.spec.tags).has_any(tags)]

    def preview_requirements(self) -> None:
        """Switches modifiers as the present tags will have them, so that no refresh sees half a swap."""
        for active in self.watching_tags.values():
            if active.modifiers:
                held_off = active.inhibited and active.plan.ongoing_formula
                active.set_ops(not held_off and active.plan.stays_on(self._actor.tag_state))
