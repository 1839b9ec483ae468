"""Applying an effect: the gates, and what follows them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from gas.effects.amounts import Captured, read_present
from gas.effects.applied import GONE, Applied, Refusal
from gas.effects.execution import apply_follow_ups, execute
from gas.effects.queries import query_matches
from gas.effects.removal import remove_all
from gas.effects.stacking import apply_lasting

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec


def apply_spec(target: AbilitySystem, plan: Plan, spec: Spec, price: bool = False) -> Applied:
    """No immunity refuses a `price`, or it would make an ability free."""
    last_id = target._last_id
    captured = capture(target, plan, spec) if plan.needs_inputs else spec.captured
    maybe_refused = plan.gated or target._effects.immunities or target.removed or not target.authority
    if maybe_refused and (refusal := _refusal(target, plan, spec, price)):
        result = Applied(target, 0, refusal, plan.name)
    elif plan.instant:
        if plan.effect.cancels:
            target._abilities.cancel_tagged(plan.effect.cancels)
        execute(target, plan, spec, captured)
        result = target._executed
    else:
        result = apply_lasting(target, plan, spec, captured)

    if result.refusal:
        target.world._notify(target.id, "resisted", plan.name, result.refusal)
        return result
    if plan.has_sequel:
        if plan.effect.removes:
            _remove_others(target, plan, result.id, last_id)
        apply_follow_ups(target, plan.effect.also, spec)
    if target._world_signals:
        target.world._notify(target.id, "applied", plan.name, spec)
        if spec.context.instigator is not None:
            target.world._notify(spec.context.instigator, "dealt", plan.name, target)
    return result


def capture(target: AbilitySystem, plan: Plan, spec: Spec) -> Captured:
    """The source's captures with the target's added. Raises, before any change, if an input is missing."""
    for tag in plan.required_values:
        spec.value(tag)
    if plan.sequels:
        _require_inputs_of_sequels(target, plan, spec)
    captured = dict(spec.captured)
    for reading in plan.source_readings:
        captured[reading.key] = reading.value(spec, captured, target)
    if plan.target_readings:
        captured |= read_present(plan.target_readings, spec, target)
    if plan.passed_on:
        captured |= read_present(plan.passed_on, spec, target)
    return captured


def _require_inputs_of_sequels(target: AbilitySystem, first: Plan, spec: Spec) -> None:
    plans, seen = [first], {first.key}
    for plan in plans:
        for sequel in plan.sequels:
            follow_up = target.world._plans[sequel.effect]
            if follow_up.key not in seen and spec.source_tags.has_all(sequel.source_tags):
                seen.add(follow_up.key)
                plans.append(follow_up)
                inherited = replace(spec, effect=follow_up.key)
                for tag in follow_up.required_values:
                    inherited.value(tag)
                for reading in follow_up.source_readings:
                    reading.value(inherited, spec.captured, target)


def _refusal(target: AbilitySystem, plan: Plan, spec: Spec, price: bool) -> Refusal | None:
    if target.removed:
        return GONE
    if not target.authority:
        return Refusal("authority", "the target is a replica that another world decides for")
    for _, immunity in () if price else sorted(target._effects.immunities.items()):
        if any(query_matches(query, plan, spec) for query in immunity.plan.effect.immune_to):
            target.world._notify(target.id, "immune", plan.name, immunity.plan.name)
            return Refusal("immunity", f"{immunity.plan.name} makes the target immune")
    if plan.requires and (unmet := plan.requires.unmet_by(target._tags)):
        return Refusal("requirements", f"the target {', '.join(unmet)}")
    if plan.removed_when and plan.removed_when.met_by(target._tags):
        return Refusal("requirements", "the target's tags would remove it at once")
    if plan.effect.chance < 1 and target.random(f"chance of {plan.name}") >= plan.effect.chance:
        return Refusal("chance", f"it applies {plan.effect.chance:.0%} of the time")
    if plan.test and not target._reactions.call(None, plan.test, target, spec):
        return Refusal("test", "its own test said no")
    return GONE if target.removed else None


def _remove_others(target: AbilitySystem, plan: Plan, own_id: int, last_id: int) -> None:
    """Of its own definition, it spares the instance that it started or joined, and any that came since."""
    remove_all(
        [
            active
            for active in target._effects.with_any_tag(plan.effect.removes)
            if active.plan.key != plan.key or own_id != active.id <= last_id
        ]
    )
