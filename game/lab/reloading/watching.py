"""Notices changed files by asking. A watch on a file would die at an editor's first atomic save."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from html import unescape
from pathlib import Path

from game.content.links import linked_file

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
    files, seen = [map_file], {map_file}
    for file in files:
        if file.suffix.lower() in _LINKING_FILES:
            with suppress(OSError):
                for link, nearby in _links(file, _stamp(file)):
                    path = nearby if nearby.exists() else linked_file(file, link).resolve()
                    if path not in seen:
                        seen.add(path)
                        files.append(path)
    return files


@lru_cache(256)
def _links(file: Path, stamp: Stamp) -> list[tuple[str, Path]]:
    """Each with the file that it names, if that is there. `stamp` is there for the cache."""
    text = file.read_text(encoding="utf-8", errors="replace")
    return [
        (link, (file.parent / link).resolve()) for link in sorted(set(map(unescape, _LINK.findall(text))))
    ]


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino
