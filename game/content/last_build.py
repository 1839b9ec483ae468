"""Most rules differ from those loaded before them in a few entries, so only those are built and checked."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple

from msgspec.json import encode

from gas import Entry, Library
from gas.schema import BuildCache, Documents


class _Build(NamedTuple):
    data: dict[str, Any]
    encoded: bytes
    cache: BuildCache


class LastBuild:
    """It never changes a result, and several threads may use it at once."""

    def __init__(self) -> None:
        self._last: _Build | None = None

    def library(self, documents: Documents, code: Mapping[str, Any], kinds: Iterable[type[Entry]]) -> Library:
        if documents.cache:
            return documents.library(code=code, kinds=kinds)
        data, cache, last = documents.data, BuildCache(), self._last
        # A cache knows an entry by its identity, so it is of no use if one has been changed in place.
        if last and encode(last.data) == last.encoded:
            data, cache = _shared(data, last.data, depth=2), copy(last.cache)
        library = documents.with_data(data, cache).library(code=code, kinds=kinds)
        self._last = _Build(data, encode(data), cache)
        return library


def _shared(new: Any, old: Any, depth: int) -> Any:
    """`new`, with the very tables and entries of `old` in place of those that are written the same."""
    # Python holds 1, 1.0 and true to be equal, and ignores the order of keys.
    if new == old and encode(new) == encode(old):
        return old
    if depth and isinstance(new, dict) and isinstance(old, dict):
        return {key: _shared(each, old[key], depth - 1) if key in old else each for key, each in new.items()}
    return new
