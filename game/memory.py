"""Gives back memory between one level and the next."""

import ctypes
import sys
from contextlib import suppress
from functools import lru_cache

_CACHED = type(lru_cache(int))


def clear_caches(*packages: str) -> None:
    """Empties each bounded `lru_cache` of their modules, since the next level needs other things."""
    for name, module in list(sys.modules.items()):
        if name.startswith(packages):
            for each in vars(module).values():
                if isinstance(each, _CACHED) and each.cache_info().maxsize:
                    each.cache_clear()


def return_free_memory() -> None:
    """glibc keeps what is freed between blocks in use, unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
