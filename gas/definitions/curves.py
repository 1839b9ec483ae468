"""Numbers that scale with a level."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta

from gas.definitions.base import Definition, Entry, names
from gas.errors import Problem, problem


class Curve(Entry, frozen=True):
    """A function that is linear between its points, and constant before the first and after the last."""

    table = "curves"

    points: Annotated[Sequence[tuple[float, float]], Meta(min_length=1)]
    """The [x, y] points, in order of increasing x. When the curve scales a value, x is the level."""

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
    """A number that scales with the level, as coefficient × curve(level)."""

    coefficient: float
    """The number that the curve's value is multiplied by."""
    curve: CurveRef | None = None
    """The curve that gives the factor at each level. Without a curve, the factor is 1."""


ByLevel: TypeAlias = Annotated[Sequence[float], Meta(min_length=1)]
Scalable: TypeAlias = float | ByLevel | CurveRef | Scaled
