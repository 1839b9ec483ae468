"""Refuses live captures that would make an attribute depend on itself."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from gas.attributes.modifier_list import NO_MODIFIERS
from gas.effects.interfaces import CaptureActor
from gas.effects.plan import EffectPlan
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect
from gas.errors import DefinitionError, problem

# An attribute of an actor as it stands after a channel; None is after all of them.
_Node = tuple[CaptureActor, str, int | None]


def refuse_cycle(target: CaptureActor, plan: EffectPlan, spec: Spec) -> None:
    def inputs_of(node: _Node) -> Iterator[_Node]:
        actor, attribute, _ = node
        if slot := actor.attribute_state.slots.get(attribute):
            yield from ((actor, bound, None) for bound in slot.definition.bounding_attributes)
        for modifier in actor.attribute_state.modifiers.get(attribute, NO_MODIFIERS).ranked:
            active = cast(ActiveEffect, modifier.source)
            if _counts_in(node, actor, attribute, modifier.channel):
                yield from _read_by(actor, active.plan, active.spec, modifier.index)
        for index, new in enumerate(plan.lasting_modifiers):
            if _counts_in(node, target, new.attribute, new.channel):
                yield from _read_by(target, plan, spec, index)

    for index, modifier in enumerate(plan.lasting_modifiers):
        reached_from: dict[_Node, _Node | None] = dict.fromkeys(_read_by(target, plan, spec, index))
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


def _counts_in(node: _Node, actor: CaptureActor, attribute: str, channel: int) -> bool:
    return node[0] is actor and node[1] == attribute and (node[2] is None or channel <= node[2])


def _read_by(target: CaptureActor, plan: EffectPlan, spec: Spec, index: int) -> Iterator[_Node]:
    for reading in () if index in plan.shields else plan.lasting_modifiers[index].amount.readings:
        actor = reading.actor(spec, target)
        if actor is not None and reading.live and reading.capture.read != "base":
            yield actor, reading.attribute, reading.capture.up_to_channel


def _names_along(last: _Node, reached_from: dict[_Node, _Node | None], target: CaptureActor) -> list[str]:
    names = []
    node: _Node | None = last
    while node:
        names.append(node[1] if node[0] is target else f"{node[1]} of {node[0]}")
        node = reached_from[node]
    return [*names, names[0]]
