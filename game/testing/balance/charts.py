"""Lays out a report's bar charts, which `chart.svg` draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

_MAX_GRID_STEPS = 8


@dataclass(frozen=True)
class Bar:
    """One row of a chart: its parts are stacked, and its `interval` is drawn over them."""

    label: str
    parts: Mapping[str, float]
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Chart:
    """Horizontal bars on an axis from 0 to `maximum`, or to a round number that holds the longest."""

    bars: Sequence[Bar]
    maximum: float | None = None
    legend: bool = True

    @property
    def series(self) -> list[str]:
        """The names of the bars' parts, each of which has a colour."""
        return list(dict.fromkeys(name for bar in self.bars for name in bar.parts))

    @property
    def grid(self) -> list[int]:
        """The values that the axis marks: whole multiples of 1, 2 or 5 times a power of ten."""
        longest = self.maximum or max(1, *(sum(bar.parts.values()) for bar in self.bars))
        power = 10 ** max(floor(log10(longest / _MAX_GRID_STEPS)), 0)
        step = next(each * power for each in (1, 2, 5, 10) if longest <= each * power * _MAX_GRID_STEPS)
        return [step * index for index in range(ceil(longest / step) + 1)]
