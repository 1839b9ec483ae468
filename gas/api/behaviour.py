"""What an ability does. Users subclass `Behaviour`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import EllipsisType
from typing import TYPE_CHECKING, Any, TypeAlias, get_args

from gas.abilities.attempt import Attempt
from gas.abilities.containers import resolve_container
from gas.abilities.costs import commit_costs, pay_for_hit
from gas.abilities.definitions import Ability, Group
from gas.abilities.montages import Montage, MontageRef
from gas.abilities.playback import Outcome, Playback
from gas.abilities.state import BaseBehaviour
from gas.abilities.targeting import WaitForTarget
from gas.abilities.task_runner import Clock
from gas.abilities.tasks import BaseTask, Timer, Wait, Waited, WaitForTag
from gas.api.abilities import AIMED, ActivationInfo, Event, Payload
from gas.api.effects import Applied
from gas.api.targeting import TargetData
from gas.core.reactions import Reactions, operation
from gas.effects.context import Context
from gas.effects.definitions import EffectRef
from gas.effects.spec import NOTHING, Spec
from gas.errors import GasError, UnknownNameError, shown, unknown

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem
    from gas.api.world import World


Then: TypeAlias = Callable[[], object]

_SUSPENDS = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR


class Behaviour(BaseBehaviour):
    """An ability's code. Its fields are saved with the world, and its tasks call its methods by name.

    To take data from the ability's `settings`, annotate `settings` with a `Definition` subclass.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for hook in (cls.activate, cls.on_end):
            _refuse_coroutine(hook)

    # What to override

    def activate(self) -> None:
        """The body. The ability runs until `end`.

        By default it waits for a target if there is `targeting`, commits, applies every container and ends.
        """
        if self.ability.targeting:
            self.wait_for_target(self._commit_at_target)
        else:
            _commit_and_apply(self, self.event)

    def on_end(self, cancelled: bool) -> None:
        """The ability is ending, however that came about."""

    def responds_to(self, event: Event) -> bool:
        """Whether this event may start the ability."""
        return True

    def why_not(self, event: Event | None) -> str | None:
        """A check of your own: what stops the ability from starting, or None."""
        return None

    def caller_values(self) -> Mapping[str, float]:
        """Set-by-caller numbers for the cost and the cooldown."""
        return NOTHING

    # What it knows

    @property
    def actor(self) -> AbilitySystem:
        return self._running.actor  # type: ignore[return-value]

    @property
    def world(self) -> World:
        return self._running.actor.world  # type: ignore[return-value]

    @property
    def ability(self) -> Ability:
        return self._running.plan.ability

    @property
    def settings(self) -> Any:
        return self._running.plan.settings

    @property
    def level(self) -> float:
        return self._running.grant.level

    @property
    def input(self) -> str | None:
        return self._running.grant.input

    @property
    def source_object(self) -> Any:
        return self._running.grant.source_object

    @property
    def event(self) -> Event | None:
        """The event that started this activation, if one did."""
        return self._running.event  # type: ignore[return-value]

    @property
    def active(self) -> bool:
        return self._running.alive

    @property
    def playback(self) -> Playback:
        """The montage that this activation is playing."""
        for runner in self._running.tasks.values():
            if isinstance(runner.task, Playback):
                return runner.task
        raise GasError(f"{self.ability.name} is playing no montage")

    # Paying and ending

    @operation
    def commit(self, *, cost: bool = True, cooldown: bool = True) -> Attempt:
        """Checks the cooldown and the cost again, and applies both or neither."""
        return commit_costs(self._running, cost=cost, cooldown=cooldown)

    @operation
    def report_hit(self) -> None:
        """Pays the costs that are due only on a hit, once for each activation."""
        pay_for_hit(self._running)

    def describe_activation(self) -> ActivationInfo:
        return ActivationInfo(self._running.id, self._running.paid_for_hit)

    @operation
    def end(self, *_: object) -> None:
        """Ends the ability. It ignores arguments, so that it can be any task's `then`."""
        self._running.end()

    @operation
    def cancel(self, *_: object) -> None:
        self._running.cancel()

    def set_cancellable(self, cancellable: bool) -> None:
        if not cancellable and self._running.group == "replaceable":
            raise GasError(f"{self.ability.name} is replaceable, so it must stay cancellable")
        self._running.cancellable = cancellable

    @operation
    def change_group(self, group: Group) -> bool:
        """Moves to another activation group, unless that group is blocked."""
        if group not in get_args(Group):
            raise UnknownNameError(unknown("group", group, get_args(Group)))
        running, abilities = self._running, self.actor.ability_state
        blocked = group != "independent" and abilities.exclusive_blocker() not in (None, running)
        if blocked or not running.alive or (group == "replaceable" and not running.cancellable):
            return False
        running.group = group
        if group != "independent":
            abilities.cancel_replaceable(running)
        return True

    # Effects and cues

    def context(self, **fields: Any) -> Context:
        """A context that names this ability, its owner and its source object."""
        return self._running.context(**fields)

    def spec(
        self,
        effect: EffectRef,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Spec:
        """A spec from this ability, at its level. The source is captured now."""
        return self._running.spec(effect, values, context, stacks)

    def apply(
        self,
        effect: EffectRef,
        target: AbilitySystem | EllipsisType = ...,
        values: Mapping[str, float] | None = None,
        stacks: int = 1,
    ) -> Applied:
        """Applies an effect from this ability to `target`, or to the owner."""
        if target is None:
            advice = "activate it with target=..., or leave the argument out to mean the owner"
            raise GasError(f"{self.ability.name} has no target for its effect; {advice}")
        actor = self.actor if target is ... else self.world.require_actor("the target", target)
        return actor.apply(self.spec(effect, values, stacks=stacks))

    def payload(
        self,
        tag: str,
        event: Event | None = None,
        values: Mapping[str, float] = NOTHING,
        context: Context | None = None,
    ) -> Payload:
        """The container for an event tag, or for its nearest ancestor, made into specs and targets."""
        return Payload(*resolve_container(self._running, tag, event, _targets_of(event), values, context))

    @operation
    def execute_cue(self, tag: str, magnitude: float | None = None, **context: Any) -> None:
        self.world.cues.send(self._running.cue(tag, "executed", self.context(**context), 0, magnitude))

    @operation
    def add_cue(self, tag: str, **context: Any) -> int:
        """Starts a cue that lasts until `remove_cue` is given the result, or the ability ends."""
        key = self.actor.new_id()
        self._running.add_cue(key, tag, self.context(**context))
        return key

    @operation
    def remove_cue(self, key: int) -> None:
        self._running.remove_cue(key)

    # Tasks. Each returns an id for `stop`, and each ends with the ability.

    def wait(self, seconds: float = 0, *, ticks: int = 0, then: Then, clock: Clock = "own") -> int:
        """Waits at least one tick. The actor's own clock stops while it is paused; the world's does not."""
        return self.run(Timer(self.world.ticks(seconds) + ticks, clock, self.name_of(then), repeat=False))

    def every_tick(self, then: Then, *, ticks: int = 1, clock: Clock = "own") -> int:
        return self.run(Timer(ticks, clock, self.name_of(then), repeat=True))

    def wait_for_event(
        self,
        tag: str,
        then: Callable[[Event], object],
        *,
        exact: bool = False,
        once: bool = True,
        actor: AbilitySystem | None = None,
    ) -> int:
        kind: Waited = "event" if exact else "events under"
        return self.run(Wait(kind, self.world.require_tag(tag), self.name_of(then), once, actor))

    def wait_for_tag(
        self,
        tag: str,
        then: Then,
        *,
        present: bool = True,
        once: bool = True,
        actor: AbilitySystem | None = None,
    ) -> int:
        """Calls back when the tag comes, or with `present=False` goes; at once if it already has."""
        return self.run(WaitForTag(self.world.require_tag(tag), present, self.name_of(then), once, actor))

    def wait_for_change(
        self,
        attribute: str,
        then: Callable[[float, float], object],
        *,
        once: bool = True,
        actor: AbilitySystem | None = None,
    ) -> int:
        (actor or self.actor).attribute_state.slot(attribute)
        return self.run(Wait("change of", attribute, self.name_of(then), once, actor))

    def wait_for_press(self, then: Then, *, input: str | None = None, once: bool = True) -> int:
        return self.run(Wait("press", self._input_key(input), self.name_of(then), once, None))

    def wait_for_release(self, then: Then, *, input: str | None = None, once: bool = True) -> int:
        return self.run(Wait("release", self._input_key(input), self.name_of(then), once, None))

    @operation
    def wait_for_target(self, then: Callable[[TargetData], object], *, on_cancel: Then | None = None) -> int:
        """Waits for a target that passes the ability's `targeting`. By default, a cancel ends it.

        If it was activated with `target=`, that answers its first wait at once.
        """
        if self.ability.targeting is None:
            raise GasError(f"{self.ability.name} needs `targeting`, which says what it accepts as a target")
        cancelled = self.name_of(on_cancel) if on_cancel else None
        wait, running = WaitForTarget(self.ability.targeting, self.name_of(then), cancelled), self._running
        number = self.run(wait)
        if "target" in running.pending and number and wait.alive and self.event and self.event.target:
            running.mark_done("target")
            wait.confirm(TargetData((self.event.target,)))
        return number

    def play(
        self,
        montage: MontageRef,
        section: str | None = None,
        *,
        rate: float = 1.0,
        then: Callable[[Outcome], object] | None = None,
        on_notify: Callable[[str], object] | None = None,
        on_open: Callable[[str], object] | None = None,
        on_tick: Callable[[str], object] | None = None,
        on_close: Callable[[str, bool], object] | None = None,
        events: Sequence[str] = (),
        on_event: Callable[[Event], object] | None = None,
    ) -> int:
        """Plays a montage, which interrupts any other that the actor is playing.

        The callbacks get the name of the notify or window; `on_close` also gets whether the window was cut
        short. `on_event` gets events under any of `events` while the montage plays.
        """
        callbacks: dict[str, Callable[..., object] | None] = {
            "then": then,
            "on_notify": on_notify,
            "on_open": on_open,
            "on_tick": on_tick,
            "on_close": on_close,
            "on_event": on_event,
        }
        named = {role: self.name_of(method) for role, method in callbacks.items() if method}
        return self.run(Playback(self.world.library.get(Montage, montage), section, rate, events, named))

    @operation
    def run(self, task: BaseTask) -> int:
        running = self._running
        if not running.alive:
            return 0
        runner = task.attach_to_activation(running, running.actor.new_id())
        try:
            task.start()
        except Exception:
            task.stop()
            raise
        return runner.id

    @operation
    def stop(self, task: int) -> None:
        if found := self._running.tasks.get(task):
            found.stop()

    def name_of(self, method: Callable[..., object]) -> str:
        """The name by which a task calls one of this behaviour's methods."""
        if not callable(method):
            advice = "pass the method itself, with no brackets after it, as in then=self.end"
            raise GasError(f"a task needs a method to call later, not {shown(method)}; {advice}")
        name = getattr(method, "__name__", "")
        if getattr(self, name, None) != method:
            raise GasError(
                f"a task can call only a method of its behaviour, since it is saved by name: {method!r}"
            )
        _refuse_coroutine(method)
        return name

    @property
    def _world_reactions(self) -> Reactions:
        return self._running.actor.reactions

    def _commit_at_target(self, target: TargetData) -> None:
        event = Event(AIMED, self.actor, next(iter(target.actors), None), data=target)
        _commit_and_apply(self, event, **({"location": target.location} if target.location else {}))

    def _input_key(self, input: str | None) -> str:
        if not (tag := input or self.input):
            raise GasError(f"{self.ability.name} has no input tag; grant it with one, or name one here")
        return self.world.require_tag(tag)


def _commit_and_apply(behaviour: Behaviour, event: Event | None, **context: Any) -> None:
    if behaviour.commit():
        for tag in behaviour.ability.containers:
            behaviour.payload(tag, event).apply(**context)
    behaviour.end()


def _targets_of(event: Event | None) -> Sequence[AbilitySystem]:
    if event and isinstance(event.data, TargetData):
        return event.data.actors
    return [event.target] if event and event.target else []


def _refuse_coroutine(method: Callable[..., object]) -> None:
    if hasattr(method, "__code__") and method.__code__.co_flags & _SUSPENDS:
        advice = "write a plain method, and go on later with self.wait(..., then=self.next_step)"
        raise GasError(f"{method.__qualname__} yields or is async, so its body would never run; {advice}")
