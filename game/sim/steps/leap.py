"""The step that jumps."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.content.units import Distance
from game.sim.entities.leap import Leap
from game.sim.physics.geometry import Vec, add_scaled, distance, normalize, vector_between
from game.sim.scripts.leading import Lead, check_lead, led_point
from game.sim.scripts.running import add_scripted
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from gas import Library, Problem
from gas.schema import Table, unit

_BACKING_STEP = 4.0


class LeapStep(Step, frozen=True, tag="leap", kw_only=True):
    """Makes the caster jump in an arc to the step's point, which is fixed at take-off.

    The caster lands short of walls and active hazards. Its montage should grant Shared.Status.Ghost.
    """

    sentence = "Leap[ for {seconds} s]"
    example = Table(at="aim")

    seconds: Annotated[float, Meta(ge=0.05, le=10), unit("seconds")] = 0.8
    """The time in the air, whatever the distance."""
    height: Annotated[float, Meta(ge=0, le=400), unit("pixels")] = 60
    """The height of the top of the arc."""
    range: Distance = 480
    """The longest distance that the caster can jump."""
    lead: Lead = 0
    """With `at = "target"`, it aims at where the target will be if it keeps walking for this long."""
    do: Script = ()
    """A script that runs on landing. The area that it hits is marked on the ground during the jump."""

    def run(self, scope: Scope) -> None:
        run, caster = scope.run, scope.caster
        if caster is None or not run.decides_for(None):
            return
        for earlier in run.entities.of(Leap):
            if earlier.owner == caster.id:
                run.entities.remove(earlier)
        landing = self.landing(caster, caster.position, led_point(scope, self, self.lead))
        saved, ticks = scope.child(here=landing).save(self.do), run.world.ticks(self.seconds)
        leap = Leap(
            position=caster.position, scope=saved, script=tuple(self.do), ticks=ticks, top=self.height
        )
        add_scripted(scope, leap, "leaps")

    def describe(self, library: Library) -> Description:
        landing = Nested("do", self.do, self.seconds, travels=True)
        return Description(moves="caster", spawns=True, reach=self.range, nested=(landing,))

    def check(self) -> Iterable[Problem]:
        return check_lead(self, self.lead)

    def landing(self, caster: Fighter, start: Vec, goal: Vec) -> Vec:
        run = caster.run
        static = (each for each in run.entities.implementing(Entity.ground_danger) if each.static)
        dangers = (each.ground_danger(run) for each in static)
        hazards = [each.area for each in dangers if each and each.until_active is not None]
        way, ground = normalize(vector_between(start, goal)), run.level.ground
        length = min(distance(start, goal), self.range)
        while length > 0:
            at = add_scaled(start, way, length)
            is_clear = (ground is None or ground.contains(at)) and not any(a.contains(at) for a in hazards)
            # Only where it could have walked to, or it might jump out of its room.
            if is_clear and run.terrain.has_room(at, caster.radius) and run.terrain.can_walk(start, at, 1.0):
                return at
            length -= _BACKING_STEP
        return start
