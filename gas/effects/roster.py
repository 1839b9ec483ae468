"""The lasting effects on one actor, with the indexes that keep look-ups short."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from gas.attributes.spreading import refresh_together
from gas.reactions import CAPTURE
from gas.tags import lineage

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.active import Active
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec


class Roster:
    __slots__ = (
        "_actor",
        "_stacks",
        "active",
        "granting",
        "holding",
        "immunities",
        "stale",
        "watching_tags",
    )

    def __init__(self, actor: AbilitySystem) -> None:
        self._actor = actor
        self.stale: dict[str, None] = {}
        """Attributes whose modifiers have changed, and which wait for the rest of the same change."""
        self.holding = False
        """While the rules change, every refresh waits for `catch_up`."""
        self.active: dict[int, Active] = {}
        self.immunities: dict[int, Active] = {}
        self.granting: dict[str, dict[int, Active]] = {}
        self.watching_tags: dict[int, Active] = {}
        self._stacks: dict[Hashable, dict[int, Active]] = {}

    def index(self, active: Active) -> None:
        plan = active.plan
        if plan.watches_tags:
            self.watching_tags[active.id] = active
        if key := _stack_key(plan, active.spec):
            self._stacks.setdefault(key, {})[active.id] = active
        for granted in _granted_keys(plan):
            self.granting.setdefault(granted, {})[active.id] = active

    def unindex(self, active: Active) -> None:
        self.watching_tags.pop(active.id, None)
        if key := _stack_key(active.plan, active.spec):
            _discard(self._stacks, key, active.id)
        for granted in _granted_keys(active.plan):
            _discard(self.granting, granted, active.id)

    def stack_for(self, plan: Plan, spec: Spec) -> Active | None:
        # A change of rules can leave several instances of an effect that now stacks.
        stacks = self._stacks.get(_stack_key(plan, spec))
        return stacks[min(stacks)] if stacks else None

    def with_any_tag(self, tags: Sequence[str]) -> list[Active]:
        """The effects that have or grant one of these."""
        return [active for active in self.active.values() if active.plan.all_tags.has_any(tags)]

    def refresh(self, attributes: Collection[str]) -> None:
        """Recomputes attributes whose modifiers have changed, as one change."""
        stale, slots, signals = self.stale, self._actor._slots, self._actor._signals
        if self.holding:
            stale |= dict.fromkeys(attributes)
            return
        if signals and len(attributes) > 1 and any((CAPTURE, name) in signals for name in attributes):
            refresh_together([(self._actor, name) for name in attributes])
            return
        for name in attributes:
            if stale:
                stale.pop(name, None)
            if name in slots:
                slots[name].refresh()

    def catch_up(self) -> None:
        """Refreshes what is stale, even while holding."""
        holding, self.holding = self.holding, False
        self.refresh(list(self.stale))
        self.holding = holding

    def foresee_requirements(self) -> None:
        """Switches modifiers as the present tags will have them, so that no refresh sees half a swap."""
        for active in self.watching_tags.values():
            if active.modifiers:
                active.set_ops(active.plan.stays_on(self._actor._tags))

    def review_requirements(self) -> None:
        if self.watching_tags:
            self.foresee_requirements()
            for _, active in sorted(self.watching_tags.items()):
                self._actor._reactions.call(active.plan.name, active.review_requirements, upkeep=True)
            # A chain that was stopped may have left an effect other than foreseen.
            for active in self.watching_tags.values():
                active.set_ops(active.on)
        if self.stale:
            self.refresh(sorted(self.stale))


def _stack_key(plan: Plan, spec: Spec) -> Hashable:
    stacking, source = plan.effect.stacking, spec.context.instigator
    if stacking is None:
        return None
    return plan.key, source if stacking.by == "source" else None


def _granted_keys(plan: Plan) -> dict[str, None]:
    return {key: None for tag in plan.effect.grants for key in lineage(tag)}


def _discard(index: dict[Any, dict[int, Active]], key: Hashable, number: int) -> None:
    del index[key][number]
    if not index[key]:
        del index[key]
