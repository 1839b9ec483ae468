"""One lasting effect on one actor.

Each change here puts all its own records in place first and only then runs other people's code, which may
remove or restack this very effect. What follows such code therefore looks at the state afresh.
"""

from __future__ import annotations

from bisect import insort
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from gas.attributes.aggregation import LiveModifier, stacked
from gas.cues import Cue, CueKind
from gas.effects import timing
from gas.effects.execution import apply_follow_ups, effect_cues
from gas.explanation import Step
from gas.schedule import EFFECTS
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.amounts import Captured
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec
    from gas.owned_tags import TagChanges
    from gas.reactions import Topic


def magnitudes(target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured, stacks: int) -> list[float]:
    amounts = []
    for modifier in plan.lasting_modifiers:
        amount = modifier.constant
        if amount is None:
            amount = (
                modifier.amount.value(spec, captured, target) if modifier.attribute in target._slots else 0.0
            )
        amounts.append(stacked(modifier.op, amount, stacks) if stacks != 1 and plan.scales else amount)
    return amounts


def duration_ticks(target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured) -> int | None:
    if plan.duration is None:
        return None
    return max(target.world.ticks(plan.duration.value(spec, captured, target)), 1)


class Active(Struct, eq=False):
    target: AbilitySystem
    id: int
    plan: Plan
    spec: Spec
    captured: Captured
    target_tags: TagSet
    stacks: int
    duration: int | None
    ends_at: int | None
    period_from: int
    periods_done: int = 0
    stack_ends: list[int] | None = None
    """When each independent stack ends, earliest first; None while they all end together."""
    inhibited: bool = False
    grants: list[int] | None = None
    """The abilities it has given; None while it gives none."""
    cue_shown: bool = False
    modifiers: list[LiveModifier] = []
    followed: list[tuple[AbilitySystem, Topic]] | None = None
    alive: bool = True
    wake_at: int | None = None

    @property
    def on(self) -> bool:
        return self.alive and not self.inhibited

    @property
    def order(self) -> tuple[float, int]:
        return self.target.id, self.id

    @property
    def turn(self) -> tuple[int, int, int]:
        return EFFECTS, self.target.id, self.id

    # Starting and ending

    def begin(self, amounts: list[float]) -> None:
        plan, target = self.plan, self.target
        if plan.ongoing:
            self.inhibited = not plan.ongoing.met_by(target._tags)
        target._effects.active[self.id] = self
        changes = self.attach(amounts)
        if target._world_signals:
            for name in plan.changed_attributes:
                if name not in target._slots:
                    target.world._notify(target.id, "skipped", name, f"{plan.name}: the target lacks it")
        if not self.inhibited:
            self._announce(plan, changes)
            if plan.effect.period:
                timing.start_ticking(self, at_once=plan.effect.tick_on_apply)

    def attach(self, amounts: list[float], *, quietly: bool = False) -> TagChanges | None:
        """Enters the effect in its target's records, and runs no one's code."""
        plan, target = self.plan, self.target
        for index, modifier in enumerate(plan.lasting_modifiers):
            counts = not self.inhibited and (
                not modifier.conditional or modifier.allowed(self.spec, target._tags)
            )
            live = LiveModifier(
                modifier.op if counts else None, amounts[index], modifier.channel, self, index
            )
            self.modifiers.append(live)
            row = target._modifiers.get(modifier.attribute)
            if row is None:
                target._modifiers[modifier.attribute] = [live]
            elif not row or (row[-1].channel <= live.channel and row[-1].active.id <= self.id):
                row.append(live)
            else:
                insort(row, live, key=LiveModifier.rank)
        if plan.indexed:
            self._index()
        target._schedule.set(
            self, timing.next_wake(self) if plan.effect.period or self.stack_ends else self.ends_at
        )
        return self._hold(1, quietly) if plan.holds_more and not self.inhibited else None

    def detach(self, *, quietly: bool = False) -> TagChanges | None:
        """Undoes `attach`."""
        plan, target = self.plan, self.target
        for live in self.modifiers:
            target._modifiers[plan.lasting_modifiers[live.index].attribute].remove(live)
        self.modifiers = []
        if plan.indexed:
            self._unindex()
        target._schedule.set(self, None)
        return self._hold(-1, quietly) if plan.holds_more and not self.inhibited else None

    def remove(self, *, expired: bool = False) -> None:
        if not self.alive:
            return
        plan, target, effect = self.plan, self.target, self.plan.effect
        self.alive = False
        del target._effects.active[self.id]
        changes = self.detach()
        if not self.inhibited:
            self._announce(plan, changes)
        elif plan.sets_off_more:
            self._bring_rest_in_line()
        if target._world_signals:
            target.world._notify(target.id, "removed", plan.name, "expired" if expired else "early")
        if effect.on_removal or effect.on_expiry or effect.on_early_removal:
            first = effect.on_expiry if expired else effect.on_early_removal
            apply_follow_ups(target, (*first, *effect.on_removal), self.spec)

    # Changing while it lasts

    def take_over(
        self, spec: Spec, captured: Captured, stacks: int, amounts: list[float], *, restart_period: bool
    ) -> None:
        """A newer application replaces the stored one."""
        self._unindex()
        self.spec, self.captured, self.stacks = spec, captured, stacks
        self.target_tags = self.target._tags.frozen()
        self._index()
        timing.reschedule(self)
        self._set_modifiers(amounts)
        self._send_cues("restacked")
        if restart_period and self.plan.effect.period and self.alive:
            timing.start_ticking(self, at_once=self.plan.effect.tick_on_apply)

    def drop_stacks(self, count: int, *, expired: bool = False) -> None:
        if count >= self.stacks:
            self.remove(expired=expired)
        elif count > 0:
            self.stacks -= count
            if self.stack_ends:
                del self.stack_ends[:count]
            timing.reschedule(self)
            self.recompute()
            self._send_cues("restacked")

    def set_level(self, level: float) -> None:
        self.spec = replace(self.spec, level=level)
        self.recompute()

    def set_remaining(self, ticks: int) -> None:
        timing.set_remaining(self, ticks)

    def recompute(self) -> None:
        if self.alive and self.modifiers:
            self._set_modifiers(magnitudes(self.target, self.plan, self.spec, self.captured, self.stacks))

    def review_requirements(self) -> None:
        plan, tags = self.plan, self.target._tags
        if not self.alive:
            return
        if plan.removed_when and plan.removed_when.met_by(tags):
            self.remove()
        elif self.inhibited != bool(plan.ongoing and not plan.ongoing.met_by(tags)):
            self.inhibited = not self.inhibited
            self.set_ops()
            self._announce(plan, self._hold(-1 if self.inhibited else 1))
            if plan.effect.period and self.on and plan.effect.on_resume != "keep":
                timing.start_ticking(self, at_once=plan.effect.on_resume == "tick")
        else:
            self._set_modifiers([live.value for live in self.modifiers])

    def replan(self, plan: Plan, captured: Captured) -> None:
        """Follows a new revision of its definition, with no moment under neither."""
        target, old = self.target, self.plan
        amounts = magnitudes(target, plan, self.spec, captured, self.stacks)
        duration = duration_ticks(target, plan, self.spec, captured)
        if plan.effect.cues != old.effect.cues:
            self._send_cues("removed")
            self.cue_shown = False
        if plan.effect.abilities != old.effect.abilities:
            self._take_back_abilities()
        if not self.alive:
            return
        kept = [] if self.inhibited else list(old.effect.grants)
        target._tags.shift(kept, 1, quietly=True)
        gone = self.detach()
        self.plan, self.captured = plan, captured
        timing.follow_new_times(self, old, duration)
        came = self.attach(amounts)
        target._tags.announce([*(gone or ()), *(came or ()), *target._tags.shift(kept, -1)])
        self._refresh(list(dict.fromkeys([*old.changed_attributes, *plan.changed_attributes])))
        self._bring_rest_in_line()
        self.review_requirements()

    def hear(self, topic: Topic, *_: Any) -> None:
        """An attribute that this effect captures live has moved."""
        fresh = {r.key: r.value(self.spec, self.captured, self.target) for r in self.plan.live_readings}
        if any(self.captured.get(key) != value for key, value in fresh.items()):
            self.captured = {**self.captured, **fresh}
            self.recompute()

    def forget(self, actor: AbilitySystem) -> None:
        self.followed = [link for link in self.followed or () if link[0] is not actor]

    def wake(self) -> None:
        timing.run_due(self)

    # What it shows

    def cues(self, kind: CueKind) -> list[Cue]:
        changes = [(self.plan.lasting_modifiers[live.index].attribute, live.value) for live in self.modifiers]
        return effect_cues(self.target, self.plan, self.spec, kind, changes, self.stacks, self.id)

    def describe(self, live: LiveModifier, counted: bool) -> Step:
        modifier = self.plan.lasting_modifiers[live.index]
        notes = [f"channel {live.channel}"] if live.channel else []
        notes += [f"{self.stacks} stacks"] if self.stacks > 1 else []
        notes += [
            f"{reading.key} {self.captured.get(reading.key, 0):g}" for reading in modifier.amount.readings
        ]
        if not counted:
            notes.append(
                "inhibited" if self.inhibited else "a lesser penalty" if live.op else "tags do not match"
            )
        return Step(
            modifier.op, live.value, self.plan.name, self.spec.context.instigator, ", ".join(notes), counted
        )

    # The parts of the above

    def _hold(self, by: int, quietly: bool = False) -> TagChanges:
        effect, target = self.plan.effect, self.target
        if effect.immune_to and by > 0:
            target._effects.immunities[self.id] = self
        elif effect.immune_to:
            del target._effects.immunities[self.id]
        target._abilities.block(effect.blocks, by, self.plan.name)
        return target._tags.shift(effect.grants, by, quietly=quietly)

    def _announce(self, plan: Plan, changes: TagChanges | None) -> None:
        slots = self.target._slots
        for name in plan.changed_attributes:
            if name in slots:
                slots[name].refresh()
        if changes:
            self.target._tags.announce(changes)
        if plan.sets_off_more:
            if self.on:
                self.target._abilities.cancel_tagged(plan.effect.cancels)
            self._bring_rest_in_line()

    def _bring_rest_in_line(self) -> None:
        """Abilities and cues are there exactly while the effect is on."""
        if not self.on:
            self._take_back_abilities()
        elif self.grants is None and self.plan.effect.abilities:
            self.grants = given = []
            abilities = self.target._abilities
            for grant in self.plan.effect.abilities:
                given.append(abilities.give(grant, self.spec.level, self.spec.context.source_object))
            for number in list(given):
                abilities.start_if_automatic(number)
        if self.on and not self.cue_shown and self.plan.effect.cues:
            self.cue_shown = True
            self._send_cues("on_active")
            self._send_cues("while_active")
        elif self.cue_shown and not self.on:
            cues, self.cue_shown = self.cues("removed"), False
            for cue in cues:
                self.target.world.cues.send(cue)

    def _take_back_abilities(self) -> None:
        given, self.grants = self.grants or [], None
        for number, grant in zip(given, self.plan.effect.abilities, strict=False):
            self.target._abilities.take_back(number, grant.on_removal)

    def _send_cues(self, kind: CueKind) -> None:
        for cue in self.cues(kind) if self.cue_shown else ():
            self.target.world.cues.send(cue)

    def set_ops(self) -> None:
        for live, modifier in zip(self.modifiers, self.plan.lasting_modifiers, strict=True):
            live.op = modifier.op if self.on and modifier.allowed(self.spec, self.target._tags) else None

    def _set_modifiers(self, amounts: list[float]) -> None:
        before = [(live.op, live.value) for live in self.modifiers]
        self.set_ops()
        changed: dict[str, None] = {}
        for live, amount, old in zip(self.modifiers, amounts, before, strict=True):
            live.value = amount
            if (live.op, amount) != old and (live.op or old[0]):
                changed[self.plan.lasting_modifiers[live.index].attribute] = None
        self._refresh(list(changed))

    def _refresh(self, attributes: list[str]) -> None:
        for name in attributes:
            if slot := self.target._slots.get(name):
                slot.refresh()

    def _index(self) -> None:
        self.target._effects.index(self)
        if self.plan.live_readings:
            wanted = ((r.actor(self.spec, self.target), r.attribute) for r in self.plan.live_readings)
            self.followed = [(actor, ("capture of", name)) for actor, name in dict.fromkeys(wanted) if actor]
            for actor, topic in self.followed:
                actor._board.join(topic, self)

    def _unindex(self) -> None:
        self.target._effects.unindex(self)
        for actor, topic in self.followed or ():
            actor._board.leave(topic, self)
        self.followed = None
