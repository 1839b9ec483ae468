"""Gives a run of frames a new length, and says where the marked frames in it go."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Literal

Where = Literal["start", "evenly", "end"]
"""Where frames are added, and first taken away."""


class Stretch:
    """The marks never change their order, and stay apart for as long as there is room.

    `marks` are sorted, and include the first frame and the last. Each of `spans` keeps at least one frame.
    """

    def __init__(self, marks: Sequence[int], spans: Iterable[tuple[int, int]], where: Where) -> None:
        self._marks, self._where = marks, where
        self._gaps = [after - before for before, after in pairwise(marks)]
        self._needed = [0] * len(self._gaps)
        for start, end in sorted(spans, key=lambda span: span[1]):
            first, last = marks.index(start), marks.index(end)
            if not any(self._needed[first:last]):
                self._needed[last - 1] = 1

    @property
    def length(self) -> int:
        return sum(self._gaps)

    @property
    def shortest(self) -> int:
        return sum(self._needed)

    def to(self, length: int) -> dict[int, int]:
        """For each mark, its new distance from the first."""
        floors = [1] * len(self._gaps) if length >= len(self._gaps) else self._needed
        gaps = self._scaled(length, floors) if self._where == "evenly" else self._cut(length, floors)
        return dict(zip(self._marks, accumulate(gaps, initial=0), strict=True))

    def _cut(self, length: int, floors: list[int]) -> list[int]:
        gaps, surplus = list(self._gaps), self.length - length
        order = range(len(gaps))[:: 1 if self._where == "start" else -1]
        for lowest in [1] * len(gaps), floors:
            for index in order:
                taken = min(surplus, gaps[index] - lowest[index])
                gaps[index], surplus = gaps[index] - taken, surplus - taken
        return gaps

    def _scaled(self, length: int, floors: list[int]) -> list[int]:
        places = (round(each * length / (self.length or 1)) for each in accumulate(self._gaps, initial=0))
        gaps = [max(end - start, floor) for (start, end), floor in zip(pairwise(places), floors, strict=True)]
        while sum(gaps) > length:
            gaps[max(range(len(gaps)), key=lambda index: gaps[index] - floors[index])] -= 1
        return gaps
