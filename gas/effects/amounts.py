"""Magnitudes, compiled for quick evaluation, and what a calculation is given."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from typing import get_args

from gas.attributes.aggregation import limited
from gas.attributes.definitions import Operation
from gas.definitions.curves import Curve, Scalable
from gas.definitions.library import Library
from gas.effects.definitions import Modifier
from gas.effects.interfaces import CaptureActor
from gas.effects.magnitudes import Custom, FromAttribute, FromFormula, Magnitude, SetByCaller
from gas.effects.readers import Captured, CaptureReader
from gas.effects.scopes import FormulaPlan
from gas.effects.spec import NOTHING, Spec
from gas.errors import GasError, UnknownNameError, require_finite, unknown
from gas.explanation import Step, Term
from gas.tags import Tags

EXECUTED = ("notice", "executed")


class BaseCalculation:
    """All of `gas.Calculation` but its types."""

    def __init__(
        self,
        spec: Spec,
        captured: Captured,
        target: CaptureActor,
        readings: Mapping[str, CaptureReader],
        constants: Mapping[str, float] = NOTHING,
        stacks: int = 1,
    ) -> None:
        self.spec, self.target, self.stacks = spec, target, stacks
        self.scale_with_stacks = True
        """Set this to False if the outputs already allow for `stacks`."""
        self.send_cue = True
        """Set this to False to keep the effect's Executed cue back."""
        self.apply_conditional = False
        """Set this to True to have the execution's conditional effects applied."""
        self.steps: list[Step] = []
        self.outputs: list[tuple[str, Operation, float]] = []
        self._captured, self._readings, self._constants = captured, readings, constants

    @property
    def source(self) -> CaptureActor | None:
        return self.target.world.find(self.spec.context.instigator)

    @property
    def source_tags(self) -> Tags:
        return self.spec.source_tags

    @property
    def target_tags(self) -> Tags:
        return self.target.tag_state

    def __getitem__(self, name: str) -> float:
        if name in self._readings:
            return self.note(name, self._readings[name].value(self.spec, self._captured, self.target))
        if name in self._constants:
            return self._constants[name]
        known = [*self._readings, *self._constants]
        raise UnknownNameError(
            f"effect {self.spec.name!r} declares no such capture: {unknown('name', name, known)}"
        )

    def value(self, tag: str, default: float | None = None) -> float:
        """A set-by-caller number."""
        return self.note(tag, self.spec.value(tag, default))

    def note(self, what: str, amount: float) -> float:
        """Adds a line to the explanation of the result, and returns `amount`."""
        self.steps.append(Step(what, amount))
        return amount

    def output(self, attribute: str, op: Operation, magnitude: float) -> None:
        """From an execution: execute this modifier on the target."""
        if op not in get_args(Operation):
            raise GasError(f"effect {self.spec.name!r}: {unknown('operation', op, get_args(Operation))}")
        if attribute not in self.target.attribute_state.slots:
            world = self.target.world
            world.library.verify(Modifier(attribute, "add", 0), world.declared_attributes.meta)
        self.outputs.append((attribute, op, require_finite(f"the output of {self.spec.name!r}", magnitude)))


class Amount:
    """A magnitude that depends on nothing but the level."""

    readings: Iterable[CaptureReader] = ()
    repeatable = True
    """False if working it out again might roll dice, or runs the game's own code."""

    def __init__(self, magnitude: Scalable, library: Library) -> None:
        self._magnitude, self._library = magnitude, library

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        return self._library.scale(self._magnitude, spec.level)

    def steps(self, spec: Spec, captured: Captured, target: CaptureActor) -> list[Step]:
        return [Step("amount", self.value(spec, captured, target), note=f"at level {spec.level:g}")]

    def term(self, spec: Spec, captured: Captured, target: CaptureActor) -> Term | None:
        """If it is a formula, its terms as a lasting effect last worked them out."""
        return None

    def inputs(self, level: float) -> object:
        """For one that is not `repeatable`: compares equal if other rules calculate it in the same way."""
        return self

    def reads_any(self, keys: Container[str]) -> bool:
        return any(reading.key in keys for reading in self.readings)


class CallerAmount(Amount):
    """A `SetByCaller` magnitude."""

    def __init__(self, magnitude: SetByCaller) -> None:
        self.tag, self.default = magnitude.tag, magnitude.default

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        return spec.value(self.tag, self.default)

    def steps(self, spec: Spec, captured: Captured, target: CaptureActor) -> list[Step]:
        return [Step(self.tag, self.value(spec, captured, target), note="set by the caller")]


