"""How a number came to be what it is."""

from msgspec import Struct


class Step(Struct, frozen=True):
    """One line of the arithmetic. A step that is not `counted` is there, but has no say at present."""

    what: str
    amount: float
    effect: str | None = None
    source: int | None = None
    note: str = ""
    counted: bool = True

    def __str__(self) -> str:
        origin = [f"from {self.effect}"] if self.effect else []
        if self.source is not None:
            origin.append(f"by actor {self.source}")
        remarks = ([self.note] if self.note else []) + ([] if self.counted else ["not counted"])
        line = " ".join([self.what, f"{self.amount:g}", *origin])
        return f"{line} ({'; '.join(remarks)})" if remarks else line


class Explanation(Struct, frozen=True):
    """A value with the steps that lead to it. `str` lays them out, one to a line."""

    subject: str
    value: float
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n  ".join([f"{self.subject} = {self.value:g}", *map(str, self.steps)])
