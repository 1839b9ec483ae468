"""Where a number comes from: a constant, a level, an attribute, the caller, or code."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from msgspec import Meta

from gas.definitions.base import AttributeName, Code, Definition, Entry, Tag, names
from gas.definitions.shapes import Table
from gas.errors import Problem, problem


class Curve(Entry, frozen=True):
    """Straight lines between points, level beyond the first and the last."""

    table = "curves"

    points: Annotated[Sequence[tuple[float, float]], Meta(min_length=1)]
    """[x, y] pairs with rising x. Where the curve scales a value, x is the level."""

    def check(self) -> Iterable[Problem]:
        if any(left[0] >= right[0] for left, right in pairwise(self.points)):
            yield problem("points", "list the points with x rising, and no x twice")

    def at(self, x: float) -> float:
        return interpolate(self.points, x)


def interpolate(points: Sequence[tuple[float, float]], x: float) -> float:
    after = bisect_right(points, x, key=lambda point: point[0])
    if after in (0, len(points)):
        return points[max(after - 1, 0)][1]
    (x0, y0), (x1, y1) = points[after - 1], points[after]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


if TYPE_CHECKING:
    CurveRef: TypeAlias = Curve | str
else:
    CurveRef = Annotated[str, names("curves")]


class Scaled(Definition, frozen=True, tag_field="kind", tag="scaled"):
    """coefficient × curve(level)."""

    coefficient: float
    """What the curve's value is multiplied by."""
    curve: CurveRef | None = None
    """The factor at each level; 1 without a curve."""


ByLevel: TypeAlias = Annotated[Sequence[float], Meta(min_length=1)]
Scalable: TypeAlias = float | ByLevel | CurveRef | Scaled


class Capture(Definition, frozen=True):
    """A reading of one attribute that an effect needs."""

    attribute: AttributeName
    """The attribute to read."""
    of: Literal["source", "target"] = "source"
    """Whose attribute it is."""
    snapshot: bool = False
    """Read once (the source when the spec is made, the target when it is applied) instead of following it."""
    read: Literal["current", "base", "bonus"] = "current"
    """Which value; the bonus is current less base."""
    up_to_channel: Annotated[int, Meta(ge=0)] | None = None
    """Count only modifiers in this channel and earlier ones."""
    source_filter: Sequence[Tag] = ()
    """Count only modifiers whose effect has all these among its own tags or its source's."""
    target_filter: Sequence[Tag] = ()
    """Count only modifiers whose target had all these tags when they were applied."""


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


Magnitude: TypeAlias = Scalable | FromAttribute | SetByCaller | Custom


def constants_in(magnitude: object) -> Sequence[float]:
    """The values that a magnitude is known to take, with no library or actor at hand."""
    if isinstance(magnitude, Scaled) and magnitude.curve is None:
        return (magnitude.coefficient,)
    if isinstance(magnitude, float):
        return (magnitude,)
    return magnitude if isinstance(magnitude, tuple) else ()
