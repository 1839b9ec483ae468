"""Adding attribute sets to an actor, and taking them away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from gas.attributes.slot import Slot
from gas.attributes.spreading import spread
from gas.definitions.attributes import AttributeSet, bound_cycles
from gas.errors import DefinitionError, GasError, problem, require_finite
from gas.reactions import CAPTURE

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.world import World


def add_sets(actor: AbilitySystem, kinds: Sequence[type[AttributeSet]]) -> None:
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, AttributeSet)):
            raise GasError(f"{kind!r} is not an attribute set; pass a subclass of AttributeSet itself")
    replace_sets(actor, [*actor._sets.values(), *(kind() for kind in kinds)])


def start_at(actor: AbilitySystem, values: Mapping[str, float]) -> None:
    """Gives a new actor these values in place of the defaults. Like defaults, they run no hooks."""
    for name in values:
        if actor._slot(name).definition.meta:
            raise GasError(f"{name} is a meta attribute, which rests at 0; leave it out")
    starting = {name: require_finite(name, value) for name, value in values.items()}
    _bring_within_bounds(list(actor._slots.values()), starting)


def remove_set(actor: AbilitySystem, kind: type[AttributeSet]) -> None:
    if kind in actor._sets:
        replace_sets(actor, [instance for instance in actor._sets.values() if type(instance) is not kind])


def replace_sets(actor: AbilitySystem, instances: Sequence[AttributeSet]) -> None:
    """Gives the actor exactly these sets. An attribute that it already has keeps its values."""
    require_compatible(actor.world, instances)
    before = {slot: slot.owner for slot in actor._slots.values()}
    lay_out(actor, instances)
    slots = list(actor._slots.values())
    _bring_within_bounds([slot for slot in slots if slot not in before], {})
    gained_or_lost = {slot.name for slot in before} ^ actor._slots.keys()
    for active in list(actor._effects.active.values()):
        actor._reactions.call(active.plan.name, active.follow_attributes, gained_or_lost, upkeep=True)
    for slot in slots:
        if slot in before:
            if slot.definition.bounding_attributes or slot.owner is not before[slot]:
                slot.follow_bounds()
        elif slot.modifiers:
            slot.refresh()
        elif (CAPTURE, slot.name) in actor._signals:
            spread(slot)


def lay_out(actor: AbilitySystem, instances: Sequence[AttributeSet]) -> None:
    """Puts the sets and their attributes in place, and runs no hooks."""
    spare = actor._slots.copy()
    actor._sets = {type(instance): instance for instance in instances}
    slots, values = actor._slots, actor._values
    slots.clear()
    values.clear()
    for instance in instances:
        instance.actor = actor
        for name in instance.attributes:
            if slot := spare.pop(name, None):
                if slot.definition.keep != instance.attributes[name].keep:
                    slot.cut_off = None
                slot.move_to(instance)
                slot.bounded = []
            slots[name] = slot = slot or Slot(instance, name)
            values[name] = slot.current
    for slot in spare.values():
        slot.abandon()
    for slot in slots.values():
        for bound in slot.definition.bounding_attributes:
            if bound in slots:
                slots[bound].bounded.append(slot)


def require_compatible(world: World, instances: Sequence[AttributeSet]) -> None:
    kinds = tuple(map(type, instances))
    _refuse_clashes(kinds)
    for kind in kinds:
        world._learn_set(kind)


@lru_cache(maxsize=256)
def _refuse_clashes(kinds: tuple[type[AttributeSet], ...]) -> None:
    owners: dict[str, type[AttributeSet]] = {}
    for kind in kinds:
        for name in kind.attributes:
            if name in owners:
                message = f"is declared by {owners[name].__name__} too; an actor can have only one of the two"
                raise DefinitionError([problem(name, message)], kind.__name__)
            owners[name] = kind
    if problems := list(bound_cycles({name: owner.attributes[name] for name, owner in owners.items()})):
        raise DefinitionError(problems)


def _bring_within_bounds(slots: list[Slot], starting: Mapping[str, float]) -> None:
    """Clamps defaults, starting afresh from each one until no bound moves any more."""
    unsettled = True
    while unsettled:
        unsettled = False
        for slot in slots:
            slot.read_bounds()
            if (value := slot.clamped(starting.get(slot.name, slot.definition.default))) != slot.base:
                slot.put(value, value)
                unsettled = True
