"""A fight as what went into it, and a small account of what came out."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import itemgetter
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game import VERSION
from game.content.level import Level
from game.content.rules import Rules
from game.sim import tags
from game.sim.commands import AnyCommand
from game.sim.inputs import Input
from game.sim.limits import MOST_PLAYERS

_TICK = itemgetter(0)

Ending: TypeAlias = Literal["won", "lost", "timeout"]


class Blow(Struct, frozen=True, array_like=True, gc=False):
    victim: int
    attacker: int | None
    ability: str | None
    result: Literal["damage", "blocked", "perfect"]
    damage: float


class Frame(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One tick. After `inputs` comes the projection, which means the same under any rules and any version."""

    inputs: Annotated[tuple[Input, ...], Meta(max_length=MOST_PLAYERS)]
    positions: int | None = None
    """A hash of where everyone stands. None if the tick never finished."""
    values: tuple[tuple[int, str, float], ...] = ()
    """The attributes that changed, and as 1 or 0 the tags that came or went, each after its fighter's id."""
    blows: tuple[Blow, ...] = ()
    places: tuple[tuple[int, float, float], ...] = ()
    """Once a second: where everyone stands."""

    @property
    def deaths(self) -> list[int]:
        return [actor for actor, field, value in self.values if field == tags.DEAD and value]


class Mark(Struct, frozen=True):
    """Something to show on a timeline."""

    tick: int
    kind: Literal["damage", "blocked", "perfect", "death"]
    actor: int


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
    """`frames[n]` leads from tick n to tick n + 1. A command at tick n comes before `frames[n]`."""

    seed: int
    difficulty: str
    level: Level
    revision: str
    """The rules that it starts under."""
    revisions: Revisions
    frames: list[Frame] = []
    commands: list[tuple[int, AnyCommand]] = []
    checksum: str | None = None
    """Of the whole final state. None if it is unfinished or cut off."""
    outcome: Ending | None = None
    """How it ends. None if its file, of format 1, does not say."""
    version: str = VERSION
    """Of the game that played its last tick."""
    follow_from: int | None = None
    """The tick from which this version cannot play it, and follows what its frames store."""
    cut_off: bool = False
    from_file: bool = False
    """A file may be a stranger's, so its ticks are timed."""

    @property
    def ticks(self) -> int:
        return len(self.frames)

    def commands_between(self, first: int, last: int) -> list[tuple[int, AnyCommand]]:
        commands = self.commands
        return commands[bisect_left(commands, first, key=_TICK) : bisect_right(commands, last, key=_TICK)]

    def truncate(self, tick: int) -> None:
        del self.frames[tick:], self.commands[bisect_right(self.commands, tick, key=_TICK) :]
        self.checksum, self.cut_off = None, False

    def copy(self) -> "Recording":
        return replace(
            self, revisions=self.revisions.copy(), frames=list(self.frames), commands=list(self.commands)
        )

    def marks(self, since: int = 0, until: int | None = None) -> Iterator[Mark]:
        for tick, frame in enumerate(self.frames[since:until], start=since + 1):
            if frame.blows or frame.values:
                yield from (Mark(tick, blow.result, blow.victim) for blow in frame.blows)
                yield from (Mark(tick, "death", actor) for actor in frame.deaths)
