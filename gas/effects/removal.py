"""Effects that go at one moment. Those that move a bound go as one change, so that no value between cuts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from gas.attributes.propagation import dependents_of
from gas.effects.lifecycle import drop_stacks, finish_removal, lose_stacks, withdraw
from gas.effects.owned import report_restack
from gas.effects.state import ActiveEffect


def may_move_a_bound(active: ActiveEffect) -> bool:
    """By its own modifiers, by those that capture them, or by those that its tags switch."""
    return _modifies_a_bound(active) or (
        bool(active.plan.effect.grants)
        and any(map(_modifies_a_bound, active.target.effect_state.watching_tags.values()))
    )


def remove_all(actives: Iterable[ActiveEffect]) -> None:
    drop_from_all(dict.fromkeys(actives))


def drop_from_all(losses: Mapping[ActiveEffect, int | None], *, expired: bool = False) -> None:
    """Takes a number of stacks from each effect, or with None all that it has."""
    together = {
        active: count for active, count in losses.items() if active.alive and may_move_a_bound(active)
    }
    if len(together) < 2:
        together = {}
    else:
        _drop_together(together, expired)
    for active, count in losses.items():
        if active not in together:
            drop_stacks(active, active.stacks if count is None else count, expired=expired)


def _drop_together(losses: Mapping[ActiveEffect, int | None], expired: bool) -> None:
    lessened = {
        active: count for active, count in losses.items() if count is not None and count < active.stacks
    }
    before = {active: active.stacks for active in lessened}
    for active, count in lessened.items():
        lose_stacks(active, count)
    ended = {active: withdraw(active) for active in losses if active.alive and active not in lessened}
    attributes = next(iter(losses)).target.attribute_state
    attributes.propagation.refresh_together(
        [
            slot
            for each in losses
            for slot in each.target.attribute_state.slots_of(each.plan.changed_attributes)
        ]
    )
    for active in losses:
        if active in ended:
            finish_removal(active, ended[active], expired=expired)
        elif active in lessened:
            report_restack(active, before[active], before[active] - lessened[active])


def _modifies_a_bound(active: ActiveEffect) -> bool:
    target = active.target
    for name in active.plan.changed_attributes:
        slot = target.attribute_state.slots.get(name)
        if slot and (slot.bounded or (target.topics and any(each.modifiers for each in dependents_of(slot)))):
            return True
    return False
