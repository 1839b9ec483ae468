"""Checking and paying costs, and committing."""

from __future__ import annotations

from collections.abc import Iterator

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.cooldowns import cooldown_reasons
from gas.abilities.state import AbilityOwner, Activation
from gas.attributes.aggregation import LIMIT, executed
from gas.effects.application import apply_spec
from gas.effects.definitions import EffectRef
from gas.effects.execution import modifier_outputs
from gas.effects.spec import Spec

# Thirty payments of 0.1 should be able to empty a pool of 3.
_ROUNDING = 1e-9


def cost_reasons(running: Activation) -> Iterator[Reason]:
    actor, plan = running.actor, running.plan
    if plan.cost is None and not plan.extra_costs:
        return
    for attribute, amount in amounts_owed(running).items():
        slot = actor.attribute_state.slots.get(attribute)
        if slot is None:
            yield Reason("cost", f"it costs {attribute}, which the actor lacks", attribute=attribute)
            continue
        floor = 0.0 if slot.low == -LIMIT else slot.low
        missing = floor + amount - min(slot.base, slot.current)
        if amount > 0 and missing > _ROUNDING:
            yield Reason(
                "cost", f"it needs {missing:g} more {attribute}", attribute=attribute, missing=missing
            )
    for extra, _ in plan.extra_costs:
        if extra.test and (
            why := running.invoke(actor.world.library.code(extra.test), on_error="a cost's test failed")
        ):
            yield Reason("cost", str(why))


def amounts_owed(running: Activation) -> dict[str, float]:
    """By attribute, what the main cost and all extra costs would take together."""
    actor, plan = running.actor, running.plan
    before: dict[str, float] = {}
    after: dict[str, float] = {}
    for effect in filter(None, [plan.cost, *(effect for _, effect in plan.extra_costs)]):
        cost = actor.world.effect_plans[effect]
        spec = cost.bare_spec if cost.same_for_all else _spec(running, effect)
        for attribute, op, magnitude, _ in modifier_outputs(actor, cost, spec, spec.captured):
            slot = actor.attribute_state.slots.get(attribute)
            start = before.setdefault(attribute, min(slot.base, slot.current) if slot else 0.0)
            after[attribute] = executed(after.get(attribute, start), op, magnitude)
    return {attribute: before[attribute] - left for attribute, left in after.items()}


def commit_reasons(running: Activation, *, cost: bool, cooldown: bool) -> tuple[Reason, ...]:
    waiting = cooldown_reasons(running.actor, running.plan) if cooldown else ()
    return (*waiting, *(cost_reasons(running) if cost else ()))


def commit_costs(running: Activation, *, cost: bool, cooldown: bool) -> Attempt:
    actor, plan = running.actor, running.plan
    if reasons := commit_reasons(running, cost=cost, cooldown=cooldown):
        attempt = Attempt(plan.name, reasons)
        running.grant.report_refusal(attempt)
        return attempt
    if running.pending and cooldown:
        running.mark_done("cooldown")
    if running.pending and cost:
        running.mark_done("cost")
    if cooldown and plan.cooldown:
        spec = _spec(running, plan.cooldown.key)
        # An effect lasts at least one tick, but a cooldown of nothing is no cooldown.
        if plan.cooldown.duration is None or plan.cooldown.duration.value(spec, spec.captured, actor) > 0:
            _pay(actor, spec)
    if cost:
        if plan.cost:
            _pay(actor, _spec(running, plan.cost))
        pay_extra_costs(running, on_hit=False)
    return Attempt(plan.name)


def pay_for_hit(running: Activation) -> None:
    if not running.paid_for_hit:
        running.paid_for_hit = True
        pay_extra_costs(running, on_hit=True)


def pay_extra_costs(running: Activation, *, on_hit: bool) -> None:
    for extra, effect in running.plan.extra_costs:
        if extra.on_hit == on_hit:
            if effect:
                _pay(running.actor, _spec(running, effect))
            if extra.pay:
                running.invoke(running.actor.world.library.code(extra.pay))


def _spec(running: Activation, effect: EffectRef) -> Spec:
    return running.spec(effect, running.invoke("caller_values") if running.plan.gives_values else None)


def _pay(actor: AbilityOwner, spec: Spec) -> None:
    """A listener that raises at one cost does not get the next one waived."""
    actor.reactions.call(
        None, apply_spec, actor, actor.world.effect_plans[spec.effect], spec, True, upkeep=True
    )
