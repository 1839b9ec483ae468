"""A lasting effect follows a new version of its definition, with no moment under neither."""

from __future__ import annotations

from gas.effects.amounts import Amount
from gas.effects.attaching import attach, detach, shift_blocks
from gas.effects.dependencies import refuse_cycle
from gas.effects.lifecycle import drop_stacks_past_limit, remove_effect, review_requirements, revise_children
from gas.effects.owned import revise_abilities, sync_owned, withdraw_cues
from gas.effects.plan import EffectPlan
from gas.effects.readers import Captured, read_present
from gas.effects.state import ActiveEffect
from gas.errors import GasError


def redefine(active: ActiveEffect) -> None:
    """An effect that the new definition cannot describe is removed, and the reason is raised."""
    if not active.alive:
        return
    target, spec, old = active.target, active.spec, active.plan
    try:
        plan = target.world.effect_plans[old.key]
        if plan.effect.cues != old.effect.cues:
            withdraw_cues(active)
        for tag in plan.required_values:
            spec.value(tag)
        refuse_cycle(target, plan, spec)
        captured = _captured(active, plan)
        kept = _kept(active, plan, captured) | _kept_shields(active, plan)
        amounts = plan.magnitudes(target, active.spec, captured, active.stacks, kept)
        times = _durations(active, plan, captured)
    except GasError:
        remove_effect(active, follow_ups=False)
        raise
    if plan.instant:
        remove_effect(active, follow_ups=False)
    elif active.alive:
        _switch(active, plan, captured, amounts, *times)


def _captured(active: ActiveEffect, plan: EffectPlan) -> Captured:
    """What it captured stays. A new capture is read now, or is 0 if its source has gone."""
    readings = [*plan.source_readings, *plan.target_readings]
    present = read_present(readings, active.spec, active.target)
    live = {reading.key: present[reading.key] for reading in plan.live_readings if reading.key in present}
    return {reading.key: 0.0 for reading in plan.source_readings} | present | dict(active.captured) | live


def _kept(active: ActiveEffect, plan: EffectPlan, captured: Captured) -> dict[int, float]:
    """The values of the custom magnitudes that the new rules leave as they were, by their new positions."""
    old, kept = active.plan, {}
    moved = {key for key, value in captured.items() if active.captured.get(key) != value}
    values = active.calculated_amounts(lambda modifier: not modifier.amount.reads_any(moved))
    for position, new in enumerate(
        plan.lasting_modifiers if plan.scales == old.scales or active.stacks == 1 else ()
    ):
        for was_at in values:
            was = old.lasting_modifiers[was_at]
            if (was.attribute, was.op) == (new.attribute, new.op) and _same_calculation(
                was.amount, new.amount, active
            ):
                kept[position] = values.pop(was_at)
                break
    return kept


def _kept_shields(active: ActiveEffect, plan: EffectPlan) -> dict[int, float]:
    """What is left of the shields that the new rules still have, by their new positions."""
    left, kept = active.shields_left(), {}
    for position, new in plan.shields.items():
        for was_at in left:
            was = active.plan.shields[was_at]
            if (was.attribute, was.absorbs) == (new.attribute, new.absorbs):
                kept[position] = left.pop(was_at)
                break
    return kept


def _durations(active: ActiveEffect, plan: EffectPlan, captured: Captured) -> tuple[int | None, int | None]:
    """In ticks, under the old rules and the new. A custom one is not calculated a second time."""
    target, spec, old = active.target, active.spec, active.plan
    if old.duration is None or old.duration.repeatable:
        return old.ticks(target, spec, captured), plan.ticks(target, spec, captured)
    unchanged = _same_calculation(old.duration, plan.duration, active)
    return active.duration, active.duration if unchanged else plan.ticks(target, spec, captured)


def _same_calculation(old: Amount, new: Amount | None, active: ActiveEffect) -> bool:
    level = active.spec.level
    return new is not None and old.inputs(level) == new.inputs(level)


def _switch(
    active: ActiveEffect,
    plan: EffectPlan,
    captured: Captured,
    amounts: list[float],
    was: int | None,
    now_is: int | None,
) -> None:
    old, tags = active.plan, active.target.tag_state
    detach(active)
    if not active.inhibited:
        shift_blocks(active, -1)
    active.plan, active.captured = plan, captured
    was_on, active.timeline = active.timeline, active.target.effect_state.timeline(plan)
    level = active.spec.level
    if plan.period_at(level) != old.period_at(level) or active.timeline is not was_on:
        active.period_from, active.periods_done = active.timeline.tick, 0
    if active.timeline is not was_on:
        _follow_duration(active, None, now_is)  # Time served on one clock means nothing on another.
    elif was != now_is:
        _follow_duration(active, was, now_is)
    attach(active, amounts)
    changes = []
    if not active.inhibited:
        shift_blocks(active, 1)
        if plan.effect.grants != old.effect.grants:
            changes = tags.shift(plan.effect.grants, 1) + tags.shift(old.effect.grants, -1)
    revised = revise_abilities(active, old.effect.abilities)

    active.target.attribute_state.refresh(dict.fromkeys([*old.changed_attributes, *plan.changed_attributes]))
    tags.announce(changes)
    if revised:
        revised.take_back_dropped()
        revised.start_added()
    sync_owned(active)
    revise_children(active, old.children)
    review_requirements(active)
    drop_stacks_past_limit(active)


def _follow_duration(active: ActiveEffect, was: int | None, now_is: int | None) -> None:
    """The time already served stays served."""
    tick = active.timeline.tick
    if was is None or now_is is None or active.ends_at is None:
        active.stack_ends, active.ends_at = None, None if now_is is None else tick + now_is
    else:
        longer = now_is - was
        active.ends_at = max(active.ends_at + longer, tick + 1)
        active.stack_ends = active.stack_ends and [max(end + longer, tick + 1) for end in active.stack_ends]
    active.duration = now_is
