"""Wakes a task and tells it what it listens for. This is apart from the task, whose fields are the user's."""

from __future__ import annotations

from typing import Any, Literal, Protocol

from gas.core.interfaces import CoreActor
from gas.core.schedule import TASKS
from gas.core.signals import Topic

Clock = Literal["own", "world"]


class TaskHooks(Protocol):
    """A task, as its runner sees it."""

    def on_wake(self) -> None: ...
    def on_heard(self, *args: Any) -> None: ...
    def on_stop(self) -> None: ...


class TaskOwner(Protocol):
    """The activation that a task belongs to."""

    alive: bool
    tasks: dict[int, TaskRunner]

    @property
    def actor(self) -> CoreActor: ...


class TaskRunner:
    """The timer and the subscriptions of one task."""

    __slots__ = ("_owner", "actor", "alarm", "alive", "id", "task", "topics", "wake_at")

    def __init__(self, task: TaskHooks, owner: TaskOwner, number: int) -> None:
        self.task, self._owner, self.actor, self.id = task, owner, owner.actor, number
        self.alive = True
        self.alarm: tuple[Clock, int] | None = None
        """When it is to wake, and by which clock."""
        self.wake_at: int | None = None
        self.topics: list[tuple[CoreActor, Topic]] = []
        owner.tasks[number] = self

    def wake_in(self, ticks: int, clock: Clock) -> None:
        now = self.actor.clock if clock == "own" else self.actor.world.tick
        self.alarm = clock, now + max(ticks, 1)
        self.reschedule()

    def reschedule(self) -> None:
        if self.alive and self.alarm:
            clock, due = self.alarm
            self.actor.world.schedule.set(self, due + self.actor.own_clock.lag if clock == "own" else due)

    def listen(self, topic: Topic, actor: CoreActor | None) -> None:
        actor = actor or self.actor
        if self.alive and not actor.removed and (actor, topic) not in self.topics:
            self.topics.append((actor, topic))
            actor.signals.join(topic, self)

    def stop(self) -> None:
        if self._owner.tasks.pop(self.id, None):
            self.detach()
            self.actor.reactions.call(None, self.task.on_stop, upkeep=True)

    def detach(self) -> None:
        """Drops the timer and the subscriptions, and runs no one's code."""
        self.alive = False
        self.actor.world.schedule.set(self, None)
        for actor, topic in self.topics:
            actor.signals.leave(topic, self)
        self.topics = []

    # For the lower layers: `Listener` and `Timed`

    @property
    def order(self) -> tuple[float, int]:
        return self.actor.id, self.id

    @property
    def turn(self) -> tuple[int, int, int]:
        return TASKS, self.actor.id, self.id

    def wake(self) -> None:
        self.alarm = None
        self.task.on_wake()

    def hear(self, *args: Any) -> None:
        if self._owner.alive:
            self.task.on_heard(*args)

    def forget(self, actor: CoreActor) -> None:
        self.topics = [link for link in self.topics if link[0] is not actor]
