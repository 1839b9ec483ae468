"""Finds the loaded definitions that a path in the plain data leads through."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.key_paths import KeyPath
from gas import Definition, Library


def definitions_along(library: Library, path: KeyPath) -> Iterator[tuple[Any, str]]:
    """From the entry down, each definition, table or tuple, with the key that the path takes from it."""
    value = library.table(path[0]).get(path[1])
    for key in path[2:]:
        if value is None:
            return
        yield value, key
        value = _inside(value, key, library)


def definition_at(library: Library, path: KeyPath) -> Any:
    """None if nothing is there."""
    along = list(definitions_along(library, path))
    return _inside(*along[-1], library) if along and len(along) == len(path) - 2 else None


def _inside(value: Any, key: str, library: Library) -> Any:
    if isinstance(value, Definition):
        return value.late_parts(library).get(key) or getattr(value, key, None)
    if isinstance(value, Mapping):
        return value.get(key)
    return value[int(key)] if isinstance(value, tuple) and key.isdecimal() and int(key) < len(value) else None
