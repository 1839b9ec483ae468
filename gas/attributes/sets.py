"""Adding attribute sets to an actor, and taking them away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gas.attributes.slot import Slot
from gas.definitions.attributes import AttributeSet, bound_cycles
from gas.errors import DefinitionError, GasError, problem

if TYPE_CHECKING:
    from gas.actor import AbilitySystem


def add_sets(
    actor: AbilitySystem, kinds: Sequence[type[AttributeSet]], bases: Mapping[str, float] | None = None
) -> None:
    _require_compatible(actor, kinds)
    added = [slot for kind in kinds for slot in attach(actor, kind())]
    for name, base in (bases or {}).items():
        actor._slots[name].put(base, base)
    link_bounds(actor)
    # Defaults are brought within their bounds; that may move another attribute's bound in turn.
    unsettled = True
    while unsettled:
        unsettled = False
        for slot in added:
            slot.read_bounds()
            if slot.clamped(slot.base) != slot.base:
                slot.put(slot.clamped(slot.base), slot.clamped(slot.base))
                unsettled = True
    for slot in list(actor._slots.values()):
        if slot not in added and slot.definition.bounding_attributes:
            slot.follow_bounds()
    actor._effects.recompute_all()
    for slot in added:
        if slot.modifiers:
            slot.refresh()


def remove_set(actor: AbilitySystem, kind: type[AttributeSet]) -> None:
    if actor._sets.pop(kind, None) is None:
        return
    for name in kind.attributes:
        del actor._slots[name], actor._values[name]
    link_bounds(actor)
    for slot in list(actor._slots.values()):
        if any(bound in kind.attributes for bound in slot.definition.bounding_attributes):
            slot.follow_bounds()


def attach(actor: AbilitySystem, instance: AttributeSet) -> list[Slot]:
    """Gives the actor a set's attributes at their defaults, and runs no hooks."""
    instance.actor = actor
    actor._sets[type(instance)] = instance
    slots = [Slot(instance, name, actor._modifiers.setdefault(name, [])) for name in instance.attributes]
    for slot in slots:
        actor._slots[slot.name], actor._values[slot.name] = slot, slot.current
    return slots


def link_bounds(actor: AbilitySystem) -> None:
    slots = actor._slots
    for slot in slots.values():
        slot.bounded = []
    for slot in slots.values():
        for bound in slot.definition.bounding_attributes:
            if bound in slots:
                slots[bound].bounded.append(slot)


def _require_compatible(actor: AbilitySystem, kinds: Sequence[type[AttributeSet]]) -> None:
    owners = {name: type(slot.owner) for name, slot in actor._slots.items()}
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, AttributeSet)):
            raise GasError(f"{kind!r} is not an attribute set; pass a subclass of AttributeSet itself")
        for name in kind.attributes:
            if name in owners:
                message = f"is declared by {owners[name].__name__} too; an actor can have only one of the two"
                raise DefinitionError([problem(name, message)], kind.__name__)
            owners[name] = kind
        actor.world._learn_set(kind)
    if len(actor._sets) + len(kinds) > 1:
        attributes = {name: owner.attributes[name] for name, owner in owners.items()}
        if problems := list(bound_cycles(attributes)):
            raise DefinitionError(problems)
