"""Listeners by topic, and the order in which they hear."""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any, Protocol

from gas.core.reactions import Reactions
from gas.errors import ChainError, require_callable

Topic = tuple[str, str]

CAPTURE = "capture of"
"""The kind of topic on which live captures hear that their attribute has moved."""
# A looping cue whose start or end went unheard would stay wrong for good.
_UPKEEP_TOPICS = (CAPTURE, "while_active", "removed")

_AFTER_ALL_RULES = float("inf")
_ORDER = attrgetter("order")


class Listener(Protocol):
    """Something that hears of a topic: a task, an effect with a live capture, or an observer."""

    @property
    def order(self) -> tuple[float, int]: ...

    @property
    def alive(self) -> bool: ...

    def hear(self, *args: Any) -> None: ...


class Subscription:
    """An observer. It is not saved, and it survives a restore."""

    __slots__ = ("_callback", "_signals", "_topics", "alive", "linked")

    order = (_AFTER_ALL_RULES, 0)

    def __init__(self, signals: Signals, topics: list[Topic], callback: Callable[..., object]) -> None:
        self._signals, self._topics, self._callback = signals, tuple(topics), require_callable(callback)
        self.alive = True
        self.linked: tuple[Subscription, ...] = ()
        """Subscriptions that are cancelled with this one."""
        for topic in topics:
            signals.join(topic, self)

    def hear(self, *args: Any) -> None:
        reactions = self._signals.reactions
        try:
            if not reactions.muted:
                self._callback(*args)
        except ChainError:
            raise
        except Exception as error:
            reactions.observer_error = reactions.observer_error or error

    def cancel(self) -> None:
        self.alive = False
        for topic in self._topics:
            self._signals.leave(topic, self)
        for other in self.linked:
            other.cancel()


class Signal:
    """The listeners to one topic, and what they have yet to hear."""

    __slots__ = ("is_upkeep", "label", "listeners", "undelivered")

    def __init__(self, topic: Topic) -> None:
        self.label, self.is_upkeep = f"{topic[0]} {topic[1]}", topic[0] in _UPKEEP_TOPICS
        self.listeners: list[Listener] = []
        self.undelivered: deque[tuple[Listener, tuple[Any, ...]]] = deque()


class Signals:
    """Listeners by topic. Rules hear first, by owner and age; then observers, as they subscribed."""

    __slots__ = ("reactions", "topics")

    def __init__(self, reactions: Reactions) -> None:
        self.reactions = reactions
        self.topics: dict[Topic, Signal] = {}

    def join(self, topic: Topic, listener: Listener) -> None:
        signal = self.topics.get(topic) or self.topics.setdefault(topic, Signal(topic))
        insort(signal.listeners, listener, key=_ORDER)

    def leave(self, topic: Topic, listener: Listener) -> None:
        signal = self.topics.get(topic)
        if signal and listener in signal.listeners:
            signal.listeners.remove(listener)
            if not signal.listeners:
                del self.topics[topic]

    def post(self, topic: Topic, *args: Any) -> None:
        if signal := self.topics.get(topic):
            for listener in signal.listeners:
                signal.undelivered.append((listener, args))

    def deliver(self, topic: Topic) -> None:
        """A nested change delivers what is older first, so every listener hears every change in order."""
        if signal := self.topics.get(topic):
            while signal.undelivered:
                listener, args = signal.undelivered.popleft()
                if listener.alive:
                    self.reactions.call(signal.label, listener.hear, *args, upkeep=signal.is_upkeep)

    def tell(self, chosen: Callable[[Listener], bool], topic: Topic, *args: Any) -> None:
        """Like `emit`, for only some of the listeners."""
        if signal := self.topics.get(topic):
            signal.undelivered.extend((each, args) for each in signal.listeners if chosen(each))
            self.deliver(topic)

    def tell_observers(self, topic: Topic, *args: Any) -> None:
        """Passes on news of a change that the rules have already answered, in another world."""
        self.tell(lambda listener: type(listener) is Subscription, topic, *args)

    def emit(self, topic: Topic, *args: Any) -> None:
        if topic in self.topics:
            self.post(topic, *args)
            self.deliver(topic)
