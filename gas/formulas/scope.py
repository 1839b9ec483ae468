"""What a formula is evaluated against."""

from collections.abc import Sequence
from typing import Protocol


class Scope(Protocol):
    """Supplies the values that a formula reads. A method is called each time that its term is reached.

    An infinite answer counts as the largest float of its sign, and NaN counts as 0. Exceptions pass through.
    """

    def attribute(self, subject: str, name: str, /) -> float:
        """The value of `subject.name`."""

    def has(self, subject: str, tag: str, /) -> bool:
        """The value of `subject.has('tag')`."""

    def stacks(self, subject: str, effect: str, /) -> float:
        """The value of `subject.stacks('effect')`."""

    def variable(self, name: str, /) -> float:
        """The value of a bare name: `level`, a curve read at the level, or any other variable."""

    def random(self) -> float:
        """The next random number, at least 0 and less than 1."""

    def call(self, function: str, arguments: Sequence[float], /) -> float:
        """The result of a function that is not built in."""
