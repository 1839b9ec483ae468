"""Keeps the shipped data files on disk as JSON, which is read twenty times as fast as TOML.

A file is found in the cache by a digest of its text, so an edited one is parsed afresh.
"""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.content.disk_cache import cache_path, digest, read_cache, write_cache


class ParseCache:
    """`parse` gives what `tomllib.loads` does. `save` keeps the files that were parsed until then."""

    def __init__(self, path: Path) -> None:
        self._path, self._is_open = path, True
        self._stored: dict[str, msgspec.Raw] = {}
        self._used: dict[str, msgspec.Raw] = {}
        with suppress(msgspec.DecodeError):
            self._stored = msgspec.json.decode(read_cache(path), type=dict[str, msgspec.Raw])

    def parse(self, text: str) -> dict[str, Any]:
        if raw := self._stored.get(key := digest(text.encode(errors="surrogatepass"))):
            self._used[key] = raw
            return msgspec.json.decode(raw, type=dict[str, Any])
        tables = tomllib.loads(text)
        # JSON has no dates or infinities.
        if self._is_open and msgspec.json.decode(encoded := msgspec.json.encode(tables)) == tables:
            self._used[key] = msgspec.Raw(encoded)
        return tables

    def save(self) -> None:
        """Only the first call does anything, so that a reload never waits for the disk."""
        was_open, self._is_open = self._is_open, False
        if was_open and self._used.keys() - self._stored.keys():
            write_cache(self._path, msgspec.json.encode(self._used))


@cache
def shipped_cache() -> ParseCache:
    return ParseCache(cache_path("shipped_data"))


def parse_toml(text: str) -> dict[str, Any]:
    return shipped_cache().parse(text)
