"""The step that runs several at one point, or under one condition."""

from game.sim.scripts.running import run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from gas import Library


class GroupStep(Step, frozen=True, tag="group", kw_only=True):
    """Runs several steps under one condition, with this step's point as their `here`."""

    sentence = "Group"

    do: Script = ()
    """The steps to run."""
    otherwise: Script = ()
    """The steps to run instead of `do` if `when` is false."""

    def run(self, scope: Scope) -> None:
        run_script(self.do, scope.child(here=scope.point(self)))

    def run_skipped(self, scope: Scope) -> None:
        if self.otherwise:
            run_script(self.otherwise, scope.child(here=scope.point(self)))

    def describe(self, library: Library) -> Description:
        return Description(nested=(Nested("do", self.do), Nested("otherwise", self.otherwise)))
