"""The world: its actors, its time, and its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import floor
from numbers import Real
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from gas.abilities.definitions import Ability
from gas.abilities.inputs import Inputs
from gas.abilities.plan import AbilityPlan
from gas.abilities.task_runner import TaskRunner
from gas.attributes.declared import DeclaredAttributes
from gas.attributes.propagation import Propagation
from gas.core.clock import HALF, SLACK
from gas.core.interfaces import Factories
from gas.core.notices import Notice, NoticeKind
from gas.core.reactions import Reactions, operation
from gas.core.schedule import Schedule
from gas.core.signals import Signals, Topic
from gas.definitions.library import Library
from gas.effects.context import Context
from gas.effects.cues import Cue, CueHandlers
from gas.effects.definitions import Effect
from gas.effects.expiry import run_due
from gas.effects.plan import EffectPlan
from gas.effects.plan_cache import PlanCache
from gas.effects.state import ActiveEffect
from gas.errors import GasError, UnknownNameError, require_finite, shown, unknown
from gas.tags import COOLDOWN, lineage, matches
from gas.world.actor import Actor

T = TypeVar("T")

_WAKE: dict[type, Callable[[Any], None]] = {
    Inputs: Inputs.handle,
    ActiveEffect: run_due,
    TaskRunner: TaskRunner.wake,
}
"""What runs an item of the schedule, by its class."""


class BaseWorld:
    """The state of a `gas.World`, and its time."""

    def __init__(
        self,
        seed: int,
        tick_rate: int,
        library: Library,
        context: Callable[..., Context],
        max_effects: int | None,
        factories: Factories,
    ) -> None:
        self.seed, self.tick_rate, self.context = seed, tick_rate, context
        self.max_effects, self.factories = max_effects, factories
        self.tick = 0
        self._spare_ticks = 0.0
        """The part of a tick that `elapse` has not run yet."""
        self.rounding = 0.0
        """The ticks that `advance` was given in seconds, less those that it ran: within half a tick of 0."""
        self.authority = True
        """False on a client, where only the server can spawn and despawn."""
        self.trigger_guard: Callable[[int, Ability, str, Callable[[], bool]], bool] | None = None
        """If set, an event starts an ability only through this. It gets the owner's id, the ability, the
        event's tag, and a function that tries to start it; and returns whether it started."""
        self.last_actor = 0
        self.actors_by_id: dict[int, Actor] = {}
        self._handles: WeakValueDictionary[int, Actor] = WeakValueDictionary()
        self.reactions = self._world_reactions = Reactions(lambda: len(self.actors_by_id))
        self.schedule = Schedule()
        self._due = self.schedule.ticks
        self.signals = Signals(self.reactions)
        self.propagation = Propagation(self.reactions)
        self.declared_attributes = DeclaredAttributes(lambda: self.library)
        self.cues: CueHandlers = CueHandlers(self)
        self.set_library(library)

    # Actors

    def add_actor(self, actor: Actor) -> None:
        self.last_actor = actor.id
        self.actors_by_id[actor.id] = self._handles[actor.id] = actor

    @operation
    def remove_actor(self, actor: Actor) -> None:
        if self.actors_by_id.get(actor.id) is actor:
            del self.actors_by_id[actor.id]
            actor.shut_down()

    def handle(self, number: int) -> Actor:
        """The one object that stands for an actor, whether or not the actor is in the world."""
        actor = self._handles.get(number)
        if actor is None:
            actor = self._handles[number] = self.factories.actor(self, number)
            actor.removed = True
        return actor

    def lasting_cues(self) -> Iterator[Cue]:
        return (cue for actor in self.actors for cue in actor.cues())

    @property
    def actors(self) -> Sequence[Actor]:
        return list(self.actors_by_id.values())

    def find(self, actor: int | None) -> Actor | None:
        """The actor with this id, unless it has been removed."""
        return self.actors_by_id.get(actor)  # type: ignore[arg-type]

    # Time

    @property
    def time(self) -> float:
        return self.tick / self.tick_rate

    def ticks(self, seconds: float) -> int:
        return floor(require_finite("a time in seconds", seconds) * self.tick_rate + HALF)

    def advance(self, ticks: int | None = None, seconds: float | None = None) -> None:
        """Runs all that falls due. If a reaction raises, time stops at the end of that tick."""
        if type(ticks) is not int or seconds is not None or ticks < 0 or self.reactions.depth:
            ticks = self._checked_span(ticks, seconds)
        end = self.tick + ticks
        while self._due and self._due[0] <= end:
            self._run_tick()
            if self.reactions.error:
                self.reactions.settle()
        self.tick = end

    def _run_tick(self) -> None:
        """Goes to the next tick on which something is due, and runs all of it."""
        due, schedule = self._due, self.schedule
        self.tick = now = due[0] if due[0] > self.tick else self.tick
        while due and due[0] <= now:
            for item in schedule.pop():
                if item.wake_at is not None and item.wake_at <= now:
                    item.wake_at = None
                    self.reactions.call(None, _WAKE[type(item)], item)
            schedule.waking = ()

    def elapse(self, seconds: float) -> int:
        """For a real-time loop: runs the whole ticks that fit, and carries the rest. Returns how many ran."""
        if require_finite("a time in seconds", seconds) < 0:
            raise GasError(f"time only goes forward, so {seconds!r} seconds cannot elapse")
        self.require_idle("advance")
        due = self._spare_ticks + float(seconds) * self.tick_rate
        ticks = floor(due + SLACK)
        self._spare_ticks = due - ticks
        self.advance(ticks)
        return ticks

    def _checked_span(self, ticks: int | None, seconds: float | None) -> int:
        self.require_idle("advance")
        if ticks is None and seconds is not None and require_finite("a time in seconds", seconds) >= 0:
            exact = self.rounding + float(seconds) * self.tick_rate
            span = max(floor(exact + HALF), 0)
            self.rounding = exact - span if abs(exact - span) > SLACK else 0.0
            return span
        if seconds is not None or not isinstance(ticks, Real) or not ticks >= 0 or ticks % 1:
            raise GasError(
                "advance takes either seconds=, or ticks= as a whole number; time only goes forward"
            )
        return int(ticks)

    # For the rest of the package

    def set_library(self, library: Library) -> None:
        """Changes where names are looked up. What actors already have is left as it is."""
        self.library = library
        self.effect_plans: PlanCache[Effect, EffectPlan] = PlanCache(self, Effect, EffectPlan)
        self.ability_plans: PlanCache[Ability, AbilityPlan] = PlanCache(self, Ability, AbilityPlan)

    def notify(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any = None) -> None:
        if ("notice", kind) in self.signals.topics:
            self.signals.deliver(self.post_notice(actor, kind, subject, detail))

    def post_notice(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any) -> Topic:
        topic = "notice", kind
        if topic in self.signals.topics:
            self.signals.post(topic, Notice(self.tick, actor, kind, subject, detail))
        return topic

    def require_tag(self, tag: str) -> str:
        """The tag's key."""
        registry, key = self.library.tags, lineage(tag)[0]
        if registry is not None and key not in registry.implied and not self._is_cooldown_in_use(key):
            raise UnknownNameError(unknown("tag", tag, registry))
        return key

    def _is_cooldown_in_use(self, key: str) -> bool:
        """An ability that was built in Python has a cooldown tag that its library cannot have declared."""
        if not matches(key, COOLDOWN):
            return False
        granted = (grant.plan.cooldown for actor in self.actors for grant in actor.ability_state.find(None))
        return any(plan and plan.all_tags.has(key) for plan in (*self.effect_plans.values(), *granted))

    def require_actor(self, what: str, actor: T) -> T:
        if not isinstance(actor, Actor):
            raise GasError(f"{what} must be an actor, not {shown(actor)}; world.find(id) gives an id's actor")
        if actor.world is not self:
            raise GasError(f"{what} belongs to another world")
        return actor

    def require_idle(self, action: str) -> None:
        if self.reactions.depth:
            raise GasError(
                f"cannot {action} from inside a hook, listener or ability; do it once the call returns"
            )
