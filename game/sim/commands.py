"""Everything other than input that can change a run. Commands are plain data, so they can be recorded."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.content.level import Level, Wall
from game.sim.geometry import Vec

if TYPE_CHECKING:
    from game.sim.run import Run


class Command(Struct, frozen=True, tag=True, omit_defaults=True, forbid_unknown_fields=True):
    def carry_out(self, run: Run) -> object:
        raise NotImplementedError


class Join(Command, frozen=True):
    """Adds a player, with a hero at the level's next start."""

    def carry_out(self, run: Run) -> int:
        return run.join()


class Spawn(Command, frozen=True):
    character: str
    at: Vec
    facing: Vec | None = None
    """By default it faces the nearest hero."""
    ai: bool = True
    level: float | None = None

    def carry_out(self, run: Run) -> int | None:
        fighter = run.spawn(self.character, self.at, self.facing, ai=self.ai, level=self.level)
        return fighter.id if fighter else None


class Place(Command, frozen=True):
    actor: int
    at: Vec | None = None
    facing: Vec | None = None

    def carry_out(self, run: Run) -> None:
        fighter = run.fighter(self.actor)
        if self.at:
            fighter.place(self.at)
        if self.facing:
            fighter.face(self.facing)


class SetAttribute(Command, frozen=True):
    """Moves an attribute's base so that, under plain additions, its current value becomes `value`."""

    actor: int
    attribute: str
    value: float

    def carry_out(self, run: Run) -> None:
        system = run.fighter(self.actor).system
        steps = system.explain(self.attribute).steps
        added = 0.0
        for step in steps:
            added += step.amount if step.what == "add" and step.counted else 0.0
        system.set_base(self.attribute, self.value - added)


class ApplyEffect(Command, frozen=True):
    actor: int
    effect: str
    source: int | None = None
    level: float = 1
    values: dict[str, float] = {}

    def carry_out(self, run: Run) -> object:
        source = run.fighter(self.actor if self.source is None else self.source).system
        return run.fighter(self.actor).system.apply(self.effect, source, self.level, self.values)


class RemoveEffect(Command, frozen=True):
    actor: int
    effect: str

    def carry_out(self, run: Run) -> int:
        return run.fighter(self.actor).system.remove(self.effect)


class GrantAbility(Command, frozen=True):
    actor: int
    ability: str
    input: str | None = None

    def carry_out(self, run: Run) -> None:
        fighter = run.fighter(self.actor)
        fighter.system.grant(self.ability, fighter.level, self.input)


class UseAbility(Command, frozen=True):
    actor: int
    ability: str

    def carry_out(self, run: Run) -> object:
        return run.fighter(self.actor).system.activate(self.ability)


class AddWall(Command, frozen=True):
    wall: Wall

    def carry_out(self, run: Run) -> None:
        run.use_level(replace(run.level, walls=(*run.level.walls, self.wall)))


class SwapLevel(Command, frozen=True):
    """The present level, as edited. The fight goes on where it is."""

    level: Level

    def carry_out(self, run: Run) -> None:
        run.use_level(self.level)


class SwapRules(Command, frozen=True):
    """The revision must be among the run's `revisions`."""

    revision: str

    def carry_out(self, run: Run) -> None:
        run.use_rules(run.revisions[self.revision])


AnyCommand: TypeAlias = (
    Join
    | Spawn
    | Place
    | SetAttribute
    | ApplyEffect
    | RemoveEffect
    | GrantAbility
    | UseAbility
    | AddWall
    | SwapLevel
    | SwapRules
)
