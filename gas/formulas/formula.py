"""A parsed formula."""

from gas.explanation import Term
from gas.formulas.explanation import explain
from gas.formulas.names import KnownNames, Read, check_read
from gas.formulas.nodes import compile_node
from gas.formulas.parser import parse
from gas.formulas.scope import Scope


class Formula:
    """Arithmetic written as text, parsed once. Text that is not a formula raises `FormulaError`.

    It is immutable, and equal to any formula with the same text. To store one, store its text.
    """

    __slots__ = ("_evaluate", "_reads", "_text", "_tree")

    def __init__(self, text: str) -> None:
        self._text = text
        self._tree, self._reads = parse(text)
        self._evaluate = compile_node(self._tree)

    @property
    def text(self) -> str:
        return self._text

    @property
    def reads(self) -> tuple[Read, ...]:
        """All that it might ask of a scope, in the order of the text. With none, it is a constant."""
        return self._reads

    @property
    def uses_random(self) -> bool:
        return any(read.kind == "random" for read in self._reads)

    def check(self, known: KnownNames) -> None:
        """Raises `FormulaError` for the first name that is unknown or misused, reached or not."""
        for read in self._reads:
            check_read(read, known)

    def evaluate(self, scope: Scope) -> float:
        """The formula's value, which is always finite. As a condition, it is true unless it is 0."""
        return self._evaluate(scope)

    def explain(self, scope: Scope) -> Term:
        """Evaluates it once, asking the scope exactly what `evaluate` would, and gives every term's value."""
        return explain(self._tree, self._text, scope)

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Formula) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Formula({self._text!r})"

    def __reduce__(self) -> tuple[type["Formula"], tuple[str]]:
        # Closures cannot be sent to another process, so a copy parses the text again.
        return type(self), (self._text,)
