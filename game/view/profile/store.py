"""A small JSON file that is never left half written, and never lost when it cannot be understood."""

import codecs
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec
from boltons.fileutils import atomic_save

T = TypeVar("T", bound=msgspec.Struct)


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class Store(Generic[T]):
    """Holds `value`, which starts as the file's or else as `kind()`. Trouble goes to `report`.

    With no `path`, or when not `writable`, changes last only as long as the program.
    """

    def __init__(
        self,
        kind: type[T],
        version: int,
        path: Path | None,
        report: Callable[[str], None],
        *,
        writable: bool = True,
    ) -> None:
        self._version, self._path, self._report, self.writable = version, path, report, writable
        self._failing = False
        self.value = (path and self._read(path, kind)) or kind()

    def save(self) -> None:
        if not (self._path and self.writable):
            return
        text = msgspec.json.encode({"format": self._version, **msgspec.structs.asdict(self.value)})
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with atomic_save(str(self._path), overwrite_part=True) as file:
                file.write(msgspec.json.format(text) + b"\n")
        except OSError as error:
            if not self._failing:
                self._report(f"{self._path} cannot be written ({error.strerror}). Play goes on, unsaved.")
            self._failing = True
        else:
            self._failing = False

    def _read(self, path: Path, kind: type[T]) -> T | None:
        try:
            text = path.read_bytes().removeprefix(codecs.BOM_UTF8)
            if msgspec.json.decode(text, type=_Header).format <= self._version:
                return msgspec.json.decode(text, type=kind)
            self._leave_alone(f"{path} is from a later version of the game.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(f"{path} cannot be read ({error.strerror}).")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            self._set_aside(path, f"{path} is damaged: {error}.")
        return None

    def _leave_alone(self, trouble: str) -> None:
        self.writable = False
        self._report(f"{trouble} It is left as it is, and changes will not be saved.")

    def _set_aside(self, path: Path, trouble: str) -> None:
        if not self.writable:
            self._leave_alone(trouble)
            return
        names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            self._leave_alone(trouble)
        else:
            self._report(f"{trouble} It is kept as {aside.name}, and defaults are in use.")
