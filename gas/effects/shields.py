"""Shields: lasting modifiers that are used up in place of another attribute.

What is left of a shield is the value of its modifier, so it is saved, replicated and explained as one.
"""

from __future__ import annotations

from gas.effects.lifecycle import remove_effect
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, EffectTarget
from gas.explanation import Step


def absorb(target: EffectTarget, attribute: str, spec: Spec, amount: float) -> tuple[float, list[Step]]:
    """What is still to be added once the shields, oldest first, have taken their shares; and those shares."""
    slots = target.attribute_state.slots
    sign = 1 if attribute in slots and slots[attribute].definition.meta else -1
    harm = sign * amount
    tags = target.world.effect_plans[spec.effect].tags | spec.tags
    shares: list[Step] = []
    for _, active in sorted(target.effect_state.shields.items()):
        for position, shield in active.plan.shields.items():
            if harm <= 0 or not active.on or shield.absorbs != attribute or shield.attribute not in slots:
                continue
            if active.modifiers[position].op and (not shield.against or shield.against.met_by(tags)):
                taken = _use_up(active, position, harm)
                harm -= taken
                shares += [Step("absorbed", taken, active.plan.name)] if taken else []
    return sign * harm + 0.0, shares


def _use_up(active: ActiveEffect, position: int, harm: float) -> float:
    live, target = active.modifiers[position], active.target
    taken = min(max(live.value, 0.0), harm)
    live.value -= taken
    target.attribute_state.modifiers[live.attribute].forget_totals()
    target.attribute_state.refresh([live.attribute])
    if taken:
        target.world.notify(target.id, "absorbed", active.plan.name, taken)
    if active.alive and all(left <= 0 for left in active.shields_left().values()):
        remove_effect(active)
    return taken


def top_up(stack: ActiveEffect, full: list[float], count: int, applied: int) -> list[float]:
    """The magnitudes once `applied` more stacks have made `count`. `full` has them as if none was used.

    Stacks that fit add to a shield. Past the limit, they only put back what has been used.
    """
    amounts, scales = list(full), stack.plan.scales
    for position, left in stack.shields_left().items():
        total = left + (full[position] / count * applied if scales else full[position])
        fits = scales and stack.stacks + applied == count
        amounts[position] = total if fits else max(left, min(total, full[position]))
    return amounts
