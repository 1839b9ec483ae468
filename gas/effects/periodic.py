"""The ticks of a periodic effect."""

from __future__ import annotations

from gas.effects.execution import execute
from gas.effects.follow_ups import send_events
from gas.effects.state import ActiveEffect


def start_ticking(active: ActiveEffect, *, at_once: bool) -> None:
    active.period_from, active.periods_done = active.timeline.tick, 0
    active.reschedule()
    if at_once:
        _tick(active)
    run_periods(active)


def run_periods(active: ActiveEffect) -> None:
    while active.alive and (due := active.next_period()) is not None and due <= active.timeline.tick:
        active.periods_done += 1
        active.reschedule()
        _tick(active)


def _tick(active: ActiveEffect) -> None:
    if active.on:
        plan = active.plan
        arguments = active.target, plan, active.spec, active.captured, active.stacks
        active.target.reactions.call(plan.name, execute, *arguments)
        if plan.events:
            send_events(active.target, plan, "period", active.spec, active.stacks)
