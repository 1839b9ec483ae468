"""Effects that go at one moment. Those that move a bound go as one change, so that no value between cuts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from gas.attributes.spreading import followers_of, refresh_together
from gas.effects import extras

if TYPE_CHECKING:
    from gas.effects.active import Active


def may_move_a_bound(active: Active) -> bool:
    """By its own modifiers, by those that capture them, or by those that its tags switch."""
    return _modifies_a_bound(active) or (
        bool(active.plan.effect.grants)
        and any(map(_modifies_a_bound, active.target._effects.watching_tags.values()))
    )


def remove_all(actives: Iterable[Active]) -> None:
    drop_from_all(dict.fromkeys(actives))


def drop_from_all(losses: Mapping[Active, int | None], *, expired: bool = False) -> None:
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
            active.drop_stacks(active.stacks if count is None else count, expired=expired)


def _drop_together(losses: Mapping[Active, int | None], expired: bool) -> None:
    lessened = {
        active: count for active, count in losses.items() if count is not None and count < active.stacks
    }
    for active, count in lessened.items():
        active.lose_stacks(count)
    ended = {active: active.withdraw() for active in losses if active.alive and active not in lessened}
    refresh_together([(active.target, name) for active in losses for name in active.plan.changed_attributes])
    for active in losses:
        if active in ended:
            active.finish_removal(ended[active], expired=expired)
        elif active in lessened:
            extras.send_cues(active, "restacked")


def _modifies_a_bound(active: Active) -> bool:
    target = active.target
    for name in active.plan.changed_attributes:
        slot = target._slots.get(name)
        if slot and (
            slot.bounded or (target._signals and any(each.modifiers for each in followers_of(slot)))
        ):
            return True
    return False
