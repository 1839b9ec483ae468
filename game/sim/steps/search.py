"""The step that finds fighters in an area."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Literal

from game.sim.combat.breaking import breakables_within
from game.sim.combat.targets import fighters_in, is_affected
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import distance
from game.sim.scripts.fields import Affects, Condition, Number
from game.sim.scripts.outline import estimate, harms
from game.sim.scripts.running import run_script, spend
from game.sim.scripts.scope import MAX_DISTANCE, Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from game.sim.state.fighter import Fighter
from gas import Library, Problem
from gas.schema import CueTag, Table, problem


class SearchStep(Step, frozen=True, tag="search", kw_only=True):
    """Runs a script for each fighter in a circle, cone or line who is in sight of the step's point."""

    sentence = (
        "Find {affects}[ within {radius}][ in a {angle}° cone][ along a line of {length} by {width}]"
        "[, at most {limit}]"
    )
    example = Table(radius=120)

    radius: Number | None = None
    """The radius of the circle or cone to search."""
    angle: Number | None = None
    """The full angle of the cone, in degrees. Without it, `radius` gives a circle."""
    length: Number | None = None
    """The length of the line to search. A line also needs a `width`."""
    width: Number | None = None
    """The width of the line to search. A line also needs a `length`."""
    affects: Affects = "hostiles"
    """Which fighters it finds. "allies" includes the caster, and "fallen" means dead allies."""
    where: Condition = True
    """A fighter is found only if this condition is true. That fighter is `target`."""
    order: Literal["nearest", "farthest", "weakest", "random"] = "nearest"
    """The order in which fighters are found. The weakest has the lowest fraction of its health."""
    limit: Number | None = None
    """The largest number of fighters to find."""
    do: Script = ()
    """The script for each fighter found, as `target`. `index` counts from 0, and `here` is the origin."""
    otherwise: Script = ()
    """A script that runs once if the search finds no one."""
    cue: CueTag | None = None
    """The cue that plays once at the search's origin, with the size of its shape."""

    def run(self, scope: Scope) -> None:
        extent = self.extent(scope.number)
        inner = scope.child(here=scope.point(self), extent=extent, past_shield=None)
        self.show(inner, extent)
        if self.harms(scope.run.rules.library):
            self.break_entities(inner, extent)
        index = -1
        for index, fighter in enumerate(self.find(inner, extent)):
            if not spend(scope):
                return
            run_script(self.do, inner.child(target=fighter, depth=inner.depth).set("index", index))
        if index < 0:
            run_script(self.otherwise, inner)

    def show(self, scope: Scope, extent: Extent) -> None:
        if self.cue:
            scope.child(target=None).cue(self.cue, scope.here)

    def harms(self, library: Library) -> bool:
        return self.affects in ("hostiles", "all") and harms(self.do, library)

    def break_entities(self, scope: Scope, extent: Extent) -> None:
        run, origin = scope.run, scope.here
        # What a pot holds is rolled by a fighter, and the caster may be gone.
        breaker = scope.caster or next(iter(run.heroes), None)
        for entity in breakables_within(run, origin, extent.reach) if run.decides_for(None) else ():
            inside = extent.touches(
                origin, scope.direction, entity.position, run.rules.combat.levels.pot_radius
            )
            if breaker and inside and run.terrain.can_see(origin, entity.position):
                entity.shatter(breaker)

    def find(self, scope: Scope, extent: Extent) -> Iterator[Fighter]:
        """All are chosen before the script runs for any. One who has fallen by its turn is passed over."""
        run, origin, team = scope.run, scope.here, scope.cast.team
        inside = fighters_in(run, extent, origin, scope.direction, team, self.affects)
        inside.sort(key=lambda each: self._rank(scope, each))
        wanted = (each for each in inside if self._accepts(scope, each))
        limit = None if self.limit is None else int(scope.bounded(self.limit, "limit"))
        return (each for each in list(islice(wanted, limit)) if is_affected(each, team, self.affects))

    def describe(self, library: Library) -> Description:
        return Description(
            extent=self.extent(lambda value, _: estimate(value, library)),
            affects=self.affects,
            nested=(
                Nested("do", self.do, target="found", sets=("index",)),
                Nested("otherwise", self.otherwise),
            ),
        )

    def check(self) -> Iterable[Problem]:
        if (self.radius is None) == (self.length is None):
            yield problem(
                "", "needs either a `radius` (with an `angle` for a cone), or a `length` and a `width`"
            )
        elif (self.length is None) != (self.width is None):
            yield problem("width", "a line needs both a `length` and a `width`, and a circle has neither")
        elif self.angle is not None and self.radius is None:
            yield problem("angle", "a line has no angle; give a `radius` for a cone")

    def extent(self, value_of: Callable[[float | str, str], float]) -> Extent:
        sizes = {key: getattr(self, key) for key in Extent.__struct_fields__}
        given = ((key, value_of(size, key)) for key, size in sizes.items() if size is not None)
        return Extent(**{key: min(max(size, 0.0), MAX_DISTANCE) for key, size in given})

    def _rank(self, scope: Scope, fighter: Fighter) -> float:
        if self.order == "random":
            return scope.random()
        if self.order == "weakest":
            return fighter.system["health"] / (fighter.system["max_health"] or 1.0)
        away = distance(scope.here, fighter.position)
        return away if self.order == "nearest" else -away

    def _accepts(self, scope: Scope, fighter: Fighter) -> bool:
        wanted = self.where is True or scope.child(target=fighter).number(self.where, "where")
        return bool(wanted) and scope.run.terrain.can_see(scope.here, fighter.position)
