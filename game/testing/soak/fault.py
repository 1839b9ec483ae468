"""What a soak finds."""

from msgspec import Struct


class Fault(Struct, frozen=True):
    kind: str
    """The invariant, or the exception's type. Shrinking keeps this the same."""
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"
