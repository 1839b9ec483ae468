"""Tasks: how an ability waits. A task holds only plain fields and method names, so it can be saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from gas.errors import UnknownNameError, require_whole, unknown
from gas.saved_fields import SavedFields
from gas.schedule import TASKS
from gas.tags import lineage

if TYPE_CHECKING:
    from gas.abilities.running import Running
    from gas.actor import AbilitySystem
    from gas.reactions import Topic

Clock = Literal["own", "world"]
Waited = Literal["event", "events under", "tag", "change of", "press", "release"]


class Task(SavedFields):
    """Subclass this for a wait of your own, and start it with `Behaviour.run`.

    In `start`, ask to be woken with `wake_in` or told with a `listen_for_` method. Report with `call`.
    """

    __slots__ = ("_alarm", "_running", "_topics", "_wake_at", "alive", "id")

    id: int
    alive: bool
    _wake_at: int | None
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
        if clock not in ("own", "world"):
            raise UnknownNameError(unknown("clock", clock, ("own", "world")))
        now = self.actor.clock if clock == "own" else self.actor.world.tick
        self._alarm = clock, now + max(require_whole("ticks", ticks), 1)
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
            self.actor._reactions.call(None, self.on_stop, upkeep=True)

    @property
    def _order(self) -> tuple[float, int]:
        return self.actor.id, self.id

    @property
    def _turn(self) -> tuple[int, int, int]:
        return TASKS, self.actor.id, self.id

    def _wake(self) -> None:
        self._alarm = None
        self.on_wake()

    def _hear(self, *args: Any) -> None:
        if self._running.alive:
            self.on_heard(*args)

    def _forget(self, actor: AbilitySystem) -> None:
        self._topics = [link for link in self._topics if link[0] is not actor]

    def _attach(self, running: Running, number: int) -> None:
        self._running, self.id, self.alive = running, number, True
        self._wake_at, self._alarm, self._topics = None, None, []
        running.tasks[number] = self

    def _detach(self) -> None:
        self.alive = False
        self.actor._schedule.set(self, None)
        for actor, topic in self._topics:
            actor._board.leave(topic, self)
        self._topics = []

    def _listen(self, topic: Topic, actor: AbilitySystem | None) -> None:
        actor = actor or self.actor
        if self.alive and not actor.removed and (actor, topic) not in self._topics:
            self._topics.append((actor, topic))
            actor._board.join(topic, self)

    def _reschedule(self) -> None:
        if self.alive and self._alarm:
            clock, due = self._alarm
            self.actor._schedule.set(self, due + self.actor._lag if clock == "own" else due)


class Timer(Task):
    ticks: int
    clock: Clock
    then: str
    repeat: bool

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
    """Passes on what it hears, once or every time."""

    then: str
    once: bool

    def __init__(self, kind: Waited, key: str, then: str, once: bool, actor: AbilitySystem | None) -> None:
        self.then, self.once, self._awaited = then, once, ((kind, key), actor)

    def start(self) -> None:
        # From here on the subscription is the record of what it waits for.
        self._listen(*vars(self).pop("_awaited"))

    def on_heard(self, *args: Any) -> None:
        if self.once:
            self.stop()
        self.call(self.then, *args)


class WaitForTag(Wait):
    present: bool

    def __init__(self, key: str, present: bool, then: str, once: bool, actor: AbilitySystem | None) -> None:
        super().__init__("tag", key, then, once, actor)
        self.present = present

    def start(self) -> None:
        (_, key), actor = self._awaited
        super().start()
        self.on_heard((actor or self.actor).tag_count(key))

    def on_heard(self, *args: Any) -> None:
        if bool(args[0]) == self.present:
            super().on_heard()
