"""Families: definitions whose kinds a game's code supplies, so that no union has to list them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

_code: ContextVar[tuple[type, ...] | None] = ContextVar("code", default=None)


def is_family(cls: type) -> bool:
    """A field of a class that sets `family = True` takes a table whose `kind` is the tag of a subclass."""
    return bool(vars(cls).get("family"))


def kinds_of(family: type) -> dict[str, Any]:
    """By tag, the subclasses in the code of the library being read; at other times, all that Python has."""
    code = classes_in_use()
    return _kinds_among(family, tuple(_subclasses(family)) if code is None else code)


def classes_in_use() -> tuple[type, ...] | None:
    """Those in the code of the library being read, if one is."""
    return _code.get()


@lru_cache(maxsize=64)
def _kinds_among(family: type, classes: tuple[type, ...]) -> dict[str, Any]:
    kinds = (each for each in classes if issubclass(each, family) and each is not family)
    return {each.__struct_config__.tag: each for each in kinds}  # type: ignore[attr-defined]


@contextmanager
def kinds_from(code: Iterable[object]) -> Iterator[None]:
    token = _code.set(tuple(each for each in code if isinstance(each, type)))
    try:
        yield
    finally:
        _code.reset(token)


def _subclasses(parent: type) -> Iterator[type]:
    children: list[type] = parent.__subclasses__()
    for child in children:
        yield child
        yield from _subclasses(child)
