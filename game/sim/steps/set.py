"""The step that keeps a number."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.sim.scripts.fields import SUBJECTS, Number
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Library, Problem
from gas.schema import problem


class SetStep(Step, frozen=True, tag="set", kw_only=True):
    """Sets a variable that the following steps, and the scripts nested in them, can read."""

    sentence = "Set {name} to {value}"

    name: Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", examples=["bonus"])]
    """The name by which formulas read the variable."""
    value: Number
    """The variable's value. A formula is evaluated once, when this step runs."""

    def run(self, scope: Scope) -> None:
        scope.set(self.name, scope.number(self.value, self.name))

    def describe(self, library: Library) -> Description:
        return Description(sets=(self.name,))

    def check_against(self, library: Library) -> Iterable[Problem]:
        yield from super().check_against(library)
        is_word = library.check_formula(self.name, variables=[self.name])
        if self.name in SUBJECTS or is_word or not library.check_formula(self.name):
            yield problem("name", f"{self.name!r} already has a meaning in formulas; choose another name")
