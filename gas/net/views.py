"""What a client is told of an actor: a saved record with what it may not have left out, and a little more."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, cast

import msgspec

from gas.abilities.state import Activation
from gas.api.actor import AbilitySystem
from gas.effects.cue_policies import cue_network
from gas.saving.attributes import saved_values
from gas.saving.records import ActorRecord
from gas.saving.saving import actor_record, effect_record, saved_clocks

Replication: TypeAlias = Literal["full", "mixed", "minimal"]

CUES, MONTAGE, CLOCK = BESIDE_THE_RECORD = "cues", "montage", "clock"


def view_of(actor: AbilitySystem, replication: Replication, *, owner: bool) -> dict[str, Any]:
    """The tags, lasting cues and montage of whatever is left out are sent in its place."""
    codec, everything = actor.world.codec, actor.ability_state.running.values()
    with_effects = replication == "full" or (replication == "mixed" and owner)
    hidden = [each for each in everything if not owner or each.plan.ability.network == "server_only"]
    record = _owners_record(actor, hidden) if owner else _replica_record(actor)
    tags = [tag for running in hidden for tag in running.tags]
    cues = [cue for running in hidden for cue in running.cues.values()]
    if not with_effects:
        record.effects = []
        actives = actor.effect_state.active
        tags += [tag for active in actives.values() if active.on for tag in active.plan.effect.grants]
        cues += [cue for cue in actor.own_cues() if cue.key in actives]
    elif not owner:
        record.effects = [effect_record(codec, active) for active in actor.effect_state.active.values()]
        record.last_id = max(actor.effect_state.active, default=0)
    record.loose_tags = _loose_with(actor, tags)

    view = cast(dict[str, Any], msgspec.to_builtins(record))
    if cues := [cue for cue in cues if cue_network(actor.world.library, cue.tag) != "local_only"]:
        view[CUES] = codec.encode(cues)
    if (playback := actor.playback) and any(playback.id in running.tasks for running in hidden):
        # Told by when its section began, so that the part stays the same while the section plays.
        began = round(playback.frame_clock - playback.frame / playback.rate, 6)
        view[MONTAGE] = [codec.encode(playback.montage), playback.section_name, playback.rate, began]
    if not owner:
        view[CLOCK] = [actor.own_clock.lag, actor.own_clock.paused_until]
    return view


def _owners_record(actor: AbilitySystem, hidden: list[Activation]) -> ActorRecord:
    record = actor.world.codec.sharing.saving(lambda: actor_record(actor.world.codec, actor))
    grants = actor.ability_state.grants
    secret = [running.id for running in hidden]
    record.running = [running for running in record.running if running.id not in secret]
    for grant in record.grants:
        if grants[grant.id].plan.ability.network == "server_only":
            grant.behaviour = None
    return record


def _replica_record(actor: AbilitySystem) -> ActorRecord:
    codec = actor.world.codec
    return ActorRecord(
        id=actor.id,
        last_id=0,
        sets=[codec.encode_object(instance) for instance in actor.attribute_state.sets.values()],
        attributes=saved_values(actor),
        avatar=codec.encode(actor.avatar),
        owner=codec.encode(actor.owner),
        authority=False,
        clocks=saved_clocks(actor),
    )


def _loose_with(actor: AbilitySystem, tags: Iterable[str]) -> dict[str, int]:
    spellings = actor.tag_state.spellings
    loose = {spellings[key]: count for key, (_, count) in actor.tag_state.loose.items()}
    for tag in tags:
        spelling = spellings[tag.lower()]
        loose[spelling] = loose.get(spelling, 0) + 1
    return loose
