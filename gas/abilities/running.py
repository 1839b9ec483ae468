"""One activation of an ability, from start to end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gas.cues import Cue, CueKind
from gas.effects.spec import Spec, make_spec
from gas.errors import GasError

if TYPE_CHECKING:
    from gas.abilities.behaviour import Behaviour
    from gas.abilities.grants import Grant
    from gas.abilities.plan import AbilityPlan
    from gas.abilities.tasks import Task
    from gas.context import Context, Event, PredictionKey
    from gas.definitions.effects import EffectRef


class Running:
    """Until `start`, it is only a candidate that the checks can ask questions of."""

    key: PredictionKey | None = None

    def __init__(self, grant: Grant, plan: AbilityPlan, behaviour: Behaviour, event: Event | None) -> None:
        self.actor, self.grant, self.plan = grant.actor, grant, plan
        self.behaviour, self.event = behaviour, event
        self.calls = 0
        """How many calls into the behaviour are under way for this activation."""
        self.id = 0
        self.alive = False
        """From `start` until `end` is first called."""
        self.group, self.cancellable = plan.ability.group, plan.ability.cancellable
        self.paid_for_hit = False
        self.blocks: Sequence[str] = ()
        self.tags: list[str] = []
        self.cues: dict[int, Cue] = {}
        self.tasks: dict[int, Task] = {}

    def invoke(self, method: str | Callable[..., Any], *args: Any, on_error: Any = None) -> Any:
        """Runs a behaviour's method, or a function of the behaviour. One that raises cancels the ability."""
        result = self.actor._reactions.call(self.plan.name, self._bound, method, args)
        if result is None:
            self.end(cancelled=True)
            return on_error
        return result[0]

    def _bound(self, method: str | Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any]:
        behaviour = self.behaviour
        outer, behaviour._running = getattr(behaviour, "_running", None), self
        self.calls += 1
        try:
            result = (
                getattr(behaviour, method)(*args) if isinstance(method, str) else method(behaviour, *args)
            )
        finally:
            self.calls -= 1
            self._hand_back(outer)
        if behaviour is self.plan.shared and (fields := list(vars(behaviour))):
            vars(behaviour).clear()
            advice = "use instancing = 'per_actor' or 'per_execution'"
            raise GasError(f"{self.plan.name} is shared, so its behaviour cannot keep {fields}; {advice}")
        return (result,)

    def _hand_back(self, outer: Running | None) -> None:
        """One behaviour can serve several activations, and its `self` must keep meaning the right one."""
        if outer and outer.calls:
            self.behaviour._running = outer
        elif self.behaviour is self.plan.shared:
            del self.behaviour._running  # Or it would keep the last actor alive.
        elif self.grant.running and self.grant.running[-1].behaviour is self.behaviour:
            self.behaviour._running = self.grant.running[-1]

    def start(self) -> None:
        actor, plan = self.actor, self.plan
        self.id, self.alive = actor._new_id(), True
        if actor._role:
            self.key = actor._role.key_for(self)
        self.enter()
        self.hold_tags(plan.ability.owns)
        actor.world._notify(actor.id, "activated", plan.name)
        if self.alive:
            self.blocks = plan.blocks
            actor._abilities.block(self.blocks, 1, plan.name)
            actor._abilities.cancel_tagged(plan.cancels, sparing=self)
        if self.alive and self.group != "independent":
            actor._abilities.make_way_for(self)
        if self.alive:
            self.invoke("activate")

    def enter(self) -> None:
        self.actor._abilities.running[self.id] = self
        self.grant.running.append(self)

    def cancel(self) -> None:
        if self.cancellable:
            self.end(cancelled=True)

    def end(self, *, cancelled: bool = False) -> None:
        if not self.alive:
            return
        actor, grant, name = self.actor, self.grant, self.plan.name
        self.alive = False
        self.invoke("on_end", cancelled)
        for task in self.tasks.values():
            task._detach()
        actor._board.emit(("end of", str(grant.id)), cancelled)
        del actor._abilities.running[self.id]
        grant.running.remove(self)
        while self.tasks:
            self.tasks[next(reversed(self.tasks))].stop()
        self.drop_tags(list(self.tags))
        for key in list(self.cues):
            self.remove_cue(key)
        actor._abilities.block(self.blocks, -1, name)
        actor.world._notify(actor.id, "ended", name, "cancelled" if cancelled else None)
        if grant.leaving and not grant.running:
            actor._abilities.take_back(grant.id, "cancel")

    def hold_tags(self, tags: Sequence[str]) -> None:
        if tags and self.alive:
            self.tags += tags
            self.actor._tags.change(tags, 1)

    def drop_tags(self, tags: Sequence[str]) -> None:
        dropped = []
        for tag in tags:
            if tag in self.tags:
                self.tags.remove(tag)
                dropped.append(tag)
        if dropped:
            self.actor._tags.change(dropped, -1)

    def context(self, **fields: Any) -> Context:
        own = {
            "instigator": self.actor.id,
            "ability": self.plan.name,
            "source_object": self.grant.source_object,
        }
        if self.key:
            own["prediction"] = self.key
        return self.actor.world.context(**own | fields)

    def spec(
        self, effect: EffectRef, values: Mapping[str, float] | None = None, context: Context | None = None
    ) -> Spec:
        plan, tags = self.actor.world._plans[effect], self.plan.tags | self.grant.tags
        return make_spec(plan, self.actor, self.grant.level, values, context or self.context(), 1, tags)

    def cue(
        self, tag: str, kind: CueKind, context: Context, key: int = 0, magnitude: float | None = None
    ) -> Cue:
        self.actor.world.cues._require_tag(tag)
        tags = self.actor._tags.frozen()
        return Cue(tag, kind, self.actor.id, context, key, self.grant.level, 1, magnitude, tags, tags)

    def add_cue(self, key: int, tag: str, context: Context) -> None:
        if self.alive:
            cue = self.cues[key] = self.cue(tag, "while_active", context, key)
            self.actor.world.cues.send(replace(cue, kind="on_active"), cue)

    def remove_cue(self, key: int) -> None:
        if cue := self.cues.pop(key, None):
            self.actor.world.cues.send(replace(cue, kind="removed"))
