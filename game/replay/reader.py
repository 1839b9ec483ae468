"""Reads a replay, which may come from a stranger: it runs no code, names no file, and loads no rules."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from game.replay import decoding
from game.replay.records import (
    AnyLine,
    End,
    Header,
    Outcome,
    ReplayError,
    RulesChange,
    RulesRecord,
    TickChunk,
    TickRecord,
    TrackChunk,
    TrackResource,
)
from game.replay.track import Track
from game.replay.watchdog import CpuTimeoutError, cpu_limit

_GZIP_MAGIC = b"\x1f\x8b"
_SECONDS_TO_READ = 60


class ReplayFile(Struct):
    """All that a file holds, as plain data in the present format."""

    path: Path
    header: Header
    rules: dict[str, RulesRecord | RulesChange] = {}
    records: list[TickRecord] = []
    commands: list[tuple[int, dict[str, Any]]] = []
    track: Track = field(default_factory=Track)
    """It is empty in format 1, and may end a few seconds early in a file that was cut off."""
    outcome: Outcome | None = None
    """None in format 1, which does not say."""
    checksum: str | None = None
    cut_off: bool = True


def read_file(path: Path) -> ReplayFile:
    """A file that was cut off is read as far as it goes, and the result says so."""
    try:
        with cpu_limit("reading it", _SECONDS_TO_READ):
            return _assemble(path, _lines_of(path))
    except (ReplayError, CpuTimeoutError) as error:
        raise ReplayError(f"{path}: {error}") from None


def skim_file(path: Path) -> Iterator[tuple[int, Outcome | None]]:
    """The length in ticks and the outcome so far, after each line, so that the caller can pause.

    It keeps nothing else, and checks less than `read_file`.
    """
    found: tuple[int, Outcome | None] = 0, None
    with suppress(EOFError):
        for line in _lines_of(path):
            if isinstance(line, TickChunk):
                found = line.start + len(line.records), line.outcome
            yield found


def _lines_of(path: Path) -> Iterator[AnyLine]:
    """Raises EOFError where a file was cut off."""
    decoder = decoding.LineDecoder()
    with path.open("rb") as packed:
        if (start := packed.read(len(_GZIP_MAGIC))) != _GZIP_MAGIC:
            raise ReplayError("is not an Axefall replay" if start else "is empty")
        packed.seek(0)
        try:
            with gzip.open(packed) as file:
                while (text := file.readline(decoding.MAX_LINE_BYTES + 1)).endswith(b"\n"):
                    yield decoder.decode(text)
        except (zlib.error, gzip.BadGzipFile) as error:
            raise ReplayError(f"is damaged ({error})") from None
    decoding.at_most(len(text), decoding.MAX_LINE_BYTES, "bytes on one line")


def _assemble(path: Path, lines: Iterator[AnyLine]) -> ReplayFile:
    file, whole, ended = None, False, False
    with suppress(EOFError):
        if not isinstance(header := next(lines, None), Header):
            raise ReplayError("is not an Axefall replay")
        file = ReplayFile(path, header)
        for line in lines:
            _add(file, line)
            ended |= isinstance(line, End)
        whole = True
    if file is None or not file.commands:
        raise ReplayError("is damaged: it holds no fight" if whole else "was cut off before its first tick")
    file.cut_off = not (whole and ended)
    return file


def _add(file: ReplayFile, line: AnyLine) -> None:
    match line:
        case RulesRecord() | RulesChange():
            file.rules[line.revision] = line
        case TickChunk():
            _add_ticks(file, line)
        case TrackChunk():
            if line.start > len(file.track) or line.start + line.count > len(file.records) + 1:
                raise ReplayError(f"is damaged: its track is out of order at tick {line.start}")
            file.track.add_chunk(line)
        case TrackResource():
            file.track.resources[line.key] = line.value
        case End():
            file.checksum = line.checksum
        case Header():
            raise ReplayError("is damaged: it has a second header")


def _add_ticks(file: ReplayFile, chunk: TickChunk) -> None:
    in_order = [chunk.start, *(tick for tick, _ in chunk.commands), chunk.start + len(chunk.records)]
    if chunk.start > len(file.records) or in_order != sorted(in_order):
        raise ReplayError(f"is damaged: its ticks are out of order at tick {len(file.records)}")
    while file.commands and file.commands[-1][0] >= chunk.start:
        file.commands.pop()
    file.records[chunk.start :] = chunk.records
    file.commands += chunk.commands
    file.track.truncate(chunk.start + 1)
    file.outcome = chunk.outcome
