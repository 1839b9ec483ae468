"""Stops work that takes far too long.

Each count in a replay has a limit, but what a tick costs is their product: fighters × blades × walls, or
effects that each apply a hundred more. No one limit can bound that, so the work itself is timed.
"""

import ctypes
import threading
import time
from functools import cache

from gas import GasError

MAX_SECONDS = 5.0
"""Seconds of processor time, so that a busy or sleeping machine does not count."""

_SECONDS_BETWEEN_LOOKS = 0.25

_lock = threading.Lock()
_watches: list["cpu_limit"] = []


class CpuTimeoutError(GasError):
    """Work that was stopped for taking too long."""


class _Interruption(BaseException):
    """Not an Exception, since the ability system holds those until it has finished what it is doing."""


class cpu_limit:  # noqa: N801 - a context manager, named as `suppress` is
    """Raises CpuTimeoutError if the block runs too long. What it was working on is then fit only to drop."""

    def __init__(self, work: str, seconds: float | None = None) -> None:
        self._work, self._seconds = work, seconds or MAX_SECONDS
        self.thread, self.deadline = threading.get_ident(), time.process_time() + self._seconds

    def __enter__(self) -> None:
        _start_watching()
        with _lock:
            _watches.append(self)

    def __exit__(self, kind: type | None, error: BaseException | None, trace: object) -> None:
        with _lock:
            _watches.remove(self)
        if kind is _Interruption and time.process_time() > self.deadline:
            raise CpuTimeoutError(
                f"{self._work} was stopped after {self._seconds:g} seconds of work"
            ) from error


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, name="watchdog", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        with _lock:
            for thread in {each.thread for each in _watches if time.process_time() > each.deadline}:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(_Interruption)
                )
