"""Writing a world down. Equal states give identical data, so keys whose order means nothing are sorted."""

from __future__ import annotations

from itertools import starmap
from typing import Any, cast

import msgspec

from gas.abilities.state import Activation, Grant
from gas.effects.state import ActiveEffect
from gas.errors import SaveError
from gas.saving.attributes import saved_tags, saved_values
from gas.saving.codec import Codec
from gas.saving.records import (
    FORMAT,
    ActorRecord,
    AlarmRecord,
    ChildRecord,
    EffectRecord,
    GrantRecord,
    HeldSetRecord,
    InputRecord,
    PressRecord,
    RunningRecord,
    TaskRecord,
    TopicRecord,
    WorldRecord,
)
from gas.world.actor import Actor


def save_world(codec: Codec) -> dict[str, Any]:
    world = codec.world
    actors = codec.sharing.saving(lambda: [actor_record(codec, actor) for actor in world.actors])
    record = WorldRecord(
        FORMAT, world.seed, world.tick_rate, world.tick, world.last_actor, actors, world.rounding
    )
    return cast(dict[str, Any], msgspec.to_builtins(record))


def save_actor(codec: Codec, actor: Actor) -> dict[str, Any]:
    if actor.removed:
        raise SaveError(f"cannot save {actor}: it has left the world")
    record = codec.sharing.saving(lambda: actor_record(codec, actor))
    return cast(dict[str, Any], msgspec.to_builtins(record))


def actor_record(codec: Codec, actor: Actor) -> ActorRecord:
    inputs = actor.input_state
    input = InputRecord(
        inputs.held,
        inputs.released,
        list(starmap(PressRecord, inputs.pressed.items())),
        list(starmap(PressRecord, inputs.buffered.items())),
        inputs.ignored,
    )
    return ActorRecord(
        id=actor.id,
        last_id=actor.last_id,
        sets=[codec.encode_object(instance) for instance in actor.attribute_state.sets.values()],
        attributes=saved_values(actor),
        avatar=codec.encode_field(f"the avatar of {actor}", actor.avatar),
        owner=codec.encode_field(f"the owner of {actor}", actor.owner),
        authority=actor.authority,
        activation_inhibited=actor.activation_inhibited,
        lag=actor.own_clock.lag,
        paused_until=actor.own_clock.paused_until,
        draws=dict(sorted(actor.draws.items())),
        loose_tags=saved_tags(actor),
        effects=[effect_record(codec, active) for active in actor.effect_state.active.values()],
        grants=[grant_record(codec, grant) for grant in actor.ability_state.grants.values()],
        running=[running_record(codec, running) for running in actor.ability_state.running.values()],
        held_sets=[
            HeldSetRecord(number, codec.encode(held))
            for number, held in actor.ability_state.held_sets.items()
        ],
        input=None if input == InputRecord() else input,
        clocks=saved_clocks(actor),
    )


def saved_clocks(actor: Actor) -> dict[str, int]:
    return {name: clock.tick for name, clock in sorted(actor.effect_state.clocks.items()) if clock.tick}


def effect_record(codec: Codec, active: ActiveEffect) -> EffectRecord:
    return EffectRecord(
        id=active.id,
        spec=codec.encode_field(f"the spec of {active.plan.name}", active.spec),
        amounts=[modifier.value for modifier in active.modifiers],
        period_from=active.period_from,
        captured=dict(sorted(active.captured.items())),
        target_tags=sorted(active.target_tags.spellings),
        stacks=active.stacks,
        duration=active.duration,
        ends_at=active.ends_at,
        periods_done=active.periods_done,
        stack_ends=active.stack_ends,
        inhibited=active.inhibited,
        grants=active.grants,
        cue_shown=active.cue_shown,
        renewed=active.renewed,
        children=None
        if active.children is None
        else [ChildRecord(c.name, c.to, c.actor, c.id) for c in active.children],
    )


def grant_record(codec: Codec, grant: Grant) -> GrantRecord:
    return GrantRecord(
        id=grant.id,
        ability=codec.encode(grant.plan.key),
        level=float(grant.level),
        input=grant.input,
        source_object=codec.encode_field(f"the source object of {grant.plan.name}", grant.source_object),
        tags=sorted(grant.tags.spellings),
        behaviour=grant.behaviour and codec.encode_object(grant.behaviour),
        leaving=grant.leaving,
    )


def running_record(codec: Codec, running: Activation) -> RunningRecord:
    own = running.behaviour is not running.grant.behaviour and running.plan.shared is None
    return RunningRecord(
        id=running.id,
        grant=running.grant.id,
        ability=codec.encode(running.plan.key),
        group=running.group,
        cancellable=running.cancellable,
        behaviour=codec.encode_object(running.behaviour) if own else None,
        event=codec.encode_field(f"the event that started {running.plan.name}", running.event),
        paid_for_hit=running.paid_for_hit,
        pending=running.pending,
        blocks=list(running.blocks),
        tags=running.tags,
        cues=[codec.encode(cue) for cue in running.cues.values()],
        tasks=[
            TaskRecord(
                runner.id,
                codec.encode_object(runner.task),
                runner.alarm and AlarmRecord(*runner.alarm),
                [TopicRecord(actor.id, *topic) for actor, topic in runner.topics if not actor.removed],
            )
            for runner in running.tasks.values()
        ],
    )
