"""All the attributes of one actor, and the sets that they come from."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Protocol

from gas.attributes.aggregation import LiveModifier
from gas.attributes.declared import DeclaredAttributes
from gas.attributes.definitions import BaseAttributeSet
from gas.attributes.modifier_list import ModifierList
from gas.attributes.propagation import Propagation
from gas.attributes.slot import AttributeSlot
from gas.core.interfaces import CoreActor, CoreWorld
from gas.core.signals import CAPTURE
from gas.errors import GasError, UnknownNameError, require_finite, unknown


class AttributeWorld(CoreWorld, Protocol):
    """A world, as attributes see it."""

    declared_attributes: DeclaredAttributes
    propagation: Propagation


class AttributeOwner(CoreActor, Protocol):
    """An actor, as its attributes see it."""

    @property
    def world(self) -> AttributeWorld: ...

    def attributes_changed(self, names: Collection[str]) -> None:
        """It has gained or lost these attributes."""


class Attributes:
    """One actor's attributes, and the lasting modifiers on them."""

    __slots__ = (
        *("_actor", "deferring", "grouped", "modifiers", "propagation"),
        *("sets", "slots", "stale", "values"),
    )

    def __init__(self, actor: AttributeOwner) -> None:
        self._actor, self.propagation = actor, actor.world.propagation
        self.sets: dict[type[BaseAttributeSet], BaseAttributeSet] = {}
        self.slots: dict[str, AttributeSlot] = {}
        self.values: dict[str, float] = {}
        """Each slot's current value, kept here too so that a read is one look-up."""
        self.modifiers: dict[str, ModifierList] = {}
        """By attribute, whether or not the actor has it."""
        self.grouped: set[str] = set()
        """The attributes that have had a modifier in a group. The others need not look for the strongest."""
        self.stale: dict[str, None] = {}
        """Attributes whose modifiers have changed, and which wait for the rest of the same change."""
        self.deferring = False
        """While the library changes, every refresh waits for `refresh_stale`."""

    def slot(self, attribute: str) -> AttributeSlot:
        if attribute not in self.slots:
            raise self.unknown(attribute)
        return self.slots[attribute]

    def unknown(self, attribute: str) -> UnknownNameError:
        return UnknownNameError(f"{self._actor}: {unknown('attribute', attribute, self.values)}")

    def start_modifier_list(self, attribute: str) -> ModifierList:
        modifiers = self.modifiers[attribute] = ModifierList()
        if slot := self.slots.get(attribute):
            slot.modifiers = modifiers
        return modifiers

    def put_in_group(self, modifier: LiveModifier, group: str) -> None:
        modifier.group = group
        self.grouped.add(modifier.attribute)
        if slot := self.slots.get(modifier.attribute):
            slot.selective = True

    # Current values

    def refresh(self, attributes: Collection[str]) -> None:
        """Recomputes attributes whose modifiers have changed, as one change."""
        if self.deferring:
            self.stale |= dict.fromkeys(attributes)
        elif self._actor.topics and len(attributes) > 1 and self._any_captured(attributes):
            self.propagation.refresh_together(self.slots_of(attributes))
        else:
            for name in attributes:
                if self.stale:
                    self.stale.pop(name, None)
                if name in self.slots:
                    self.slots[name].refresh()

    def _any_captured(self, attributes: Iterable[str]) -> bool:
        return any((CAPTURE, name) in self._actor.topics for name in attributes)

    def refresh_stale(self) -> None:
        """Refreshes what is stale, even while deferring."""
        deferring, self.deferring = self.deferring, False
        self.refresh(list(self.stale))
        self.deferring = deferring

    def slots_of(self, attributes: Iterable[str]) -> list[AttributeSlot]:
        """For those of the attributes that the actor has."""
        return [self.slots[name] for name in attributes if name in self.slots]

    # Sets

    def add_sets(self, kinds: Sequence[type[BaseAttributeSet]]) -> None:
        for kind in kinds:
            if not (isinstance(kind, type) and issubclass(kind, BaseAttributeSet)):
                raise GasError(f"{kind!r} is not an attribute set; pass a subclass of AttributeSet itself")
        self.replace_sets([*self.sets.values(), *(kind() for kind in kinds)])

    def start_at(self, values: Mapping[str, float]) -> None:
        """Gives a new actor these values in place of the defaults. Like defaults, they run no hooks."""
        for name in values:
            if self.slot(name).definition.meta:
                raise GasError(f"{name} is a meta attribute, which rests at 0; leave it out")
        starting = {name: require_finite(name, value) for name, value in values.items()}
        _bring_within_bounds(list(self.slots.values()), starting)

    def remove_set(self, kind: type[BaseAttributeSet]) -> None:
        if kind in self.sets:
            self.replace_sets([instance for instance in self.sets.values() if type(instance) is not kind])

    def replace_sets(self, instances: Sequence[BaseAttributeSet]) -> None:
        """Gives the actor exactly these sets. An attribute that it already has keeps its values."""
        actor = self._actor
        actor.world.declared_attributes.admit(instances)
        before = {slot: slot.owner for slot in self.slots.values()}
        self.install_sets(instances)
        slots = list(self.slots.values())
        _bring_within_bounds([slot for slot in slots if slot not in before], {})
        actor.attributes_changed({slot.name for slot in before} ^ self.slots.keys())
        for slot in slots:
            if slot in before:
                if slot.definition.bounding_attributes or slot.owner is not before[slot]:
                    slot.follow_bounds()
            elif slot.modifiers.ranked:
                slot.refresh()
            elif (CAPTURE, slot.name) in actor.topics:
                self.propagation.changed(slot)

    def install_sets(self, instances: Sequence[BaseAttributeSet]) -> None:
        """Puts the sets and their attributes in place, and runs no hooks."""
        spare = self.slots.copy()
        self.sets = {type(instance): instance for instance in instances}
        slots, values = self.slots, self.values
        slots.clear()
        values.clear()
        for instance in instances:
            instance.actor = self._actor
            for name in instance.attributes:
                if slot := spare.pop(name, None):
                    if slot.definition.keep != instance.attributes[name].keep:
                        slot.cut_off = None
                    slot.move_to(instance)
                    slot.bounded = ()
                slots[name] = slot = slot or AttributeSlot(self._actor, self, instance, name)
                values[name] = slot.current
        for slot in spare.values():
            slot.abandon()
        for slot in slots.values():
            for bound in slot.definition.bounding_attributes:
                if bound in slots:
                    slots[bound].bounded += (slot,)


def _bring_within_bounds(slots: list[AttributeSlot], starting: Mapping[str, float]) -> None:
    """Clamps defaults, starting afresh from each one until no bound moves any more."""
    moved = True
    while moved:
        moved = False
        for slot in slots:
            slot.read_bounds()
            if (value := slot.clamped(starting.get(slot.name, slot.definition.default))) != slot.base:
                slot.put(value, value)
                moved = True
