"""The chance in one roll of loot."""

from collections.abc import Iterable
from typing import TypeVar

from gas import seeded_random

T = TypeVar("T")


class Dice:
    """Its numbers depend only on what it is made with, and on nothing that happened in a fight."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._seed, self._purpose, self._drawn = seed, purpose, 0

    def random(self) -> float:
        self._drawn += 1
        return seeded_random(self._seed, 0, self._purpose, self._drawn)

    def whole(self, least: int, most: int) -> int:
        return least + int(self.random() * (most - least + 1))

    def pick(self, weighted: Iterable[tuple[T, float]]) -> T | None:
        """None if nothing has any weight."""
        picked, total = None, 0.0
        for option, weight in weighted:
            total += weight
            if weight > 0 and self.random() * total < weight:
                picked = option
        return picked
