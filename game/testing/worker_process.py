"""What a worker process does first. It imports none of the game, which then loads at the right priority."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress

# Not the lowest priority, at which any other busy program would starve the workers.
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THIS_PROCESS = -1


def become_worker(low_priority: bool) -> None:
    # Ctrl-C reaches every process of the terminal, and only the main one should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the report.
    sys.stdout = sys.stderr
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads spin.
    if low_priority:
        _lower_priority()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _exit_with_parent() -> None:
    """A parent that is killed cannot end its workers, which would wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
