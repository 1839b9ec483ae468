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
    """Helpers on the caster's team appear round the step's point, and fall when the caster does.

    A lone one appears ahead. Their kills are the caster's.
    """

    sentence = "Summon {characters}[ for {lasts} s]"

    characters: Characters
    """Who appears."""
    distance: Number | None = None
    """How far from the point. By default 90, or 0 for a lone one that is placed with `at` or `ahead`."""
    limit: Number = 4.0
    """None appears while the caster has this many of these characters alive."""
    lasts: Number | None = None
    """Seconds until they fall."""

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
    """Helpers that appear round the fighter, and fall when it does. It is short for a summon step."""

    characters: Characters
    """Who appears."""
    distance: Distance = 90
    """How far away."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 4
    """The most that it has alive at once."""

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
