"""Becoming a saved world. All of a save is read before anything changes, so a bad one changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from gas.abilities.behaviour import Behaviour
from gas.abilities.grants import Grant
from gas.abilities.playback import Playback
from gas.abilities.running import Running
from gas.abilities.sets import HeldSet
from gas.abilities.tasks import Task
from gas.attributes.sets import attach, link_bounds
from gas.cues import Cue
from gas.definitions.attributes import AttributeSet
from gas.effects.active import Active
from gas.effects.spec import Spec
from gas.errors import GasError, SaveError
from gas.state.records import FORMAT, ActorRecord, EffectRecord, GrantRecord, RunningRecord, WorldRecord
from gas.tags import TagSet, lineage

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.library import Library
    from gas.world import World

T = TypeVar("T")


def restore_world(world: World, state: Any, library: Library) -> None:
    if isinstance(state, dict) and state.get("format", FORMAT) != FORMAT:
        raise SaveError(f"the state is in format {state['format']!r}; this version of gas reads {FORMAT}")
    record = decoding(msgspec.convert, state, WorldRecord)
    if record.tick_rate != world.tick_rate:
        raise SaveError(f"the state needs a world with tick_rate={record.tick_rate}, not {world.tick_rate}")
    before = world.library
    try:
        if library is not before:
            world._use(library)
        parts = [decoding(ActorParts, world, actor) for actor in record.actors]
    except SaveError:
        world._use(before)
        raise
    for actor in world._actors.values():
        _unplug(actor)
        actor.removed = True
    world.seed, world.tick, world._last_actor = record.seed, record.tick, record.last_actor
    gone, world._actors = world._actors, {part.actor.id: part.actor for part in parts}
    for part in parts:
        part.actor.removed = False
    for actor in gone.values():
        if actor.removed:
            values = actor._values
            actor._clear()
            actor._values = values
    for part in parts:
        part.install()


def restore_actor(world: World, record: Any) -> AbilitySystem:
    part = decoding(ActorParts, world, decoding(msgspec.convert, record, ActorRecord))
    actor = part.actor
    _unplug(actor)
    if actor.removed:
        actor.removed = False
        world._actors = dict(sorted({**world._actors, actor.id: actor}.items()))
        world._last_actor = max(world._last_actor, actor.id)
    part.install()
    return actor


def decoding(read: Callable[..., T], *args: Any) -> T:
    try:
        return read(*args)
    except SaveError:
        raise
    except (GasError, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise SaveError(f"this is not a state that these rules can restore: {error}") from error


def retire(actor: AbilitySystem) -> None:
    """Lets go of an actor that has left, wherever other actors' rules held it."""
    for topic, signal in list(actor._signals.items()):
        for listener in list(signal.listeners):
            if isinstance(listener, Active | Task):
                actor._board.leave(topic, listener)
                listener.forget(actor)
    actor._schedule.set(actor._inputs, None)


def _unplug(actor: AbilitySystem) -> None:
    """Takes an actor's timers and subscriptions out of the world, and tells no one."""
    for active in actor._effects.active.values():
        active.alive = False
        active.detach(quietly=True)
    for running in actor._abilities.running.values():
        running.alive = False
        for task in running.tasks.values():
            task._detach()
    actor._schedule.set(actor._inputs, None)


