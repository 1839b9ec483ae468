"""Enters a lasting effect in its target's records, and takes it out again. None of this runs users' code."""

from __future__ import annotations

from bisect import bisect_left, insort
from typing import TYPE_CHECKING

from gas.attributes.aggregation import LiveModifier
from gas.effects import timing
from gas.reactions import CAPTURE

if TYPE_CHECKING:
    from gas.effects.active import Active


def attach(active: Active, amounts: list[float]) -> None:
    """Its modifiers, its place in the indexes, and its timer."""
    plan, target = active.plan, active.target
    for position, modifier in enumerate(plan.lasting_modifiers):
        counts = not active.inhibited and (
            not modifier.conditional or modifier.allowed(active.spec, target._tags)
        )
        op = modifier.op if counts else None
        live = LiveModifier(modifier.attribute, op, amounts[position], modifier.channel, active, position)
        active.modifiers.append(live)
        row = target._modifiers.get(modifier.attribute)
        if row is None:
            target._modifiers[modifier.attribute] = [live]
        elif not row or (
            row[-1].channel <= live.channel and (row[-1].active.renewed or row[-1].active.id) <= active.id
        ):
            row.append(live)
        else:
            insort(row, live, key=LiveModifier.rank)
    if plan.indexed:
        index(active)
    target._schedule.set(
        active, timing.next_wake(active) if plan.period or active.stack_ends else active.ends_at
    )


def detach(active: Active) -> None:
    target = active.target
    for live in active.modifiers:
        row = target._modifiers[live.attribute]
        del row[-1 if row[-1] is live else bisect_left(row, live.rank(), key=LiveModifier.rank)]
    active.modifiers = []
    if active.plan.indexed:
        unindex(active)
    target._schedule.set(active, None)


def make_newest(active: Active) -> None:
    target = active.target
    active.renewed = target._new_id()
    for live in active.modifiers:
        target._modifiers[live.attribute].sort(key=LiveModifier.rank)
        target._effects.stale[live.attribute] = None


def guard(active: Active, by: int) -> None:
    """Raises (1) or lowers (-1) its immunities and its blocks on abilities."""
    effect, target = active.plan.effect, active.target
    if effect.immune_to and by > 0:
        target._effects.immunities[active.id] = active
    elif effect.immune_to:
        del target._effects.immunities[active.id]
    target._abilities.block(effect.blocks, by, active.plan.name)


def index(active: Active) -> None:
    active.target._effects.index(active)
    if active.plan.live_readings:
        wanted = ((r.actor(active.spec, active.target), r.attribute) for r in active.plan.live_readings)
        active.followed = [(actor, (CAPTURE, name)) for actor, name in dict.fromkeys(wanted) if actor]
        for actor, topic in active.followed:
            actor._board.join(topic, active)


def unindex(active: Active) -> None:
    active.target._effects.unindex(active)
    for actor, topic in active.followed or ():
        actor._board.leave(topic, active)
    active.followed = None
