"""Whether an application of a lasting effect starts an instance, joins one, or overflows."""

from __future__ import annotations

from gas.effects.amounts import Captured
from gas.effects.definitions import Stacking
from gas.effects.execution import apply_follow_ups
from gas.effects.lifecycle import remove_effect, replace_application, start_effect
from gas.effects.plan import EffectPlan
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
    stack = target.effect_state.stack_for(plan, spec)
    if 0 < stacking.limit < (stack.stacks if stack else 0) + spec.stacks:
        was_full = stack is not None and stack.stacks >= stacking.limit
        apply_follow_ups(target, stacking.overflow, spec)
        stack = target.effect_state.stack_for(plan, spec)
        if stacking.clear_on_overflow and stack:
            remove_effect(stack)
        if stacking.clear_on_overflow or (stacking.deny_overflow and was_full):
            return Refusal("overflow", f"the limit is {stacking.limit} stacks")

    before = stack.stacks if stack else 0
    count = min(before + spec.stacks, stacking.limit) if stacking.limit > 0 else before + spec.stacks
    if stack:
        _restack(stack, stacking, spec, captured, count, duration)
        applied: ActiveEffect | Refusal = stack
    else:
        applied = start_instance(target, plan, spec, captured, count, duration)
    if before < count == stacking.limit and isinstance(applied, ActiveEffect) and applied.alive:
        if stacking.consume:
            remove_effect(applied)
        apply_follow_ups(target, stacking.at_limit, spec)
    return applied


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
    if plan.effect.removes:
        _disable_replaced(target, plan)
    target.last_id = number = target.last_id + 1
    timeline = target.effect_state.timeline(plan) if plan.clock else world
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
    stack: ActiveEffect, stacking: Stacking, spec: Spec, captured: Captured, count: int, duration: int | None
) -> None:
    now = stack.timeline.tick
    amounts = stack.plan.magnitudes(stack.target, spec, captured, count)
    if not stack.alive:
        return
    if stack.plan.shields:
        amounts = top_up(stack, amounts, count, spec.stacks)
    if duration is not None and stacking.duration != "never":
        if stacking.duration == "independent":
            # Past the limit, the newest timers take the places of the oldest.
            fresh = [now + duration] * min(spec.stacks, count)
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
