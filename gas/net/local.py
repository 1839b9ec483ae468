"""Carries local-only abilities across a correction. The server's record knows nothing of them."""

from __future__ import annotations

from gas.api.actor import AbilitySystem
from gas.saving.decoded_actor import DecodedActor
from gas.saving.records import ActorRecord
from gas.saving.saving import effect_record, grant_record, running_record

# What the client makes is numbered from here, where the server's own ids never come.
_FIRST_OWN_ID = 2**48


def local_abilities(actor: AbilitySystem) -> list[str]:
    plans = (grant.plan for grant in actor.ability_state.grants.values())
    return [plan.name for plan in plans if plan.ability.network == "local_only"]


def save_local(actor: AbilitySystem, names: list[str]) -> ActorRecord:
    """A record of just these abilities, with their activations and their lasting effects on the actor."""
    return actor.world.codec.sharing.saving(lambda: _record_of(actor, names))


def _record_of(actor: AbilitySystem, names: list[str]) -> ActorRecord:
    codec, effects = actor.world.codec, actor.effect_state.active.values()
    grants = [grant for grant in actor.ability_state.grants.values() if grant.plan.name in names]
    return ActorRecord(
        id=actor.id,
        last_id=actor.last_id,
        sets=[],
        attributes={},
        avatar=None,
        effects=[effect_record(codec, each) for each in effects if each.spec.context.ability in names],
        grants=[grant_record(codec, grant) for grant in grants],
        running=[running_record(codec, running) for grant in grants for running in grant.running],
    )


def separate_ids(actor: AbilitySystem, local_state: ActorRecord | None) -> None:
    actor.last_id = max(actor.last_id, _FIRST_OWN_ID, local_state.last_id if local_state else 0)


def restore_local(actor: AbilitySystem, local_state: ActorRecord) -> None:
    held = actor.ability_state.grants
    local_state.grants = [grant for grant in local_state.grants if grant.id in held]
    local_state.running = [running for running in local_state.running if running.grant in held]
    for grant in local_state.grants:
        grant.level, grant.input = held[grant.id].level, held[grant.id].input  # These are the server's.
        # Played again, the press started nothing; it must not start the ability a second time now.
        actor.input_state.buffered.pop((grant.input or "").lower(), None)
    DecodedActor(actor.world.codec, local_state).add_abilities_and_effects()
    actor.world.codec.sharing.end_restore()
    for active in [actor.effect_state.active[effect.id] for effect in local_state.effects]:
        actor.attribute_state.refresh(active.plan.changed_attributes)
