"""Writes a recording to its file as it grows."""

import errno
import zlib
from pathlib import Path

import msgspec

from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.replay.differences import difference_from
from game.replay.file_format import (
    FORMAT,
    GZIP,
    Change,
    End,
    Header,
    Line,
    LineDecoder,
    ReplayError,
    Revision,
    Stretch,
)
from game.replay.recording import Recording
from game.sim.behaviours import CODE

# With room to spare for a game that runs slowly, so that a kill never loses more than a second.
FLUSH_TICKS = TICK_RATE // 2


def written_rules(revision: str, rules: Rules) -> Revision:
    tables = {table: entries for table, entries in rules.data.items() if table != "tags"}
    custom = [name for name in rules.code if name not in CODE]
    return Revision(revision, rules.data.get("tags", []), tables, custom)


class Writer:
    """Raises OSError when the disk is full, or the replay is. The file then plays as far as it goes."""

    def __init__(self, path: Path, recording: Recording) -> None:
        self.path = path
        self.written = 0
        """How many frames the file holds that are still true."""
        first = written_rules(recording.revision, recording.revisions[recording.revision])
        self._first_rules, self._revisions = msgspec.to_builtins(first), {recording.revision}
        self._packer, self._decoder = zlib.compressobj(wbits=GZIP), LineDecoder()
        self._file = path.open("wb", buffering=0)
        start = recording.seed, recording.difficulty, recording.level, recording.revision
        self._write(Header(FORMAT, recording.version, *start))
        self._write(first)
        self.flush(recording)

    def flush(self, recording: Recording) -> None:
        for name in [name for name in recording.revisions if name not in self._revisions]:
            self._revisions.add(name)
            rules = msgspec.to_builtins(written_rules(name, recording.revisions[name]))
            self._write(Change(name, difference_from(self._first_rules, rules)))
        for start in range(self.written, recording.ticks + 1, TICK_RATE):
            frames = recording.frames[start : start + TICK_RATE]
            end = start + len(frames)
            outcome = recording.outcome if end == recording.ticks else None
            self._write(Stretch(start, frames, recording.commands_between(start, end), outcome))
        self.written = recording.ticks
        self._put(self._packer.flush(zlib.Z_SYNC_FLUSH))

    def close(self, recording: Recording) -> None:
        with self._file:
            self.flush(recording)
            self._write(End(recording.checksum))
            self._put(self._packer.flush())

    def _write(self, line: Line) -> None:
        text = msgspec.json.encode(line) + b"\n"
        try:
            self._decoder.decode(text)
        except ReplayError as error:
            with self._file:
                self._put(self._packer.flush())
            cause = f"the recording stops here, since with more the file {error}"
            raise OSError(errno.EFBIG, cause, str(self.path)) from None
        self._put(self._packer.compress(text))

    def _put(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            self._file.close()
            error.filename = str(self.path)  # A full disk names no file.
            raise
