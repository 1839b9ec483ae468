"""How a lasting effect starts, changes and ends.

Each change here puts all its own records in place first and only then runs other people's code, which may
remove or restack this very effect. What follows such code therefore looks at the state afresh.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from gas.conditions import Requirements
from gas.effects.amounts import CallerAmount
from gas.effects.attaching import attach, detach, index, shift_blocks, unindex
from gas.effects.children import living_children, release_children, start_child
from gas.effects.definitions import Conditional
from gas.effects.follow_ups import apply_follow_ups, send_events
from gas.effects.owned import pass_on_level, report_restack, sync_owned
from gas.effects.periodic import start_ticking
from gas.effects.readers import Captured, count_changed, stacks_label
from gas.effects.scopes import FormulaPlan
from gas.effects.spec import Spec, values_by_key
from gas.effects.state import ActiveEffect, EffectTarget
from gas.tags.owned import TagChanges


def start_effect(active: ActiveEffect, amounts: list[float]) -> None:
    plan, target = active.plan, active.target
    if plan.may_be_inhibited:
        active.inhibited = not _passes(active, plan.ongoing or plan.ongoing_formula, if_none=True)
    target.effect_state.active[active.id] = active
    attach(active, amounts)
    if not active.inhibited:
        if plan.switches_more:
            _switch(active, 1)
        else:
            target.attribute_state.refresh(plan.changed_attributes)
        if plan.period:
            start_ticking(active, at_once=plan.effect.tick_on_apply)
    if target.topics:
        count_changed(target, stacks_label(plan.name))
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
    del active.target.effect_state.active[active.id]
    detach(active)
    return _shift_tag_rules(active, -1) if active.plan.has_tag_rules and not active.inhibited else None


def finish_removal(
    active: ActiveEffect, changes: TagChanges | None, expired: bool, follow_ups: bool = True
) -> None:
    plan, target = active.plan, active.target
    if changes is not None:
        target.tag_state.announce(changes)
    # The abilities that it grants are to hear its events, so those go out before they are taken back.
    events_first = follow_ups and bool(active.grants and plan.events)
    if events_first:
        _send_removal_events(active, expired)
    if plan.owns_or_cancels or active.grants or active.cue_shown or active.children:
        sync_owned(active)
        if active.children is not None:
            sync_children(active)
    if target.topics:
        count_changed(target, stacks_label(plan.name))
    if active.inhibited:
        review_all_requirements(target)  # It may have been part of a chain that was stopped.
    if target.world_topics:
        target.world.notify(target.id, "removed", plan.name, "expired" if expired else "early")
    if plan.acts_on_removal and follow_ups:
        first = plan.effect.on_expiry if expired else plan.effect.on_early_removal
        spec = plan.spec_to_pass_on(active.spec, active.captured)
        apply_follow_ups(target, (*first, *plan.effect.on_removal), spec)
        if plan.events and not events_first:
            _send_removal_events(active, expired)


def _send_removal_events(active: ActiveEffect, expired: bool) -> None:
    plan, target = active.plan, active.target
    spec = plan.spec_to_pass_on(active.spec, active.captured)
    send_events(target, plan, "expiry" if expired else "early_removal", spec, active.stacks)
    send_events(target, plan, "removal", spec, active.stacks)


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
    before = active.stacks
    if active.plan.period_scales:
        active.follow_level_with_period(spec.level)
    unindex(active)
    active.spec, active.captured, active.stacks = spec, captured, stacks
    active.target_tags = active.target.tag_state.frozen()
    index(active)
    active.reschedule()
    if active.plan.overrides:
        active.make_newest()
    active.set_modifiers(amounts)
    pass_on_level(active)
    active.refresh_stale()
    if active.children:
        _pass_level_to_children(active)
    if active.on:
        active.target.ability_control.cancel_by(active.plan.effect)
    report_restack(active, before, stacks)
    if restart_period and active.plan.period and active.alive:
        start_ticking(active, at_once=active.plan.effect.tick_on_apply)


def drop_stacks(active: ActiveEffect, count: int, *, expired: bool = False) -> None:
    if count >= active.stacks:
        remove_effect(active, expired=expired)
    elif count > 0:
        before = active.stacks
        lose_stacks(active, count)
        active.refresh_stale()
        report_restack(active, before, before - count)


def drop_stacks_past_limit(active: ActiveEffect) -> None:
    stacking = active.plan.effect.stacking
    limit = active.plan.count_at(stacking.limit, active.spec.level) if stacking else 1
    if limit > 0 and active.alive:
        drop_stacks(active, active.stacks - limit)


def lose_stacks(active: ActiveEffect, count: int) -> None:
    """Of an effect that has more. The attributes are to be refreshed next."""
    shields = active.shields_left(1 - count / active.stacks if active.plan.scales else 1)
    active.stacks -= count
    if active.stack_ends:
        del active.stack_ends[:count]
    active.reschedule()
    active.target.reactions.call(None, active.rescale, shields, upkeep=True)


def set_effect_level(active: ActiveEffect, level: float) -> None:
    stacking = active.plan.effect.stacking
    changes_stack = stacking and stacking.by_level
    active.follow_level_with_period(level)
    if changes_stack:
        unindex(active)
    active.spec = replace(active.spec, level=level)
    if changes_stack:
        index(active)
    pass_on_level(active)
    active.rescale()
    drop_stacks_past_limit(active)
    active.refresh_stale()
    _pass_level_to_children(active)
    review_requirements(active)


def sync_children(active: ActiveEffect) -> None:
    """An effect has its children exactly while it is on."""
    if not active.on:
        _remove_children(release_children(active))
    elif active.children is None and active.plan.children:
        active.children = []
        _start_children(active, active.plan.children)


def revise_children(active: ActiveEffect, had: Sequence[Conditional]) -> None:
    """Moves from the children of the effect's old definition to those of its new one."""
    wanted, records = active.plan.children, active.children
    if records is not None:
        _remove_children(
            release_children(active, [each for each in had if each not in wanted] if wanted else None)
        )
        if active.children is records:
            _start_children(active, [each for each in wanted if each not in had])
    sync_children(active)


