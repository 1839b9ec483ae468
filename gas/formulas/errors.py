"""The error for a mistake in a formula."""

from gas.errors import GasError


class FormulaError(GasError, ValueError):
    """A mistake in a formula: what is wrong, where, and how to fix it (empty if there is no advice).

    `column` counts characters from 1 at the start of the text, and goes on counting across line breaks.
    """

    def __init__(self, message: str, column: int, suggestion: str = "") -> None:
        super().__init__(message, column, suggestion)
        self.message, self.column, self.suggestion = message, column, suggestion

    def __str__(self) -> str:
        return "; ".join(filter(None, (f"column {self.column}: {self.message}", self.suggestion)))
