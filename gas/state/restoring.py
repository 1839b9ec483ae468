"""Becoming a saved world. All of a save is read before anything changes, so a bad one changes nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import msgspec

from gas.effects import links
from gas.errors import GasError, SaveError
from gas.state.actor_parts import ActorParts
from gas.state.records import FORMAT, ActorRecord, WorldRecord

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.library import Library
    from gas.world import World


def restore_world(world: World, state: Any, library: Library) -> None:
    if isinstance(state, dict) and state.get("format", FORMAT) != FORMAT:
        raise SaveError(f"the state is in format {state['format']!r}; this version of gas reads {FORMAT}")
    before = world.library
    try:
        if library is not before:
            world._use(library)
        with _reading(world):
            record = msgspec.convert(state, WorldRecord)
            _check_header(world, record)
            parts = [ActorParts(world, actor) for actor in record.actors]
    except SaveError:
        if library is not before:
            world._use(before)
        raise
    world.seed, world.tick, world._last_actor = record.seed, record.tick, record.last_actor
    world._rounding = record.rounding
    earlier, world._actors = world._actors, {part.actor.id: part.actor for part in parts}
    for number, actor in earlier.items():
        _unplug(actor)
        if number not in world._actors:
            actor.removed, values = True, actor._values
            actor._clear()
            actor._values = values
    for part in parts:
        part.actor.removed = False
    for part in parts:
        part.install()
    _install_departed(world)


def restore_actor(world: World, record: Any) -> AbilitySystem:
    with _reading(world):
        part = ActorParts(world, msgspec.convert(record, ActorRecord))
    actor = part.actor
    _unplug(actor)
    returning, actor.removed = actor.removed, False
    if returning:
        world._actors = dict(sorted({**world._actors, actor.id: actor}.items()))
        world._last_actor = max(world._last_actor, actor.id)
    part.install()
    _install_departed(world)
    for other in world.actors if returning else ():
        for active in other._effects.active.values():
            if active.followed is not None and active.spec.context.instigator == actor.id:
                links.unindex(active)
                links.index(active)
    return actor


def decode_value(world: World, data: Any) -> Any:
    with _reading(world):
        value = world._codec.decode(data)
    _install_departed(world)
    return value


@contextmanager
def _reading(world: World) -> Iterator[None]:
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
        world._codec.departed.clear()
        if isinstance(error, SaveError):
            raise
        raise SaveError(f"this is not a state that these rules can restore: {error}") from error
    finally:
        world._codec.sharing.end_restore()


def _check_header(world: World, record: WorldRecord) -> None:
    if record.tick_rate != world.tick_rate:
        raise SaveError(f"the state needs a world with tick_rate={record.tick_rate}, not {world.tick_rate}")
    ids = [actor.id for actor in record.actors]
    if ids != sorted(set(ids)) or max(ids, default=0) > record.last_actor:
        raise SaveError("the state's actor ids repeat, or are out of order")


def _install_departed(world: World) -> None:
    while world._codec.departed:
        actor, remains = world._codec.departed.popitem()
        if actor.removed:
            remains.install()


def _unplug(actor: AbilitySystem) -> None:
    """Takes an actor's timers and subscriptions out of the world, and tells no one."""
    for active in reversed(actor._effects.active.values()):
        active.alive = False
        links.detach(active)
    for running in actor._abilities.running.values():
        running.alive = False
        for task in running.tasks.values():
            task._detach()
    actor._schedule.set(actor._inputs, None)
