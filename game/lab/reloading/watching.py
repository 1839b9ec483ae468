"""Notices changed files by asking. A watch on a file would die at an editor's first atomic save."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

Stamp = tuple[int, int, int]

_LINK = re.compile(r"""\b(?:source|template)=["']([^"'<>\0]+)["']""")
_LINKING_FILES = (".tmx", ".tsx", ".tx")


class Watch:
    """`files` is asked afresh each time, so that new and deleted files count."""

    def __init__(self, files: Callable[[], Iterable[Path]]) -> None:
        self._files = files
        self._reported = self._seen = stamps_of(files())

    def changed(self) -> set[Path]:
        """Reports each change once, when it has held still from one call to the next: a save takes steps."""
        before, self._seen = self._seen, stamps_of(self._files())
        if self._seen != before:
            return set()
        reported, self._reported = self._reported, before
        return {path for path, _ in before.items() ^ reported.items()}


def stamps_of(files: Iterable[Path]) -> dict[Path, Stamp]:
    stamps = {}
    for path in files:
        with suppress(OSError):
            stamps[path] = _stamp(path)
    return stamps


def files_of_map(map_file: Path) -> list[Path]:
    """The map with its tilesets, templates and images, even if some are missing or half written."""
    files = [map_file]
    for file in files:
        if file.suffix in _LINKING_FILES:
            with suppress(OSError):
                files += [path for path in _links(file, _stamp(file)) if path not in files]
    return files


@lru_cache(256)
def _links(file: Path, stamp: Stamp) -> list[Path]:
    """`stamp` is there for the cache."""
    text = file.read_text(encoding="utf-8", errors="replace")
    return sorted({(file.parent / link).resolve() for link in set(_LINK.findall(text))})


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino
