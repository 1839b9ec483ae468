"""What formulas are evaluated against: actors that a game names, or an effect's source and target."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gas.definitions.curves import Curve
from gas.definitions.formula_fields import LEVEL, SUBJECTS, parsed
from gas.definitions.library import Library
from gas.definitions.shapes import Table
from gas.effects.interfaces import CaptureActor
from gas.effects.readers import Captured, CaptureReader, MissingInputError, captures_in, reader_for
from gas.effects.spec import NOTHING, Spec
from gas.errors import UnknownNameError, require_finite, unknown
from gas.explanation import Term

_NO_SUBJECTS: Mapping[str, CaptureActor | None] = Table()


class FormulaScope:
    """Evaluates formulas in a game's own data. `random()` draws from `actor`'s stream for `purpose`.

    A subject that is None, or that lacks an attribute, reads as 0.
    """

    def __init__(
        self,
        actor: CaptureActor,
        *,
        level: float = 1,
        subjects: Mapping[str, CaptureActor | None] = _NO_SUBJECTS,
        variables: Mapping[str, float] = NOTHING,
        purpose: str = "formula",
    ) -> None:
        self._actor, self._library, self._level = actor, actor.world.library, level
        self._subjects, self._variables, self._purpose = subjects, variables, purpose

    def evaluate(self, formula: str | float) -> float:
        """A plain number is returned as it is."""
        return parsed(formula).evaluate(self) if isinstance(formula, str) else formula

    def explain(self, formula: str) -> Term:
        return parsed(formula).explain(self)

    # As a `Scope`

    def attribute(self, subject: str, name: str, /) -> float:
        actor = self.subject(subject)
        return actor.attribute_state.values.get(name, 0.0) if actor else 0.0

    def has(self, subject: str, tag: str, /) -> bool:
        actor = self.subject(subject)
        return actor is not None and actor.tag_state.has(tag)

    def stacks(self, subject: str, effect: str, /) -> float:
        actor = self.subject(subject)
        return actor.stacks_of(effect) if actor else 0.0

    def variable(self, name: str, /) -> float:
        if name in self._variables:
            return self._variables[name]
        if name == LEVEL:
            return self._level
        curves = self._library.all(Curve)
        if name not in curves:
            raise UnknownNameError(unknown("name", name, [LEVEL, *self._variables, *curves]))
        return curves[name].at(self._level)

    def random(self) -> float:
        return self._actor.random(self._purpose)

    def call(self, function: str, arguments: Sequence[float], /) -> float:
        return require_finite(f"the result of {function}()", self._library.code(function)(*arguments))

    def subject(self, name: str) -> CaptureActor | None:
        if name not in self._subjects:
            raise UnknownNameError(unknown("subject", name, self._subjects))
        return self._subjects[name]


class FormulaPlan:
    """One of an effect's formulas, with a reader for all that it reads from the source and the target."""

    def __init__(self, text: str, library: Library, snapshot: bool = False) -> None:
        self.formula, self.library = parsed(text), library
        self.readers = {(c.of, c.kind, c.name): reader_for(c) for c in captures_in(self.formula, snapshot)}
        self.readings = tuple(self.readers.values())
        self.repeatable = not any(
            read.kind == "random"
            or read.subject not in (None, *SUBJECTS)
            or (read.kind == "variable" and read.name in library.formula_names["variable"])
            for read in self.formula.reads
        )
        """Whether it depends on nothing but its readings and the level."""

    def evaluate(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        return self.formula.evaluate(_EffectScope(self, spec, captured, target))

    def explain(self, spec: Spec, captured: Captured, target: CaptureActor) -> Term:
        return self.formula.explain(_EffectScope(self, spec, captured, target))

    def explain_captured(self, spec: Spec, captured: Captured, target: CaptureActor) -> Term | None:
        """How a lasting effect came to its value, unless that took dice or the game's own code."""
        if not self.repeatable or any(reading.key not in captured for reading in self.readings):
            return None
        return self.formula.explain(_CapturedScope(self, spec, captured, target))

    # As a condition, which fails if what it reads is not there

    def holds(self, spec: Spec, captured: Captured, target: CaptureActor) -> bool:
        try:
            return bool(self.evaluate(spec, captured, target))
        except MissingInputError:
            return False

    def why_not(self, spec: Spec, captured: Captured, target: CaptureActor) -> str | None:
        """None if it holds. Otherwise it says so, with the value of each thing that was read."""
        try:
            term = self.explain(spec, captured, target)
        except MissingInputError as error:
            return f"{self.formula} cannot be tested: {error}"
        values = ", ".join(dict.fromkeys(f"{leaf.text} = {leaf.value:g}" for leaf in term.leaves()))
        return None if term.value else f"{term.text} is false" + (f" ({values})" if values else "")


class _EffectScope(FormulaScope):
    """The source and the target are read through captures, and the game's names through its code."""

    def __init__(self, plan: FormulaPlan, spec: Spec, captured: Captured, target: CaptureActor) -> None:
        super().__init__(target, level=spec.level)
        self._library, self._readers, self._spec, self._captured = plan.library, plan.readers, spec, captured

    def attribute(self, subject: str, name: str, /) -> float:
        return self._read(subject, "attribute", name, super().attribute)

    def has(self, subject: str, tag: str, /) -> bool:
        return bool(self._read(subject, "tag", tag, super().has))

    def stacks(self, subject: str, effect: str, /) -> float:
        return self._read(subject, "effect", effect, super().stacks)

    def variable(self, name: str, /) -> float:
        if name in self._library.formula_names["variable"]:
            return require_finite(f"the variable {name}", self._ask_game(name))
        return super().variable(name)

    def random(self) -> float:
        return self._actor.random(f"formula of {self._spec.name}")

    def subject(self, name: str) -> CaptureActor | None:
        actor: CaptureActor | None = self._ask_game(name)
        return actor and self._actor.world.require_actor(f"the subject {name}", actor)

    def _read(self, subject: Any, kind: str, name: str, otherwise: Callable[[str, str], float]) -> float:
        reader = self._readers.get((subject, kind, name))
        return otherwise(subject, name) if reader is None else self._value_of(reader)

    def _value_of(self, reader: CaptureReader) -> float:
        return reader.value(self._spec, self._captured, self._actor)

    def _ask_game(self, name: str) -> Any:
        target = self._actor
        calculation = target.world.factories.calculation(self._spec, self._captured, target, {})
        return target.reactions.demand(self._spec.name, self._library.code(name), calculation)


class _CapturedScope(_EffectScope):
    """Reads only what has been captured."""

    def _value_of(self, reader: CaptureReader) -> float:
        return self._captured[reader.key]
