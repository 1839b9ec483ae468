"""Keeps the shipped data files on disk as JSON, which is read twenty times as fast as TOML.

The cache lies with Python's bytecode, and is written only where that is. A file is found in it by a digest of
its text, so an edited one is parsed afresh. A cache that is damaged, or from another version, is ignored.
"""

import sys
import tomllib
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import msgspec

from game import VERSION
from game.files import write_atomically

_DIGEST_LENGTH = 32


class ParseCache:
    """`parse` gives what `tomllib.loads` does. `save` keeps the files that were parsed until then."""

    def __init__(self, path: Path) -> None:
        self._path, self._is_open = path, True
        self._stored: dict[str, msgspec.Raw] = {}
        self._used: dict[str, msgspec.Raw] = {}
        with suppress(OSError, msgspec.DecodeError):
            content = path.read_bytes()
            if content[:_DIGEST_LENGTH] == _digest(body := content[_DIGEST_LENGTH:]).encode():
                self._stored = msgspec.json.decode(body, type=dict[str, msgspec.Raw])

    def parse(self, text: str) -> dict[str, Any]:
        if raw := self._stored.get(key := _digest(text.encode(errors="surrogatepass"))):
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
        if was_open and self._used.keys() - self._stored.keys() and not sys.dont_write_bytecode:
            body = msgspec.json.encode(self._used)
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, _digest(body).encode() + body)


@cache
def shipped_cache() -> ParseCache:
    return ParseCache(Path(cache_from_source(__file__)).with_name("shipped_data.cache"))


def parse_toml(text: str) -> dict[str, Any]:
    return shipped_cache().parse(text)


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=_DIGEST_LENGTH // 2, person=VERSION.encode()[:16]).hexdigest()
