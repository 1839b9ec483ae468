"""Becoming a saved world. All of a save is read before anything changes, so a bad one changes nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from gas.definitions.library import Library
from gas.effects.attaching import detach, index, unindex
from gas.errors import GasError, SaveError
from gas.saving.codec import Codec
from gas.saving.decoded_actor import DecodedActor
from gas.saving.records import FORMAT, ActorRecord, WorldRecord
from gas.world.actor import Actor
from gas.world.world import BaseWorld


def restore_world(codec: Codec, state: Any, library: Library) -> None:
    if isinstance(state, dict) and state.get("format", FORMAT) != FORMAT:
        raise SaveError(f"the state is in format {state['format']!r}; this version of gas reads {FORMAT}")
    world = codec.world
    before = world.library
    try:
        if library is not before:
            world.set_library(library)
        with _reading(codec):
            record = msgspec.convert(state, WorldRecord)
            _check_header(world, record)
            parts = [DecodedActor(codec, actor) for actor in record.actors]
    except SaveError:
        if library is not before:
            world.set_library(before)
        raise
    world.seed, world.tick, world.last_actor = record.seed, record.tick, record.last_actor
    world.rounding = record.rounding
    earlier, world.actors_by_id = world.actors_by_id, {part.actor.id: part.actor for part in parts}
    for number, actor in earlier.items():
        _disconnect(actor)
        if number not in world.actors_by_id:
            actor.removed = True
            actor.reset(actor.attribute_state.values)
    for part in parts:
        part.actor.removed = False
    for part in parts:
        part.install()
    _install_removed_actors(codec)


def restore_actor(codec: Codec, record: Any) -> int:
    """Returns the actor's id."""
    world = codec.world
    with _reading(codec):
        part = DecodedActor(codec, msgspec.convert(record, ActorRecord))
    actor = part.actor
    _disconnect(actor)
    returning, actor.removed = actor.removed, False
    if returning:
        world.actors_by_id = dict(sorted({**world.actors_by_id, actor.id: actor}.items()))
        world.last_actor = max(world.last_actor, actor.id)
    part.install()
    _install_removed_actors(codec)
    for other in world.actors if returning else ():
        for active in other.effect_state.active.values():
            if active.followed is not None and active.spec.context.instigator == actor.id:
                unindex(active)
                index(active)
    return actor.id


def decode_value(codec: Codec, data: Any) -> Any:
    with _reading(codec):
        value = codec.decode(data)
    _install_removed_actors(codec)
    return value


@contextmanager
def _reading(codec: Codec) -> Iterator[None]:
    try:
        yield
    except (
        GasError,
        ArithmeticError,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        RecursionError,
    ) as error:
        codec.removed_actors.clear()
        if isinstance(error, SaveError):
            raise
        raise SaveError(f"this is not a state that these rules can restore: {error}") from error
    finally:
        codec.sharing.end_restore()


def _check_header(world: BaseWorld, record: WorldRecord) -> None:
    if record.tick_rate != world.tick_rate:
        raise SaveError(f"the state needs a world with tick_rate={record.tick_rate}, not {world.tick_rate}")
    ids = [actor.id for actor in record.actors]
    if ids != sorted(set(ids)) or max(ids, default=0) > record.last_actor:
        raise SaveError("the state's actor ids repeat, or are out of order")


def _install_removed_actors(codec: Codec) -> None:
    while codec.removed_actors:
        actor, attributes = codec.removed_actors.popitem()
        if actor.removed:
            attributes.install()


def _disconnect(actor: Actor) -> None:
    """Takes an actor's timers and subscriptions out of the world, and tells no one."""
    for active in reversed(actor.effect_state.active.values()):
        active.alive = False
        detach(active)
    for running in actor.ability_state.running.values():
        running.alive = False
        for task in running.tasks.values():
            task.detach()
    actor.world.schedule.set(actor.input_state, None)
    actor.attribute_state.slots.clear()  # Or their reference cycle would wait for the garbage collector.
