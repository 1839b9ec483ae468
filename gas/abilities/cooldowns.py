"""Cooldowns and charges. A cooldown is an effect, and each spent charge is one stack of it."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from gas.abilities.attempt import Reason
from gas.abilities.definitions import cooldown_name, default_cooldown_tag
from gas.abilities.plan import AbilityPlan
from gas.abilities.state import AbilityOwner
from gas.effects.removal import remove_all
from gas.effects.shortening import shorten
from gas.effects.state import ActiveEffect


def cooldowns(actor: AbilityOwner, plan: AbilityPlan) -> dict[str, float]:
    """The cooldown tags that hold the ability back, with their times: infinite if no timer ends one."""
    times = {}
    for tag in _held_tags(actor, plan):
        effects = _granting(actor, tag)
        waits = [
            wait
            for each in effects
            if not _shares_tag_by_chance(actor, plan, each) and (wait := _wait(actor, plan, each)) is not None
        ]
        if waits or actor.tag_state.implied[tag.lower()] > len(effects):
            times[tag] = max(waits, default=inf)
    return times


def cooldown_reasons(actor: AbilityOwner, plan: AbilityPlan) -> Iterator[Reason]:
    if plan.cooldown and (held := cooldowns(actor, plan)):
        tag, time = next(iter(held)), max(held.values())
        spent = plan.ability.charges > 1 and not charges_left(actor, plan)
        state = "it has no charges left" if spent else "it is cooling down"
        longest = (each for each in _cooldown_effects(actor, plan) if _wait(actor, plan, each) == time)
        clock = next((each.plan.clock for each in longest), None)
        left = f"{time:g} more step{'s' * (time != 1)} of {clock}" if clock else f"{time:.3g} s more"
        text = f"{state}{'' if time == inf else f' for {left}'} ({tag})"
        if clock and time != inf:
            yield Reason("cooldown", text, tag=tag, clock=clock, steps=int(time))
        else:
            yield Reason("cooldown", text, tag=tag, seconds=time)


def charges_left(actor: AbilityOwner, plan: AbilityPlan) -> int:
    return max(plan.ability.charges - sum(each.stacks for each in _own_effects(actor, plan)), 0)


def recharge_time(actor: AbilityOwner, plan: AbilityPlan) -> float:
    """Until the next charge comes back, or 0 if none is spent."""
    return min(map(_next_stack_ends_in, _own_effects(actor, plan)), default=0.0)


def shorten_cooldown(actor: AbilityOwner, plan: AbilityPlan, time: float) -> None:
    for active in _cooldown_effects(actor, plan):
        shorten(active, time)


def reset_cooldown(actor: AbilityOwner, plan: AbilityPlan) -> None:
    remove_all(_cooldown_effects(actor, plan))


def _held_tags(actor: AbilityOwner, plan: AbilityPlan) -> Iterator[str]:
    return filter(actor.tag_state.has, plan.cooldown.effect.grants if plan.cooldown else ())


def _granting(actor: AbilityOwner, tag: str) -> list[ActiveEffect]:
    return [each for each in actor.effect_state.granting.get(tag.lower(), {}).values() if each.on]


def _cooldown_effects(actor: AbilityOwner, plan: AbilityPlan) -> list[ActiveEffect]:
    """Its own, and all others that grant one of its cooldown tags."""
    effects = dict.fromkeys(each for tag in _held_tags(actor, plan) for each in _granting(actor, tag))
    return [each for each in effects if not _shares_tag_by_chance(actor, plan, each)]


def _own_effects(actor: AbilityOwner, plan: AbilityPlan) -> list[ActiveEffect]:
    return [each for each in _cooldown_effects(actor, plan) if _is_own(plan, each)]


def _is_own(plan: AbilityPlan, effect: ActiveEffect) -> bool:
    # By name, since an activation that began under other rules applies its own version.
    return plan.cooldown is not None and effect.plan.name == plan.cooldown.name


def _wait(actor: AbilityOwner, plan: AbilityPlan, effect: ActiveEffect) -> float | None:
    """How long an effect with a cooldown tag holds the ability back, or None if it does not."""
    if plan.ability.charges > 1 and _is_own(plan, effect):
        return None if charges_left(actor, plan) else recharge_time(actor, plan)
    remaining = effect.remaining
    return inf if remaining is None else remaining


def _next_stack_ends_in(effect: ActiveEffect) -> float:
    end, timeline = effect.stack_ends[0] if effect.stack_ends else effect.ends_at, effect.timeline
    return inf if end is None else max(end - timeline.tick, 0) / timeline.tick_rate


def _shares_tag_by_chance(actor: AbilityOwner, plan: AbilityPlan, effect: ActiveEffect) -> bool:
    """Whether it is the cooldown of another ability whose name gives the same tag, as a_b and ab do."""
    other = effect.spec.context.ability
    if other is None or other == plan.name or not plan.has_default_cooldown_tag:
        return False
    return (
        effect.plan.name == cooldown_name(other)
        and default_cooldown_tag(other).lower() == default_cooldown_tag(plan.name).lower()
        and not any(grant.plan.ability.cooldown_tags for grant in actor.ability_state.find(other))
    )
