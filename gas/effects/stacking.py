"""Whether an application starts an instance, joins one, or overflows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.definitions.effects import Stacking
from gas.effects.active import Active
from gas.effects.applied import GONE, Applied, Refusal
from gas.effects.dependencies import refuse_cycle
from gas.effects.execution import apply_follow_ups
from gas.effects.removal import may_move_a_bound
from gas.errors import EffectLimitError

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.amounts import Captured
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec

# Each effect on an actor makes the next one slower to apply, which counts towards the work of a chain.
_EFFECTS_PER_STEP = 100


def apply_lasting(target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured) -> Applied:
    if plan.live_readings:
        refuse_cycle(target, plan, spec)
    duration = plan.fixed_ticks or plan.ticks(target, spec, captured)
    stacking = plan.effect.stacking
    if stacking is None:
        return _start(target, plan, spec, captured, 1, duration)

    stack = target._effects.stack_for(plan, spec)
    if 0 < stacking.limit < (stack.stacks if stack else 0) + spec.stacks:
        was_full = stack is not None and stack.stacks >= stacking.limit
        apply_follow_ups(target, stacking.overflow, spec)
        stack = target._effects.stack_for(plan, spec)
        if stacking.clear_on_overflow and stack:
            stack.remove()
        if stacking.clear_on_overflow or (stacking.deny_overflow and was_full):
            return Applied(target, 0, Refusal("overflow", f"the limit is {stacking.limit} stacks"), plan.name)

    before = stack.stacks if stack else 0
    count = min(before + spec.stacks, stacking.limit) if stacking.limit > 0 else before + spec.stacks
    if stack:
        _restack(stack, stacking, spec, captured, count, duration)
        applied = Applied(target, stack.id, None, plan.name)
    else:
        applied = _start(target, plan, spec, captured, count, duration)
    if before < count == stacking.limit and applied.active:
        if stacking.consume:
            target._effects.active[applied.id].remove()
        apply_follow_ups(target, stacking.at_limit, spec)
    return applied


def _start(
    target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured, stacks: int, duration: int | None
) -> Applied:
    amounts = plan.magnitudes(target, spec, captured, stacks)
    if target.removed:
        return Applied(target, 0, GONE, plan.name)
    count, limit = len(target._effects.active), target.world.max_effects
    if limit is not None and count >= limit:
        raise EffectLimitError(target.id, plan.name, limit)
    if count >= _EFFECTS_PER_STEP:
        target._reactions.steps += count // _EFFECTS_PER_STEP
    if plan.effect.removes:
        _make_way(target, plan)
    target._last_id = number = target._last_id + 1
    now = target.world.tick
    ends_at = None if duration is None else now + duration
    Active(target, number, plan, spec, captured, target._tags.frozen(), stacks, duration, ends_at, now).begin(
        amounts
    )
    return Applied(target, number, None, plan.name)


def _make_way(target: AbilitySystem, plan: Plan) -> None:
    """Turns off the modifiers that `removes` is about to take, so that no bound counts old and new."""
    for active in target._effects.with_any_tag(plan.effect.removes):
        if may_move_a_bound(active):
            active.set_ops(False)


def _restack(
    stack: Active, stacking: Stacking, spec: Spec, captured: Captured, count: int, duration: int | None
) -> None:
    world = stack.target.world
    amounts = stack.plan.magnitudes(stack.target, spec, captured, count)
    if not stack.alive:
        return
    if duration is not None and stacking.duration != "never":
        if stacking.duration == "independent":
            # Past the limit, the newest timers take the places of the oldest.
            fresh = [world.tick + duration] * min(spec.stacks, count)
            older = stack.stack_ends or [stack.ends_at or world.tick] * stack.stacks
            stack.stack_ends = sorted([*older, *fresh][-count:])
            stack.ends_at = stack.stack_ends[-1]
        elif stacking.duration == "extend" and stack.ends_at is not None:
            total = stack.ends_at - world.tick + duration
            if stacking.max_duration is not None:
                total = min(total, max(world.ticks(stacking.max_duration), 1))
            stack.ends_at = world.tick + total
        else:
            stack.ends_at = world.tick + duration
        stack.duration = duration
    elif duration is not None and stacking.expiry != "clear":
        stack.duration = duration  # The timer runs on, and restarts with the newest application's time.
    stack.take_over(spec, captured, count, amounts, restart_period=stacking.period == "reset")
