"""Decodes the lines of a replay, and holds them to its limits."""

import msgspec

from game.replay.migrations import migrate
from game.replay.records import FORMAT, MAX_TICKS, AnyLine, Preamble, ReplayError, TickChunk

MAX_BYTES = 512 * 2**20
MAX_LINE_BYTES = 8 * 2**20
MAX_VALUES = 16_000_000
"""Each may take 60 bytes of memory, however few it takes in the file."""
MAX_LINES = MAX_TICKS // 4
MAX_COMMANDS = 400_000

_DECODER = msgspec.json.Decoder(AnyLine)


class LineDecoder:
    """For one file. The writer passes each line through one too, so it writes nothing that cannot be read."""

    def __init__(self) -> None:
        self._format = FORMAT
        self._lines = self._bytes = self._values = self._ticks = self._commands = 0

    def decode(self, text: bytes) -> AnyLine:
        self._lines, self._bytes = self._lines + 1, self._bytes + len(text)
        self._values += sum(map(text.count, (b",", b"[", b"{")))
        at_most(len(text), MAX_LINE_BYTES, "bytes on one line")
        at_most(self._lines, MAX_LINES, "lines")
        at_most(self._bytes, MAX_BYTES, "bytes once unpacked")
        at_most(self._values, MAX_VALUES, "values")
        if self._lines == 1:
            self._format = _format_of(text)
        try:
            line: AnyLine = (
                _DECODER.decode(text)
                if self._format == FORMAT
                else msgspec.convert(migrate(msgspec.json.decode(text), self._format), AnyLine)
            )
        except (ValueError, RecursionError) as error:
            raise ReplayError(f"is damaged at line {self._lines}: {error}") from None
        if isinstance(line, TickChunk):
            self._ticks, self._commands = self._ticks + len(line.records), self._commands + len(line.commands)
            at_most(self._ticks, MAX_TICKS, "ticks")
            at_most(self._commands, MAX_COMMANDS, "commands")
        return line


def at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise ReplayError(f"is too large: it has more than {limit:,} {things}")


def _format_of(first_line: bytes) -> int:
    try:
        found = msgspec.json.decode(first_line, type=Preamble).format
    except (ValueError, RecursionError):
        raise ReplayError("is not an Axefall replay") from None
    if not 1 <= found <= FORMAT:
        raise ReplayError(
            f"is in replay format {found}, and this version reads up to {FORMAT}; update Axefall"
        )
    return found
