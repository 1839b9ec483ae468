"""Writes a recording to its file as it grows."""

from pathlib import Path

import msgspec

from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.driver.recording import Recording
from game.replay.differences import difference_from
from game.replay.records import FORMAT, End, Header, RulesChange, RulesRecord, TickChunk, TrackResource
from game.replay.writer import LineWriter
from game.sim.registry import CODE

# With room to spare for a game that runs slowly, so that a kill never loses more than a second.
FLUSH_TICKS = TICK_RATE // 2


def rules_record(revision: str, rules: Rules) -> RulesRecord:
    tables = {table: entries for table, entries in rules.data.items() if table != "tags"}
    custom = [name for name in rules.code if name not in CODE]
    return RulesRecord(revision, rules.data.get("tags", []), tables, custom)


class RecordingWriter:
    """Raises OSError as a `LineWriter` does."""

    def __init__(self, path: Path, recording: Recording) -> None:
        self.path, self._lines = path, LineWriter(path)
        self.written = 0
        """How many ticks the file holds that are still true."""
        self._frames_written = 0
        self._first_rules = rules_record(recording.revision, recording.revisions[recording.revision])
        self._revisions = {recording.revision}
        self._resources: set[str] = set()
        start = recording.seed, recording.difficulty, recording.level, recording.revision
        self._lines.write(Header(FORMAT, recording.version, *start))
        self._lines.write(self._first_rules)
        self.flush(recording)

    def flush(self, recording: Recording) -> None:
        self._write_rules(recording)
        self._frames_written = min(self._frames_written, self.written + 1)
        for start in range(self.written, recording.ticks + 1, TICK_RATE):
            records = recording.records[start : start + TICK_RATE]
            end = start + len(records)
            commands = msgspec.to_builtins(recording.commands_between(start, end))
            outcome = recording.outcome if end == recording.ticks else None
            self._lines.write(TickChunk(start, records, commands, outcome))
        self.written = recording.ticks
        self._write_track(recording)
        self._lines.flush()

    def close(self, recording: Recording) -> None:
        recording.track.finish_chunk()
        self.flush(recording)
        self._lines.write(End(recording.checksum))
        self._lines.close()

    def _write_rules(self, recording: Recording) -> None:
        for name in [name for name in recording.revisions if name not in self._revisions]:
            self._revisions.add(name)
            first, rules = msgspec.to_builtins(
                [self._first_rules, rules_record(name, recording.revisions[name])]
            )
            self._lines.write(RulesChange(name, difference_from(first, rules, _same_text)))

    def _write_track(self, recording: Recording) -> None:
        track = recording.track
        for key in [key for key in track.resources if key not in self._resources]:
            self._resources.add(key)
            self._lines.write(TrackResource(key, track.resources[key]))
        for chunk in track.chunks_from(self._frames_written):
            self._lines.write(chunk)
            self._frames_written = chunk.start + chunk.count


def _same_text(old: object, new: object) -> bool:
    """Stricter than `==`, to which 1, 1.0 and True are the same, and so are tables in another order."""
    return msgspec.json.encode(old) == msgspec.json.encode(new)
