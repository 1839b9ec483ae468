"""The step that calls up helpers, and its short form."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.fighters import Character
from game.content.units import Distance
from game.sim.combat.summoning import spawn_into_fight
from game.sim.limits import MAX_FIGHTERS
from game.sim.physics.geometry import Vec, add_scaled, from_angle, rotate
from game.sim.scripts.fields import Number
from game.sim.scripts.outline import estimate
from game.sim.scripts.running import spend
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from game.sim.scripts.summon_timer import SummonTimer
from game.sim.state.fighter import Fighter
from gas import Definition, Library
from gas.schema import names

Characters: TypeAlias = Annotated[Sequence[Annotated[str, names("characters")]], Meta(max_length=20)]


class SummonStep(Step, frozen=True, tag="summon", kw_only=True):
    """Summons allies on the caster's team around the step's point. They die when the caster does.

    A single ally appears ahead of the point. The caster gets the credit for their kills.
    """

    sentence = "Summon {characters}[ for {lasts} s]"

    characters: Characters
    """The characters to summon."""
    distance: Number | None = None
    """Their distance from the point. The default is 90, or 0 for one ally placed with `at` or `ahead`."""
    limit: Number = 4.0
    """No more are summoned while the caster has this many of these characters alive."""
    lasts: Number | None = None
    """How many seconds the allies live. By default, there is no time limit."""

    def run(self, scope: Scope) -> None:
        run, caster = scope.run, scope.caster
        if not run.decides_for(None):
            return
        centre, away = scope.point(self), scope.distance(self._distance, "distance")
        limit = scope.bounded(self.limit, "limit")
        if caster:
            caster.summons = tuple(each.id for each in caster.living_summons())
        for place, name in enumerate(self.characters):
            character = run.rules.all(Character).get(name)
            full = len(run.fighters) >= MAX_FIGHTERS or (caster and self.count(caster) >= limit)
            if character is None or full or not spend(scope):
                continue
            at = add_scaled(centre, rotate(scope.direction, from_angle(self.degrees(place))), away)
            if helper := self.spawn(
                scope, character, at if run.terrain.can_walk(centre, at, character.radius) else centre
            ):
                if caster:
                    caster.summons += (helper.id,)
                if self.lasts is not None:
                    due = run.tick + run.world.ticks(scope.bounded(self.lasts, "lasts"))
                    run.entities.add(run, SummonTimer(position=centre, fighter=helper.id, due=due))

    def count(self, caster: Fighter) -> int:
        return sum(each.character.name in self.characters for each in caster.living_summons())

    def degrees(self, place: int) -> float:
        count = len(self.characters)
        return 360 * (place + 0.5) / count if count > 1 else 0.0

    def spawn(self, scope: Scope, character: Character, at: Vec) -> Fighter | None:
        run, cast, caster = scope.run, scope.cast, scope.caster
        place = run.terrain.pushed_out(at, character.radius) or (caster.position if caster else at)
        level = caster.level if caster else cast.level
        helper = spawn_into_fight(run, character.name, place, level, cast.team, scope.direction)
        if helper and caster:
            helper.summoner = caster.summoner or caster.id
        return helper

    def describe(self, library: Library) -> Description:
        return Description(spawns=True, reach=estimate(self._distance, library))

    @property
    def _distance(self) -> float | str:
        placed = len(self.characters) == 1 and (self.at not in ("here", "caster") or self.ahead)
        return self.distance if self.distance is not None else 0.0 if placed else 90.0


class Summon(Definition, frozen=True):
    """Allies that appear around the fighter, and die when it does. It is shorthand for a `summon` step."""

    characters: Characters
    """The characters to summon."""
    distance: Distance = 90
    """How far from the fighter the allies appear."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 4
    """The largest number of summoned allies that the fighter can have alive at once."""

    def as_step(self) -> Step:
        return CallStep(characters=self.characters, distance=self.distance, limit=self.limit)


class CallStep(SummonStep, frozen=True, tag="call", kw_only=True):
    """A summon whose helpers keep their own team and their own kills, and all count toward the limit."""

    def count(self, caster: Fighter) -> int:
        return len(caster.summons)

    def degrees(self, place: int) -> float:
        return 360 * (place + 0.5) / len(self.characters)

    def spawn(self, scope: Scope, character: Character, at: Vec) -> Fighter | None:
        return spawn_into_fight(scope.run, character.name, at, scope.caster.level if scope.caster else None)
