"""Reading and writing an actor's attributes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, TypeVar, cast

from gas.actor.state import ActorState
from gas.definitions.attributes import AttributeSet
from gas.errors import UnknownNameError, require_finite, unknown
from gas.reactions import Subscription

if TYPE_CHECKING:
    from gas.attributes.slot import Slot
    from gas.explanation import Explanation


S = TypeVar("S", bound=AttributeSet)


class AttributeMethods(ActorState):
    __slots__ = ()

    def __getitem__(self, attribute: str) -> float:
        """The current value."""
        try:
            return self._values[attribute]
        except KeyError:
            raise self._no_such(attribute) from None

    def __contains__(self, attribute: str) -> bool:
        """Whether the actor has this attribute."""
        return attribute in self._values

    @property
    def attributes(self) -> Mapping[str, float]:
        """Every current value."""
        return MappingProxyType(self._values)

    def base(self, attribute: str) -> float:
        return self._slot(attribute).base

    def set_base(self, attribute: str, value: float) -> None:
        slot, value = self._slot(attribute), require_finite(attribute, value)
        if self.authority:
            slot.set_base(value)
        self._reactions.settle()

    def explain(self, attribute: str) -> Explanation:
        """The base, each modifier with its effect and source, and the clamp."""
        return self._slot(attribute).explain()

    def attribute_set(self, kind: type[S]) -> S:
        if kind not in self._sets:
            raise UnknownNameError(f"{self} has no {kind.__name__}")
        return cast(S, self._sets[kind])

    def on_change(self, attribute: str, callback: Callable[[float, float], object]) -> Subscription:
        """Calls back with the old and the new current value."""
        self._slot(attribute)
        return Subscription(self._board, [("change of", attribute)], callback)

    def _slot(self, attribute: str) -> Slot:
        if attribute not in self._slots:
            raise self._no_such(attribute)
        return self._slots[attribute]

    def _no_such(self, attribute: str) -> UnknownNameError:
        return UnknownNameError(f"{self}: {unknown('attribute', attribute, self._values)}")
