"""The step that puts off the rest of its script."""

from game.content.units import TICK_RATE
from game.sim.scripts.fields import Number
from game.sim.scripts.outline import estimate
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Library
from gas.schema import Table


class WaitStep(Step, frozen=True, tag="wait", kw_only=True):
    """Delays the rest of the script, which then runs at the same `here` even if the ability has ended."""

    sentence = "Wait {seconds} s"
    example = Table(seconds=0.5)

    seconds: Number
    """How many seconds to wait. The wait always lasts at least one tick."""

    def run(self, scope: Scope) -> float:
        scope.here = scope.point(self)
        return scope.bounded(self.seconds, "seconds")

    def describe(self, library: Library) -> Description:
        return Description(delay=max(estimate(self.seconds, library), 1 / TICK_RATE))
