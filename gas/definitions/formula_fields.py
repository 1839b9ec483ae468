"""Fields that hold a formula, and the names that a game adds to formulas."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from gas.definitions.base import names
from gas.definitions.curves import Curve
from gas.formulas import Formula

LEVEL: Final = "level"
SUBJECTS: Final = ("source", "target")

Role: TypeAlias = Literal["subject", "variable", "function"]

parsed = lru_cache(maxsize=4096)(Formula)
"""The formula of a text, which is parsed once."""


class FormulaRules(Struct, frozen=True):
    """What the formulas of one field may use, beside the level, the curves and the functions."""

    subjects: tuple[str, ...] | None = None
    """None for those of an effect, which also has the subjects and variables in the library's code."""
    variables: tuple[str, ...] | None = ()
    """None if any name is allowed, because the definition checks them itself."""
    random: bool = True


def formula(
    *, subjects: Iterable[str] | None = None, variables: Iterable[str] | None = (), random: bool = True
) -> Meta:
    """Marks text as a formula. Together with `names(table)`, text that names an entry is that entry."""
    rules = FormulaRules(
        None if subjects is None else tuple(subjects), None if variables is None else tuple(variables), random
    )
    return Meta(extra={"formula": rules})


FormulaText: TypeAlias = Annotated[str, formula()]
SteadyFormula: TypeAlias = Annotated[str, formula(random=False)]
"""One that may be evaluated any number of times, so that it cannot roll dice."""

if TYPE_CHECKING:
    CurveOrFormula: TypeAlias = Curve | str
    CurveOrSteadyFormula: TypeAlias = Curve | str
else:
    CurveOrFormula = Annotated[str, names(Curve.table), formula()]
    CurveOrSteadyFormula = Annotated[str, names(Curve.table), formula(random=False)]


class FormulaName:
    """A function of the game's that formulas use under its name in a library's `code`."""

    def __init__(self, role: Role, function: Callable[..., Any]) -> None:
        self.role, self.function, self.__name__ = role, function, function.__name__
        self.__module__, self.__doc__ = function.__module__, function.__doc__

    def __reduce__(self) -> str:
        # It stands in its function's place in the module, so another process finds it by that name.
        return self.__name__

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    @property
    def arguments(self) -> int:
        return len(inspect.signature(self.function).parameters)


def formula_subject(function: Callable[[Any], object]) -> FormulaName:
    """Marks a function that takes a `Calculation` and returns an actor, or None."""
    return FormulaName("subject", function)


def formula_variable(function: Callable[[Any], float]) -> FormulaName:
    """Marks a function that takes a `Calculation` and returns a number."""
    return FormulaName("variable", function)


def formula_function(function: Callable[..., float]) -> FormulaName:
    """Marks a function that takes numbers, and returns a number that depends on nothing else."""
    return FormulaName("function", function)