class LinearAmount(Amount):
    """coefficient × (x + pre) + post, where a subclass supplies x."""

    def __init__(self, magnitude: FromAttribute | Custom, library: Library) -> None:
        self._library = library
        self._terms = magnitude.coefficient, magnitude.pre, magnitude.post
        self._curve = library.get(Curve, magnitude.curve) if magnitude.curve else None
        self._fixed = self._scaled_terms(1) if all(isinstance(t, float) for t in self._terms) else None

    def _scaled_terms(self, level: float) -> list[float]:
        return [self._library.scale(term, level) for term in self._terms]

    def _formula_steps(self, level: float) -> list[Step]:
        coefficient, pre, post = self._scaled_terms(level)
        terms = ("plus", pre, 0), ("times", coefficient, 1), ("plus", post, 0)
        return [Step(word, amount) for word, amount, neutral in terms if amount != neutral]


class AttributeAmount(LinearAmount):
    """A `FromAttribute` magnitude."""

    def __init__(self, magnitude: FromAttribute, library: Library) -> None:
        super().__init__(magnitude, library)
        self._reading = CaptureReader(magnitude)
        self.readings = (self._reading,)

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        x = self._reading.value(spec, captured, target)
        coefficient, pre, post = self._fixed or self._scaled_terms(spec.level)
        return coefficient * ((x if self._curve is None else self._curve.at(x)) + pre) + post

    def steps(self, spec: Spec, captured: Captured, target: CaptureActor) -> list[Step]:
        x = self._reading.value(spec, captured, target)
        mapped = [Step(f"through {self._curve.name}", self._curve.at(x))] if self._curve else []
        return [Step(self._reading.key, x), *mapped, *self._formula_steps(spec.level)]


class CustomAmount(LinearAmount):
    """A `Custom` magnitude."""

    repeatable = False

    def __init__(self, magnitude: Custom, library: Library) -> None:
        super().__init__(magnitude, library)
        self._function = library.code(magnitude.calculation)
        self._named = {name: CaptureReader(capture) for name, capture in magnitude.captures.items()}
        self.readings = tuple(self._named.values())
        self._latest: list[Step] = []

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        calculation: BaseCalculation = target.world.factories.calculation(spec, captured, target, self._named)
        x = target.reactions.demand(spec.name, self._calculate, calculation)
        calculation.note("calculated", x)
        self._latest = calculation.steps
        coefficient, pre, post = self._fixed or self._scaled_terms(spec.level)
        result = limited(coefficient * (x + pre) + post)
        return result if self._curve is None else self._curve.at(result)

    def steps(self, spec: Spec, captured: Captured, target: CaptureActor) -> list[Step]:
        """Explains the `value` just computed: running the function again might roll dice twice."""
        return [*self._latest, *self._formula_steps(spec.level)]

    def inputs(self, level: float) -> object:
        readings = {name: reading.key for name, reading in self._named.items()}
        return self._function, readings, self._scaled_terms(level), self._curve

    def _calculate(self, calculation: BaseCalculation) -> float:
        return require_finite(f"the calculation of {calculation.spec.name!r}", self._function(calculation))


class FormulaAmount(Amount):
    """A formula as a magnitude."""

    def __init__(self, magnitude: FromFormula, library: Library) -> None:
        self._plan = FormulaPlan(magnitude.formula, library, magnitude.snapshot)
        self.readings, self.repeatable = self._plan.readings, self._plan.repeatable
        self._latest: Term | None = None

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        if EXECUTED not in target.world_topics:
            return limited(self._plan.evaluate(spec, captured, target))
        self._latest = term = self._plan.explain(spec, captured, target)
        return limited(term.value)

    def steps(self, spec: Spec, captured: Captured, target: CaptureActor) -> list[Step]:
        """Explains the `value` just computed: evaluating it again might roll dice twice."""
        return [Step("formula", self._latest.value, formula=self._latest)] if self._latest else []

    def term(self, spec: Spec, captured: Captured, target: CaptureActor) -> Term | None:
        return self._plan.explain_captured(spec, captured, target)

    def inputs(self, level: float) -> object:
        plan, curves = self._plan, self._plan.library.all(Curve)
        used = [curves.get(read.name) for read in plan.formula.reads if read.kind == "variable"]
        return plan.formula, [reading.key for reading in self.readings], used


def compile_amount(magnitude: Magnitude, library: Library) -> Amount:
    if isinstance(magnitude, str) and library.is_formula(magnitude, Curve.table):
        magnitude = FromFormula(magnitude)
    if isinstance(magnitude, FromFormula):
        return FormulaAmount(magnitude, library)
    if isinstance(magnitude, FromAttribute):
        return AttributeAmount(magnitude, library)
    if isinstance(magnitude, Custom):
        return CustomAmount(magnitude, library)
    if isinstance(magnitude, SetByCaller):
        return CallerAmount(magnitude)
    return Amount(magnitude, library)
