"""The step that shows something."""

from game.sim.physics.extent import Extent
from game.sim.scripts.fields import Number
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from gas.schema import CueTag


class CueStep(Step, frozen=True, tag="cue", kw_only=True):
    """Plays a cue at the step's point. The target's position is its end point, so it can draw a beam."""

    sentence = "Show {cue}"

    cue: CueTag
    """The cue to play."""
    magnitude: Number | None = None
    """The cue's magnitude. The default is the radius or length of the enclosing search or zone."""
    radius: Number | None = None
    """Gives the cue a circle of this radius, instead of the shape of the enclosing search or zone."""

    def run(self, scope: Scope) -> None:
        magnitude = None if self.magnitude is None else scope.number(self.magnitude, "magnitude")
        if self.radius is not None:
            scope = scope.child(extent=Extent(max(scope.distance(self.radius, "radius"), 0.0)))
        scope.cue(self.cue, scope.point(self), magnitude)
