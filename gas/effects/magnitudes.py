"""Where a number comes from: a constant, a level, a formula, an attribute, the caller, or code."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gas.attributes.definitions import Capture
from gas.definitions.base import Code, Definition, Tag
from gas.definitions.curves import ByLevel, CurveRef, Scalable, Scaled
from gas.definitions.formula_fields import CurveOrFormula, FormulaText
from gas.definitions.shapes import Table


class FromAttribute(Capture, frozen=True, tag_field="kind", tag="attribute"):
    """coefficient × (curve(attribute) + pre) + post."""

    coefficient: Scalable = 1.0
    """The multiplier."""
    pre: Scalable = 0.0
    """Added before multiplying."""
    post: Scalable = 0.0
    """Added after multiplying."""
    curve: CurveRef | None = None
    """Maps the attribute before the formula."""


class SetByCaller(Definition, frozen=True, tag_field="kind", tag="caller"):
    """A number that the caller stores on the spec."""

    tag: Tag
    """What the number is stored under."""
    default: float | None = None
    """Used when the caller gives none; without it, that is an error."""


class Custom(Definition, frozen=True, tag_field="kind", tag="custom"):
    """curve(coefficient × (calculation + pre) + post)."""

    calculation: Code
    """A function that takes a `Calculation` and returns a number."""
    captures: Mapping[str, Capture] = Table()
    """The attributes that it may read, by the names it uses for them."""
    coefficient: Scalable = 1.0
    """The multiplier."""
    pre: Scalable = 0.0
    """Added before multiplying."""
    post: Scalable = 0.0
    """Added after multiplying."""
    curve: CurveRef | None = None
    """Maps the result of the formula."""


class FromFormula(Definition, frozen=True, tag_field="kind", tag="formula"):
    """A formula with an option. Plain text is short for one that follows what it reads."""

    formula: FormulaText
    """The formula."""
    snapshot: bool = False
    """Read once (the source when the spec is made, the target when it is applied) instead of following."""


Magnitude: TypeAlias = (
    float | ByLevel | CurveOrFormula | Scaled | FromAttribute | SetByCaller | Custom | FromFormula
)


def constants_in(magnitude: object) -> Sequence[float]:
    """The values that a magnitude is known to take, with no library or actor at hand."""
    if isinstance(magnitude, Scaled) and magnitude.curve is None:
        return (magnitude.coefficient,)
    if isinstance(magnitude, float):
        return (magnitude,)
    return magnitude if isinstance(magnitude, tuple) else ()
