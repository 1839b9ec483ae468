"""One fight of a sweep. This is the part that runs on a worker."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb, format_exception
from typing import Literal, Self, TypeVar

import msgspec
from msgspec import Struct

from game.bots import make_bot
from game.content.custom_code import with_custom_code
from game.content.level import Level
from game.content.rules import Rules
from game.driver import Session
from game.driver.starting_build import NO_BUILD, give_build
from game.gc_control import full_gc_deferred, gc_paused
from game.sim.happenings import Happening, Hit, Spawned
from game.sim.registry import CODE
from game.sim.state.fighter import Fighter
from gas.schema import Documents

T = TypeVar("T")


class Setup(Struct, frozen=True):
    """All that a fight needs but its seed. It carries the rules and the level, so a worker reads no data."""

    rules: bytes
    level: Level
    difficulty: str
    bot: str
    ticks: int
    content: tuple[Path, ...]
    """Only for the Python that the folders may bring."""
    hero: str | None = None
    build: str = NO_BUILD


class MatchResult(Struct, frozen=True):
    """How one fight of a sweep went."""

    seed: int
    outcome: Literal["won", "lost", "timeout"]
    ticks: int
    level: str
    """Where it ended, which matters in a campaign."""
    dealt: dict[str, float]
    taken: dict[str, float]
    killed_by: str | None
    health: float
    """The hero's, at the end."""


class Failure(Struct, frozen=True):
    """A fight that raised."""

    seed: int
    error: str
    place: str
    """The file and line that raised."""
    traceback: str

    @classmethod
    def of(cls, seed: int, error: BaseException) -> Self:
        place = "".join(f"{frame.filename}:{frame.lineno}" for frame in extract_tb(error.__traceback__, -1))
        return cls(seed, f"{type(error).__name__}: {error}", place, "".join(format_exception(error)))


class DamageMeter:
    """Adds up the damage that the hero deals and takes, by ability. `present` have already spawned."""

    def __init__(self, hero: int, present: Iterable[Fighter] = ()) -> None:
        self.dealt: dict[str, float] = defaultdict(float)
        self.taken: dict[str, float] = defaultdict(float)
        self.last_harm: str | None = None
        self._hero = hero
        self._characters: dict[int | None, str] = {each.id: each.character.name for each in present}

    def note(self, happening: Happening) -> None:
        if isinstance(happening, Spawned):
            self._characters[happening.actor] = happening.character
        elif isinstance(happening, Hit) and happening.result == "damage":
            means = str(happening.ability or happening.effect)
            if happening.victim == self._hero:
                attacker = happening.attacker != self._hero and self._characters.get(happening.attacker)
                self.last_harm = f"{attacker}/{means}" if attacker else means
                self.taken[self.last_harm] += happening.damage
            elif happening.attacker == self._hero:
                self.dealt[means] += happening.damage


def play(setup: Setup, seed: int) -> MatchResult | Failure:
    return or_failure(seed, lambda: _fight(setup, seed))


def or_failure(seed: int, fight: Callable[[], T]) -> T | Failure:
    try:
        return fight()
    # A bot or a behaviour may even call exit(), which must not end the worker.
    except (Exception, SystemExit) as error:
        return Failure.of(seed, error)


@full_gc_deferred()
def _fight(setup: Setup, seed: int) -> MatchResult:
    rules = unpack(setup.rules, setup.content)
    session = Session(rules, setup.level, seed, setup.difficulty, make_bot(setup.bot, seed), hero=setup.hero)
    give_build(session, setup.build)
    run = session.run
    meter = DamageMeter(run.players[0].hero)
    while run.outcome is None and run.tick < setup.ticks:
        for happening in session.step():
            meter.note(happening)
    killed_by = meter.last_harm if run.outcome == "lost" else None
    outcome = run.outcome or "timeout"
    dealt, taken = dict(meter.dealt), dict(meter.taken)
    health = run.system_of(run.players[0])["health"]
    return MatchResult(seed, outcome, run.tick, run.level.name, dealt, taken, killed_by, health)


def pack(rules: Rules) -> bytes:
    return zlib.compress(msgspec.json.encode(rules.data))


@lru_cache(maxsize=64)
@gc_paused()
def unpack(rules: bytes, content: tuple[Path, ...], revision: str | None = None) -> Rules:
    code = with_custom_code(CODE, content)
    return Rules(Documents(msgspec.json.decode(zlib.decompress(rules))), code, revision)
