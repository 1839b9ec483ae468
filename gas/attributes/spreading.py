"""How a change reaches the effects that capture it live: in waves, so that a long chain nests no deeper.

Within a wave every modifier gets its new magnitude before any attribute is refreshed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.errors import ChainError
from gas.reactions import CAPTURE, LONGEST_CHAIN

if TYPE_CHECKING:
    from gas.attributes.slot import Slot
    from gas.reactions import Reactions


def spread(slot: Slot) -> None:
    reactions = slot.actor._reactions
    if reactions.wave is not None and reactions.wave_depth == reactions.depth:
        reactions.wave[slot] = None
    else:
        reactions.call(f"{CAPTURE} {slot.name}", _run_waves, reactions, slot, upkeep=True)


def _run_waves(reactions: Reactions, first: Slot) -> None:
    outer = reactions.wave, reactions.wave_depth
    moved: dict[Slot, None] = {first: None}
    reactions.wave, reactions.wave_depth = moved, reactions.depth
    waiting: dict[Slot, None] = {}
    reached: set[Slot] = set()
    waves = 0
    try:
        while moved or waiting:
            reached.update(moved)
            waves += 1
            # Without a loop, each attribute accounts for two waves at most: its own, and its bounds'.
            if waves > 2 * len(reached) + LONGEST_CHAIN:
                raise ChainError
            while moved:
                source = next(iter(moved))
                del moved[source]
                waiting |= _rescale_followers(source)
            # A bound goes last, since a false value of it, however brief, would cut another for good.
            for slot in [each for each in waiting if not each.bounded] or list(waiting):
                del waiting[slot]
                slot.actor._effects.refresh([slot.name])
    finally:
        reactions.wave, reactions.wave_depth = outer


def _rescale_followers(source: Slot) -> dict[Slot, None]:
    """Returns the attributes that are now out of date."""
    signal = source.actor._signals.get((CAPTURE, source.name))
    targets = [listener.target for listener in signal.listeners] if signal else []  # type: ignore[attr-defined]
    source.actor._board.emit((CAPTURE, source.name))
    return {
        target._slots[name]: None
        for target in targets
        for name in target._effects.stale
        if name in target._slots
    }
