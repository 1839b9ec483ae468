"""What travels with effects and events."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.actor import AbilitySystem

Vector = tuple[float, ...]

AIMED = "Event.Aimed"
"""The tag of the event that `activate(..., target=...)` makes."""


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


class Event(Struct, frozen=True, repr_omit_defaults=True):
    """A tagged message to one actor. It can start abilities and wake tasks."""

    tag: str
    instigator: AbilitySystem | None = None
    target: AbilitySystem | None = None
    magnitude: float = 0.0
    context: Context | None = None
    source_tags: TagSet | None = None
    """What abilities' source checks test; by default, the instigator's tags."""
    target_tags: TagSet | None = None
    """What abilities' target checks test; by default, the target's tags."""
    data: Any = None
