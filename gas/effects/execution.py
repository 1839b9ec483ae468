"""Running an instant effect, or one tick of a periodic one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from gas.attributes.aggregation import stacked
from gas.attributes.definitions import Operation
from gas.effects.amounts import EXECUTED, BaseCalculation
from gas.effects.cues import Cue, CueKind
from gas.effects.definitions import Conditional, EffectRef
from gas.effects.follow_ups import apply_follow_ups
from gas.effects.plan import EffectPlan
from gas.effects.readers import Captured
from gas.effects.spec import Spec
from gas.effects.state import EffectTarget
from gas.explanation import Explanation, Step

Output = tuple[str, Operation, float, tuple[Step, ...]]


def execute(
    target: EffectTarget,
    plan: EffectPlan,
    spec: Spec,
    captured: Captured,
    stacks: int = 1,
    is_cost: bool = False,
) -> None:
    """Plain modifiers, then each calculation and its outputs, then the cue, then conditional effects."""
    only, topics = plan.only_modifier, target.world_topics
    if (
        only
        and stacks == 1
        and not (target.effect_state.shields or target.removed or (topics and EXECUTED in topics))
        and (slot := target.attribute_state.slots.get(only.attribute))
    ):
        # The commonest effect by far, with nothing to explain, needs none of the lists below.
        amount = only.amount.value(spec, captured, target) if only.constant is None else only.constant
        slot.execute(only.op, amount, spec)
    else:
        _execute_all(target, plan, spec, captured, stacks, is_cost)


def _execute_all(
    target: EffectTarget, plan: EffectPlan, spec: Spec, captured: Captured, stacks: int, is_cost: bool
) -> None:
    outputs = modifier_outputs(target, plan, spec, captured, stacks)
    done = _write(target, outputs, spec, is_cost)
    if not plan.executions and not plan.effect.cues:
        return

    send_cue = True
    conditional: list[EffectRef | Conditional] = []
    for execution in plan.executions:
        if target.removed:
            return
        if execution.function is None:
            conditional += execution.definition.conditional
            continue
        calculation: BaseCalculation = target.world.factories.calculation(
            spec, captured, target, execution.readings, execution.definition.constants, stacks
        )
        if not target.reactions.call(None, _calculate, execution.function, calculation):
            continue
        scale = stacks if plan.scales and calculation.scale_with_stacks else 1
        steps = tuple(calculation.steps)
        outputs = [(name, op, stacked(op, amount, scale), steps) for name, op, amount in calculation.outputs]
        done += _write(target, outputs, spec)
        send_cue &= calculation.send_cue
        if calculation.apply_conditional:
            conditional += execution.definition.conditional

    nothing_to_change = not plan.modifiers and not plan.executions
    if send_cue and (done or nothing_to_change or not plan.effect.cue_needs_change):
        target.world.cues.send(*effect_cues(target, plan, spec, "executed", done, stacks))
    if conditional:
        apply_follow_ups(target, conditional, plan.spec_to_pass_on(spec, captured))


def modifier_outputs(
    target: EffectTarget, plan: EffectPlan, spec: Spec, captured: Captured, stacks: int = 1
) -> list[Output]:
    """What each plain modifier would do. All are computed before the first is written."""
    outputs: list[Output] = []
    for modifier in plan.modifiers:
        if modifier.conditional and not modifier.allowed(spec, target.tag_state):
            continue
        amount = modifier.constant
        steps: tuple[Step, ...] = ()
        if amount is None:
            present = modifier.attribute in target.attribute_state.slots
            amount = modifier.amount.value(spec, captured, target) if present else 0.0
        if (
            target.world_topics
            and EXECUTED in target.world_topics
            and modifier.attribute in target.attribute_state.slots
        ):
            steps = (
                *modifier.amount.steps(spec, captured, target),
                *([Step("stacks", stacks)] * (stacks > 1)),
            )
        if stacks != 1 and plan.scales:
            amount = stacked(modifier.op, amount, stacks)
        outputs.append((modifier.attribute, modifier.op, amount, steps))
    return outputs


def _write(
    target: EffectTarget, outputs: list[Output], spec: Spec, is_cost: bool = False
) -> list[tuple[str, float]]:
    """Executes outputs in order, and returns the change made by each that went through."""
    done = []
    for attribute, op, amount, steps in outputs:
        slot = target.attribute_state.slots.get(attribute)
        if slot is None:
            target.world.notify(target.id, "skipped", attribute, f"{spec.name}: the target lacks it")
        elif not target.removed:
            if target.world_topics and EXECUTED in target.world_topics:
                explanation = Explanation(f"{spec.name}: {attribute} {op}", amount, steps)
                target.world.notify(target.id, "executed", attribute, explanation)
            shielded = target.effect_state.shields and not is_cost
            absorb = partial(target.absorb, attribute, spec) if shielded else None
            if (change := slot.execute(op, amount, spec, steps, absorb)) is not None:
                done.append((attribute, change))
    return done


def _calculate(function: Any, calculation: BaseCalculation) -> bool:
    function(calculation)
    return True


def effect_cues(
    target: EffectTarget,
    plan: EffectPlan,
    spec: Spec,
    kind: CueKind,
    changes: Iterable[tuple[str, float]],
    stacks: int,
    key: int = 0,
) -> list[Cue]:
    magnitude = None
    for attribute, amount in changes:
        if attribute == plan.effect.cue_attribute:
            magnitude = (magnitude or 0.0) + amount
    tags = target.tag_state.frozen()
    return [
        Cue(tag, kind, target.id, spec.context, key, spec.level, stacks, magnitude, spec.source_tags, tags)
        for tag in plan.effect.cues
    ]
