"""One fight, driven from a test."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from game.bots import BOTS
from game.content.catalogue import Catalogue
from game.content.level import Level, Wall
from game.content.rules import Rules
from game.driver import Session
from game.sim import commands
from game.sim.behaviours import CODE
from game.sim.geometry import Vec
from game.sim.happenings import CueFired, EventSent, Happening, Hit
from game.sim.pad import Pad
from game.sim.snapshot import Snapshot, checksum, restore, take_snapshot
from game.testing.actor import Actor
from gas.schema import matches

_TIMELINE_LENGTH = 30


class Fight:
    """By default an open floor, on which the hero stands at (0, 0) and faces +x."""

    def __init__(
        self,
        seed: int = 0,
        *,
        overrides: Mapping[str, Any] | None = None,
        level: str | None = None,
        difficulty: str = "normal",
        bot: str | None = None,
        invulnerable: bool = False,
    ) -> None:
        rules = _rules(msgspec.json.encode(overrides or {}))
        floor = Catalogue(CODE).level(level, rules) if level else Level("floor")
        self.session = Session(rules, floor, seed, difficulty, BOTS[bot](seed) if bot else None)
        self.happenings: list[Happening] = []
        self.hero = Actor(self.session, self.session.run.players[0].hero)
        self._pad = Pad()
        if invulnerable:
            self.hero.apply("unharmed")

    @property
    def tick(self) -> int:
        return self.session.run.tick

    @property
    def hits(self) -> list[Hit]:
        return [happening for happening in self.happenings if isinstance(happening, Hit)]

    def spawn(self, character: str, at: Vec, *, facing: Vec | None = None, ai: bool = True) -> Actor:
        number = self.session.command(commands.Spawn(character, at, facing, ai))
        assert isinstance(number, int)
        return Actor(self.session, number)

    def wall(self, corner: Vec, opposite: Vec, *, low: bool = False) -> None:
        (left, top), (right, bottom) = corner, opposite
        self.session.command(
            commands.AddWall(Wall(((left, top), (right, top), (right, bottom), (left, bottom)), low))
        )

    def tap(self, *actions: str) -> None:
        self._pad.tap(*actions)

    def hold(self, *actions: str) -> None:
        self._pad.hold(*actions)

    def release(self, *actions: str) -> None:
        self._pad.release(*actions)

    def move(self, x: float, y: float) -> None:
        """Tilts the stick, until the next `move`."""
        self._pad.stick = x, y

    def run(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self.happenings += self.session.step(self._pad.take())

    def run_until(self, wanted: str | Callable[[], object], within: int = 600) -> None:
        """Runs until an event or cue under a tag happens, or a condition holds."""
        for _ in range(within):
            seen = len(self.happenings)
            self.run()
            tags = (each.tag for each in self.happenings[seen:] if isinstance(each, EventSent | CueFired))
            if any(matches(tag, wanted) for tag in tags) if isinstance(wanted, str) else wanted():
                return
        timeline = "\n".join(map(str, self.happenings[-_TIMELINE_LENGTH:]))
        raise AssertionError(f"{wanted} did not happen within {within} ticks. What did:\n{timeline}")

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.session.run)

    def restore(self, saved: Snapshot) -> None:
        restore(self.session.run, saved)
        self.happenings = [happening for happening in self.happenings if happening.tick <= self.tick]

    def checksum(self) -> str:
        return checksum(self.snapshot())


@lru_cache(maxsize=32)
def _rules(overrides: bytes) -> Rules:
    return Catalogue(CODE).rules(msgspec.json.decode(overrides))
