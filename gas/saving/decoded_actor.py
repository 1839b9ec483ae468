"""One actor's record, decoded and checked, ready to put in place."""

from __future__ import annotations

from itertools import chain
from typing import Any, TypeVar

from gas.abilities.playback import Playback
from gas.abilities.state import Activation, BaseBehaviour, Grant, HeldSet
from gas.abilities.tasks import BaseTask
from gas.attributes.definitions import BaseAttributeSet
from gas.effects.attaching import attach, shift_blocks
from gas.effects.cues import Cue
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, Child
from gas.errors import SaveError, shown
from gas.saving.attributes import DecodedAttributes
from gas.saving.checking import check_fields
from gas.saving.codec import Codec
from gas.saving.records import ActorRecord, EffectRecord, GrantRecord, InputRecord, RunningRecord, TaskRecord
from gas.tags import NO_TAGS, TagSet, lineage

T = TypeVar("T")


class DecodedActor:
    """Making one changes nothing, and raises if the record cannot be used. `install` cannot fail."""

    def __init__(self, codec: Codec, record: ActorRecord) -> None:
        self._world, self._record, self._codec = codec.world, record, codec
        self.actor = codec.world.handle(record.id)
        self._check_names()
        self._owner, self._avatar = self._codec.decode(record.owner), self._codec.decode(record.avatar)
        sets = [self._codec.decode_object(BaseAttributeSet, each) for each in record.sets]
        self._attributes = DecodedAttributes(self.actor, sets, record.attributes, record.loose_tags)
        self._held_sets = {each.id: self._read(HeldSet, each.held) for each in record.held_sets}
        self._effects = [(self._effect(effect), effect.amounts) for effect in record.effects]
        self._grants = {grant.id: self._grant(grant) for grant in record.grants}
        self._running = [
            (self._activation(each), list(map(self._task, each.tasks))) for each in record.running
        ]

    def install(self) -> None:
        actor, record = self.actor, self._record
        self._attributes.install()
        actor.owner, actor.avatar, actor.authority = self._owner, self._avatar, record.authority
        actor.activation_inhibited, actor.ability_state.held_sets = (
            record.activation_inhibited,
            self._held_sets,
        )
        actor.last_id, actor.own_clock.lag, actor.own_clock.paused_until = (
            record.last_id,
            record.lag,
            record.paused_until,
        )
        actor.draws = dict(record.draws)
        for name, tick in record.clocks.items():
            actor.effect_state.clock(name).tick = tick
        self.add_abilities_and_effects()
        if saved_input := record.input:
            inputs = actor.input_state
            inputs.held, inputs.released = list(saved_input.held), list(saved_input.released)
            inputs.pressed = {press.key: press.frames for press in saved_input.pressed}
            inputs.buffered = {press.key: press.frames for press in saved_input.buffered}
            inputs.ignored = list(saved_input.ignored)
            inputs.reschedule()

    def add_abilities_and_effects(self) -> None:
        """Adds the record's abilities and effects to what the actor has."""
        self.actor.ability_state.grants |= self._grants
        self.actor.ability_state.reindex()
        for (running, tasks), saved in zip(self._running, self._record.running, strict=True):
            self._install_activation(running, tasks, saved)
        self._install_effects()

    def _install_effects(self) -> None:
        actor = self.actor
        for active, _ in self._effects:
            actor.effect_state.active[active.id] = active
            active.timeline = actor.effect_state.timeline(active.plan)
            if active.plan.has_tag_rules and not active.inhibited:
                shift_blocks(active, 1)
                actor.tag_state.shift(active.plan.effect.grants, 1, quietly=True)
        # Only now are all the tags there that modifiers may ask for.
        for active, amounts in self._effects:
            attach(active, amounts)
        for slot in actor.attribute_state.slots.values():
            if slot.definition.meta:
                slot.reset(0.0)

    def _install_activation(self, running: Activation, tasks: list[BaseTask], saved: RunningRecord) -> None:
        actor = self.actor
        running.enter()
        if running.behaviour is not running.plan.shared:
            running.behaviour.bind_to_activation(running)
        actor.tag_state.shift(running.tags, 1, quietly=True)
        actor.ability_state.block(running.blocks, 1, running.plan.name)
        for task, record in zip(tasks, saved.tasks, strict=True):
            runner = task.attach_to_activation(running, record.id)
            runner.alarm = (record.alarm.clock, record.alarm.at) if record.alarm else None
            runner.reschedule()
            for topic in record.topics:
                if other := self._world.find(topic.actor):
                    runner.listen((topic.kind, topic.key), other)
            if isinstance(task, Playback):
                actor.ability_state.playback = task

    def _check_names(self) -> None:
        record, inputs = self._record, self._record.input or InputRecord()
        tasks = [task for running in record.running for task in running.tasks]
        groups = record.effects, record.grants, record.running, record.held_sets, tasks
        ids = [each.id for group in groups for each in group]
        if len(set(ids)) < len(ids) or max(ids, default=0) > record.last_id:
            raise SaveError(f"the ids in the state of {self.actor} repeat, or pass its last id")
        tags = [*inputs.held, *inputs.ignored, *inputs.released]
        tags += [press.key for press in inputs.pressed + inputs.buffered]
        for tag in chain(tags, *(running.tags for running in record.running)):
            lineage(tag)

    def _read(self, kind: type[T], data: Any) -> T:
        value = self._codec.decode(data)
        if not isinstance(value, kind):
            raise SaveError(f"the state has {shown(value)} where a {kind.__name__} belongs")
        check_fields(value, data.get("fields"))
        return value

    def _effect(self, record: EffectRecord) -> ActiveEffect:
        spec = self._read(Spec, record.spec)
        plan = self._world.effect_plans[spec.effect]
        if plan.instant or len(record.amounts) != len(plan.lasting_modifiers):
            advice = "restore with that library, then change it"
            raise SaveError(f"{plan.name!r} was saved under another definition; {advice}")
        if not isinstance(spec.context.instigator, int | None):
            raise SaveError(f"the state has {shown(spec.context.instigator)} as the source of {plan.name!r}")
        if record.stack_ends is not None and len(record.stack_ends) != record.stacks:
            raise SaveError(f"the state does not have one timer for each stack of {plan.name!r}")
        return ActiveEffect(
            target=self.actor,
            id=record.id,
            plan=plan,
            spec=spec,
            captured=dict(record.captured),
            target_tags=TagSet(record.target_tags) if record.target_tags else NO_TAGS,
            stacks=record.stacks,
            duration=record.duration,
            ends_at=record.ends_at,
            period_from=record.period_from,
            timeline=self._world,  # The actor's clocks are not there until `install`.
            periods_done=record.periods_done,
            stack_ends=record.stack_ends,
            inhibited=record.inhibited,
            grants=record.grants,
            cue_shown=record.cue_shown,
            renewed=record.renewed,
            children=None
            if record.children is None
            else [Child(c.name, c.to, c.actor, c.id) for c in record.children],
        )

    def _grant(self, record: GrantRecord) -> Grant:
        plan = self._world.ability_plans[self._codec.decode(record.ability)]
        source_object = self._codec.decode(record.source_object)
        grant = Grant(
            self.actor, record.id, plan, record.level, record.input, source_object, TagSet(record.tags)
        )
        grant.leaving = record.leaving
        if record.behaviour is not None:
            grant.behaviour = self._codec.decode_object(BaseBehaviour, record.behaviour)
            grant.behaviour.bind_to_activation(Activation(grant, plan, grant.behaviour, None))
        return grant

    def _activation(self, record: RunningRecord) -> Activation:
        grant = self._grants[record.grant]
        plan = self._world.ability_plans[self._codec.decode(record.ability)]
        behaviour = plan.shared or grant.behaviour
        if record.behaviour is not None:
            behaviour = self._codec.decode_object(BaseBehaviour, record.behaviour)
        if behaviour is None:
            raise SaveError(f"the state has {plan.name!r} running without its behaviour")
        running = Activation(grant, plan, behaviour, self._codec.decode(record.event))
        running.id, running.alive, running.paid_for_hit = record.id, True, record.paid_for_hit
        running.group, running.cancellable = record.group, record.cancellable
        running.blocks, running.tags, running.pending = record.blocks, record.tags, record.pending
        running.cues = {cue.key: cue for cue in (self._read(Cue, cue) for cue in record.cues)}
        return running

    def _task(self, record: TaskRecord) -> BaseTask:
        task = self._codec.decode_object(BaseTask, record.task)
        check_fields(task)
        if isinstance(task, Playback) and not task.open.keys() <= task.section.windows.keys():
            raise SaveError(f"the state has a window open that {task.montage.label} lacks")
        return task
