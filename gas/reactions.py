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

from gas.call_stacks import CallStacks
from gas.errors import ChainError, require_callable

if TYPE_CHECKING:
    from gas.attributes.slot import Slot

T = TypeVar("T")

Topic = tuple[str, str]

CAPTURE = "capture of"
"""The kind of topic on which live captures hear that their attribute has moved."""
# A looping cue whose start or end went unheard would stay wrong for good.
_UPKEEP_TOPICS = (CAPTURE, "while_active", "removed")

MAX_DEPTH = 4000
MAX_STEPS, MAX_STEPS_PER_ACTOR = 100_000, 100
"""The work of one chain: an outermost reaction and all that it sets off. Each reaction is a step."""
# Or a tick that starts a runaway chain on each of many actors would do all that work for each.
_MAX_STEPS_AFTER_A_STOP = 500
_DEPTH_PER_STACK, _STEPS_PER_CHANGE_OF_STACK = 50, 10
# While a stopped chain unwinds, the world's own upkeep may go this much deeper, this many times.
_UPKEEP_DEPTH, _UPKEEP_CALLS, _UPKEEP_CALLS_PER_LEVEL = 8, 2000, 10
_AFTER_ALL_RULES = float("inf")


class Reactions:
    """Runs one world's reactions, holds their errors, and stops a chain that is too deep or too much work."""

    __slots__ = (
        *("_actors", "_ran_away", "_stack_ends_at", "_stacks", "_stopped_at", "_upkeep_left"),
        *("depth", "error", "muted", "observer_error", "steps", "wave", "wave_depth"),
    )

    def __init__(self, actors: Callable[[], int]) -> None:
        self._actors = actors
        self.depth = self.steps = 0
        self.error: Exception | None = None
        self.observer_error: Exception | None = None
        self.wave: dict[Slot, None] | None = None
        """While live captures are being followed: the attributes that have moved, at `wave_depth`."""
        self.wave_depth = 0
        self.muted = False
        """While a client plays its past again, rules hear everything and observers nothing."""
        self._stack_ends_at = _DEPTH_PER_STACK
        self._stacks: CallStacks | None = None
        self._stopped_at = self._upkeep_left = 0
        """The depth at which the chain was stopped, or 0; and how much upkeep may still run."""
        self._ran_away = False
        """Whether a chain has been stopped since an error was last raised to the outermost caller."""

    def call(
        self, label: str | None, reaction: Callable[..., T], *args: Any, upkeep: bool = False
    ) -> T | None:
        """Runs a reaction. If it raises, the result is None and the error waits for `settle`.

        `upkeep` marks one that keeps the world's records true, such as a value following its bound.
        """
        earlier, self.error = self.error, None
        self.depth = depth = self.depth + 1
        if depth == 1:
            self.steps = self._max_steps() - _MAX_STEPS_AFTER_A_STOP if earlier and self._ran_away else 0
            if not earlier:
                self._ran_away = False
        self.steps += 1
        try:
            if depth > self._stack_ends_at or self.steps > MAX_STEPS or self._stopped_at:
                result = self._call_near_limits(reaction, args, upkeep)
            else:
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
            if depth == 1:
                if self._stacks:
                    self._stacks.close()
                    self._stacks = None
                self._stopped_at = 0
                if self.observer_error:
                    earlier, self.observer_error = earlier or self.observer_error, None
            self.depth, self.error = depth - 1, earlier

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

    def _call_near_limits(self, reaction: Callable[..., T], args: tuple[Any, ...], upkeep: bool) -> T:
        if self._stopped_at or self.depth > MAX_DEPTH or self.steps > self._max_steps():
            self._stop_chain(upkeep)
        if self.depth <= self._stack_ends_at:
            return reaction(*args)
        self._stacks = self._stacks or CallStacks(self._use_up_steps)
        self.steps += _STEPS_PER_CHANGE_OF_STACK
        self._stack_ends_at += _DEPTH_PER_STACK
        try:
            return self._stacks.call(reaction, *args)
        finally:
            self._stack_ends_at -= _DEPTH_PER_STACK

    def _max_steps(self) -> int:
        """It grows with the world, since one blow may reach every actor."""
        return MAX_STEPS + MAX_STEPS_PER_ACTOR * self._actors()

    def _use_up_steps(self) -> None:
        self.steps = 2 * self._max_steps()

    def _stop_chain(self, upkeep: bool) -> None:
        # Nested reactions are refused until the chain has unwound, or its branches would all run.
        if not self._stopped_at:
            self._stopped_at, self._ran_away = self.depth, True
            self._upkeep_left = _UPKEEP_CALLS + _UPKEEP_CALLS_PER_LEVEL * self.depth
        self._upkeep_left -= upkeep
        if not upkeep or self._upkeep_left < 0 or self.depth > self._stopped_at + _UPKEEP_DEPTH:
            raise ChainError(None if self._stopped_at > MAX_DEPTH else self._max_steps())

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

    def tell(self, chosen: Callable[[Listener], bool], topic: Topic, *args: Any) -> None:
        """Like `emit`, for only some of the listeners."""
        if signal := self.signals.get(topic):
            signal.undelivered.extend((each, args) for each in signal.listeners if chosen(each))
            self.deliver(topic)

    def tell_observers(self, topic: Topic, *args: Any) -> None:
        """Passes on news of a change that the rules have already answered, in another world."""
        self.tell(lambda listener: type(listener) is Subscription, topic, *args)

    def emit(self, topic: Topic, *args: Any) -> None:
        if topic in self.signals:
            self.post(topic, *args)
            self.deliver(topic)
