"""A fight as what went into it, a digest of what came out, and what was seen."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from operator import itemgetter

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from game import VERSION
from game.content.level import Level
from game.content.rules import Rules
from game.driver.tick_records import TickRecords
from game.replay.records import InputRecord, Outcome
from game.replay.track import Track
from game.sim.commands import AnyCommand
from game.sim.inputs import Input

_TICK = itemgetter(0)


class Revisions(Mapping[str, Rules]):
    """Rules by the name of their revision. Those from a file are built when they are first needed."""

    def __init__(self, *rules: Rules) -> None:
        self._sources: dict[str, Callable[[], Rules]] = {}
        for each in rules:
            self[each.revision] = each

    def __getitem__(self, name: str) -> Rules:
        return self._sources[name]()

    def __setitem__(self, name: str, rules: Rules) -> None:
        self._sources[name] = lambda: rules

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)

    def defer(self, name: str, build: Callable[[], Rules]) -> None:
        self._sources[name] = cache(build)

    def copy(self) -> "Revisions":
        copied = Revisions()
        copied._sources = dict(self._sources)
        return copied


class Recording(Struct):
    """`records[n]` leads from tick n to tick n + 1. A command at tick n comes before `records[n]`."""

    seed: int
    difficulty: str
    level: Level
    revision: str
    """The rules that it starts under."""
    revisions: Revisions
    records: TickRecords = field(default_factory=TickRecords)
    commands: list[tuple[int, AnyCommand]] = []
    track: Track = field(default_factory=Track)
    """It falls behind while no one is looking, and is caught up when it is wanted."""
    checksum: str | None = None
    """Of the whole final state. None if it is unfinished or cut off."""
    outcome: Outcome | None = "timeout"
    """None if its file, of format 1, does not say."""
    version: str = VERSION
    """Of the game that took the checksum."""
    follow_from: int | None = None
    """The tick from which this version cannot play it, and follows what its digest stores."""
    cut_off: bool = False
    from_file: bool = False
    """A file may be a stranger's, so its ticks are timed."""

    @property
    def ticks(self) -> int:
        return len(self.records)

    def commands_between(self, first: int, last: int) -> list[tuple[int, AnyCommand]]:
        commands = self.commands
        return commands[bisect_left(commands, first, key=_TICK) : bisect_right(commands, last, key=_TICK)]

    def truncate(self, tick: int) -> None:
        self.records.truncate(tick)
        del self.commands[bisect_right(self.commands, tick, key=_TICK) :]
        self.track.truncate(tick + 1)
        self.checksum, self.cut_off = None, False

    def copy(self) -> "Recording":
        lists = {"records": self.records.copy(), "commands": list(self.commands)}
        return replace(self, revisions=self.revisions.copy(), track=self.track.copy(), **lists)


# Most ticks repeat a recent input, and then share its record.
@lru_cache(maxsize=1024)
def record_of(input: Input) -> InputRecord:
    return InputRecord(*astuple(input))


@lru_cache(maxsize=1024)
def input_of(record: InputRecord) -> Input:
    return Input(*astuple(record))
