"""A replay file is gzip, round lines of JSON: a header, rules, a stretch of ticks each second, and an end."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from game.content.level import Level
from game.content.units import TICK_RATE
from game.replay.recording import Frame
from game.sim.commands import AnyCommand
from gas import GasError

FORMAT = 1
SUFFIX = ".axr"
GZIP = 31
"""zlib's `wbits` for a gzip wrapper."""

LARGEST_FILE = 32 * 2**20
LARGEST_UNPACKED = 128 * 2**20
MOST_VALUES = 16_000_000
"""Each may take 60 bytes of memory, however few it takes in the file."""
LONGEST_LINE = 8 * 2**20
MOST_TICKS = 3 * 60 * 60 * TICK_RATE
MOST_COMMANDS = 100_000
MOST_REVISIONS = 1000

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


class Stretch(Line, tag="ticks"):
    """It replaces all that the file has said from `start` on, which is how a take-over is written."""

    start: Tick
    frames: list[Frame]
    commands: list[tuple[Tick, AnyCommand]] = []


class End(Line, tag="end"):
    checksum: str | None


AnyLine: TypeAlias = Header | Revision | Stretch | End
