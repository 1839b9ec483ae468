"""A lasting effect's granted abilities and cues, which are there exactly while it is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.effects.execution import effect_cues

if TYPE_CHECKING:
    from gas.cues import Cue, CueKind
    from gas.definitions.effects import AbilityGrant
    from gas.effects.active import Active


def bring_in_line(active: Active, resumed: bool = False) -> None:
    if not active.on:
        take_back_abilities(active)
    elif active.grants is None and active.plan.effect.abilities:
        _give_abilities(active, resumed)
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


def _give_abilities(active: Active, resumed: bool) -> None:
    abilities, spec = active.target._abilities, active.spec
    given = [
        (resumed and _left_behind(active, each))
        or abilities.give(each, spec.level, spec.context.source_object)
        for each in active.plan.effect.abilities
    ]
    active.grants = given
    for number in given:
        abilities.start_if_automatic(number)


def _left_behind(active: Active, wanted: AbilityGrant) -> int:
    """The id of the grant that `keep` left in place when the effect was inhibited, or 0."""
    held = active.target._abilities.find(wanted.ability) if wanted.on_removal == "keep" else []
    return next((grant.id for grant in held if grant.usable and grant.input == wanted.input), 0)
