"""A lasting effect's granted abilities and cues, which are there exactly while it is on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gas.abilities.giving import GrantChange, give
from gas.effects.execution import effect_cues

if TYPE_CHECKING:
    from gas.cues import Cue, CueKind
    from gas.definitions.effects import AbilityGrant
    from gas.effects.active import Active


def bring_in_line(active: Active) -> None:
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


def take_back_abilities(active: Active) -> None:
    given, active.grants = active.grants or [], None
    for number, grant in zip(given, active.plan.effect.abilities, strict=False):
        active.target._abilities.take_back(number, grant.on_removal)


def revise_abilities(active: Active, had: Sequence[AbilityGrant]) -> GrantChange | None:
    """Moves from the abilities of the effect's old definition to those of its new one."""
    wanted, spec = active.plan.effect.abilities, active.spec
    if active.grants is None or wanted == had:
        return None
    change = GrantChange(active.target, had, active.grants, wanted, spec.level, spec.context.source_object)
    active.grants = change.ids or None
    return change


def pass_on_level(active: Active) -> None:
    """To the abilities that take their level from the effect."""
    for number, given in zip(active.grants or (), active.plan.effect.abilities, strict=False):
        if given.level is None and (grant := active.target._abilities.grants.get(number)):
            grant.level = active.spec.level


def cues(active: Active, kind: CueKind) -> list[Cue]:
    changes = [(live.attribute, live.value) for live in active.modifiers]
    return effect_cues(active.target, active.plan, active.spec, kind, changes, active.stacks, active.id)


def send_cues(active: Active, kind: CueKind) -> None:
    if active.cue_shown:
        active.target.world.cues.send(*cues(active, kind))


def withdraw_cues(active: Active) -> None:
    if active.cue_shown:
        active.cue_shown = False
        active.target.world.cues.send(*cues(active, "removed"))


def _give_abilities(active: Active) -> None:
    target, spec = active.target, active.spec
    active.grants = given = [
        give(target, each, spec.level, spec.context.source_object) for each in active.plan.effect.abilities
    ]
    for number in given:
        target._abilities.start_if_automatic(number)
