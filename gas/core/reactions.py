"""How `gas` calls out to users' code, and stays whole when that code calls back in or raises.

Reactions run at once and depth first. An exception in one is held until the operation that caused it has
finished, and is raised from there: no change is left half made. An observer's is held until the outermost
operation has finished, so that no rule ever meets it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, cast

from gas.core.call_stacks import call_on_new_stack
from gas.errors import ChainError

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])

MAX_DEPTH = 4000
MAX_STEPS, MAX_STEPS_PER_ACTOR = 100_000, 100
"""The work of one chain: an outermost reaction and all that it sets off. Each reaction is a step."""
# Or a tick that starts a runaway chain on each of many actors would do all that work for each.
_MAX_STEPS_AFTER_A_STOP = 500
_DEPTH_PER_STACK, _STEPS_PER_CHANGE_OF_STACK = 50, 10
# While a stopped chain unwinds, the world's own upkeep may go this much deeper, this many times.
_UPKEEP_DEPTH, _UPKEEP_CALLS, _UPKEEP_CALLS_PER_LEVEL = 8, 2000, 10


class Reactions:
    """Runs one world's reactions, holds their errors, and stops a chain that is too deep or too much work."""

    __slots__ = (
        *("_actors", "_ran_away", "_stack_ends_at", "_stopped_at", "_upkeep_left"),
        *("depth", "error", "muted", "observer_error", "steps"),
    )

    def __init__(self, actors: Callable[[], int]) -> None:
        self._actors = actors
        self.depth = self.steps = 0
        self.error: Exception | None = None
        self.observer_error: Exception | None = None
        self.muted = False
        """While a client plays its past again, rules hear everything and observers nothing."""
        self._stack_ends_at = _DEPTH_PER_STACK
        self._stopped_at = self._upkeep_left = 0
        """The depth at which the chain was stopped, or 0; and how much upkeep may still run."""
        self._ran_away = False
        """Whether a chain has been stopped since an error was last raised to the outermost caller."""

    def call(
        self, label: str | None, reaction: Callable[..., T], *args: Any, upkeep: bool = False
    ) -> T | None:
        """Runs a reaction. If it raises, the result is None and the error is held for the `operation`.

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
                self._stopped_at = 0
                if self.observer_error:
                    earlier, self.observer_error = earlier or self.observer_error, None
            self.depth, self.error = depth - 1, earlier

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
        self.steps += _STEPS_PER_CHANGE_OF_STACK
        self._stack_ends_at += _DEPTH_PER_STACK
        try:
            return call_on_new_stack(partial(reaction, *args), self._use_up_steps)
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

    def label_chain(self, label: str) -> None:
        """If the held error is a stopped chain, names one more of its steps."""
        if isinstance(self.error, ChainError):
            self.error.chain.insert(0, label)

    def settle(self) -> None:
        """Raises the first error that a reaction to this operation raised."""
        if error := self.error:
            self.error = None
            raise error


def operation(method: Method) -> Method:
    """Marks a method that users call and that can set off reactions. Its class has `_world_reactions`.

    When the method has finished, the change is complete and any held error is raised. The layers below
    never call an operation in the middle of a change, except through `Reactions.call`.

    The three that are called most, `apply`, `remove` and `advance`, do the same without this wrapper.
    """

    @wraps(method)
    def run(*args: Any, **kwargs: Any) -> Any:
        self = args[0]  # Passing `args` on whole saves copying it.
        reactions = self._world_reactions
        try:
            return method(*args, **kwargs) if kwargs else method(*args)
        finally:
            if reactions.error:
                reactions.settle()

    return cast(Method, run)
