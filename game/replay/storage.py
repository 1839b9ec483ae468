"""Where recordings are kept in the user's folder."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game.content.paths import user_folder
from game.replay.records import SUFFIX
from game.shell import command_line

AUTOMATIC_KEPT = 20

_AUTOMATIC = "automatic"
_AUTOMATIC_NAME = re.compile(rf"\d{{8}}-\d{{6}}-\d+ .*{re.escape(SUFFIX)}")


def replays_folder() -> Path:
    return user_folder() / "replays"


def is_automatic(path: Path) -> bool:
    return path.parent.name == _AUTOMATIC and bool(_AUTOMATIC_NAME.fullmatch(path.name))


def automatic_path(level: str) -> Path:
    """A new file among the automatic recordings. The oldest make way; one that was renamed is left alone."""
    folder = replays_folder() / _AUTOMATIC
    folder.mkdir(parents=True, exist_ok=True)
    for old in _newest_first(filter(is_automatic, folder.iterdir()))[AUTOMATIC_KEPT - 1 :]:
        # Windows cannot delete a file that is open. It goes next time.
        with suppress(OSError):
            old.unlink()
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    return _claim(folder / f"{stamp}-{number} {_file_name(level)}{SUFFIX}" for number in count(1))


def named_path(name: str) -> Path:
    """A new file for a recording to keep. It is never pruned, and never one that is already there."""
    folder = replays_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return _claim(folder / f"{_file_name(name)}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in count(1))


def recordings() -> list[Path]:
    """Named and automatic, newest first."""
    return _newest_first(path for path in replays_folder().rglob("*") if path.suffix.lower() == SUFFIX)


def note_replay(crash: BaseException, path: Path) -> None:
    crash.add_note(f"To see this happen again: {command_line('axefall', 'replay', path, '--headless')}")


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    """Leaves out folders, dead links, and files that another window has just pruned."""
    dated = []
    for path in paths:
        with suppress(OSError):
            if path.is_file():
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _claim(candidates: Iterator[Path]) -> Path:
    while True:
        path = next(candidates)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


def _file_name(text: str) -> str:
    return re.sub(r"[^\w -]+", "_", text).strip()[:80] or "fight"
