"""Families: definitions whose kinds a game's code supplies, so that no union has to list them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_code: ContextVar[Iterable[object] | None] = ContextVar("code", default=None)


def is_family(cls: type) -> bool:
    """A field of a class that sets `family = True` takes a table whose `kind` is the tag of a subclass."""
    return bool(vars(cls).get("family"))


def kinds_of(family: type) -> dict[str, Any]:
    """By tag, the subclasses in the code of the library being read; at other times, all that Python has."""
    code = _code.get()
    return {
        each.__struct_config__.tag: each  # type: ignore[attr-defined]
        for each in (_subclasses(family) if code is None else code)
        if isinstance(each, type) and issubclass(each, family) and each is not family
    }


@contextmanager
def kinds_from(code: Iterable[object]) -> Iterator[None]:
    token = _code.set(code)
    try:
        yield
    finally:
        _code.reset(token)


def _subclasses(parent: type) -> Iterator[type]:
    children: list[type] = parent.__subclasses__()
    for child in children:
        yield child
        yield from _subclasses(child)
