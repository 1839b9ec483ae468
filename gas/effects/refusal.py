"""Why an effect was not applied."""

from typing import Literal

from msgspec import Struct

Gate = Literal["removed", "authority", "immunity", "requirements", "chance", "test", "stacking", "overflow"]


class Refusal(Struct, frozen=True):
    """Which gate an effect failed at, and why."""

    gate: Gate
    detail: str

    def __str__(self) -> str:
        return f"{self.gate}: {self.detail}"


GONE = Refusal("removed", "the target has left the world")
