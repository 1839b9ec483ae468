"""An actor's grants and running abilities, and how they stop one another. `starting` starts them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.definitions import Ability, AbilityRef, AbilitySet
from gas.abilities.plan import AbilityPlan
from gas.abilities.task_runner import TaskRunner
from gas.core.saved_fields import SavedFields
from gas.effects.context import Context, PredictionKey
from gas.effects.cues import Cue, CueKind
from gas.effects.definitions import EffectRef
from gas.effects.interfaces import CancelRule
from gas.effects.plan import make_spec
from gas.effects.plan_cache import PlanCache
from gas.effects.spec import Spec
from gas.effects.state import EffectTarget, EffectWorld
from gas.errors import GasError
from gas.tags import NO_TAGS, TagSet


class AbilityWorld(EffectWorld, Protocol):
    """A world, as abilities see it."""

    ability_plans: PlanCache[Ability, AbilityPlan]
    trigger_guard: Callable[[int, Ability, str, Callable[[], bool]], bool] | None


class AbilityOwner(EffectTarget, Protocol):
    """An actor, as its abilities see it."""

    ability_state: Abilities
    avatar: Any
    activation_inhibited: bool
    network_role: NetworkRole | None

    @property
    def world(self) -> AbilityWorld: ...

    def reschedule_input(self) -> None:
        """What a held input would start may have changed."""


class NetworkRole(Protocol):
    """The say that a server or a client has in the abilities of an actor that is played over a network."""

    def objection(self, candidate: Activation, *, asking: bool) -> Reason | None:
        """Why the ability cannot start on this machine. With `asking`, nothing is about to start."""

    def key_for(self, running: Activation) -> PredictionKey | None:
        """The ability is starting."""


class EventData(Protocol):
    """An `Event`, as abilities see it."""

    @property
    def tag(self) -> str: ...
    @property
    def instigator(self) -> EffectTarget | None: ...
    @property
    def target(self) -> EffectTarget | None: ...
    @property
    def source_tags(self) -> TagSet | None: ...
    @property
    def target_tags(self) -> TagSet | None: ...


class BaseBehaviour(SavedFields):
    """The link from a `gas.Behaviour` to the activation that it is serving."""

    __slots__ = ("_running",)

    _running: Activation

    def bind_to_activation(self, running: Activation | None) -> Activation | None:
        """For `gas` itself. Returns the activation that it was serving."""
        before: Activation | None = getattr(self, "_running", None)
        if running is None:
            del self._running
        else:
            self._running = running
        return before


class HeldSet(Struct):
    """The ids of what a set gave, in the order of its lists."""

    definition: AbilitySet
    level: float
    source_object: Any
    abilities: list[int] = []
    effects: list[int] = []


class Grant:
    """An ability that an actor has, with its level and input: Unreal's ability spec."""

    def __init__(
        self,
        actor: AbilityOwner,
        number: int,
        plan: AbilityPlan,
        level: float,
        input: str | None,
        source_object: Any,
        tags: TagSet = NO_TAGS,
    ) -> None:
        self.actor, self.id, self.plan, self.level = actor, number, plan, level
        self.input, self.source_object, self.tags = input, source_object, tags
        self.behaviour: BaseBehaviour | None = None
        self.running: list[Activation] = []
        self.leaving = False
        self.last_refusal: Attempt | None = None

    @property
    def usable(self) -> bool:
        return not self.leaving and not self.actor.removed

    def report_refusal(self, attempt: Attempt) -> None:
        self.last_refusal = attempt
        self.actor.world.notify(self.actor.id, "refused", attempt.ability, attempt)

    def candidate(self, event: EventData | None) -> Activation:
        plan = self.plan
        if plan.ability.instancing != "per_actor":
            return Activation(self, plan, plan.shared or plan.kind(), event)
        # Fields are saved only once the ability has run, so that merely asking about it changes nothing.
        behaviour = self.behaviour if type(self.behaviour) is plan.kind else None
        return Activation(self, plan, behaviour or plan.kind(), event)


Pending: TypeAlias = Literal["cooldown", "cost", "target"]


