"""Where a number comes from: a constant, a level, a formula, an attribute, the caller, or code."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gas.attributes.definitions import Capture
from gas.definitions.base import Code, Definition, Tag
from gas.definitions.curves import ByLevel, CurveRef, Scalable, Scaled
from gas.definitions.formula_fields import CurveOrFormula, FormulaText
from gas.definitions.shapes import Table


class FromAttribute(Capture, frozen=True, tag_field="kind", tag="attribute"):
    """A number that is computed from an attribute, as coefficient × (curve(attribute) + pre) + post."""

    coefficient: Scalable = 1.0
    """The number that the attribute's value is multiplied by, after `pre` is added."""
    pre: Scalable = 0.0
    """A number to add before multiplying by `coefficient`."""
    post: Scalable = 0.0
    """A number to add after multiplying by `coefficient`."""
    curve: CurveRef | None = None
    """A curve that is applied to the attribute's value first."""


class SetByCaller(Definition, frozen=True, tag_field="kind", tag="caller"):
    """A number that the code which applies the effect stores on the spec."""

    tag: Tag
    """The tag under which the number is stored."""
    default: float | None = None
    """The number to use if the caller gives none. Without a default, a missing number is an error."""


class Custom(Definition, frozen=True, tag_field="kind", tag="custom"):
    """A number that a function computes, scaled as curve(coefficient × (calculation + pre) + post)."""

    calculation: Code
    """A function that takes a `Calculation` and returns a number."""
    captures: Mapping[str, Capture] = Table()
    """The attributes that the calculation may read, under the names that it uses for them."""
    coefficient: Scalable = 1.0
    """The number that the calculation's result is multiplied by, after `pre` is added."""
    pre: Scalable = 0.0
    """A number to add before multiplying by `coefficient`."""
    post: Scalable = 0.0
    """A number to add after multiplying by `coefficient`."""
    curve: CurveRef | None = None
    """A curve that is applied to the result last."""


class FromFormula(Definition, frozen=True, tag_field="kind", tag="formula"):
    """A formula in table form, which allows `snapshot`. A formula in plain text is kept up to date."""

    formula: FormulaText
    """The text of the formula."""
    snapshot: bool = False
    """Whether its values are read only once, instead of being kept up to date. The source is read when the
    spec is made, and the target when it is applied.
    """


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
