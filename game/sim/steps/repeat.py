"""The step that runs a script several times."""

from game.sim.scripts.fields import Number
from game.sim.scripts.outline import estimate
from game.sim.scripts.running import run_later, run_script, spend
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from gas import Library
from gas.schema import Table


class RepeatStep(Step, frozen=True, tag="repeat", kw_only=True):
    """Runs a script several times, starting at once. The steps after it do not wait for the repeats."""

    sentence = "Repeat {times} times[, {every} s apart]"
    example = Table(times=3, every=0.2)

    times: Number
    """How many times the script runs."""
    every: Number = 0.0
    """The time between runs, in seconds."""
    do: Script
    """The script to repeat. `index` counts from 0, and the step's point is worked out again each time."""

    def run(self, scope: Scope) -> None:
        first, times = scope.progress or (0, int(scope.bounded(self.times, "times")))
        for index in range(first, times):
            if not spend(scope):
                return
            run_script(self.do, scope.child(here=scope.point(self)).set("index", index))
            if index + 1 < times and (every := scope.bounded(self.every, "every")):
                run_later((self,), scope, every, (index + 1, times))
                return

    def describe(self, library: Library) -> Description:
        lasts = max(estimate(self.times, library) - 1, 0) * max(estimate(self.every, library), 0)
        return Description(nested=(Nested("do", self.do, lasts=lasts, sets=("index",)),))
