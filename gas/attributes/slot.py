"""One attribute of one actor, and the order in which its hooks run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gas.attributes.aggregation import (
    LIMIT,
    LiveModifier,
    aggregate,
    executed,
    lowest_base,
    without_lesser_penalties,
)
from gas.attributes.keeping import keep_gap, keep_ratio
from gas.attributes.spreading import spread
from gas.definitions.attributes import Attribute, AttributeSet
from gas.definitions.effects import Operation
from gas.definitions.magnitudes import Capture
from gas.errors import require_finite
from gas.explanation import Explanation, Step
from gas.reactions import CAPTURE

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.spec import Spec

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
    def __init__(self, owner: AttributeSet, name: str) -> None:
        self.actor, self.name = owner.actor, name
        self.modifiers = owner.actor._modifiers.setdefault(name, [])
        self.values = owner.actor._values
        self.move_to(owner)
        self.base = self.current = self.definition.default
        self.low, self.high = -LIMIT, LIMIT
        self.cut_off: float | None = None
        """What `keep` must remember because the bounds hide it: a share, or part of a gap."""
        self.bounded: list[Slot] = []
        self._refreshes = 0
        self._executing = False

    def move_to(self, owner: AttributeSet) -> None:
        self.owner, self.hooks = owner, owner._hooks
        self.definition: Attribute = owner.attributes[self.name]

    def abandon(self) -> None:
        """The actor has lost this attribute, so a change that is under way must not bring it back."""
        self.values, self.bounded = {}, []

    def execute(
        self, op: Operation, magnitude: float, spec: Spec, steps: tuple[Step, ...] = ()
    ) -> float | None:
        """Rewrites the base value. Returns how far that moved the current value, or None on a veto.

        For a meta attribute it returns the magnitude, since the value only passes through.
        """
        if not self.hooks and not self.definition.meta:
            return self.set_base(self.base + magnitude if op == "add" else executed(self.base, op, magnitude))
        change = Change(self.actor, self.name, op, magnitude, spec, steps)
        if "before_execute" in self.hooks:
            self.actor._reactions.call(f"before_execute of {self.name}", self._before_execute, change)
            if change.vetoed:
                return None
        if not self.definition.meta:
            return self._write(change)
        magnitude = change.magnitude
        self._execute_meta(change)
        return magnitude

    def _before_execute(self, change: Change) -> None:
        given = change.magnitude
        try:
            self.owner.before_execute(change)
            given = require_finite(f"the magnitude that before_execute gave {self.name}", change.magnitude)
        finally:
            change.magnitude = given

    def _write(self, change: Change) -> float:
        moved = self.set_base(executed(self.base, change.op, change.magnitude))
        self._hook("after_execute", change)
        return moved

    def _execute_meta(self, change: Change) -> None:
        # A hit that lands while another is being consumed must not count that one again.
        nested, unconsumed = self._executing, self.base if self._executing else 0.0
        self._executing, self.base = True, 0.0
        self._write(change)
        self._executing = nested
        self.reset(unconsumed)

    def reset(self, base: float) -> None:
        """Stores a base value with the current one that follows from it, and tells no one."""
        self.put(base, self.clamped(aggregate(base, self._counted())))

    def put(self, base: float, current: float) -> None:
        """Stores values, and tells no one."""
        self.base = base
        self.current = self.values[self.name] = current

    def set_base(self, value: float, following_bounds: bool = False) -> float:
        """Returns how far the current value moved."""
        if self.hooks:
            value = self._edited_by("before_base_change", value)
        old = self.base
        self.base = value = value if self.low <= value <= self.high else self.clamped_base(value)
        if self.cut_off is not None and value != old and not following_bounds:
            still_owed = self.definition.keep == "gap" and value < self.high
            self.cut_off = self.cut_off if still_owed else None
        moved = self.refresh()
        if self.hooks:
            self._hook("after_base_change", self.name, old, value)
        return moved

    def refresh(self) -> float:
        """Recomputes the current value from the base and the modifiers. Returns how far it moved."""
        value = self.base
        if value < self.low:  # The bonus that let it be so low may have gone.
            self.base = value = self.clamped_base(value)
        if self.modifiers:
            value = aggregate(
                value, self._counted() if self.definition.worst_penalty_only else self.modifiers
            )
        if self.hooks:
            self._refreshes = mine = self._refreshes + 1
            value = self._edited_by("before_change", value)
            if self._refreshes != mine:
                return 0.0  # The hook changed this attribute, so a newer value is already stored.
        actor, old = self.actor, self.current
        value = self.high if value > self.high else self.low if value < self.low else value
        self.current = self.values[self.name] = value
        if self.hooks or self.bounded or actor._signals or actor._world_signals:
            self._announce(old, value)
        return value - old

    def _announce(self, old: float, new: float) -> None:
        actor, name = self.actor, self.name
        if old != new:
            actor._board.post(("change of", name), old, new)
            if _CHANGED in actor._world_signals:
                actor.world._post_notice(actor.id, "changed", name, (old, new))
            for slot in self.bounded:
                actor._reactions.call_in_wave(f"bounds of {slot.name}", slot.follow_bounds)
            actor.world._board.deliver(_CHANGED)
        self._hook("after_change", name, old, new)
        if actor._signals:
            actor._board.deliver(("change of", name))
            if (CAPTURE, name) in actor._signals:
                spread(self)

    def read_bounds(self) -> None:
        values, low, high = self.actor._values, self.definition.minimum, self.definition.maximum
        self.high = values.get(high, LIMIT) if isinstance(high, str) else LIMIT if high is None else high
        low = values.get(low, -LIMIT) if isinstance(low, str) else -LIMIT if low is None else low
        self.low = min(low, self.high)

    def follow_bounds(self) -> None:
        was, base = self.high, self.base
        self.read_bounds()
        keep = self.definition.keep
        if keep != "value" and was != self.high and LIMIT not in (was, self.high):
            base, self.cut_off = keep_gap(self, was) if keep == "gap" else keep_ratio(self, was)
        if self.clamped_base(base) != self.base:
            self.set_base(base, following_bounds=True)
        else:
            self.refresh()

    def clamped(self, value: float) -> float:
        return max(min(value, self.high), self.low)

    def clamped_base(self, value: float) -> float:
        """A base may go below the minimum by what lasting bonuses add, or they could never be used up."""
        if value < self.low and self.modifiers:
            return max(value, lowest_base(self.low, self._counted()))
        return self.clamped(value)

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
        steps += [modifier.describe(modifier in counted) for modifier in self.modifiers]
        unclamped = aggregate(self.base, counted)
        if unclamped != self.current:
            by = {self.high: "the maximum", self.low: "the minimum"}.get(self.current, "before_change")
            steps.append(Step("clamped to", self.current, note=f"from {unclamped:g}, by {by}"))
        return Explanation(self.name, self.current, tuple(steps))

    def _counted(self) -> Sequence[LiveModifier]:
        counted = [modifier for modifier in self.modifiers if modifier.op]
        return without_lesser_penalties(self.base, counted) if self.definition.worst_penalty_only else counted

    def _hook(self, hook: str, *args: Any) -> None:
        if hook in self.hooks:
            self.actor._reactions.call(f"{hook} of {self.name}", getattr(self.owner, hook), *args)

    def _edited_by(self, hook: str, value: float) -> float:
        def ask() -> float | None:
            answer = getattr(self.owner, hook)(self.name, value)
            return None if answer is None else require_finite(f"the {self.name} that {hook} gave", answer)

        edited = self.actor._reactions.call(f"{hook} of {self.name}", ask) if hook in self.hooks else None
        return value if edited is None else edited


def _passes(modifier: LiveModifier, capture: Capture) -> bool:
    active = modifier.active
    return (
        (capture.up_to_channel is None or modifier.channel <= capture.up_to_channel)
        and (active.spec.source_tags | active.plan.tags).has_all(capture.source_filter)
        and active.target_tags.has_all(capture.target_filter)
    )
