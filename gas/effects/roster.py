"""The lasting effects on one actor, with the indexes that keep look-ups short."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from gas.tags import lineage

if TYPE_CHECKING:
    from gas.effects.active import Active
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec


class Roster:
    __slots__ = ("_stacks", "_watching_tags", "active", "granting", "immunities")

    def __init__(self) -> None:
        self.active: dict[int, Active] = {}
        self.immunities: dict[int, Active] = {}
        self.granting: dict[str, dict[int, Active]] = {}
        self._watching_tags: dict[int, Active] = {}
        self._stacks: dict[Hashable, dict[int, Active]] = {}

    def index(self, active: Active) -> None:
        plan = active.plan
        if plan.watches_tags:
            self._watching_tags[active.id] = active
        if key := _stack_key(plan, active.spec):
            self._stacks.setdefault(key, {})[active.id] = active
        for granted in _granted_keys(plan):
            self.granting.setdefault(granted, {})[active.id] = active

    def unindex(self, active: Active) -> None:
        self._watching_tags.pop(active.id, None)
        if key := _stack_key(active.plan, active.spec):
            _discard(self._stacks, key, active.id)
        for granted in _granted_keys(active.plan):
            _discard(self.granting, granted, active.id)

    def stack_for(self, plan: Plan, spec: Spec) -> Active | None:
        # A change of rules can leave several instances of an effect that now stacks.
        stacks = self._stacks.get(_stack_key(plan, spec))
        return stacks[min(stacks)] if stacks else None

    def review_requirements(self) -> None:
        if self._watching_tags:
            for _, active in sorted(self._watching_tags.items()):
                active.target._reactions.call(active.plan.name, active.review_requirements, upkeep=True)


def _stack_key(plan: Plan, spec: Spec) -> Hashable:
    stacking, source = plan.effect.stacking, spec.context.instigator
    if stacking is None or (stacking.by == "source" and source is None):
        return None
    return plan.key, source if stacking.by == "source" else None


def _granted_keys(plan: Plan) -> dict[str, None]:
    return {key: None for tag in plan.effect.grants for key in lineage(tag)}


def _discard(index: dict[Any, dict[int, Active]], key: Hashable, number: int) -> None:
    del index[key][number]
    if not index[key]:
        del index[key]
