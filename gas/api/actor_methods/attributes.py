"""An actor's methods for attributes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TypeVar, cast

from gas.api.actor_methods.base import ActorMethods
from gas.api.attributes import AttributeSet
from gas.attributes.definitions import AttributeSetRef
from gas.core.reactions import operation
from gas.core.signals import Subscription
from gas.errors import UnknownNameError, require_finite
from gas.explanation import Explanation

S = TypeVar("S", bound=AttributeSet)


class AttributeMethods(ActorMethods):
    """Reads and sets attributes, and adds and removes their sets."""

    __slots__ = ()

    def __getitem__(self, attribute: str) -> float:
        """The current value."""
        try:
            return self._values[attribute]
        except KeyError:
            raise self.attribute_state.unknown(attribute) from None

    def __contains__(self, attribute: str) -> bool:
        """Whether the actor has this attribute."""
        return attribute in self._values

    @property
    def attributes(self) -> Mapping[str, float]:
        """Every current value."""
        return MappingProxyType(self._values)

    def base(self, attribute: str) -> float:
        return self.attribute_state.slot(attribute).base

    @operation
    def set_base(self, attribute: str, value: float) -> None:
        slot, value = self.attribute_state.slot(attribute), require_finite(attribute, value)
        if self.authority:
            slot.set_base(value)

    def explain(self, attribute: str) -> Explanation:
        """The base, each modifier with its effect and source, and the clamp."""
        return self.attribute_state.slot(attribute).explain()

    def attribute_set(self, kind: type[S]) -> S:
        if kind not in self.attribute_state.sets:
            raise UnknownNameError(f"{self} has no {kind.__name__}")
        return cast(S, self.attribute_state.sets[kind])

    def on_change(self, attribute: str, callback: Callable[[float, float], object]) -> Subscription:
        """Calls back with the old and the new current value."""
        self.attribute_state.slot(attribute)
        return Subscription(self.signals, [("change of", attribute)], callback)

    @operation
    def add_attributes(self, *sets: AttributeSetRef) -> None:
        self.attribute_state.add_sets([self.world.library.attribute_set(kind) for kind in sets])

    @operation
    def remove_attributes(self, kind: AttributeSetRef) -> None:
        self.attribute_state.remove_set(self.world.library.attribute_set(kind))
