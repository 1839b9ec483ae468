"""A small JSON file that several windows share. It is never half written, and never lost if it is damaged."""

import codecs
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

import msgspec

from game.files import write_atomically

LOCK_TIMEOUT, BUSY_TIMEOUT, POLL_INTERVAL = 3.0, 0.5, 0.01  # seconds


class Stored(msgspec.Struct):
    """What a `Store` holds."""

    FORMAT: ClassVar[int]

    @classmethod
    def from_json(cls, tree: dict[str, Any]) -> Self:
        """Raises msgspec.ValidationError."""
        return msgspec.convert(tree, cls)

    def merged(self, before: Self, theirs: Self) -> Self:
        """`theirs`, which another window may have written, with the changes from `before` to this."""
        raise NotImplementedError


T = TypeVar("T", bound=Stored)
R = TypeVar("R")


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _DamagedError(Exception):
    """The file is not what any version of the game writes."""


class _LaterFormatError(Exception):
    """The file is for a later version of the game to read."""


class Store(Generic[T]):
    """Holds `value`, which starts as the file's or else as `kind()`. Errors are told to `report`.

    With no `path`, or when not `writable`, changes last only as long as the program.
    """

    def __init__(
        self, kind: type[T], path: Path | None, report: Callable[[str], None], *, writable: bool = True
    ) -> None:
        self._kind, self._path, self._report, self.writable = kind, path, report, writable
        self.error = ""
        """Why the file is not in use, until reading or saving works."""
        self.value, self._before = kind(), kind()
        self.refresh()

    @property
    def has_unsaved_changes(self) -> bool:
        return self.value != self._before

    def refresh(self) -> None:
        """Replaces `value` with one that also has what other windows have saved."""
        if not (path := self._path):
            return
        try:
            _, theirs = self._retried(self._read, path)
        except _DamagedError as error:
            if self.writable:
                self.save()  # It sets the file aside, which must be done under the lock.
            else:
                self._fail(f"{error} It is left as it is.")
        except _LaterFormatError as error:
            self._fail(str(error))
        except OSError as error:
            self._fail(f"{path} cannot be read ({_cause(error)}).")
        else:
            self.value, self._before = self.value.merged(self._before, theirs), deepcopy(theirs)
            if not self.has_unsaved_changes:
                self.error = ""

    def save(self) -> None:
        """Writes what has changed in `value`, and leaves the rest. If it fails, the changes stay unsaved."""
        from filelock import FileLock, Timeout  # It loads asyncio, which the title screen need not wait for.

        if not ((path := self._path) and self.writable):
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(path.with_name(f".{path.name}.lock"))
            with lock.acquire(0 if self.error else LOCK_TIMEOUT, POLL_INTERVAL):
                self._retried(self._write, path)
        except _LaterFormatError as error:
            self._fail(str(error))
        except Timeout:
            self._fail(f"{path} cannot be written (another window has it locked). Play goes on, unsaved.")
        except OSError as error:
            self._fail(f"{path} cannot be written ({_cause(error)}). Play goes on, unsaved.")
        else:
            self._before, self.error = deepcopy(self.value), ""

    def _read(self, path: Path) -> tuple[dict[str, Any], T]:
        """The file as JSON and as a value. A missing file has no changes from another window."""
        try:
            tree = msgspec.json.decode(path.read_bytes().removeprefix(codecs.BOM_UTF8))
            if msgspec.convert(tree, _Header).format > self._kind.FORMAT:
                advice = "It is left as it is, and changes will not be saved."
                raise _LaterFormatError(f"{path} is from a later version of the game. {advice}")
            return tree, self._kind.from_json(tree)
        except (FileNotFoundError, NotADirectoryError):
            return {}, self._before
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise _DamagedError(f"{path} is damaged: {error}.") from error

    def _write(self, path: Path) -> None:
        try:
            tree, theirs = self._read(path)
        except _DamagedError as error:
            names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
            self._report(f"{error} It is kept as {aside.name}, and a new file takes its place.")
            tree, theirs = {}, self._before
        merged = msgspec.structs.asdict(self.value.merged(self._before, theirs))
        text = msgspec.json.encode(tree | {"format": self._kind.FORMAT} | merged)
        write_atomically(path, msgspec.json.format(text) + b"\n")

    def _retried(self, work: Callable[[Path], R], path: Path) -> R:
        """Windows refuses a file for as long as another program, such as a virus scanner, has it open."""
        deadline = time.monotonic() + (0 if self.error else BUSY_TIMEOUT)
        while time.monotonic() < deadline:
            with suppress(PermissionError):
                return work(path)
            time.sleep(POLL_INTERVAL)
        return work(path)

    def _fail(self, error: str) -> None:
        if error != self.error:
            self._report(error)
        self.error = error


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return f"{error.strerror}: it is read-only, or another program has it open"
    return error.strerror or str(error)
