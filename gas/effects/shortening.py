"""Taking time off lasting effects, such as cooldowns."""

from __future__ import annotations

from gas.effects.expiry import set_remaining
from gas.effects.plan import EffectPlan
from gas.effects.state import ActiveEffect, EffectTarget


def shorten(active: ActiveEffect, time: float) -> None:
    """If a stack runs out and the timer starts again, the rest of the time comes off the next stack."""
    ticks = active.timeline.ticks(time)
    while ticks > 0 and active.alive and active.ends_at is not None:
        left, stacks = max(active.ends_at - active.timeline.tick, 0), active.stacks
        set_remaining(active, max(left - ticks, 0))
        ticks = ticks - left if active.stacks < stacks else 0


def shorten_others(target: EffectTarget, plan: EffectPlan, level: float, own_id: int) -> None:
    for tag, time in plan.effect.shortens.items():
        for active in target.effect_state.with_any_tag([tag]):
            if active.id != own_id:
                shorten(active, target.world.library.scale(time, level))
