"""What a soak finds."""

from msgspec import Struct


class Fault(Struct, frozen=True):
    """A broken invariant, or an error."""

    kind: str
    """The invariant, or the exception's type. Shrinking keeps this the same."""
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"
