"""How a lasting effect starts, changes and ends.

Each change here puts all its own records in place first and only then runs other people's code, which may
remove or restack this very effect. What follows such code therefore looks at the state afresh.
"""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from gas.effects.amounts import CallerAmount, Captured
from gas.effects.execution import apply_follow_ups
from gas.effects.owned import pass_on_level, send_cues, sync_owned
from gas.effects.periodic import start_ticking
from gas.effects.spec import Spec, values_by_key
from gas.effects.state import ActiveEffect, EffectTarget
from gas.tags.owned import TagChanges


def start_effect(active: ActiveEffect, amounts: list[float]) -> None:
    plan, target = active.plan, active.target
    if plan.ongoing:
        active.inhibited = not plan.ongoing.met_by(target.tag_state)
    target.effect_state.active[active.id] = active
    target.effect_state.attach(active, amounts)
    if not active.inhibited:
        if plan.has_tag_rules or plan.has_abilities_or_cues:
            _switch(active, 1)
        else:
            target.attribute_state.refresh(plan.changed_attributes)
        if plan.period:
            start_ticking(active, at_once=plan.effect.tick_on_apply)
    if target.world_topics:
        for name in plan.changed_attributes:
            if name not in target.attribute_state.slots:
                target.world.notify(target.id, "skipped", name, f"{plan.name}: the target lacks it")


def remove_effect(active: ActiveEffect, expired: bool = False, follow_ups: bool = True) -> None:
    if active.alive:
        changes = withdraw(active)
        if not active.inhibited:
            active.target.attribute_state.refresh(active.plan.changed_attributes)
        finish_removal(active, changes, expired, follow_ups)


def withdraw(active: ActiveEffect) -> TagChanges | None:
    """The first half of a removal, which runs no one's code. The attributes are to be refreshed next."""
    active.alive = False
    effects = active.target.effect_state
    del effects.active[active.id]
    effects.detach(active)
    return _shift_tag_rules(active, -1) if active.plan.has_tag_rules and not active.inhibited else None


def finish_removal(
    active: ActiveEffect, changes: TagChanges | None, expired: bool, follow_ups: bool = True
) -> None:
    plan, target = active.plan, active.target
    if changes:
        target.tag_state.announce(changes)
    if plan.has_abilities_or_cues or active.grants or active.cue_shown:
        sync_owned(active)
    if active.inhibited:
        review_all_requirements(target)  # It may have been part of a chain that was stopped.
    if target.world_topics:
        target.world.notify(target.id, "removed", plan.name, "expired" if expired else "early")
    if plan.has_removal_effects and follow_ups:
        first = plan.effect.on_expiry if expired else plan.effect.on_early_removal
        spec = plan.spec_to_pass_on(active.spec, active.captured)
        apply_follow_ups(target, (*first, *plan.effect.on_removal), spec)


def replace_application(
    active: ActiveEffect,
    spec: Spec,
    captured: Captured,
    stacks: int,
    amounts: list[float],
    *,
    restart_period: bool,
) -> None:
    """A newer application replaces the stored one."""
    active.target.effect_state.unindex(active)
    active.spec, active.captured, active.stacks = spec, captured, stacks
    active.target_tags = active.target.tag_state.frozen()
    active.target.effect_state.index(active)
    active.reschedule()
    if active.plan.overrides:
        active.make_newest()
    active.set_modifiers(amounts)
    pass_on_level(active)
    active.refresh_stale()
    if active.on:
        active.target.ability_control.cancel_tagged(active.plan.effect.cancels)
    send_cues(active, "restacked")
    if restart_period and active.plan.period and active.alive:
        start_ticking(active, at_once=active.plan.effect.tick_on_apply)


def drop_stacks(active: ActiveEffect, count: int, *, expired: bool = False) -> None:
    if count >= active.stacks:
        remove_effect(active, expired=expired)
    elif count > 0:
        lose_stacks(active, count)
        active.refresh_stale()
        send_cues(active, "restacked")


def lose_stacks(active: ActiveEffect, count: int) -> None:
    """Of an effect that has more. The attributes are to be refreshed next."""
    shields = active.shields_left(1 - count / active.stacks if active.plan.scales else 1)
    active.stacks -= count
    if active.stack_ends:
        del active.stack_ends[:count]
    active.reschedule()
    active.target.reactions.call(None, active.rescale, shields, upkeep=True)


def set_effect_level(active: ActiveEffect, level: float) -> None:
    active.spec = replace(active.spec, level=level)
    pass_on_level(active)
    active.rescale()
    active.refresh_stale()


def set_effect_values(active: ActiveEffect, values: Mapping[str, float]) -> None:
    """A shield whose magnitude is one of these numbers starts afresh from it."""
    active.spec, changed = active.spec.with_values(values), values_by_key(values)
    refilled = {
        position: shield.amount.value(active.spec, active.captured, active.target)
        * (active.stacks if active.plan.scales else 1)
        for position, shield in active.plan.shields.items()
        if isinstance(shield.amount, CallerAmount) and shield.amount.tag.lower() in changed
    }
    active.rescale(refilled)
    active.refresh_stale()


def review_requirements(active: ActiveEffect) -> None:
    plan, tags = active.plan, active.target.tag_state
    if not active.alive:
        return
    if plan.removed_when and plan.removed_when.met_by(tags):
        remove_effect(active)
    elif active.inhibited != bool(plan.ongoing and not plan.ongoing.met_by(tags)):
        active.inhibited = not active.inhibited
        resumed = not active.inhibited
        active.set_ops(resumed)
        _switch(active, 1 if resumed else -1)
        if resumed and plan.period and active.on and plan.effect.on_resume != "keep":
            start_ticking(active, at_once=plan.effect.on_resume == "tick")


def review_all_requirements(target: EffectTarget) -> None:
    """The target's tags have changed."""
    effects, attributes = target.effect_state, target.attribute_state
    if effects.watching_tags:
        effects.preview_requirements()
        for _, active in sorted(effects.watching_tags.items()):
            target.reactions.call(active.plan.name, review_requirements, active, upkeep=True)
        # A chain that was stopped may have left an effect other than previewed.
        for active in effects.watching_tags.values():
            active.set_ops(active.on)
    if attributes.stale:
        attributes.refresh(sorted(attributes.stale))


def _switch(active: ActiveEffect, by: int) -> None:
    """Turns all that the effect does on (1) or off (-1), once its modifiers say so."""
    plan, target = active.plan, active.target
    changes = _shift_tag_rules(active, by) if plan.has_tag_rules else None
    target.attribute_state.refresh(plan.changed_attributes)
    if changes:
        target.tag_state.announce(changes)
    if plan.has_abilities_or_cues:
        if by > 0 and active.on:
            target.ability_control.cancel_tagged(plan.effect.cancels)
        sync_owned(active)


def _shift_tag_rules(active: ActiveEffect, by: int) -> TagChanges:
    """Its immunities, blocks and tags."""
    active.target.effect_state.shift_blocks(active, by)
    changes = active.target.tag_state.shift(active.plan.effect.grants, by)
    if changes:
        active.target.effect_state.preview_requirements()
    return changes
