"""Keeps the garbage collector out of the way of loading, and of crowds."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _MIDDLE_AGED, _OLD = gc.get_threshold()
_PATIENCE = 30


@contextmanager
def gc_paused() -> Iterator[None]:
    """For loading, in which the collector would search everything again and again, and find nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def defer_full_gc(wanted: bool) -> None:
    """A full one looks at every fighter, which in a horde takes two frames. They are rarer, not stopped."""
    gc.set_threshold(_YOUNG, _MIDDLE_AGED, _OLD * _PATIENCE if wanted else _OLD)
