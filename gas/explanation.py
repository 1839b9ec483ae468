"""How a number came to be what it is."""

from msgspec import Struct


class Term(Struct, frozen=True):
    """A part of a formula, with its value. `terms` are its own parts, in the order that they were evaluated.

    Plain numbers, and parts that were not reached, are left out.
    """

    text: str
    column: int
    value: float
    terms: tuple["Term", ...] = ()

    def __str__(self) -> str:
        lines = [f"{self.text} = {self.value:g}", *map(str, self.terms)]
        return "\n".join(lines).replace("\n", "\n  ")

    def leaves(self) -> list["Term"]:
        """The terms inside it that have no parts of their own, such as attributes."""
        return [leaf for term in self.terms for leaf in term.leaves() or [term]]


class Step(Struct, frozen=True):
    """One line of the arithmetic. A step that is not `counted` is there, but has no say at present."""

    what: str
    amount: float
    effect: str | None = None
    source: int | None = None
    note: str = ""
    counted: bool = True
    formula: Term | None = None
    """If a formula gave the amount, the value of each of its terms."""
    channel: int = 0
    """That of a modifier."""
    applied: int | None = None
    """For a lasting modifier, the id of the applied effect that it belongs to."""

    def __str__(self) -> str:
        origin = [f"from {self.effect}"] if self.effect else []
        if self.source is not None:
            origin.append(f"by actor {self.source}")
        remarks = ([self.note] if self.note else []) + ([] if self.counted else ["not counted"])
        line = " ".join([self.what, f"{self.amount:g}", *origin])
        return f"{line} ({'; '.join(remarks)})" if remarks else line


class Explanation(Struct, frozen=True):
    """A value with the steps that lead to it. `str` lays them out, each above its formula."""

    subject: str
    value: float
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        lines = [f"{self.subject} = {self.value:g}"]
        for step in self.steps:
            lines += [str(step), *(f"  {line}" for line in str(step.formula or "").splitlines())]
        return "\n  ".join(lines)
