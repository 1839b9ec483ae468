"""Loading that can run on another thread, and is waited for by whatever needs it first."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from game.gc_control import gc_frozen

T = TypeVar("T")


class Loading(Generic[T]):
    """Only `read` may run on the other thread. `apply` gets its result on the thread that calls `finish`."""

    def __init__(self, read: Callable[[], T], apply: Callable[[T], None]) -> None:
        self._read, self._apply = read, apply
        self._reading: Future[T] | None = None
        self._callbacks: list[Callable[[], object]] = []
        self.is_finished = False

    def poll(self) -> None:
        """Starts the thread, or finishes if it is done. It never waits."""
        if self._reading is None and not self.is_finished:
            worker = ThreadPoolExecutor(1, "loading")
            self._reading = worker.submit(gc_frozen("loading")(self._read))
            worker.shutdown(wait=False)
        elif self._reading and self._reading.done():
            self.finish()

    def finish(self) -> None:
        """Waits for the thread, or reads here if there is none. Raises whatever `read` does, each time."""
        if not self.is_finished:
            self._apply(self._reading.result() if self._reading else self._read())
            self.is_finished, self._reading = True, None
            while self._callbacks:
                self._callbacks.pop(0)()

    def then(self, callback: Callable[[], object]) -> None:
        """Calls it once the loading has finished, which may be at once."""
        if self.is_finished:
            callback()
        else:
            self._callbacks.append(callback)
