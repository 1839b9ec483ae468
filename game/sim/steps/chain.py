"""The step that jumps from one hostile to the next."""

from collections.abc import Container

from game.sim.combat.targets import fighters_in
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, distance
from game.sim.scripts.fields import Number
from game.sim.scripts.outline import estimate
from game.sim.scripts.running import run_later, run_script, spend
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from game.sim.state.fighter import Fighter
from gas import Library
from gas.schema import Table


class ChainStep(Step, frozen=True, tag="chain", kw_only=True):
    """Runs a script on the target, and then keeps jumping to the nearest hostile that it has not reached."""

    sentence = "Chain with {jumps} jumps of up to {radius}[, {delay} s apart]"
    example = Table(jumps=2, radius=110, delay=0.08)

    jumps: Number
    """The largest number of victims after the first."""
    radius: Number
    """How far each jump can reach. The next victim must be in sight of the last."""
    delay: Number = 0.0
    """The time between jumps, in seconds."""
    do: Script
    """The script for each victim, as `target`. `index` counts from 0, and `here` is the previous victim."""

    def run(self, scope: Scope) -> None:
        victim = scope.target
        if scope.progress:
            jumps, *ids = scope.progress
            reached, here = dict.fromkeys(ids), victim.position if victim else scope.here
            victim = self._next(scope, here, reached)
        else:
            jumps, reached, here = int(scope.bounded(self.jumps, "jumps")), {}, scope.point(self)
        while victim and spend(scope):
            inner = scope.child(target=victim, here=here, extent=None).set("index", len(reached))
            reached[victim.id] = None
            run_script(self.do, inner)
            if len(reached) > jumps:
                return
            here = victim.position
            if delay := scope.bounded(self.delay, "delay"):
                run_later((self,), scope.child(target=victim, here=here), delay, (jumps, *reached))
                return
            victim = self._next(scope, here, reached)

    def describe(self, library: Library) -> Description:
        lasts = max(estimate(self.jumps, library), 0) * max(estimate(self.delay, library), 0)
        do = Nested("do", self.do, lasts=lasts, sets=("index",), travels=True)
        return Description(needs_target=True, reach=estimate(self.radius, library), nested=(do,))

    def _next(self, scope: Scope, here: Vec, reached: Container[int]) -> Fighter | None:
        run, extent = scope.run, Extent(max(scope.distance(self.radius, "radius"), 0.0))
        near = fighters_in(run, extent, here, scope.direction, scope.cast.team, "hostiles")
        near.sort(key=lambda each: distance(here, each.position))
        fresh = (each for each in near if each.id not in reached)
        return next((each for each in fresh if run.terrain.can_see(here, each.position)), None)
