"""What a lasting effect owns exactly while it is on: its granted abilities and its cues."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from gas.effects.cues import Cue, CueKind
from gas.effects.definitions import AbilityGrant
from gas.effects.execution import effect_cues
from gas.effects.follow_ups import send_events
from gas.effects.interfaces import PendingGrants
from gas.effects.readers import count_changed, stacks_label
from gas.effects.state import ActiveEffect


def sync_owned(active: ActiveEffect) -> None:
    if not active.on:
        take_back_abilities(active)
    elif active.grants is None and active.plan.effect.abilities:
        _give_abilities(active)
    if not active.on:
        withdraw_cues(active)
    elif not active.cue_shown and active.plan.effect.cues:
        active.cue_shown = True
        send_cues(active, "on_active")
        send_cues(active, "while_active")


def take_back_abilities(active: ActiveEffect) -> None:
    given, active.grants = active.grants or [], None
    for number, grant in zip(given, active.plan.effect.abilities, strict=False):
        active.target.ability_control.take_back(number, grant.on_removal)


def revise_abilities(active: ActiveEffect, had: Sequence[AbilityGrant]) -> PendingGrants | None:
    """Moves from the abilities of the effect's old definition to those of its new one."""
    wanted, spec = active.plan.effect.abilities, active.spec
    if active.grants is None or wanted == had:
        return None
    change = active.target.ability_control.change_grants(
        had, active.grants, wanted, spec.level, spec.context.source_object
    )
    active.grants = change.ids or None
    return change


def pass_on_level(active: ActiveEffect) -> None:
    """To the abilities that take their level from the effect."""
    for number, given in zip(active.grants or (), active.plan.effect.abilities, strict=False):
        if given.level is None:
            active.target.ability_control.set_level(number, active.spec.level)


def active_cues(active: ActiveEffect, kind: CueKind) -> list[Cue]:
    changes = [(live.attribute, live.value) for live in active.modifiers]
    return effect_cues(active.target, active.plan, active.spec, kind, changes, active.stacks, active.id)


def send_cues(active: ActiveEffect, kind: CueKind) -> None:
    if active.cue_shown:
        active.target.world.cues.send(*active_cues(active, kind))


def report_restack(active: ActiveEffect, before: int, after: int) -> None:
    """It was applied again, or has lost some of its stacks."""
    target, plan = active.target, active.plan
    count_changed(target, stacks_label(plan.name))
    if plan.watches_formulas:
        target.review_effect(active)
    if active.cue_shown:
        cues = active_cues(active, "restacked")
        target.world.cues.send(*[replace(cue, stack_change=after - before) for cue in cues])
    if before != after and (target.world_topics or plan.events) and active.alive:
        target.world.notify(target.id, "restacked", plan.name, (before, after))
        send_events(target, plan, "stack_change", active.spec, after)


def withdraw_cues(active: ActiveEffect) -> None:
    if active.cue_shown:
        active.cue_shown = False
        active.target.world.cues.send(*active_cues(active, "removed"))


def _give_abilities(active: ActiveEffect) -> None:
    target, spec = active.target, active.spec
    active.grants = given = [
        target.ability_control.give(each, spec.level, spec.context.source_object)
        for each in active.plan.effect.abilities
    ]
    for number in given:
        target.ability_control.start_if_automatic(number)
