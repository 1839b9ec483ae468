"""Where a value goes when its maximum moves, so that a maximum which comes back brings no gain."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gas.attributes.slot import Slot


def keep_gap(slot: Slot, was: float) -> tuple[float, float | None]:
    """The new base, and the part of the gap that the minimum cuts off. A rise makes that part good first."""
    owed, rise = slot.cut_off or 0.0, slot.high - was
    repaid = max(min(rise, owed), 0.0)
    base = slot.high - (was - slot.base) - repaid
    return base, owed - repaid + max(slot.clamped_base(base) - base, 0.0) or None


def keep_ratio(slot: Slot, was: float) -> tuple[float, float | None]:
    """The new base, and the share if that base cannot show it."""
    if slot.cut_off is not None:
        share, base = slot.cut_off, slot.cut_off * slot.high
    elif slot.base == was:
        share, base = 1.0, slot.high
    elif was:
        share, base = slot.base / was, slot.base * slot.high / was
    else:
        return slot.base, None
    return base, share if not slot.high or slot.clamped_base(base) != base else None
