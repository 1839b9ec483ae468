"""Tasks: how an ability waits. A task holds only plain fields and method names, so it can be saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from gas.errors import GasError
from gas.saved_fields import SavedFields
from gas.schedule import TASKS
from gas.tags import lineage

if TYPE_CHECKING:
    from gas.abilities.running import Running
    from gas.actor import AbilitySystem
    from gas.reactions import Topic

Clock = Literal["own", "world"]


class Task(SavedFields):
    """Subclass this for a wait of your own, and start it with `Behaviour.run`.

    In `start`, ask to be woken with `wake_in` or told with a `listen_for_` method. Report with `call`.
    """

    __slots__ = ("_alarm", "_running", "_topics", "alive", "id", "wake_at")

    id: int
    alive: bool
    wake_at: int | None
    _running: Running
    _alarm: tuple[Clock, int] | None
    _topics: list[tuple[AbilitySystem, Topic]]

    @property
    def actor(self) -> AbilitySystem:
        return self._running.actor

    def start(self) -> None:
        """The task has been started. This does not run again after a restore."""

    def on_wake(self) -> None:
        """The time asked for with `wake_in` has come."""

    def on_heard(self, *args: Any) -> None:
        """Something that the task listens for has happened."""

    def on_stop(self) -> None:
        """The task is over, by its own `stop` or with its ability."""

    def wake_in(self, ticks: int, clock: Clock = "own") -> None:
        now = self.actor.clock if clock == "own" else self.actor.world.tick
        self._alarm = clock, now + max(ticks, 1)
        self._reschedule()

    def listen_for_event(self, tag: str, *, exact: bool = False, actor: AbilitySystem | None = None) -> None:
        """`on_heard` gets the event."""
        self._listen(("event" if exact else "events under", lineage(tag)[0]), actor)

    def listen_for_tag(self, tag: str, actor: AbilitySystem | None = None) -> None:
        """`on_heard` gets the count when the tag comes or goes."""
        self._listen(("tag", lineage(tag)[0]), actor)

    def listen_for_change(self, attribute: str, actor: AbilitySystem | None = None) -> None:
        """`on_heard` gets the old value and the new."""
        (actor or self.actor)._slot(attribute)
        self._listen(("change of", attribute), actor)

    def call(self, method: str | None, *args: Any) -> None:
        """Calls a method of the behaviour, by the name that `Behaviour.name_of` gave."""
        if method is not None:
            self._running.invoke(method, *args)

    def stop(self) -> None:
        if self._running.tasks.pop(self.id, None):
            self._detach()
            self.actor._reactions.call(None, self.on_stop)

    @property
    def order(self) -> tuple[float, int]:
        return self.actor.id, self.id

    @property
    def turn(self) -> tuple[int, int, int]:
        return TASKS, self.actor.id, self.id

    def wake(self) -> None:
        self._alarm = None
        self.on_wake()

    def hear(self, topic: Topic, *args: Any) -> None:
        if self._running.alive:
            self.on_heard(*args)

    def forget(self, actor: AbilitySystem) -> None:
        self._topics = [link for link in self._topics if link[0] is not actor]

    def _attach(self, running: Running, number: int) -> None:
        self._running, self.id, self.alive = running, number, True
        self.wake_at, self._alarm, self._topics = None, None, []
        running.tasks[number] = self

    def _detach(self) -> None:
        self.alive = False
        self.actor._schedule.set(self, None)
        for actor, topic in self._topics:
            actor._board.leave(topic, self)
        self._topics = []

    def _listen(self, topic: Topic, actor: AbilitySystem | None) -> None:
        actor = actor or self.actor
        if self.alive and not actor.removed:
            self._topics.append((actor, topic))
            actor._board.join(topic, self)

    def _reschedule(self) -> None:
        if self.alive and self._alarm:
            clock, due = self._alarm
            self.actor._schedule.set(self, due + self.actor._lag if clock == "own" else due)


class Timer(Task):
    def __init__(self, ticks: int, clock: Clock, then: str, repeat: bool) -> None:
        self.ticks, self.clock, self.then, self.repeat = ticks, clock, then, repeat

    def start(self) -> None:
        self.wake_in(self.ticks, self.clock)

    def on_wake(self) -> None:
        if self.repeat:
            self.start()
        else:
            self.stop()
        self.call(self.then)


class Wait(Task):
    """The base of tasks that pass on what they hear, once or every time."""

    def __init__(self, subject: str, then: str, once: bool, other: AbilitySystem | None = None) -> None:
        self.subject, self.then, self.once, self.other = subject, then, once, other

    def on_heard(self, *args: Any) -> None:
        if self.once:
            self.stop()
        self.call(self.then, *args)


class WaitForEvent(Wait):
    exact = False

    def start(self) -> None:
        self.listen_for_event(self.subject, exact=self.exact, actor=self.other)


class WaitForChange(Wait):
    def start(self) -> None:
        self.listen_for_change(self.subject, self.other)


class WaitForTag(Wait):
    present = True

    def start(self) -> None:
        self.listen_for_tag(self.subject, self.other)
        self.on_heard((self.other or self.actor).tag_count(self.subject))

    def on_heard(self, *args: Any) -> None:
        if bool(args[0]) == self.present:
            super().on_heard()


class WaitForInput(Wait):
    edge = "press"

    def start(self) -> None:
        if not self.subject:
            raise GasError(f"{self._running.plan.name} has no input tag; grant it with one, or name one here")
        self._listen((self.edge, lineage(self.subject)[0]), None)
