"""Gives back memory between one level and the next."""

import ctypes
import sys
from contextlib import suppress
from functools import lru_cache

_CACHED = type(lru_cache(int))
_M_ARENA_MAX = -8


def clear_caches(*packages: str) -> None:
    """Empties each bounded `lru_cache` of their modules, since the next level needs other things."""
    for name, module in list(sys.modules.items()):
        if name.startswith(packages):
            for each in vars(module).values():
                if isinstance(each, _CACHED) and each.cache_info().maxsize:
                    each.cache_clear()


def share_one_heap() -> None:
    """glibc gives each thread a heap, whose free space the rest cannot use. Call it before they start."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def return_free_memory() -> None:
    """glibc keeps what is freed between blocks in use, unless it is asked."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library may lack it.
            getattr(ctypes.CDLL(None), function)(*arguments)
