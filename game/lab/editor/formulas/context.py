"""What a formula may use at one place in the rules, and what it comes to for two fighters."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from game.content.cues import CUE_ROOT
from game.lab.editor.script.definitions import definitions_along
from game.lab.tuning.fields import Field, alternatives_of
from game.sim.scripts.casting import scope_at
from game.sim.scripts.fields import BUILT_IN_VARIABLES
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from game.sim.state.fighter import Fighter
from game.sim.steps.set import SetStep
from game.testing.moves import Stage
from gas import AttributeSet, Curve, Effect
from gas.schema import Formula, matches

_COLUMN = re.compile(r"column (\d+): (.*)", re.DOTALL)
_MEANINGS = {
    "level": "the ability's level",
    "index": "counts the turns of the loop, from 0",
    "distance": "from here to the target",
    "dealt": "the damage of the last hit",
    "charge": "from 0 to 1, as the move was charged",
    "weapon_damage": "of the weapon that the caster holds",
    "magnitude": "of the event that started the ability",
    "cut": "1 if the window closed early",
}
_SAMPLES = {"index": (0, 1, 2, 3), "charge": (0, 0.5, 1), "cut": (0, 1)}
"""Variables that differ from run to run, so that a formula is shown at several of their values."""
_SHARED_TABLES = ("scripts", "projectiles", "zones")
"""Their scripts have the variables of whichever script leads to them."""


class Mistake(NamedTuple):
    """What is wrong with a formula, and the index of the character at which it goes wrong."""

    message: str
    place: int


class Result(NamedTuple):
    """A formula's value in words, and what it read to come to that."""

    value: str
    because: str


class FormulaContext:
    """For a field that takes a formula. The caster and the target are the stage's performer and dummy."""

    def __init__(self, stage: Stage, field: Field) -> None:
        notes = next(notes for _, notes in alternatives_of(field.shape) if "formula" in notes)
        self._stage, self._path, self._library = stage, field.path, (library := stage.run.rules.library)
        self._allowed = allowed = notes["formula"]
        self._entries = library.table(notes.get("names", ""))
        """Those that it may name in place of a formula."""
        self._words = [
            word for form, _ in alternatives_of(field.shape) for word in getattr(form, "values", ())
        ]
        self.subjects = allowed.subjects or ("source", "target", *library.formula_names["subject"])
        self.functions = library.formula_functions()
        if not allowed.random:
            del self.functions["random"]
        self.curves, self.effects = sorted(library.all(Curve)), sorted(library.all(Effect))
        self.tags = [tag for tag in library.tags or () if not matches(tag, CUE_ROOT)]
        sets = library.table(AttributeSet.table).values()
        self.attributes = sorted(
            {name for each in sets for name, of in each.attributes.items() if not of.meta}
        )

    @cached_property
    def variables(self) -> Mapping[str, str]:
        """Those that can have a value here, each with its meaning."""
        if self._allowed.variables is None:
            names = self._variables_in_script()
        elif self._allowed.subjects is None:
            names = {*self._allowed.variables, *self._library.formula_names["variable"]}
        else:
            names = set(self._allowed.variables)
        own = {name: "a variable" for name in sorted(names) if name not in _MEANINGS}
        return own | {name: meaning for name, meaning in _MEANINGS.items() if name in {*names, "level"}}

    def mistake(self, text: str) -> Mistake | None:
        if text in self._entries or text in self._words:
            return None
        variables = [*self.variables]
        if self._allowed.variables is None:
            variables += [*BUILT_IN_VARIABLES, *self._set_anywhere]
        for problem in self._library.check_formula(text, subjects=self.subjects, variables=variables):
            found = _COLUMN.match(problem.message)
            return Mistake(found[2], int(found[1]) - 1) if found else Mistake(problem.message, 0)
        return None

    def result(self, text: str) -> Result | None:
        """For a formula with no mistake. It is None for text that is a name, as of an effect."""
        if text in self._words or (text in self._entries and text not in self.curves):
            return None
        formula = Formula(text)
        read = [each.name for each in formula.reads if each.kind == "variable"]
        varied = next((name for name in _SAMPLES if name in read and name in self.variables), "")
        samples = _SAMPLES.get(varied, (0,))
        terms = [formula.explain(self._scope({varied: each})) for each in samples]
        leaves = (each for each in terms[0].leaves() if each.text != varied)
        because = [f"{varied} = {', '.join(map(str, samples))}"] * bool(varied)
        because += dict.fromkeys(f"{each.text} = {_rounded(each.value)}" for each in leaves)
        return Result(", ".join(_rounded(each.value) for each in terms), "; ".join(because))

    def shown_value(self, text: str) -> str:
        return result.value if (result := self.result(text)) else ""

    def _scope(self, variables: Mapping[str, float]) -> Scope:
        scope = _PreviewScope.of(self._stage.performer, self._stage.dummies[0], {"charge": 1.0, **variables})
        for step in self._earlier_steps:
            if isinstance(step, SetStep):
                scope.set(step.name, scope.number(step.value))
        return scope

    @cached_property
    def _earlier_steps(self) -> list[Step]:
        """Those before it in its own script, and in the scripts round that."""
        along = definitions_along(self._library, self._path)
        lists = (each[: int(key)] for each, key in along if isinstance(each, tuple) and key.isdecimal())
        return [step for each in lists for step in each if isinstance(step, Step)]

    @cached_property
    def _set_anywhere(self) -> set[str]:
        steps = (each for each in self._library.definitions() if isinstance(each, Step))
        return {name for step in steps for name in step.describe(self._library).sets}

    def _variables_in_script(self) -> set[str]:
        names = {*BUILT_IN_VARIABLES} - {"index", "dealt", "cut"}
        names.update(name for step in self._earlier_steps for name in step.describe(self._library).sets)
        names.update(self._given_by_outer_steps())
        names.update(
            name for name, hook in (("cut", "on_close"), ("index", "on_repeat")) if hook in self._path
        )
        if self._path[0] in _SHARED_TABLES:
            names.update(("index", "dealt"), self._set_anywhere)
        return names

    def _given_by_outer_steps(self) -> Iterator[str]:
        for step, key in definitions_along(self._library, self._path):
            if isinstance(step, Step):
                for nested in step.describe(self._library).nested:
                    yield from nested.sets if nested.key == key else ()


class _PreviewScope(Scope):
    """It takes an effect's `source` for the caster, and its `random()` is always one half."""

    @classmethod
    def of(cls, caster: Fighter, target: Fighter | None, variables: Mapping[str, float]) -> Scope:
        plain = scope_at(caster, target)
        return cls(plain.run, plain.cast, target, plain.here, plain.direction, variables)

    def fighter(self, who: str) -> Fighter | None:
        return self.target if who == "target" else self.caster

    def random(self) -> float:
        return 0.5


def _rounded(value: float) -> str:
    return f"{round(value, 3):.10g}"