class Activation:
    """One run of an ability. Until `start`, it is only a candidate that the checks can ask questions of."""

    key: PredictionKey | None = None
    pending: tuple[Pending, ...] = ()
    """With `targeting`: what it has yet to commit, and whether its event's target has yet to be confirmed."""

    def __init__(
        self, grant: Grant, plan: AbilityPlan, behaviour: BaseBehaviour, event: EventData | None
    ) -> None:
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
        self.tasks: dict[int, TaskRunner] = {}

    def invoke(self, method: str | Callable[..., Any], *args: Any, on_error: Any = None) -> Any:
        """Runs a behaviour's method, or a function of the behaviour. One that raises cancels the ability."""
        result = self.actor.reactions.call(self.plan.name, self._bound, method, args)
        if result is None:
            self.end(cancelled=True)
            return on_error
        return result[0]

    def _bound(self, method: str | Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any]:
        behaviour = self.behaviour
        outer = behaviour.bind_to_activation(self)
        self.calls += 1
        try:
            result = (
                getattr(behaviour, method)(*args) if isinstance(method, str) else method(behaviour, *args)
            )
        finally:
            self.calls -= 1
            # One behaviour can serve several activations, and its `self` must keep meaning the right one.
            if outer and outer.calls:
                if outer is not self:
                    behaviour.bind_to_activation(outer)
            elif behaviour is self.plan.shared:
                behaviour.bind_to_activation(None)  # Or it would keep the last actor alive.
            elif (runs := self.grant.running) and runs[-1] is not self and runs[-1].behaviour is behaviour:
                behaviour.bind_to_activation(runs[-1])
        if behaviour is self.plan.shared and (fields := list(vars(behaviour))):
            vars(behaviour).clear()
            advice = "use instancing = 'per_actor' or 'per_execution'"
            raise GasError(f"{self.plan.name} is shared, so its behaviour cannot keep {fields}; {advice}")
        return (result,)

    def start(self) -> None:
        actor, plan = self.actor, self.plan
        self.id, self.alive = actor.new_id(), True
        if actor.network_role:
            self.key = actor.network_role.key_for(self)
        self.enter()
        self.hold_tags(plan.ability.owns)
        actor.world.notify(actor.id, "activated", plan.name)
        if self.alive:
            self.blocks = plan.blocks
            actor.ability_state.block(self.blocks, 1, plan.name)
            if plan.cancels:
                actor.ability_state.cancel_by(plan.cancels, sparing=self)
        if self.alive and self.group != "independent":
            actor.ability_state.cancel_replaceable(self)
        if self.alive:
            self.invoke("activate")

    def mark_done(self, *done: Pending) -> None:
        self.pending = tuple(each for each in self.pending if each not in done)

    def enter(self) -> None:
        self.actor.ability_state.running[self.id] = self
        self.grant.running.append(self)

    def matches(self, tags: Sequence[str], excepted: Sequence[str]) -> bool:
        """Whether the ability has one of `tags`, if there are any, and none of `excepted`."""
        return (not tags or self.plan.tags.has_any(tags)) and not self.plan.tags.has_any(excepted)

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
            task.detach()
        actor.signals.emit(("end of", str(grant.id)), cancelled)
        del actor.ability_state.running[self.id]
        grant.running.remove(self)
        while self.tasks:
            self.tasks[next(reversed(self.tasks))].stop()
        if self.tags:
            self.drop_tags(list(self.tags))
        for key in list(self.cues):
            self.remove_cue(key)
        actor.ability_state.block(self.blocks, -1, name)
        actor.world.notify(actor.id, "ended", name, "cancelled" if cancelled else None)
        if grant.leaving and not grant.running:
            actor.ability_state.take_back(grant.id, "cancel")

    def hold_tags(self, tags: Sequence[str]) -> None:
        if tags and self.alive:
            self.tags += tags
            self.actor.tag_state.change(tags, 1)

    def drop_tags(self, tags: Sequence[str]) -> None:
        dropped = []
        for tag in tags:
            if tag in self.tags:
                self.tags.remove(tag)
                dropped.append(tag)
        if dropped:
            self.actor.tag_state.change(dropped, -1)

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
        self,
        effect: EffectRef,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Spec:
        plan, tags = self.actor.world.effect_plans[effect], self.plan.tags | self.grant.tags
        return make_spec(plan, self.actor, self.grant.level, values, context or self.context(), stacks, tags)

    def cue(
        self, tag: str, kind: CueKind, context: Context, key: int = 0, magnitude: float | None = None
    ) -> Cue:
        self.actor.world.cues.require_tag(tag)
        tags = self.actor.tag_state.frozen()
        return Cue(tag, kind, self.actor.id, context, key, self.grant.level, 1, magnitude, tags, tags)

    def add_cue(self, key: int, tag: str, context: Context) -> None:
        if self.alive:
            cue = self.cues[key] = self.cue(tag, "while_active", context, key)
            self.actor.world.cues.send(replace(cue, kind="on_active"), cue)

    def remove_cue(self, key: int) -> None:
        if cue := self.cues.pop(key, None):
            self.actor.world.cues.send(replace(cue, kind="removed"))


