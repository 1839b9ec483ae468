"""Running an instant effect, or one tick of a periodic one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gas.attributes.aggregation import stacked
from gas.cues import Cue, CueKind
from gas.definitions.effects import Conditional, EffectRef, Operation
from gas.effects.amounts import Calculation, Captured
from gas.effects.spec import Spec, follow_up
from gas.explanation import Explanation, Step

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.plan import Plan

Output = tuple[str, Operation, float, tuple[Step, ...]]

_EXECUTED = ("notice", "executed")


def execute(target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured, stacks: int = 1) -> None:
    """Plain modifiers, then each calculation and its outputs, then the cue, then conditional effects."""
    outputs = modifier_outputs(target, plan, spec, captured, stacks)
    done = _write(target, outputs, spec)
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
        calculation = Calculation(
            spec, captured, target, execution.readings, execution.definition.constants, stacks
        )
        if not target._reactions.call(None, _calculate, execution.function, calculation):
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
    target: AbilitySystem, plan: Plan, spec: Spec, captured: Captured, stacks: int = 1
) -> list[Output]:
    """What each plain modifier would do. All are computed before the first is written."""
    outputs: list[Output] = []
    for modifier in plan.modifiers:
        if modifier.conditional and not modifier.allowed(spec, target._tags):
            continue
        amount = modifier.constant
        steps: tuple[Step, ...] = ()
        if amount is None:
            present = modifier.attribute in target._slots
            amount = modifier.amount.value(spec, captured, target) if present else 0.0
        if (
            target._world_signals
            and _EXECUTED in target._world_signals
            and modifier.attribute in target._slots
        ):
            steps = (
                *modifier.amount.steps(spec, captured, target),
                *([Step("stacks", stacks)] * (stacks > 1)),
            )
        if stacks != 1 and plan.scales:
            amount = stacked(modifier.op, amount, stacks)
        outputs.append((modifier.attribute, modifier.op, amount, steps))
    return outputs


def _write(target: AbilitySystem, outputs: list[Output], spec: Spec) -> list[tuple[str, float]]:
    """Executes outputs in order, and returns the change made by each that went through."""
    done = []
    for attribute, op, amount, steps in outputs:
        slot = target._slots.get(attribute)
        if slot is None:
            target.world._notify(target.id, "skipped", attribute, f"{spec.name}: the target lacks it")
        elif not target.removed:
            if target._world_signals and _EXECUTED in target._world_signals:
                explanation = Explanation(f"{spec.name}: {attribute} {op}", amount, steps)
                target.world._notify(target.id, "executed", attribute, explanation)
            if (change := slot.execute(op, amount, spec, steps)) is not None:
                done.append((attribute, change))
    return done


def _calculate(function: Any, calculation: Calculation) -> bool:
    function(calculation)
    return True


def effect_cues(
    target: AbilitySystem,
    plan: Plan,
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
    tags = target._tags.frozen()
    return [
        Cue(tag, kind, target.id, spec.context, key, spec.level, stacks, magnitude, spec.source_tags, tags)
        for tag in plan.effect.cues
    ]


def apply_follow_ups(target: AbilitySystem, effects: Iterable[EffectRef | Conditional], after: Spec) -> None:
    for effect in effects:
        if not isinstance(effect, Conditional):
            target._reactions.call(None, _apply_follow_up, target, effect, after)
        elif after.source_tags.has_all(effect.source_tags):
            target._reactions.call(None, _apply_follow_up, target, effect.effect, after)


def _apply_follow_up(target: AbilitySystem, effect: EffectRef, after: Spec) -> None:
    target.apply(follow_up(target, effect, after))
