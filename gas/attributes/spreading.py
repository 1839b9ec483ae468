"""How a change reaches the effects that capture it live: in waves, so that a long chain nests no deeper.

Within a wave every modifier gets its new magnitude before any attribute is refreshed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from gas.errors import ChainError
from gas.reactions import CAPTURE

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.attributes.slot import Slot
    from gas.effects.active import Active
    from gas.reactions import Reactions

# A loop that settles by itself gets this many waves to do so.
_SPARE_WAVES = 50


def spread(slot: Slot) -> None:
    reactions = slot.actor._reactions
    if reactions.wave is not None and reactions.wave_depth == reactions.depth:
        reactions.wave[slot] = None
    else:
        reactions.call(f"{CAPTURE} {slot.name}", _run_waves, reactions, [slot], [], upkeep=True)


def refresh_together(attributes: Iterable[tuple[AbilitySystem, str]]) -> None:
    """Recomputes attributes whose modifiers changed at one moment, and all that follows from them."""
    if slots := [actor._slots[name] for actor, name in attributes if name in actor._slots]:
        reactions = slots[0].actor._reactions
        reactions.call(None, _run_waves, reactions, [], slots, upkeep=True)


def followers_of(slot: Slot) -> list[Active]:
    """The effects that capture it live."""
    signal = slot.actor._signals.get((CAPTURE, slot.name))
    return cast("list[Active]", signal.listeners) if signal else []


def _run_waves(reactions: Reactions, changed: Sequence[Slot], stale: Sequence[Slot]) -> None:
    outer = reactions.wave, reactions.wave_depth
    moved, waiting = dict.fromkeys(changed), dict.fromkeys(stale)
    reactions.wave, reactions.wave_depth = moved, reactions.depth
    reached: set[Slot] = set()
    waves = 0
    try:
        while moved or waiting:
            reached.update(moved)
            waves += 1
            # Without a loop, each attribute accounts for two waves at most: its own, and its bounds'.
            if waves > 2 * len(reached) + _SPARE_WAVES:
                raise ChainError
            while moved:
                source = next(iter(moved))
                del moved[source]
                waiting |= _rescale_followers(source)
            # A bound goes last, since a false value of it, however brief, would cut another for good.
            for slot in [each for each in waiting if not each.bounded] or _next_bounds(waiting):
                del waiting[slot]
                slot.actor._effects.refresh([slot.name])
    finally:
        reactions.wave, reactions.wave_depth = outer


def _next_bounds(waiting: dict[Slot, None]) -> list[Slot]:
    """Those that no other waiting bound can still move; in a loop, all."""
    if len(waiting) < 2:
        return list(waiting)
    downstream: set[Slot] = set()
    frontier = list(waiting)
    while frontier:
        for further in _moved_by(frontier.pop()):
            if further not in downstream:
                downstream.add(further)
                frontier.append(further)
    return [slot for slot in waiting if slot not in downstream] or list(waiting)


def _moved_by(slot: Slot) -> Iterator[Slot]:
    yield from slot.bounded
    for active in followers_of(slot):
        for modifier in active.plan.lasting_modifiers:
            reads_it = any(each.live and each.attribute == slot.name for each in modifier.amount.readings)
            if reads_it and (further := active.target._slots.get(modifier.attribute)):
                yield further


def _rescale_followers(source: Slot) -> dict[Slot, None]:
    """Returns the attributes that are now out of date."""
    targets = [active.target for active in followers_of(source)]
    source.actor._board.emit((CAPTURE, source.name))
    return {
        target._slots[name]: None
        for target in targets
        for name in target._effects.stale
        if name in target._slots
    }
