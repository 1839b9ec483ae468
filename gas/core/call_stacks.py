"""More call stack for a long chain of reactions.

A nested call must have finished when it returns, so a chain cannot be unrolled into a loop. Python allows a
thread about a thousand nested calls, and raising that limit can crash the process. So a deep chain goes on in
a new thread while its caller waits. One thread runs at a time, and the order is the same.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import TypeVar

from gas.errors import ChainError

T = TypeVar("T")

# A wait with no timeout cannot be interrupted on Windows.
_POLL_SECONDS = 0.1


def call_on_new_stack(function: Callable[[], T], on_interrupt: Callable[[], None]) -> T:
    """`on_interrupt` must make `function` return soon. It is called on Ctrl+C."""
    with ThreadPoolExecutor(1, "gas-chain") as thread:
        try:
            outcome = thread.submit(copy_context().run, function)
        except RuntimeError:  # The system has no more threads, so the chain can go no deeper.
            raise ChainError from None
        try:
            while not outcome.done():
                wait([outcome], _POLL_SECONDS)
        except BaseException:
            on_interrupt()
            raise
    try:
        return outcome.result()
    except ChainError as error:
        raise error.with_traceback(None) from None  # It would grow to thousands of frames.
