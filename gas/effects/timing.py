"""When a lasting effect ticks and expires."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING

from gas.effects.execution import execute
from gas.effects.removal import drop_from_all, may_move_a_bound

if TYPE_CHECKING:
    from gas.effects.active import Active


def next_period(active: Active) -> int | None:
    """Each tick is rounded from the start of the rhythm, so that the rhythm never drifts."""
    period = active.plan.period
    if period is None:
        return None
    return active.period_from + active.target.world.ticks(period * (active.periods_done + 1))


def next_wake(active: Active) -> int | None:
    ending = active.stack_ends[0] if active.stack_ends else active.ends_at
    period = next_period(active)
    return ending if period is None else period if ending is None else min(period, ending)


def reschedule(active: Active) -> None:
    if active.alive:
        active.target._schedule.set(active, next_wake(active))


def start_ticking(active: Active, *, at_once: bool) -> None:
    active.period_from, active.periods_done = active.target.world.tick, 0
    reschedule(active)
    if at_once:
        _tick(active)
    _run_periods(active)


def run_due(active: Active) -> None:
    """A tick that falls on the moment of expiry runs first."""
    if active.plan.period:
        _run_periods(active)
    if active.alive and (lost := _run_out(active)):
        if len(active.target._schedule.waking) > 1 and may_move_a_bound(active):
            drop_from_all({active: lost} | _others_running_out(active), expired=True)
        else:
            active.drop_stacks(lost, expired=True)
    reschedule(active)


def set_remaining(active: Active, ticks: int | None) -> None:
    if ticks is None:
        active.ends_at = active.stack_ends = active.duration = None
        reschedule(active)
        return
    ends_at = active.target.world.tick + ticks
    if active.stack_ends:
        active.stack_ends = [end + ends_at - active.stack_ends[-1] for end in active.stack_ends]
    active.ends_at, active.duration = ends_at, active.duration or max(ticks, 1)
    run_due(active)


def _run_periods(active: Active) -> None:
    while active.alive and (due := next_period(active)) is not None and due <= active.target.world.tick:
        active.periods_done += 1
        reschedule(active)
        _tick(active)


def _tick(active: Active) -> None:
    if active.on:
        plan = active.plan
        arguments = active.target, plan, active.spec, active.captured, active.stacks
        active.target._reactions.call(plan.name, execute, *arguments)


def _run_out(active: Active) -> int:
    """How many stacks have run out of time. A timer that starts again is restarted."""
    now, stacking = active.target.world.tick, active.plan.effect.stacking
    if active.stack_ends:
        return bisect_right(active.stack_ends, now)
    if active.ends_at is None or active.ends_at > now:
        return 0
    if stacking is None or stacking.expiry == "clear" or stacking.duration == "independent":
        return active.stacks
    active.ends_at = now + (active.duration or 1)
    return 1 if stacking.expiry == "drop_one" else 0


def _others_running_out(first: Active) -> dict[Active, int]:
    """The effects that may move a bound and would lose stacks later in this tick. They go with the first."""
    now, losses = first.target.world.tick, {}
    for other in first.target._schedule.waking:
        if other is not first and isinstance(other, type(first)) and other._wake_at == now:
            goes_too = not other.plan.period and may_move_a_bound(other)
            if goes_too and (lost := _run_out(other)):
                losses[other] = lost
    return losses
