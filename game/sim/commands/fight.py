"""Commands that change who is in a fight, its fighters, its level and its rules."""

from typing import Annotated, TypeAlias

from msgspec import Meta, field
from msgspec.structs import replace

from game.content.elites import Elite, elite_mistakes
from game.content.fighters import Character
from game.content.level import Level, Point, Wall
from game.content.units import Name
from game.sim.commands.base import Command, PlayerNumber
from game.sim.difficulty import set_difficulty
from game.sim.hot_reload import apply_rules
from game.sim.level.descent.rooms import edit_rooms
from game.sim.level.elites import make_elite
from game.sim.level.loading import use_level
from game.sim.level.progression import Progress, edit_level, resume, retry
from game.sim.limits import MAX_WALLS, check_capacity
from game.sim.players.heroes import add_player, despawn_avatar, spawn_avatar
from game.sim.players.kit import bind
from game.sim.state.run_state import RunState
from gas import GasError, UnknownNameError
from gas.schema import unknown

Id: TypeAlias = Annotated[int, Meta(ge=1, le=2**31)]
CharacterLevel: TypeAlias = Annotated[float, Meta(ge=0, le=10_000)]
Amount: TypeAlias = Annotated[float, Meta(ge=-1e12, le=1e12)]


class Join(Command, frozen=True, tag="join"):
    """Adds a player, with a hero at the level's next start."""

    player: PlayerNumber | None = None
    """One who has left, and comes back with all that they had."""
    hero: Name | None = None
    """The playable character that a new player is, if not the usual one."""

    def execute(self, run: RunState) -> int:
        if self.player is None:
            add_player(run, self.hero)
            return len(run.players) - 1
        spawn_avatar(run, run.player(self.player))
        return self.player


class Leave(Command, frozen=True, tag="leave"):
    """The player's hero leaves the level, and the others play on."""

    player: PlayerNumber

    def execute(self, run: RunState) -> None:
        despawn_avatar(run, run.player(self.player))


class Retry(Command, frozen=True, tag="retry"):
    """Back to the last checkpoint, after a defeat or before one."""

    def execute(self, run: RunState) -> None:
        retry(run)


class Resume(Command, frozen=True, tag="resume"):
    """Goes on from a saved game, in the present level or a later one. Send it after the players join."""

    progress: Progress

    def execute(self, run: RunState) -> None:
        resume(run, self.progress)


class Spawn(Command, frozen=True, tag="spawn"):
    """Adds a fighter."""

    character: Name
    at: Point
    facing: Point | None = None
    """By default it faces the nearest hero."""
    ai: bool = True
    level: CharacterLevel | None = None
    elite: Elite = 0

    def execute(self, run: RunState) -> int | None:
        for mistake in elite_mistakes(
            run.rules.library, run.rules.get(Character, self.character), self.elite
        ):
            raise GasError(mistake)
        fighter = run.spawn(self.character, self.at, self.facing, ai=self.ai, level=self.level)
        if fighter:
            make_elite(fighter, self.elite, str(fighter.id))
        return fighter.id if fighter else None


class Place(Command, frozen=True, tag="place"):
    """Moves or turns a fighter at once."""

    actor: Id
    at: Point | None = None
    facing: Point | None = None

    def execute(self, run: RunState) -> None:
        fighter = run.fighter(self.actor)
        if self.at:
            fighter.place(self.at)
        if self.facing:
            fighter.face(self.facing)


class SetAttribute(Command, frozen=True, tag="set attribute"):
    """Moves an attribute's base so that, under plain additions, its current value becomes `value`."""

    actor: Id
    attribute: Name
    value: Amount

    def execute(self, run: RunState) -> None:
        system = run.fighter(self.actor).system
        steps = system.explain(self.attribute).steps
        added = 0.0
        for step in steps:
            added += step.amount if step.what == "add" and step.counted else 0.0
        system.set_base(self.attribute, self.value - added)


class ApplyEffect(Command, frozen=True, tag="apply effect"):
    """Applies an effect to a fighter, by default from itself."""

    actor: Id
    effect: Name
    source: Id | None = None
    level: CharacterLevel = 1
    values: Annotated[dict[Name, Amount], Meta(max_length=100)] = field(default_factory=dict)

    def execute(self, run: RunState) -> object:
        source = run.fighter(self.actor if self.source is None else self.source).system
        return run.fighter(self.actor).system.apply(self.effect, source, self.level, self.values)


class RemoveEffect(Command, frozen=True, tag="remove effect"):
    """Removes every application of an effect from a fighter."""

    actor: Id
    effect: Name

    def execute(self, run: RunState) -> int:
        return run.fighter(self.actor).system.remove(self.effect)


class GrantAbility(Command, frozen=True, tag="grant ability"):
    """Gives a fighter an ability."""

    actor: Id
    ability: Name
    input: Name | None = None
    """It takes the place of whatever was on this input."""

    def execute(self, run: RunState) -> None:
        fighter = run.fighter(self.actor)
        bind(fighter, self.ability, fighter.level, self.input)


class UseAbility(Command, frozen=True, tag="use ability"):
    """Tries to start an ability that a fighter has."""

    actor: Id
    ability: Name

    def execute(self, run: RunState) -> object:
        return run.fighter(self.actor).system.activate(self.ability)


class AddWall(Command, frozen=True, tag="add wall"):
    """Adds a wall to the present level."""

    wall: Wall

    def execute(self, run: RunState) -> None:
        check_capacity(len(run.level.walls), MAX_WALLS, "walls")
        use_level(run, replace(run.level, walls=(*run.level.walls, self.wall)))


class SwapLevel(Command, frozen=True, tag="swap level"):
    """The present level as edited, or a later one, or the whole campaign or descent. The fight goes on."""

    level: Level

    def execute(self, run: RunState) -> None:
        if run.descent:
            edit_rooms(run, run.descent, self.level)
        else:
            edit_level(run, self.level)


class SwapRules(Command, frozen=True, tag="swap rules"):
    """Says which rules hold from here on. The revision must be among the run's `revisions`."""

    revision: Name

    def execute(self, run: RunState) -> None:
        if self.revision not in run.revisions:
            raise UnknownNameError(unknown("revision of the rules", self.revision, run.revisions))
        apply_rules(run, run.revisions[self.revision])


class Reseed(Command, frozen=True, tag="reseed"):
    """Gives the fighters other luck from here on. The elites that are still to come stay the same."""

    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]

    def execute(self, run: RunState) -> None:
        run.replaced_seed, run.world.seed = run.first_seed, self.seed


class SetDifficulty(Command, frozen=True, tag="set difficulty"):
    """Changes the difficulty in mid-fight."""

    difficulty: Name

    def execute(self, run: RunState) -> None:
        set_difficulty(run, self.difficulty)
