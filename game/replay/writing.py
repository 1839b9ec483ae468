"""Writes a recording to its file as it grows."""

import zlib
from pathlib import Path

import msgspec

from game import VERSION
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.replay.file_format import FORMAT, GZIP, End, Header, Line, Revision, Stretch
from game.replay.recording import Recording
from game.sim.behaviours import CODE

# With room to spare for a game that runs slowly, so that a kill never loses more than a second.
FLUSH_TICKS = TICK_RATE // 2


def written_rules(revision: str, rules: Rules) -> Revision:
    tables = {table: entries for table, entries in rules.data.items() if table != "tags"}
    custom = [name for name in rules.code if name not in CODE]
    return Revision(revision, rules.data.get("tags", []), tables, custom)


class Writer:
    def __init__(self, path: Path, recording: Recording) -> None:
        self.path = path
        self.written = 0
        """How many frames the file holds that are still true."""
        self._revisions: list[str] = []
        self._packer = zlib.compressobj(wbits=GZIP)
        self._file = path.open("wb", buffering=0)
        self._write(
            Header(FORMAT, VERSION, recording.seed, recording.difficulty, recording.level, recording.revision)
        )
        self.flush(recording)

    def flush(self, recording: Recording) -> None:
        for revision, rules in recording.revisions.items():
            if revision not in self._revisions:
                self._revisions.append(revision)
                self._write(written_rules(revision, rules))
        for start in range(self.written, recording.ticks + 1, TICK_RATE):
            frames = recording.frames[start : start + TICK_RATE]
            self._write(Stretch(start, frames, recording.commands_between(start, start + len(frames))))
        self.written = recording.ticks
        self._put(self._packer.flush(zlib.Z_SYNC_FLUSH))

    def close(self, recording: Recording) -> None:
        with self._file:
            self.flush(recording)
            self._write(End(recording.checksum))
            self._put(self._packer.flush())

    def _write(self, line: Line) -> None:
        self._put(self._packer.compress(msgspec.json.encode(line) + b"\n"))

    def _put(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            self._file.close()
            error.filename = str(self.path)  # A full disk names no file.
            raise