def _start_children(parent: ActiveEffect, listed: Iterable[Conditional]) -> None:
    def start(each: Conditional) -> None:
        if orphan := start_child(parent, each):
            _remove_children([orphan])

    records = parent.children
    for each in listed:
        if parent.on and parent.children is records:
            parent.target.reactions.call(None, start, each)
    _pass_level_to_children(parent)  # It may have changed before they were all on record.


def _remove_children(children: Iterable[ActiveEffect]) -> None:
    for child in children:
        child.target.reactions.call(child.plan.name, remove_effect, child, upkeep=True)


def _pass_level_to_children(parent: ActiveEffect) -> None:
    for child in living_children(parent):
        if child.alive and child.spec.level != parent.spec.level:
            child.target.reactions.call(child.plan.name, set_effect_level, child, parent.spec.level)


def set_effect_values(active: ActiveEffect, values: Mapping[str, float]) -> None:
    """Its children follow. A shield whose magnitude is one of these numbers starts afresh from it."""
    active.spec, changed = active.spec.with_values(values), values_by_key(values)
    refilled = {
        position: shield.amount.value(active.spec, active.captured, active.target)
        * (active.stacks if active.plan.scales else 1)
        for position, shield in active.plan.shields.items()
        if isinstance(shield.amount, CallerAmount) and shield.amount.tag.lower() in changed
    }
    active.rescale(refilled)
    active.refresh_stale()
    for child in living_children(active):
        if child.alive:
            child.target.reactions.call(child.plan.name, set_effect_values, child, values)
    review_requirements(active)


def review_requirements(active: ActiveEffect) -> None:
    plan = active.plan
    if not active.alive:
        return
    if _passes(active, plan.removed_when or plan.removal_formula, if_none=False):
        remove_effect(active)
    elif (
        _passes(active, plan.ongoing or plan.ongoing_formula, if_none=True) == active.inhibited
        and active.alive
    ):
        active.inhibited = not active.inhibited
        resumed = not active.inhibited
        active.set_ops(resumed)
        _switch(active, 1 if resumed else -1)
        if resumed and plan.period and active.on and plan.effect.on_resume != "keep":
            start_ticking(active, at_once=plan.effect.on_resume == "tick")


def _passes(active: ActiveEffect, test: Requirements | FormulaPlan | None, *, if_none: bool) -> bool:
    if isinstance(test, FormulaPlan):
        return test.holds(active.spec, active.captured, active.target)
    return if_none if test is None else test.met_by(active.target.tag_state)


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
    if plan.owns_or_cancels:
        if by > 0 and active.on:
            target.ability_control.cancel_by(plan.effect)
        sync_owned(active)
        if plan.children:
            sync_children(active)


def _shift_tag_rules(active: ActiveEffect, by: int) -> TagChanges:
    """Its immunities, blocks and tags."""
    shift_blocks(active, by)
    changes = active.target.tag_state.shift(active.plan.effect.grants, by)
    if changes:
        active.target.effect_state.preview_requirements()
    return changes
