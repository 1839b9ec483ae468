"""More call stack for a long chain of reactions.

Python allows a thread about a thousand nested calls, and raising that limit can crash the process. So a deep
chain goes on in a helper thread while its caller waits. One thread runs at a time, and the order is the same.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import Any, TypeVar

from gas.errors import ChainError

T = TypeVar("T")

_SECONDS_BETWEEN_WAKES = 0.1


class CallStacks:
    """The helper threads of one chain. Each is started when the chain first gets that deep."""

    def __init__(self, stop_chain: Callable[[], None]) -> None:
        self._stop_chain = stop_chain
        self._threads: list[ThreadPoolExecutor] = []
        self._in_use = 0

    def call(self, function: Callable[..., T], *args: Any) -> T:
        """Calls `function` on an empty stack, and waits for it."""
        if self._in_use == len(self._threads):
            self._threads.append(ThreadPoolExecutor(1, "gas-chain"))
        thread = self._threads[self._in_use]
        self._in_use += 1
        try:
            try:
                outcome = thread.submit(copy_context().run, function, *args)
            except RuntimeError:  # The system has no more threads, so the chain can go no deeper.
                thread.shutdown(cancel_futures=True)
                raise ChainError from None
            self._wait_for(outcome)
            return outcome.result()
        except ChainError as error:
            raise error.with_traceback(None) from None  # It would grow to thousands of frames.
        finally:
            self._in_use -= 1

    def _wait_for(self, outcome: Future[T]) -> None:
        """It wakes now and then, so that an interrupt such as Ctrl+C gets through."""
        try:
            while not outcome.done():
                wait([outcome], _SECONDS_BETWEEN_WAKES)
        except BaseException:
            self._stop_chain()
            wait([outcome])
            raise

    def close(self) -> None:
        for thread in self._threads:
            thread.shutdown()