class Abilities:
    """The abilities that one actor has, and those that are running."""

    def __init__(self, actor: AbilityOwner) -> None:
        self._actor = actor
        self.grants: dict[int, Grant] = {}
        self.running: dict[int, Activation] = {}
        self.blocked: dict[str, list[tuple[str, str]]] = {}
        """By key: each block on it, as the tag and the name of the blocker."""
        self.held_sets: dict[int, HeldSet] = {}
        self.playback: Any = None
        """The `Playback` of the montage that is playing, if one is."""
        self._listening: dict[tuple[str, str], list[Grant]] | None = None

    # Giving and taking

    def require_authority(self, what: str) -> None:
        actor = self._actor
        if actor.removed or not actor.authority:
            raise GasError(f"cannot grant {what}: {actor} {'is gone' if actor.removed else 'is a replica'}")

    def find(self, which: AbilityRef | None) -> list[Grant]:
        if isinstance(which, str):
            return [grant for grant in self.grants.values() if grant.plan.name == which]
        return [grant for grant in self.grants.values() if which is None or grant.plan.ability == which]

    def add(
        self, plan: AbilityPlan, level: float, input: str | None, source_object: Any, tags: TagSet = NO_TAGS
    ) -> int:
        actor = self._actor
        grant = Grant(actor, actor.new_id(), plan, level, input, source_object, tags)
        self.grants[grant.id] = grant
        self.reindex()
        return grant.id

    def take_back(self, number: int, how: Literal["cancel", "finish", "keep"]) -> None:
        grant = self.grants.get(number)
        if grant is None or how == "keep":
            return
        grant.leaving = True
        if how == "cancel":
            for running in list(grant.running):
                running.end(cancelled=True)
        if grant.leaving and not grant.running and number in self.grants:
            del self.grants[number]
            self.reindex()

    def reindex(self) -> None:
        self._listening = None

    def listening(self, kind: str, key: str) -> Sequence[Grant]:
        """The grants with this trigger, or with kind "input" on this input tag."""
        return self.index().get((kind, key), ())

    def index(self) -> dict[tuple[str, str], list[Grant]]:
        """The grants by each trigger and input tag."""
        if self._listening is None:
            self._listening = {}
            for grant in self.grants.values():
                inputs = [("input", grant.input.lower())] if grant.input else []
                for topic in dict.fromkeys([*grant.plan.triggers, *inputs]):
                    self._listening.setdefault(topic, []).append(grant)
        return self._listening

    # Blocking and cancelling

    def block(self, tags: Iterable[str], by: int, blocker: str) -> None:
        for tag in tags:
            blocks = self.blocked.setdefault(tag.lower(), [])
            if by > 0:
                blocks.append((tag, blocker))
            else:
                blocks.remove((tag, blocker))
                if not blocks:
                    del self.blocked[tag.lower()]

    def cancel_where(self, picked: Callable[[Activation], bool]) -> None:
        for running in list(self.running.values()):
            if picked(running):
                running.cancel()

    def cancel_by(self, rules: Sequence[CancelRule], sparing: Activation | None = None) -> None:
        self.cancel_where(
            lambda running: (
                running is not sparing
                and any(running.matches(rule.cancels, rule.cancels_except) for rule in rules)
            )
        )

    def exclusive_blocker(self) -> Activation | None:
        return next((running for running in self.running.values() if running.group == "blocking"), None)

    def cancel_replaceable(self, newcomer: Activation) -> None:
        self.cancel_where(lambda running: running is not newcomer and running.group == "replaceable")
