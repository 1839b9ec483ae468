"""The step that leaves it to chance."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

from game.sim.scripts.fields import Number
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from gas import Definition, Library
from gas.schema import Table


class Option(Definition, frozen=True):
    """One of the scripts that a `choose` step picks from."""

    weight: Number = 1.0
    """The relative chance that this option is picked."""
    do: Script = ()
    """The script that runs if this option is picked."""


class ChooseStep(Step, frozen=True, tag="choose", kw_only=True):
    """Runs one of several scripts, picked at random, at the step's point."""

    sentence = "Choose at random"
    example = Table(options=[{}, {}])

    options: Annotated[Sequence[Option], Meta(min_length=1)]
    """The scripts to choose from. If all their weights are 0, none runs."""

    def run(self, scope: Scope) -> None:
        totals = list(accumulate(scope.bounded(option.weight, "weight") for option in self.options))
        picked = bisect_right(totals, scope.random() * totals[-1])
        if picked < len(totals):
            run_script(self.options[picked].do, scope.child(here=scope.point(self)))

    def describe(self, library: Library) -> Description:
        options = enumerate(self.options)
        return Description(nested=tuple(Nested(f"options.{index}.do", each.do) for index, each in options))
