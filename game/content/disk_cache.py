"""Files that make the next launch quicker. They lie with the bytecode, and are written only if that is."""

import sys
from contextlib import suppress
from hashlib import blake2b
from importlib.util import cache_from_source
from pathlib import Path

from game import VERSION
from game.files import write_atomically

_DIGEST_LENGTH = 32


def cache_path(name: str) -> Path:
    return Path(cache_from_source(__file__)).with_name(f"{name}.cache")


def read_cache(path: Path) -> bytes:
    """Empty if the file is missing, damaged or from another version."""
    try:
        content = path.read_bytes()
    except OSError:
        return b""
    body = content[_DIGEST_LENGTH:]
    return body if content[:_DIGEST_LENGTH] == digest(body).encode() else b""


def write_cache(path: Path, body: bytes) -> None:
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, digest(body).encode() + body)


def digest(content: bytes) -> str:
    return blake2b(content, digest_size=_DIGEST_LENGTH // 2, person=VERSION.encode()[:16]).hexdigest()
