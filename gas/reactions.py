"""How `gas` calls out to users' code, and stays whole when that code calls back in or raises.

Reactions run at once and depth first. An exception in one is held until the operation that caused it has
finished, and is raised from there: no change is left half made. An observer's is held until the outermost
operation has finished, so that no rule ever meets it.
"""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from gas.errors import ChainError, require_callable

if TYPE_CHECKING:
    from gas.attributes.slot import Slot

T = TypeVar("T")

Topic = tuple[str, str]

CAPTURE = "capture of"
"""The kind of topic on which live captures hear that their attribute has moved."""
# A looping cue whose start or end went unheard would stay wrong for good.
_UPKEEP_TOPICS = (CAPTURE, "while_active", "removed")

LONGEST_CHAIN = 50
# While a stopped chain unwinds, the world's own upkeep may go this much deeper, this many times.
_UPKEEP_DEPTH, _UPKEEP_CALLS = 8, 2000
_AFTER_ALL_RULES = float("inf")


class Reactions:
    __slots__ = ("_limit", "_upkeep_left", "depth", "error", "muted", "observer_error", "wave", "wave_depth")

    def __init__(self) -> None:
        self.depth = 0
        self.error: Exception | None = None
        self.observer_error: Exception | None = None
        self.wave: dict[Slot, None] | None = None
        """While live captures are being followed: the attributes that have moved, at `wave_depth`."""
        self.wave_depth = 0
        self.muted = False
        """While a client plays its past again, rules hear everything and observers nothing."""
        self._limit, self._upkeep_left = LONGEST_CHAIN, _UPKEEP_CALLS

    def call(
        self, label: str | None, reaction: Callable[..., T], *args: Any, upkeep: bool = False
    ) -> T | None:
        """Runs a reaction. If it raises, the result is None and the error waits for `settle`.

        `upkeep` marks one that keeps the world's records true, such as a value following its bound.
        """
        earlier, self.error = self.error, None
        self.depth += 1
        try:
            if self.depth > self._limit:
                self._stop_chain(upkeep)
            result = reaction(*args)
            if self.error:
                self.settle()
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
                self._limit, self._upkeep_left = LONGEST_CHAIN, _UPKEEP_CALLS
                if self.observer_error:
                    self.error, self.observer_error = earlier or self.observer_error, None

    def call_in_wave(self, label: str, upkeep: Callable[[], None]) -> None:
        """Runs upkeep whose changes belong to the same wave as the caller's own."""
        inside = self.wave_depth == self.depth
        self.wave_depth += inside
        self.call(label, upkeep, upkeep=True)
        self.wave_depth -= inside

    def demand(self, label: str, question: Callable[..., T], *args: Any) -> T:
        """Runs a reaction whose answer the operation cannot do without, so an error is raised at once."""
        answer = self.call(label, question, *args, upkeep=True)
        if answer is None:
            self.settle()
        return cast(T, answer)

    def _stop_chain(self, upkeep: bool) -> None:
        # Nested reactions are refused until the chain has unwound, or its branches would all run.
        self._limit = 0
        self._upkeep_left -= upkeep
        if not upkeep or self._upkeep_left < 0 or self.depth > LONGEST_CHAIN + _UPKEEP_DEPTH:
            raise ChainError

    def settle(self, label: str | None = None) -> None:
        """Raises the first error that a reaction to this operation raised."""
        if error := self.error:
            self.error = None
            if label and isinstance(error, ChainError):
                error.chain.insert(0, label)
            raise error


class Listener(Protocol):
    @property
    def _order(self) -> tuple[float, int]: ...

    @property
    def alive(self) -> bool: ...

    def _hear(self, *args: Any) -> None: ...


class Subscription:
    """An observer. It is not saved, and it survives a restore."""

    __slots__ = ("_also_cancels", "_board", "_callback", "_topics", "alive")

    _order = (_AFTER_ALL_RULES, 0)

    def __init__(self, board: Board, topics: list[Topic], callback: Callable[..., object]) -> None:
        self._board, self._topics, self._callback = board, topics, require_callable(callback)
        self.alive = True
        self._also_cancels: list[Subscription] = []
        for topic in topics:
            board.join(topic, self)

    def _hear(self, *args: Any) -> None:
        reactions = self._board._reactions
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
            self._board.leave(topic, self)
        for other in self._also_cancels:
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
        insort(signal.listeners, listener, key=lambda each: each._order)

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
                    label, upkeep = f"{topic[0]} {topic[1]}", topic[0] in _UPKEEP_TOPICS
                    self._reactions.call(label, listener._hear, *args, upkeep=upkeep)

    def tell_observers(self, topic: Topic, *args: Any) -> None:
        """Passes on news of a change that the rules have already answered, in another world."""
        if signal := self.signals.get(topic):
            signal.undelivered.extend((each, args) for each in signal.listeners if type(each) is Subscription)
            self.deliver(topic)

    def emit(self, topic: Topic, *args: Any) -> None:
        if topic in self.signals:
            self.post(topic, *args)
            self.deliver(topic)
