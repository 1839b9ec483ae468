"""Applying an effect: the gates, and what follows them."""

from __future__ import annotations

from msgspec.structs import replace

from gas.effects.definitions import EffectRef
from gas.effects.dependencies import refuse_cycle
from gas.effects.execution import execute
from gas.effects.follow_ups import apply_follow_ups, recipient_of, send_events
from gas.effects.plan import EffectPlan, make_spec
from gas.effects.queries import query_matches
from gas.effects.readers import Captured, read_present
from gas.effects.refusal import GONE, Refusal
from gas.effects.removal import remove_all
from gas.effects.shortening import shorten_others
from gas.effects.spec import Spec
from gas.effects.stacking import apply_to_stack, start_instance
from gas.effects.state import ActiveEffect, EffectTarget


def apply_spec(
    target: EffectTarget, plan: EffectPlan, spec: Spec, is_cost: bool = False
) -> ActiveEffect | Refusal | None:
    """Returns the effect that was started or joined, or None for an instant one.

    No immunity or shield stops a cost or a cooldown, or it would make an ability free.
    """
    last_id = target.last_id
    captured = _capture(target, plan, spec) if plan.needs_inputs else spec.captured
    result: ActiveEffect | Refusal | None = None
    if plan.gated or target.effect_state.immunities or target.removed or not target.authority:
        result = _refusal(target, plan, spec, captured, is_cost)
    if result is None:
        if plan.instant:
            if plan.cancels:
                target.ability_control.cancel_by(plan.effect)
            execute(target, plan, spec, captured, 1, is_cost)
        else:
            if plan.live_readings:
                refuse_cycle(target, plan, spec)
            duration = plan.fixed_ticks or plan.ticks(target, spec, captured)
            if stacking := plan.effect.stacking:
                result = apply_to_stack(target, plan, stacking, spec, captured, duration)
            else:
                result = start_instance(target, plan, spec, captured, 1, duration)
    if plan.acts_on_apply or target.world_topics:
        _finish(target, plan, spec, result, last_id)
    if target.reactions.error:
        target.reactions.label_chain(plan.name)
    return result


def _finish(
    target: EffectTarget, plan: EffectPlan, spec: Spec, result: ActiveEffect | Refusal | None, last_id: int
) -> None:
    """What an application sets off, and then its notices."""
    if isinstance(result, Refusal):
        target.world.notify(target.id, "resisted", plan.name, result)
        return
    if plan.acts_on_apply:
        if plan.effect.removes:
            _remove_others(target, plan, result.id if result else 0, last_id)
        if plan.effect.shortens:
            shorten_others(target, plan, spec.level, result.id if result else 0)
        apply_follow_ups(target, plan.effect.also, spec)
        if plan.events:
            send_events(target, plan, "apply", spec, result.stacks if result else 1)
    if target.world_topics:
        target.world.notify(target.id, "applied", plan.name, spec)
        if spec.context.instigator is not None:
            target.world.notify(spec.context.instigator, "dealt", plan.name, target)


def _capture(target: EffectTarget, plan: EffectPlan, spec: Spec) -> Captured:
    """The source's captures with the target's added. Raises, before any change, if an input is missing."""
    for tag in plan.required_values:
        spec.value(tag)
    if plan.follow_ups:
        _require_inputs_of_follow_ups(target, plan, spec)
    captured = dict(spec.captured)
    for reading in plan.source_readings:
        captured[reading.key] = reading.value(spec, captured, target)
    if plan.target_readings:
        captured |= read_present(plan.target_readings, spec, target)
    if plan.passed_on:
        captured |= read_present(plan.passed_on, spec, target)
    return captured


def _require_inputs_of_follow_ups(target: EffectTarget, first: EffectPlan, spec: Spec) -> None:
    plans, seen = [first], {first.key}
    for plan in plans:
        for conditional in plan.follow_ups:
            follow_up = target.world.effect_plans[conditional.effect]
            if follow_up.key not in seen and recipient_of(conditional, target, spec):
                seen.add(follow_up.key)
                plans.append(follow_up)
                inherited = replace(spec, effect=follow_up.key)
                for tag in follow_up.required_values:
                    inherited.value(tag)
                for reading in follow_up.source_readings:
                    reading.value(inherited, spec.captured, target)


def _refusal(
    target: EffectTarget, plan: EffectPlan, spec: Spec, captured: Captured, is_cost: bool
) -> Refusal | None:
    if target.removed:
        return GONE
    if not target.authority:
        return Refusal("authority", "the target is a replica that another world decides for")
    for _, immunity in () if is_cost else sorted(target.effect_state.immunities.items()):
        if any(query_matches(target.world, query, plan, spec) for query in immunity.plan.effect.immune_to):
            target.world.notify(target.id, "immune", plan.name, immunity.plan.name)
            send_events(target, immunity.plan, "immunity", spec, spec.stacks)
            return Refusal("immunity", f"{immunity.plan.name} makes the target immune")
    if plan.requires and (unmet := plan.requires.unmet_by(target.tag_state)):
        return Refusal("requirements", f"the target {', '.join(unmet)}")
    if plan.removed_when and plan.removed_when.met_by(target.tag_state):
        return Refusal("requirements", "the target's tags would remove it at once")
    if plan.requires_formula and (why := plan.requires_formula.why_not(spec, captured, target)):
        return Refusal("requirements", why)
    if plan.removal_formula and plan.removal_formula.holds(spec, captured, target):
        return Refusal(
            "requirements", f"{plan.removal_formula.formula} is true, which would remove it at once"
        )
    if plan.effect.chance < 1 and target.random(f"chance of {plan.name}") >= plan.effect.chance:
        return Refusal("chance", f"it applies {plan.effect.chance:.0%} of the time")
    if plan.test and not target.reactions.call(None, plan.test, target, spec):
        return Refusal("test", "its own test said no")
    return GONE if target.removed else None


def _remove_others(target: EffectTarget, plan: EffectPlan, own_id: int, last_id: int) -> None:
    """Of its own definition, it spares the instance that it started or joined, and any that came since."""
    remove_all(
        [
            active
            for active in target.effect_state.with_any_tag(plan.effect.removes)
            if active.plan.key != plan.key or own_id != active.id <= last_id
        ]
    )


def follow_up_spec(target: EffectTarget, effect: EffectRef, after: Spec) -> Spec:
    """The spec of an effect that another one sets off."""
    spec = make_spec(target.world.effect_plans[effect], None, after.level, after.values, after.context)
    # What the first captured stands in for a source that has gone since.
    return replace(spec, source_tags=after.source_tags, captured={**after.captured, **spec.captured})