class ActorParts:
    """One actor's record, decoded and checked, ready to put in place."""

    def __init__(self, world: World, record: ActorRecord) -> None:
        self._world, self._record, self._decode = world, record, world._codec.decode
        self.actor = world._codec.handle(record.id)
        self._owner, self._avatar = self._decode(record.owner), self._decode(record.avatar)
        for tag in chain(record.loose_tags, *(running.tags for running in record.running)):
            lineage(tag)
        self._sets = [self._read(AttributeSet, each) for each in record.sets]
        self._held_sets = {number: self._read(HeldSet, held) for number, held in record.held_sets}
        self._effects = [(self._effect(effect), effect.amounts) for effect in record.effects]
        self._grants = {grant.id: self._grant(grant) for grant in record.grants}
        self._running = [
            (self._activation(each), [self._read(Task, t.task) for t in each.tasks])
            for each in record.running
        ]

    def install(self) -> None:
        actor, record = self.actor, self._record
        actor._clear()
        actor.owner, actor.avatar, actor.authority = self._owner, self._avatar, record.authority
        actor.activation_inhibited, actor._held_sets = record.activation_inhibited, self._held_sets
        actor._last_id, actor._lag, actor._paused_until = record.last_id, record.lag, record.paused_until
        actor._draws = dict(record.draws)
        self._install_attributes()
        for tag, count in record.loose_tags.items():
            actor._tags.loose[tag.lower()] = tag, count
            actor._tags.shift([tag], count, quietly=True)
        actor._abilities.grants = self._grants
        for (running, tasks), saved in zip(self._running, record.running, strict=True):
            self._install_activation(running, tasks, saved)
        for active, amounts in self._effects:
            actor._effects.active[active.id] = active
            active.attach(amounts, quietly=True)
        for active, _ in self._effects:
            if active.plan.watches_tags:
                active.set_ops()
        if saved_input := record.input:
            inputs = actor._inputs
            inputs.held, inputs.released = list(saved_input.held), list(saved_input.released)
            inputs.pressed, inputs.buffered = dict(saved_input.pressed), dict(saved_input.buffered)
            inputs.rouse()

    def _install_attributes(self) -> None:
        for instance in self._sets:
            for slot in attach(self.actor, instance):
                if slot.name in self._record.attributes:
                    slot.put(*self._record.attributes[slot.name])
        link_bounds(self.actor)
        for slot in self.actor._slots.values():
            slot.read_bounds()

    def _install_activation(self, running: Running, tasks: list[Task], saved: RunningRecord) -> None:
        actor = self.actor
        running.enter()
        running.behaviour._running = running
        actor._tags.shift(running.tags, 1, quietly=True)
        actor._abilities.block(running.blocks, 1, running.plan.name)
        for task, record in zip(tasks, saved.tasks, strict=True):
            task._attach(running, record.id)
            task._alarm = record.alarm
            task._reschedule()
            for number, kind, key in record.topics:
                if other := self._world.find(number):
                    task._listen((kind, key), other)
            if isinstance(task, Playback):
                actor._abilities.playback = task

    def _read(self, kind: type[T], data: Any) -> T:
        value = self._decode(data)
        if not isinstance(value, kind):
            raise SaveError(f"the state has {value!r:.40} where a {kind.__name__} belongs")
        if isinstance(value, AttributeSet):
            self._world._learn_set(type(value))
        return value

    def _effect(self, record: EffectRecord) -> Active:
        spec = self._read(Spec, record.spec)
        plan = self._world._plans[spec.effect]
        if plan.instant or len(record.amounts) != len(plan.lasting_modifiers):
            raise SaveError(
                f"{plan.name!r} was saved under another definition; restore with that library, then change it"
            )
        return Active(
            self.actor,
            record.id,
            plan,
            spec,
            dict(record.captured),
            TagSet(record.target_tags),
            record.stacks,
            record.duration,
            record.ends_at,
            record.period_from,
            record.periods_done,
            record.stack_ends and list(record.stack_ends),
            record.inhibited,
            record.grants and list(record.grants),
            record.cue_shown,
        )

    def _grant(self, record: GrantRecord) -> Grant:
        plan = self._world._ability_plans[self._decode(record.ability)]
        source_object = self._decode(record.source_object)
        grant = Grant(
            self.actor, record.id, plan, record.level, record.input, source_object, TagSet(record.tags)
        )
        grant.behaviour = record.behaviour and self._read(Behaviour, record.behaviour)
        grant.leaving = record.leaving
        if grant.behaviour:
            grant.behaviour._running = Running(grant, plan, grant.behaviour, None)
        return grant

    def _activation(self, record: RunningRecord) -> Running:
        grant, plan = self._grants[record.grant], self._world._ability_plans[self._decode(record.ability)]
        behaviour = (
            self._read(Behaviour, record.behaviour) if record.behaviour else plan.shared or grant.behaviour
        )
        if behaviour is None:
            raise SaveError(f"the state has {plan.name!r} running without its behaviour")
        running = Running(grant, plan, behaviour, self._decode(record.event))
        running.id, running.alive, running.paid_for_hit = record.id, True, record.paid_for_hit
        running.group, running.cancellable = record.group, record.cancellable
        running.blocks, running.tags = list(record.blocks), list(record.tags)
        running.cues = {cue.key: cue for cue in (self._read(Cue, cue) for cue in record.cues)}
        return running
