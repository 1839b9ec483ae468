"""The records of a replay file, which is gzip-compressed JSON Lines. Their names here are the format."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from game.content.units import TICK_RATE
from gas import GasError

FORMAT = 2
SUFFIX = ".axr"
GZIP = 31
"""zlib's `wbits` for a gzip wrapper."""

MAX_TICKS = 3 * 60 * 60 * TICK_RATE
MAX_PLAYERS = 8

Tick: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Outcome: TypeAlias = Literal["won", "lost", "timeout"]
Axis: TypeAlias = Annotated[int, Meta(ge=-127, le=127)]
Buttons: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
NamedButton: TypeAlias = tuple[Annotated[str, Meta(max_length=40)], bool, bool, bool]
"""An action, and whether it is held, pressed and released."""


class ReplayError(GasError):
    """A file that cannot be played."""


class InputRecord(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One player's input for one tick. An action is a bit, or else is in `named`."""

    move: tuple[Axis, Axis] = (0, 0)
    held: Buttons = 0
    pressed: Buttons = 0
    released: Buttons = 0
    aim: tuple[Axis, Axis] = (0, 0)
    cursor_distance: Annotated[int, Meta(ge=0, le=4095)] = 0
    named: Annotated[tuple[NamedButton, ...], Meta(max_length=32)] = ()
    assist: Literal["off", "normal", "strong"] = "normal"


class HitRecord(Struct, frozen=True, array_like=True, gc=False):
    """Damage that landed, or an attack that a shield stopped."""

    victim: int
    attacker: int | None
    ability: str | None
    result: Literal["damage", "blocked", "perfect"]
    damage: float


class TickRecord(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One tick's inputs, and a digest of what followed, which means the same under any rules and version."""

    inputs: Annotated[tuple[InputRecord, ...], Meta(max_length=MAX_PLAYERS)]
    position_hash: int | None = None
    """Of where everyone stands. None if the tick never finished."""
    values: tuple[tuple[int, str, float], ...] = ()
    """The attributes that changed, and as 1 or 0 the tags that came or went, each after its fighter's id."""
    hits: tuple[HitRecord, ...] = ()
    positions: tuple[tuple[int, float, float], ...] = ()
    """Once a second: where everyone stands."""

    @property
    def deaths(self) -> list[int]:
        return [actor for actor, field, value in self.values if field == "Shared.Status.Dead" and value]


class Preamble(Struct):
    """What the first line of every format has."""

    line: str
    format: int


class Line(Struct, tag_field="line", forbid_unknown_fields=True):
    """One line of the file."""


class Header(Line, tag="axefall replay"):
    """The first line. `level` is the compiled level, and `revision` names the rules that it starts under."""

    format: int
    version: str
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    difficulty: str
    level: Any
    revision: str


class RulesRecord(Line, tag="rules"):
    """One revision of the rules, as the tables of the data files."""

    revision: str
    tags: list[str]
    tables: dict[str, dict[str, dict[str, Any]]]
    behaviours: list[str] = []
    """The names of the custom Python code that came with these rules."""


class RulesChange(Line, tag="changed rules"):
    """A later revision, as its difference from the first."""

    revision: str
    difference: Any


class TickChunk(Line, tag="ticks"):
    """It replaces all that the file has said after tick `start`, which is how a take-over is written."""

    start: Tick
    records: list[TickRecord]
    commands: list[tuple[Tick, dict[str, Any]]] = []
    outcome: Outcome | None = None
    """How the fight stood when this was written."""


class TrackChunk(Line, tag="track"):
    """Scene frames from tick `start`, packed as `game.replay.track` says. It replaces any from there on."""

    start: Tick
    count: Annotated[int, Meta(ge=1, le=1000)]
    data: bytes


class TrackResource(Line, tag="resource"):
    """Something large that many scene frames share, and name by its key: a map, or the looks of cues."""

    key: str
    value: Any


class End(Line, tag="end"):
    """The last line of a file that was not cut off."""

    checksum: str | None


AnyLine: TypeAlias = Header | RulesRecord | RulesChange | TickChunk | TrackChunk | TrackResource | End
