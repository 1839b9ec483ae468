"""Tasks: how an ability waits. A task holds only plain fields and method names, so it can be saved."""

from __future__ import annotations

from typing import Any, Literal

from gas.abilities.state import AbilityOwner, Activation
from gas.abilities.task_runner import Clock, TaskRunner
from gas.core.saved_fields import SavedFields
from gas.errors import UnknownNameError, require_whole, unknown
from gas.tags import lineage

Waited = Literal["event", "events under", "tag", "change of", "press", "release"]


class BaseTask(SavedFields):
    """All of `gas.Task` but its types."""

    __slots__ = ("_runner", "_running")

    _running: Activation
    _runner: TaskRunner

    @property
    def id(self) -> int:
        return self._runner.id

    @property
    def alive(self) -> bool:
        return self._runner.alive

    @property
    def actor(self) -> AbilityOwner:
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
        self._runner.wake_in(require_whole("ticks", ticks), clock)

    def listen_for_event(self, tag: str, *, exact: bool = False, actor: AbilityOwner | None = None) -> None:
        """`on_heard` gets the event."""
        self._runner.listen(("event" if exact else "events under", lineage(tag)[0]), actor)

    def listen_for_tag(self, tag: str, actor: AbilityOwner | None = None) -> None:
        """`on_heard` gets the count when the tag comes or goes."""
        self._runner.listen(("tag", lineage(tag)[0]), actor)

    def listen_for_change(self, attribute: str, actor: AbilityOwner | None = None) -> None:
        """`on_heard` gets the old value and the new."""
        (actor or self.actor).attribute_state.slot(attribute)
        self._runner.listen(("change of", attribute), actor)

    def call(self, method: str | None, *args: Any) -> None:
        """Calls a method of the behaviour, by the name that `Behaviour.name_of` gave."""
        if method is not None:
            self._running.invoke(method, *args)

    def stop(self) -> None:
        self._runner.stop()

    def attach_to_activation(self, running: Activation, number: int) -> TaskRunner:
        """For `gas` itself, when it starts or restores the task."""
        self._running, self._runner = running, TaskRunner(self, running, number)
        return self._runner


class Timer(BaseTask):
    """Calls back after some ticks, once or again and again."""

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
            self._runner.stop()
        self._running.invoke(self.then)


class Wait(BaseTask):
    """Passes on what it hears, once or every time."""

    then: str
    once: bool

    def __init__(self, kind: Waited, key: str, then: str, once: bool, actor: AbilityOwner | None) -> None:
        self.then, self.once, self._awaited = then, once, ((kind, key), actor)

    def start(self) -> None:
        # From here on the subscription is the record of what it waits for.
        self._runner.listen(*vars(self).pop("_awaited"))

    def on_heard(self, *args: Any) -> None:
        if self.once:
            self._runner.stop()
        self._running.invoke(self.then, *args)


class WaitForTag(Wait):
    """Calls back when a tag comes or goes, and at once if it already has."""

    present: bool

    def __init__(self, key: str, present: bool, then: str, once: bool, actor: AbilityOwner | None) -> None:
        super().__init__("tag", key, then, once, actor)
        self.present = present

    def start(self) -> None:
        (_, key), actor = self._awaited
        super().start()
        self.on_heard((actor or self.actor).tag_state.implied.get(key, 0))

    def on_heard(self, *args: Any) -> None:
        if bool(args[0]) == self.present:
            super().on_heard()
