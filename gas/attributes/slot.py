"""One attribute of one actor, and the order in which its hooks run."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gas.attributes.aggregation import LiveModifier, aggregate, executed, without_lesser_penalties
from gas.definitions.attributes import Attribute, AttributeSet
from gas.definitions.effects import Operation
from gas.definitions.magnitudes import Capture
from gas.explanation import Explanation, Step
from gas.saved_fields import overrides

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.spec import Spec

HOOKS = (
    "before_execute",
    "before_base_change",
    "before_change",
    "after_change",
    "after_base_change",
    "after_execute",
)
_CHANGED = ("notice", "changed")


class Change(Struct):
    """One executed modifier, as the execute hooks see it."""

    target: AbilitySystem
    attribute: str
    op: Operation
    magnitude: float
    spec: Spec
    steps: tuple[Step, ...] = ()
    """The inputs and notes of the calculation that made it, if one did."""
    vetoed: bool = False

    @property
    def source(self) -> AbilitySystem | None:
        return self.target.world.find(self.spec.context.instigator)

    def veto(self) -> None:
        """In `before_execute`: drop this modifier. The rest of the effect still runs."""
        self.vetoed = True


class Slot:
    __slots__ = (
        "_refreshes",
        "actor",
        "base",
        "bounded",
        "current",
        "definition",
        "high",
        "hooks",
        "low",
        "modifiers",
        "name",
        "owner",
    )

    def __init__(self, owner: AttributeSet, name: str, modifiers: list[LiveModifier]) -> None:
        self.owner, self.actor, self.name, self.modifiers = owner, owner.actor, name, modifiers
        self.definition: Attribute = owner.attributes[name]
        self.base = self.current = self.definition.default
        self.low, self.high = -inf, inf
        self.bounded: list[Slot] = []
        self.hooks = [hook for hook in HOOKS if overrides(type(owner), AttributeSet, hook)]
        self._refreshes = 0

    def execute(
        self, op: Operation, magnitude: float, spec: Spec, steps: tuple[Step, ...] = ()
    ) -> float | None:
        """Rewrites the base value. Returns the magnitude that went through, or None on a veto."""
        if not self.hooks:
            self.set_base(self.base + magnitude if op == "add" else executed(self.base, op, magnitude))
        else:
            change = Change(self.actor, self.name, op, magnitude, spec, steps)
            self._hook("before_execute", change)
            if change.vetoed:
                return None
            magnitude = change.magnitude
            self.set_base(executed(self.base, op, magnitude))
            self._hook("after_execute", change)
        if self.definition.meta:
            self.put(0.0, 0.0)
        return magnitude

    def put(self, base: float, current: float) -> None:
        """Stores values, and tells no one."""
        self.base = base
        self.current = self.actor._values[self.name] = current

    def set_base(self, value: float) -> None:
        if self.hooks and (edited := self._hook("before_base_change", self.name, value)) is not None:
            value = float(edited)
        old = self.base
        self.base = value = self.high if value > self.high else self.low if value < self.low else value
        self.refresh()
        if self.hooks:
            self._hook("after_base_change", self.name, old, value)

    def refresh(self) -> None:
        """Recomputes the current value from the base and the modifiers."""
        value = self.base
        if self.modifiers:
            value = aggregate(
                value, self._counted() if self.definition.worst_penalty_only else self.modifiers
            )
        if self.hooks:
            self._refreshes = mine = self._refreshes + 1
            edited = self._hook("before_change", self.name, value)
            if self._refreshes != mine:
                return  # The hook changed this attribute, so a newer value is already stored.
            value = value if edited is None else float(edited)
        actor, old = self.actor, self.current
        value = self.high if value > self.high else self.low if value < self.low else value
        self.current = actor._values[self.name] = value
        if self.hooks or self.bounded or actor._signals or actor._world_signals:
            self._announce(old, value)

    def _announce(self, old: float, new: float) -> None:
        actor, name = self.actor, self.name
        if old != new:
            actor._board.post(("change of", name), old, new)
            if _CHANGED in actor._world_signals:
                actor.world._notify(actor.id, "changed", name, (old, new))
            for slot in self.bounded:
                actor._reactions.call(f"bounds of {slot.name}", slot.follow_bounds)
        self._hook("after_change", name, old, new)
        if actor._signals:
            actor._board.deliver(("change of", name))
            actor._board.emit(("capture of", name))

    def read_bounds(self) -> None:
        values, low, high = self.actor._values, self.definition.minimum, self.definition.maximum
        self.high = values.get(high, inf) if isinstance(high, str) else inf if high is None else high
        low = values.get(low, -inf) if isinstance(low, str) else -inf if low is None else low
        self.low = min(low, self.high)

    def follow_bounds(self) -> None:
        was, base = self.high, self.base
        self.read_bounds()
        keep = self.definition.keep
        if keep != "value" and was != self.high and inf not in (was, self.high):
            if base == was:
                base = self.high
            elif keep == "gap":
                base = self.high - (was - base)
            elif was:
                base = base * self.high / was
        if self.clamped(base) != self.base:
            self.set_base(base)
        else:
            self.refresh()

    def clamped(self, value: float) -> float:
        return max(min(value, self.high), self.low)

    def read(self, capture: Capture) -> float:
        if capture.read == "base":
            return self.base
        value = self.current
        if capture.up_to_channel is not None or capture.source_filter or capture.target_filter:
            kept = [modifier for modifier in self._counted() if _passes(modifier, capture)]
            value = self.clamped(aggregate(self.base, kept))
        return value - self.base if capture.read == "bonus" else value

    def explain(self) -> Explanation:
        counted = self._counted()
        steps = [Step("base", self.base)]
        steps += [modifier.active.describe(modifier, modifier in counted) for modifier in self.modifiers]
        unclamped = aggregate(self.base, counted)
        if unclamped != self.current:
            by = {self.high: "the maximum", self.low: "the minimum"}.get(self.current, "before_change")
            steps.append(Step("clamped to", self.current, note=f"from {unclamped:g}, by {by}"))
        return Explanation(self.name, self.current, tuple(steps))

    def _counted(self) -> Sequence[LiveModifier]:
        counted = [modifier for modifier in self.modifiers if modifier.op]
        return without_lesser_penalties(self.base, counted) if self.definition.worst_penalty_only else counted

    def _hook(self, hook: str, *args: Any) -> Any:
        if hook in self.hooks:
            return self.actor._reactions.call(f"{hook} of {self.name}", getattr(self.owner, hook), *args)
        return None


def _passes(modifier: LiveModifier, capture: Capture) -> bool:
    active = modifier.active
    return (
        (capture.up_to_channel is None or modifier.channel <= capture.up_to_channel)
        and (active.spec.source_tags | active.plan.tags).has_all(capture.source_filter)
        and active.target_tags.has_all(capture.target_filter)
    )
