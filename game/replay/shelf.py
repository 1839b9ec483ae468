"""Where recordings are kept in the user's folder."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game.content.paths import user_folder
from game.replay.file_format import SUFFIX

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
    ours = sorted(
        (path for path in folder.iterdir() if is_automatic(path)),
        key=lambda path: (path.stat().st_mtime_ns, path.name),
    )
    for old in ours[: max(len(ours) - AUTOMATIC_KEPT + 1, 0)]:
        old.unlink(missing_ok=True)
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    return _claim(folder / f"{stamp}-{number} {_file_name(level)}{SUFFIX}" for number in count(1))


def named_path(name: str) -> Path:
    """A new file for a recording to keep. It is never pruned, and never one that is already there."""
    folder = replays_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return _claim(folder / f"{_file_name(name)}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in count(1))


def recordings() -> list[Path]:
    """Named and automatic, newest first."""
    return sorted(replays_folder().rglob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime_ns)


def note_replay(crash: BaseException, path: Path) -> None:
    crash.add_note(f'To see this happen again: axefall replay "{path}" --headless')


def _claim(candidates: Iterator[Path]) -> Path:
    while True:
        path = next(candidates)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


def _file_name(text: str) -> str:
    return re.sub(r"[^\w -]+", "_", text).strip()[:80] or "fight"
