"""What travels with an effect."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

Vector = tuple[float, ...]


class PredictionKey(Struct, frozen=True, array_like=True):
    """Names one predicted activation, the same on the client and on the server."""

    frame: int
    ability: str

    def __str__(self) -> str:
        return f"{self.ability}@{self.frame}"


class Context(Struct, frozen=True, repr_omit_defaults=True):
    """The circumstances of an effect. Subclass it for fields of your own, and give the class to `World`."""

    instigator: int | None = None
    """The id of the source."""
    causer: Any = None
    """What did the deed, such as a projectile."""
    ability: str | None = None
    source_object: Any = None
    """What the ability came from, such as a weapon."""
    location: Vector | None = None
    normal: Vector | None = None
    prediction: PredictionKey | None = None
    """The key of the predicted activation behind it. It is not saved: a world is the same however played."""
