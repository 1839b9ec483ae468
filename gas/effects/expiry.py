"""When a lasting effect runs out of time."""

from __future__ import annotations

from bisect import bisect_right

from gas.effects.lifecycle import drop_stacks
from gas.effects.periodic import run_periods
from gas.effects.removal import drop_from_all, may_move_a_bound
from gas.effects.state import ActiveEffect


def run_due(active: ActiveEffect) -> None:
    """A tick that falls on the moment of expiry runs first."""
    if active.plan.period:
        run_periods(active)
    if active.alive and (lost := _run_out(active)):
        if len(active.timeline.schedule.waking) > 1 and may_move_a_bound(active):
            drop_from_all({active: lost} | _others_running_out(active), expired=True)
        else:
            drop_stacks(active, lost, expired=True)
    active.reschedule()


def set_remaining(active: ActiveEffect, ticks: int | None) -> None:
    if ticks is None:
        active.ends_at = active.stack_ends = active.duration = None
        active.reschedule()
        return
    ends_at = active.timeline.tick + ticks
    if active.stack_ends:
        active.stack_ends = [end + ends_at - active.stack_ends[-1] for end in active.stack_ends]
    active.ends_at, active.duration = ends_at, active.duration or max(ticks, 1)
    run_due(active)


def _run_out(active: ActiveEffect) -> int:
    """How many stacks have run out of time. A timer that starts again is restarted."""
    now, stacking = active.timeline.tick, active.plan.effect.stacking
    if active.stack_ends:
        return bisect_right(active.stack_ends, now)
    if active.ends_at is None or active.ends_at > now:
        return 0
    if stacking is None or stacking.expiry == "clear" or stacking.duration == "independent":
        return active.stacks
    active.ends_at = now + (active.duration or 1)
    return 1 if stacking.expiry == "drop_one" else 0


def _others_running_out(first: ActiveEffect) -> dict[ActiveEffect, int]:
    """The effects that may move a bound and would lose stacks later in this tick. They go with the first."""
    now, losses = first.timeline.tick, {}
    for other in first.timeline.schedule.waking:
        if other is not first and isinstance(other, type(first)) and other.wake_at == now:
            goes_too = not other.plan.period and may_move_a_bound(other)
            if goes_too and (lost := _run_out(other)):
                losses[other] = lost
    return losses
