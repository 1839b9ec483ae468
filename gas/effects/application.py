"""Applying an effect: the gates, and what follows them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gas.definitions.effects import EffectQuery
from gas.definitions.queries import TagQuery
from gas.effects.applied import Applied, Refusal
from gas.effects.execution import apply_follow_ups, execute
from gas.effects.stacking import apply_lasting
from gas.tags import Tags

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.amounts import Captured
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec


def apply_spec(target: AbilitySystem, plan: Plan, spec: Spec) -> Applied:
    captured = capture(target, plan, spec) if plan.needs_inputs else spec.captured
    maybe_refused = plan.gated or target._effects.immunities or target.removed or not target.authority
    if maybe_refused and (refusal := _refusal(target, plan, spec)):
        result = Applied(target, 0, refusal)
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
        _remove_others(target, plan)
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
    captured = dict(spec.captured)
    for reading in plan.source_readings:
        captured[reading.key] = reading.value(spec, captured, target)
    for reading in plan.target_readings:
        if reading.attribute in target._slots:
            captured[reading.key] = reading.of(target)
    return captured


def _refusal(target: AbilitySystem, plan: Plan, spec: Spec) -> Refusal | None:
    if target.removed:
        return Refusal("removed", "the target has left the world")
    if not target.authority:
        return Refusal("authority", "the target is a replica that another world decides for")
    for _, immunity in sorted(target._effects.immunities.items()):
        if any(query_matches(query, plan, spec) for query in immunity.plan.effect.immune_to):
            target.world._notify(target.id, "immune", plan.name, immunity.plan.name)
            return Refusal("immunity", f"{immunity.plan.name} makes the target immune")
    if plan.requires and (unmet := plan.requires.unmet_by(target._tags)):
        return Refusal("requirements", f"the target {', '.join(unmet)}")
    if plan.removed_when and plan.removed_when.met_by(target._tags):
        return Refusal("requirements", "the target's tags would remove it at once")
    if plan.effect.chance < 1 and target.random(f"chance of {plan.name}") >= plan.effect.chance:
        return Refusal("chance", f"it applies {plan.effect.chance:.0%} of the time")
    if plan.test and (not target._reactions.call(None, plan.test, target, spec) or target.removed):
        return Refusal("test", "its own test said no")
    return None


def _remove_others(target: AbilitySystem, plan: Plan) -> None:
    if tags := plan.effect.removes:
        for active in list(target._effects.active.values()):
            if active.plan.all_tags.has_any(tags) and active.plan.key != plan.key:
                active.remove()


def query_matches(query: EffectQuery, plan: Plan, spec: Spec) -> bool:
    world = plan.world
    return (
        _tags_match(query.tags, plan.all_tags)
        and _tags_match(query.asset_tags, plan.tags)
        and _tags_match(query.source_tags, spec.source_tags)
        and (query.attribute is None or any(m.attribute == query.attribute for m in plan.modifiers))
        and (query.source_object is None or query.source_object == spec.context.source_object)
        and (query.effect is None or world._plans[query.effect].key == plan.key)
        and (query.test is None or bool(world._reactions.call(None, world.library.code(query.test), spec)))
    )


def _tags_match(wanted: Sequence[str] | TagQuery, tags: Tags) -> bool:
    if isinstance(wanted, TagQuery):
        return wanted.empty or wanted.matches(tags)
    return not wanted or tags.has_any(wanted)
