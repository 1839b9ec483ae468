"""Whether an application of a lasting effect starts an instance, joins one, or overflows."""

from __future__ import annotations

from typing import get_args

from gas.effects.attaching import stack_for
from gas.effects.definitions import RestackRule, Stacking
from gas.effects.follow_ups import apply_follow_ups
from gas.effects.lifecycle import remove_effect, replace_application, start_effect
from gas.effects.plan import EffectPlan
from gas.effects.readers import Captured
from gas.effects.refusal import GONE, Refusal
from gas.effects.removal import may_move_a_bound
from gas.effects.shields import top_up
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, EffectTarget
from gas.errors import EffectLimitError

# Each effect on an actor makes the next one slower to apply, which counts towards the work of a chain.
_EFFECTS_PER_STEP = 100


def apply_to_stack(
    target: EffectTarget,
    plan: EffectPlan,
    stacking: Stacking,
    spec: Spec,
    captured: Captured,
    duration: int | None,
) -> ActiveEffect | Refusal:
    added = spec.stacks * plan.count_at(stacking.per_application, spec.level)
    stack, rule, before, limit = _meet_stack(target, plan, stacking, spec)
    if rule != "refuse" and 0 < limit < before + added:
        was_full = before >= limit
        if stacking.overflow:
            apply_follow_ups(target, stacking.overflow, spec)
            stack, rule, before, limit = _meet_stack(target, plan, stacking, spec)
        if stacking.clear_on_overflow and stack:
            remove_effect(stack)
        if stacking.clear_on_overflow or (stacking.deny_overflow and was_full):
            return Refusal("overflow", f"the limit is {limit} stacks")

    count = min(before + added, limit) if limit > 0 else before + added
    if stack is None:
        applied = start_instance(target, plan, spec, captured, count, duration)
    elif rule == "refuse":
        return Refusal("stacking", f"its stack ({stack.spec}) takes no such application ({spec})")
    else:
        applied = stack
        _restack(stack, stacking, rule, spec, captured, count, added, duration)
    if before < count == limit and isinstance(applied, ActiveEffect) and applied.alive:
        if stacking.consume:
            remove_effect(applied)
        apply_follow_ups(target, stacking.at_limit, spec)
    return applied


def _meet_stack(
    target: EffectTarget, plan: EffectPlan, stacking: Stacking, spec: Spec
) -> tuple[ActiveEffect | None, RestackRule, int, int]:
    """The stack that an application meets, the rule for that, the count that it adds to, and the limit."""
    stack = stack_for(target, plan, spec)
    if stack is None:
        return None, "replace", 0, plan.count_at(stacking.limit, spec.level)
    rule = _rule_for(stacking, stack.spec, spec) if plan.has_restack_rules else "replace"
    limit = plan.count_at(stacking.limit, stack.spec.level if rule == "keep" else spec.level)
    return stack, rule, 0 if rule == "reset" else stack.stacks, limit


def _rule_for(stacking: Stacking, old: Spec, new: Spec) -> RestackRule:
    """If both the level and the source differ, the rule that is later in `RestackRule` wins."""
    rules: list[RestackRule] = ["replace"]
    if new.level != old.level:
        rules.append(stacking.higher_level if new.level > old.level else stacking.lower_level)
    if new.context.instigator != old.context.instigator:
        rules.append(stacking.other_source)
    return max(rules, key=get_args(RestackRule).index)


def start_instance(
    target: EffectTarget, plan: EffectPlan, spec: Spec, captured: Captured, stacks: int, duration: int | None
) -> ActiveEffect | Refusal:
    amounts = (stacks == 1 and plan.constants) or plan.magnitudes(target, spec, captured, stacks)
    if target.removed:
        return GONE
    world = target.world
    count, limit = len(target.effect_state.active), world.max_effects
    if limit is not None and count >= limit:
        raise EffectLimitError(target.id, plan.name, limit)
    if count >= _EFFECTS_PER_STEP:
        target.reactions.steps += count // _EFFECTS_PER_STEP
    if plan.acts_on_apply and plan.effect.removes:
        _disable_replaced(target, plan)
    target.last_id = number = target.last_id + 1
    timeline = world if plan.clock is None else target.effect_state.timeline(plan)
    now = timeline.tick
    ends_at = None if duration is None else now + duration
    tags = target.tag_state.frozen()
    active = ActiveEffect(
        target, number, plan, spec, captured, tags, stacks, duration, ends_at, now, timeline
    )
    start_effect(active, amounts)
    return active


def _disable_replaced(target: EffectTarget, plan: EffectPlan) -> None:
    """Turns off the modifiers that `removes` is about to take, so that no bound counts old and new."""
    for active in target.effect_state.with_any_tag(plan.effect.removes):
        if may_move_a_bound(active):
            active.set_ops(False)


def _restack(
    stack: ActiveEffect,
    stacking: Stacking,
    rule: RestackRule,
    spec: Spec,
    captured: Captured,
    count: int,
    added: int,
    duration: int | None,
) -> None:
    if rule == "keep":
        spec, captured, duration = stack.spec, stack.captured, duration and (stack.duration or duration)
    now = stack.timeline.tick
    amounts = stack.plan.magnitudes(stack.target, spec, captured, count)
    if not stack.alive:
        return
    if stack.plan.shields and rule != "reset":
        amounts = top_up(stack, amounts, count, added)
    if duration is not None and stacking.duration != "never":
        if stacking.duration == "independent":
            # Past the limit, the newest timers take the places of the oldest.
            fresh = [now + duration] * min(added, count)
            older = stack.stack_ends or [stack.ends_at or now] * stack.stacks
            stack.stack_ends = sorted([*older, *fresh][-count:])
            stack.ends_at = stack.stack_ends[-1]
        elif stacking.duration == "extend" and stack.ends_at is not None:
            total = stack.ends_at - now + duration
            if stacking.max_duration is not None:
                total = min(total, stack.plan.whole_ticks(stacking.max_duration))
            stack.ends_at = now + total
        else:
            stack.ends_at = now + duration
        stack.duration = duration
    elif duration is not None and stacking.expiry != "clear":
        stack.duration = duration  # The timer runs on, and restarts with the newest application's time.
    replace_application(stack, spec, captured, count, amounts, restart_period=stacking.period == "reset")
