"""Advancing the clocks that a game counts for itself, such as turns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from gas.core.clock import GameClock
from gas.core.reactions import Reactions
from gas.effects.expiry import run_due
from gas.effects.state import ActiveEffect, EffectTarget, EffectWorld
from gas.errors import GasError, require_whole


def advance_clocks(world: EffectWorld, actors: Iterable[EffectTarget], name: str, steps: int) -> None:
    """All the clocks move before anything runs, so an effect that a step applies loses no time to it."""
    world.require_tag(name)
    if require_whole("steps", steps) < 0:
        raise GasError(f"a clock only goes forward, so it cannot advance {steps} steps")
    clocks = [actor.effect_state.clock(name) for actor in actors if actor.authority and not actor.removed]
    reactions = world.reactions
    # If a reaction to an earlier step is the caller, the rest of that step comes first.
    for clock in clocks:
        _run_step(clock, reactions)
    while steps and not reactions.error:
        span = min([steps, *(each.schedule.ticks[0] - each.tick for each in clocks if each.schedule.ticks)])
        steps -= span
        for clock in clocks:
            clock.tick += span
        for clock in clocks:
            _run_step(clock, reactions)


def _run_step(clock: GameClock, reactions: Reactions) -> None:
    schedule = clock.schedule
    while True:
        for item in schedule.waking:
            if item.wake_at is not None and item.wake_at <= clock.tick:
                item.wake_at = None
                reactions.call(None, run_due, cast(ActiveEffect, item))
        if not schedule.ticks or schedule.ticks[0] > clock.tick:
            break
        schedule.pop()
    schedule.waking = ()
