"""Carries local-only abilities across a correction. The server's record knows nothing of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.state.actor_parts import ActorParts
from gas.state.records import ActorRecord
from gas.state.saving import effect_record, grant_record, running_record

if TYPE_CHECKING:
    from gas.actor import AbilitySystem

# What the client makes is numbered from here, where the server's own ids never come.
_FIRST_OWN_ID = 2**48


def local_abilities(actor: AbilitySystem) -> list[str]:
    plans = (grant.plan for grant in actor._abilities.grants.values())
    return [plan.name for plan in plans if plan.ability.network == "local_only"]


def set_aside(actor: AbilitySystem, names: list[str]) -> ActorRecord:
    """A record of just these abilities, with their activations and their lasting effects on the actor."""
    return actor.world._codec.sharing.saving(lambda: _record_of(actor, names))


def _record_of(actor: AbilitySystem, names: list[str]) -> ActorRecord:
    codec, effects = actor.world._codec, actor._effects.active.values()
    grants = [grant for grant in actor._abilities.grants.values() if grant.plan.name in names]
    return ActorRecord(
        id=actor.id,
        last_id=actor._last_id,
        sets=[],
        attributes={},
        avatar=None,
        effects=[effect_record(codec, each) for each in effects if each.spec.context.ability in names],
        grants=[grant_record(codec, grant) for grant in grants],
        running=[running_record(codec, running) for grant in grants for running in grant.running],
    )


def separate_ids(actor: AbilitySystem, aside: ActorRecord | None) -> None:
    actor._last_id = max(actor._last_id, _FIRST_OWN_ID, aside.last_id if aside else 0)


def put_back(actor: AbilitySystem, aside: ActorRecord) -> None:
    held = actor._abilities.grants
    aside.grants = [grant for grant in aside.grants if grant.id in held]
    aside.running = [running for running in aside.running if running.grant in held]
    for grant in aside.grants:
        # Played again, the press started nothing; it must not start the ability a second time now.
        actor._inputs.buffered.pop((grant.input or "").lower(), None)
    ActorParts(actor.world, aside).graft()
    actor.world._codec.sharing.end_restore()
    for active in [actor._effects.active[effect.id] for effect in aside.effects]:
        actor._effects.refresh(active.plan.changed_attributes)
