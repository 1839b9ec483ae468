"""The target that an ability is given."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from gas.effects.context import Vector
from gas.errors import GasError, shown

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem


class TargetData(Struct, frozen=True, repr_omit_defaults=True):
    """The actors and the location that were confirmed. It has passed the ability's `targeting`."""

    actors: tuple[AbilitySystem, ...] = ()
    location: Vector = ()
    """Empty if the ability has no `area`."""


def make_target(
    owner: AbilitySystem, actors: Iterable[AbilitySystem], location: Iterable[float]
) -> TargetData:
    """Raises for what is not actors and numbers at all. Whether they will do is the ability's to say."""
    chosen = tuple(owner.world.require_actor("a target", actor) for actor in actors)
    try:
        return TargetData(chosen, tuple(map(float, location)))
    except (OverflowError, TypeError, ValueError):
        raise GasError(f"a location is numbers, such as (3, 4), not {shown(location)}") from None
