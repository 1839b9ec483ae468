"""How `gas` calls out to users' code, and stays whole when that code calls back in or raises.

Reactions run at once and depth first. An exception in one is held until the operation that caused it has
finished, and is raised from there: no change is left half made.
"""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from gas.errors import ChainError

T = TypeVar("T")

Topic = tuple[str, str]

LONGEST_CHAIN = 50
_AFTER_ALL_RULES = float("inf")


class Reactions:
    __slots__ = ("_limit", "depth", "error")

    def __init__(self) -> None:
        self.depth = 0
        self.error: Exception | None = None
        self._limit = LONGEST_CHAIN

    def call(self, label: str | None, reaction: Callable[..., T], *args: Any) -> T | None:
        """Runs a reaction. If it raises, the result is None and the error waits for `settle`."""
        earlier, self.error = self.error, None
        self.depth += 1
        try:
            if self.depth > self._limit:
                # Refuse every nested reaction until the chain has unwound, or its branches would all run.
                self._limit = 0
                raise ChainError
            result = reaction(*args)
            self.settle(None)
            return result
        except Exception as error:
            if label and isinstance(error, ChainError):
                error.chain.insert(0, label)
            earlier = earlier or error
            return None
        finally:
            self.depth -= 1
            self.error = earlier
            if not self.depth:
                self._limit = LONGEST_CHAIN

    def settle(self, label: str | None = None) -> None:
        """Raises the first error that a reaction to this operation raised."""
        if error := self.error:
            self.error = None
            if label and isinstance(error, ChainError):
                error.chain.insert(0, label)
            raise error


class Listener(Protocol):
    @property
    def order(self) -> tuple[float, int]: ...

    @property
    def alive(self) -> bool: ...

    def hear(self, topic: Topic, *args: Any) -> None: ...


class Subscription:
    """An observer. It is not saved, and it survives a restore."""

    __slots__ = ("_board", "_callback", "_topics", "alive", "also_cancels")

    order = (_AFTER_ALL_RULES, 0)

    def __init__(self, board: Board, topics: list[Topic], callback: Callable[..., object]) -> None:
        self._board, self._topics, self._callback = board, topics, callback
        self.alive = True
        self.also_cancels: list[Subscription] = []
        for topic in topics:
            board.join(topic, self)

    def hear(self, topic: Topic, *args: Any) -> None:
        self._callback(*args)

    def cancel(self) -> None:
        self.alive = False
        for topic in self._topics:
            self._board.leave(topic, self)
        for other in self.also_cancels:
            other.cancel()


class Signal:
    __slots__ = ("listeners", "undelivered")

    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self.undelivered: deque[tuple[Listener, tuple[Any, ...]]] = deque()


class Board:
    """Listeners by topic. Rules hear first, by owner and age; then observers, as they subscribed."""

    __slots__ = ("_reactions", "signals")

    def __init__(self, reactions: Reactions) -> None:
        self._reactions = reactions
        self.signals: dict[Topic, Signal] = {}

    def join(self, topic: Topic, listener: Listener) -> None:
        signal = self.signals.get(topic) or self.signals.setdefault(topic, Signal())
        insort(signal.listeners, listener, key=lambda each: each.order)

    def leave(self, topic: Topic, listener: Listener) -> None:
        signal = self.signals.get(topic)
        if signal and listener in signal.listeners:
            signal.listeners.remove(listener)
            if not signal.listeners:
                del self.signals[topic]

    def post(self, topic: Topic, *args: Any) -> None:
        if signal := self.signals.get(topic):
            signal.undelivered.extend([(listener, args) for listener in signal.listeners])

    def deliver(self, topic: Topic) -> None:
        """A nested change delivers what is older first, so every listener hears every change in order."""
        if signal := self.signals.get(topic):
            while signal.undelivered:
                listener, args = signal.undelivered.popleft()
                if listener.alive:
                    self._reactions.call(f"{topic[0]} {topic[1]}", listener.hear, topic, *args)

    def emit(self, topic: Topic, *args: Any) -> None:
        if topic in self.signals:
            self.post(topic, *args)
            self.deliver(topic)
