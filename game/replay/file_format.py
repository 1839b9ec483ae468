"""A replay file is gzip-compressed JSON Lines: a header, rules, the ticks of each second, and an end."""

from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from game.content.level import Level
from game.content.units import TICK_RATE
from game.replay.recording import Ending, Frame
from game.sim.commands import AnyCommand
from gas import GasError

FORMAT = 2
SUFFIX = ".axr"
GZIP = 31
"""zlib's `wbits` for a gzip wrapper."""

LARGEST_UNPACKED = 128 * 2**20
MOST_VALUES = 16_000_000
"""Each may take 60 bytes of memory, however few it takes in the file."""
LONGEST_LINE = 8 * 2**20
MOST_TICKS = 3 * 60 * 60 * TICK_RATE
MOST_COMMANDS = 400_000
MOST_LINES = MOST_TICKS // 4

Tick = Annotated[int, Meta(ge=0, le=MOST_TICKS)]


class ReplayError(GasError):
    """A file that cannot be played."""


class Line(Struct, tag_field="line", forbid_unknown_fields=True):
    pass


class Preamble(Struct):
    """What the first line of every format has."""

    line: str
    format: int


class Header(Line, tag="axefall replay"):
    format: int
    version: str
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    difficulty: str
    level: Level
    revision: str


class Revision(Line, tag="rules"):
    revision: str
    tags: list[str]
    tables: dict[str, dict[str, dict[str, Any]]]
    behaviours: list[str] = []
    """The names of the custom Python code that came with these rules."""


class Change(Line, tag="changed rules"):
    """A later revision, as its difference from the first."""

    revision: str
    difference: Any


class Stretch(Line, tag="ticks"):
    """It replaces all that the file has said from `start` on, which is how a take-over is written."""

    start: Tick
    frames: list[Frame]
    commands: list[tuple[Tick, AnyCommand]] = []
    outcome: Ending | None = None
    """How the fight stood when this was written."""


class End(Line, tag="end"):
    checksum: str | None


AnyLine: TypeAlias = Header | Revision | Change | Stretch | End

_DECODER = msgspec.json.Decoder(AnyLine)


class LineDecoder:
    """Decodes the lines of one file, and holds them to the limits.

    The writer passes each line through one too, so that it writes nothing that cannot be read.
    """

    def __init__(self) -> None:
        self._lines = self._bytes = self._values = self._ticks = self._commands = 0

    def decode(self, text: bytes) -> AnyLine:
        self._lines, self._bytes = self._lines + 1, self._bytes + len(text)
        self._values += count_values(text)
        at_most(len(text), LONGEST_LINE, "bytes on one line")
        at_most(self._lines, MOST_LINES, "lines")
        at_most(self._bytes, LARGEST_UNPACKED, "bytes once unpacked")
        at_most(self._values, MOST_VALUES, "values")
        try:
            line: AnyLine = _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            raise ReplayError(f"is damaged at line {self._lines}: {error}") from None
        if isinstance(line, Stretch):
            self._ticks, self._commands = self._ticks + len(line.frames), self._commands + len(line.commands)
            at_most(self._ticks, MOST_TICKS, "ticks")
            at_most(self._commands, MOST_COMMANDS, "commands")
        return line


def count_values(text: bytes) -> int:
    return sum(map(text.count, (b",", b"[", b"{")))


def at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise ReplayError(f"is too large: it has more than {limit:,} {things}")
