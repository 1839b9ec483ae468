"""Refuses live captures that would make an attribute depend on itself."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gas.errors import DefinitionError, problem

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec

# An attribute of an actor as it stands after a channel; None is after all of them.
Node = tuple["AbilitySystem", str, int | None]


def refuse_cycle(target: AbilitySystem, plan: Plan, spec: Spec) -> None:
    def inputs_of(node: Node) -> Iterator[Node]:
        actor, attribute, _ = node
        if slot := actor._slots.get(attribute):
            yield from ((actor, bound, None) for bound in slot.definition.bounding_attributes)
        for modifier in actor._modifiers.get(attribute, ()):
            active = modifier.active
            if _counts_in(node, actor, attribute, modifier.channel):
                yield from _read_by(actor, active.plan, active.spec, modifier.index)
        for index, new in enumerate(plan.lasting_modifiers):
            if _counts_in(node, target, new.attribute, new.channel):
                yield from _read_by(target, plan, spec, index)

    for index, modifier in enumerate(plan.lasting_modifiers):
        reached_from: dict[Node, Node | None] = dict.fromkeys(_read_by(target, plan, spec, index))
        frontier = list(reached_from)
        while frontier:
            node = frontier.pop()
            if _counts_in(node, target, modifier.attribute, modifier.channel):
                names = _names_along(node, reached_from, target)
                message = f"live captures would form a cycle, {' → '.join(names)}; make one a snapshot"
                raise DefinitionError([problem(f"modifiers.{index}", message)], plan.effect.label)
            for further in inputs_of(node):
                if further not in reached_from:
                    reached_from[further] = node
                    frontier.append(further)


def _counts_in(node: Node, actor: AbilitySystem, attribute: str, channel: int) -> bool:
    return node[0] is actor and node[1] == attribute and (node[2] is None or channel <= node[2])


def _read_by(target: AbilitySystem, plan: Plan, spec: Spec, index: int) -> Iterator[Node]:
    for reading in plan.lasting_modifiers[index].amount.readings:
        actor = reading.actor(spec, target)
        if actor is not None and reading.live and reading.capture.read != "base":
            yield actor, reading.attribute, reading.capture.up_to_channel


def _names_along(last: Node, reached_from: dict[Node, Node | None], target: AbilitySystem) -> list[str]:
    names = []
    node: Node | None = last
    while node:
        names.append(node[1] if node[0] is target else f"{node[1]} of {node[0]}")
        node = reached_from[node]
    return [*names, names[0]]
