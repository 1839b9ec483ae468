"""When a lasting effect ticks and expires."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING

from gas.effects.execution import execute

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
    now = active.target.world.tick
    if not active.alive:
        return
    if active.stack_ends:
        active.drop_stacks(bisect_right(active.stack_ends, now), expired=True)
    elif active.ends_at is not None and active.ends_at <= now:
        _expire(active)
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


def _expire(active: Active) -> None:
    stacking = active.plan.effect.stacking
    if stacking is None or stacking.expiry == "clear" or stacking.duration == "independent":
        active.remove(expired=True)
        return
    active.ends_at = active.target.world.tick + (active.duration or 1)
    if stacking.expiry == "drop_one":
        active.drop_stacks(1, expired=True)
