"""Entering an effect in its target's modifiers, indexes and schedule, and taking it out.

None of this runs users' code.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from gas.attributes.aggregation import LiveModifier
from gas.core.signals import CAPTURE
from gas.effects.plan import EffectPlan
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, EffectTarget


def attach(active: ActiveEffect, amounts: list[float]) -> None:
    plan, target = active.plan, active.target
    attributes, sequence = target.attribute_state, active.renewed or active.id
    for modifier in plan.lasting_modifiers:
        name, position = modifier.attribute, modifier.position
        live = LiveModifier(
            name, modifier.op, amounts[position], modifier.channel, active, sequence, position
        )
        if active.inhibited or (modifier.conditional and not modifier.allowed(active.spec, target.tag_state)):
            live.op = None
        active.modifiers.append(live)
        (attributes.modifiers.get(name) or attributes.start_modifier_list(name)).add(live)
    if plan.indexed:
        index(active)
    active.timeline.schedule.set(
        active, active.next_wake() if plan.period or active.stack_ends else active.ends_at
    )


def detach(active: ActiveEffect) -> None:
    for live in active.modifiers:
        active.target.attribute_state.modifiers[live.attribute].remove(live)
    active.modifiers.clear()
    if active.plan.indexed:
        unindex(active)
    active.timeline.schedule.set(active, None)


def shift_blocks(active: ActiveEffect, by: int) -> None:
    """Raises (1) or lowers (-1) its immunities and its blocks on abilities."""
    effect, target = active.plan.effect, active.target
    if effect.immune_to and by > 0:
        target.effect_state.immunities[active.id] = active
    elif effect.immune_to:
        del target.effect_state.immunities[active.id]
    if effect.blocks:
        target.ability_control.block(effect.blocks, by, active.plan.name)


def index(active: ActiveEffect) -> None:
    plan, effects = active.plan, active.target.effect_state
    if plan.groups:
        for position, group in plan.groups.items():
            active.target.attribute_state.put_in_group(active.modifiers[position], group)
    if plan.shields:
        effects.shields[active.id] = active
    if plan.watches_tags:
        effects.watching_tags[active.id] = active
    if key := _stack_key(plan, active.spec):
        effects.stacks.setdefault(key, {})[active.id] = active
    for granted in plan.granted_keys:
        effects.granting.setdefault(granted, {})[active.id] = active
    if plan.live_readings:
        wanted = ((r.actor(active.spec, active.target), r.attribute) for r in plan.live_readings)
        active.followed = [(actor, (CAPTURE, name)) for actor, name in dict.fromkeys(wanted) if actor]
        for actor, topic in active.followed:
            actor.signals.join(topic, active)


def unindex(active: ActiveEffect) -> None:
    effects = active.target.effect_state
    effects.watching_tags.pop(active.id, None)
    effects.shields.pop(active.id, None)
    if key := _stack_key(active.plan, active.spec):
        _discard(effects.stacks, key, active.id)
    for granted in active.plan.granted_keys:
        _discard(effects.granting, granted, active.id)
    active.stop_following()


def stack_for(target: EffectTarget, plan: EffectPlan, spec: Spec) -> ActiveEffect | None:
    # A change of rules can leave several instances of an effect that now stacks.
    stacks = target.effect_state.stacks.get(_stack_key(plan, spec))
    return stacks[min(stacks)] if stacks else None


def _stack_key(plan: EffectPlan, spec: Spec) -> Hashable:
    stacking, source = plan.effect.stacking, spec.context.instigator
    if stacking is None:
        return None
    return plan.key, source if stacking.by == "source" else None, spec.level if stacking.by_level else None


def _discard(effects: dict[Any, dict[int, ActiveEffect]], key: Hashable, number: int) -> None:
    del effects[key][number]
    if not effects[key]:
        del effects[key]
