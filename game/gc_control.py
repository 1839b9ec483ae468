"""Pauses the garbage collector during loading, and defers full collections during play."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from game.memory import return_free_memory

_YOUNG, _MIDDLE_AGED, _OLD = gc.get_threshold()
_FULL_GC_DEFERRAL = 30
_frozen: set[str] = set()


@contextmanager
def gc_paused() -> Iterator[None]:
    """For loading, in which the collector would search everything again and again, and find nothing."""
    if was_on := gc.isenabled():  # If another thread has paused it, that one alone turns it on again.
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def gc_frozen(what: str) -> Iterator[None]:
    """For loading what lasts until the program ends, which no later collection need search either.

    Only the first loading of each `what` counts, or a program that did it often would keep its garbage.
    """
    with gc_paused():
        yield
        if what not in _frozen:
            _frozen.add(what)
            gc.freeze()


def collect_and_freeze() -> None:
    """A full collection takes several frames. This has it now, and shortens those to come."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    return_free_memory()


def defer_full_gc(enabled: bool) -> None:
    """Makes full collections rarer. One visits every fighter, which in a horde takes two frames."""
    gc.set_threshold(_YOUNG, _MIDDLE_AGED, _OLD * _FULL_GC_DEFERRAL if enabled else _OLD)


@contextmanager
def full_gc_deferred() -> Iterator[None]:
    """For headless play. A full collection that falls due waits until afterwards, but not without limit.

    The program's own thresholds are put back, so it collects as usual between fights, when there is garbage.
    """
    before = gc.get_threshold()
    if before[2] >= (deferred := _OLD * _FULL_GC_DEFERRAL):
        yield  # Whoever deferred them, perhaps on another thread, is the one to end it.
        return
    gc.set_threshold(before[0], before[1], deferred)
    try:
        yield
    finally:
        gc.set_threshold(*before)
