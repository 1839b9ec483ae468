"""One attribute of one actor, and the order in which its hooks run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, Protocol

from gas.attributes.aggregation import (
    LIMIT,
    LiveModifier,
    aggregate,
    executed,
    lowest_base,
    strongest_of_groups,
    under_totals,
    without_lesser_penalties,
)
from gas.attributes.definitions import Attribute, BaseAttributeSet, Capture, Operation, overridden_hooks
from gas.attributes.modifier_list import NO_MODIFIERS, ModifierList
from gas.attributes.propagation import Propagation
from gas.core.interfaces import CoreActor
from gas.core.signals import CAPTURE
from gas.errors import require_finite
from gas.explanation import Explanation, Step

_CHANGED = ("notice", "changed")


class PendingChange(Protocol):
    """What an attribute reads back from the `Change` that it gave to a hook."""

    op: Operation
    magnitude: float
    steps: tuple[Step, ...]
    vetoed: bool


class SlotStore(Protocol):
    """What one actor's attributes share."""

    values: dict[str, float]
    modifiers: dict[str, ModifierList]
    grouped: set[str]
    propagation: Propagation

    def refresh(self, attributes: Collection[str]) -> None: ...


class AttributeSlot:
    """One attribute of one actor: its values, bounds and modifiers."""

    __slots__ = (
        *("_executing", "_refreshes", "_writes_directly", "actor", "base", "bounded", "current"),
        *("cut_off", "definition", "high", "hooks", "low", "modifiers", "name", "owner", "selective"),
        *("store", "values"),
    )

    def __init__(self, actor: CoreActor, store: SlotStore, owner: BaseAttributeSet, name: str) -> None:
        self.actor, self.store, self.name = actor, store, name
        self.modifiers = store.modifiers.get(name, NO_MODIFIERS)
        self.values = store.values
        self.move_to(owner)
        self.base = self.current = self.definition.default
        self.low, self.high = -LIMIT, LIMIT
        self.cut_off: float | None = None
        """What `keep` must remember because the bounds hide it: a share, or part of a gap."""
        self.bounded: tuple[AttributeSlot, ...] = ()
        """The attributes that have this one as a bound."""
        self._refreshes = 0
        self._executing = False

    def move_to(self, owner: BaseAttributeSet) -> None:
        kind: type = type(owner)
        self.owner, self.hooks = owner, overridden_hooks(kind)
        self.definition: Attribute = owner.attributes[self.name]
        self._writes_directly = not self.hooks and not self.definition.meta
        self.selective = self.definition.worst_penalty_only or self.name in self.store.grouped
        """Whether one modifier may keep another from counting."""

    def abandon(self) -> None:
        """The actor has lost this attribute, so a change that is under way must not bring it back."""
        self.values, self.bounded = {}, ()

    def execute(
        self,
        op: Operation,
        magnitude: float,
        spec: object,
        steps: tuple[Step, ...] = (),
        absorb: Callable[[float], tuple[float, list[Step]]] | None = None,
    ) -> float | None:
        """Rewrites the base value. Returns how far that moved the current value, or None on a veto.

        For a meta attribute it returns the magnitude, since the value only passes through. `absorb` gives
        what shields leave of an amount that is added, and what each took.
        """
        if absorb is None and self._writes_directly:
            return self.set_base(self.base + magnitude if op == "add" else executed(self.base, op, magnitude))
        change: PendingChange = self.actor.world.factories.change(
            self.actor, self.name, op, magnitude, spec, steps
        )
        if "before_execute" in self.hooks:
            self.actor.reactions.call(f"before_execute of {self.name}", self._before_execute, change)
            if change.vetoed:
                return None
        if absorb and change.op in ("add", "add_final"):
            change.magnitude, shares = absorb(change.magnitude)
            change.steps = (*change.steps, *shares)
        if not self.definition.meta:
            return self._write(change)
        magnitude = change.magnitude
        self._execute_meta(change)
        return magnitude

    def _before_execute(self, change: PendingChange) -> None:
        given = change.magnitude
        try:
            self.owner.before_execute(change)
            given = require_finite(f"the magnitude that before_execute gave {self.name}", change.magnitude)
        finally:
            change.magnitude = given

    def _write(self, change: PendingChange) -> float:
        moved = self.set_base(executed(self.base, change.op, change.magnitude))
        if "after_execute" in self.hooks:
            self._hook("after_execute", change)
        return moved

    def _execute_meta(self, change: PendingChange) -> None:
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
        if self.hooks and "before_base_change" in self.hooks:
            value = self._edited_by("before_base_change", value)
        old = self.base
        self.base = value = value if self.low <= value <= self.high else self.clamped_base(value)
        if self.cut_off is not None and value != old and not following_bounds:
            still_owed = self.definition.keep == "gap" and value < self.high
            self.cut_off = self.cut_off if still_owed else None
        moved = self.refresh()
        if self.hooks and "after_base_change" in self.hooks:
            self._hook("after_base_change", self.name, old, value)
        return moved

    def refresh(self) -> float:
        """Recomputes the current value from the base and the modifiers. Returns how far it moved."""
        value = self.base
        if value < self.low:  # The bonus that let it be so low may have gone.
            self.base = value = self.clamped_base(value)
        modifiers = self.modifiers
        if modifiers.ranked:
            if self.selective:
                value = aggregate(value, self._counted())
            else:
                value = under_totals(value, modifiers.totals or modifiers.recount())
        if self.hooks and "before_change" in self.hooks:
            self._refreshes = mine = self._refreshes + 1
            value = self._edited_by("before_change", value)
            if self._refreshes != mine:
                return 0.0  # The hook changed this attribute, so a newer value is already stored.
        actor, old = self.actor, self.current
        value = self.high if value > self.high else self.low if value < self.low else value
        self.current = self.values[self.name] = value
        if self.hooks or self.bounded or actor.topics or actor.world_topics:
            self._announce(old, value)
        return value - old

    def refresh_by_name(self) -> None:
        """Refreshes through the store, which may be deferring, or may have replaced this slot."""
        self.store.refresh([self.name])

    def _announce(self, old: float, new: float) -> None:
        actor, name, topic = self.actor, self.name, ("change of", self.name)
        if old != new:
            if topic in actor.topics:
                actor.signals.post(topic, old, new)
            if _CHANGED in actor.world_topics:
                actor.world.post_notice(actor.id, "changed", name, (old, new))
            for slot in self.bounded:
                self.store.propagation.call_in_batch(f"bounds of {slot.name}", slot.follow_bounds)
            if _CHANGED in actor.world_topics:
                actor.world.signals.deliver(_CHANGED)
        if "after_change" in self.hooks:
            self._hook("after_change", name, old, new)
        if topic in actor.topics:
            actor.signals.deliver(topic)
        if (CAPTURE, name) in actor.topics:
            self.store.propagation.changed(self)

    def read_bounds(self) -> None:
        values, low, high = self.store.values, self.definition.minimum, self.definition.maximum
        self.high = values.get(high, LIMIT) if isinstance(high, str) else LIMIT if high is None else high
        low = values.get(low, -LIMIT) if isinstance(low, str) else -LIMIT if low is None else low
        self.low = min(low, self.high)

    def follow_bounds(self) -> None:
        was, base = self.high, self.base
        self.read_bounds()
        keep = self.definition.keep
        if keep != "value" and was != self.high and LIMIT not in (was, self.high):
            base, self.cut_off = self._keep_gap(was) if keep == "gap" else self._keep_ratio(was)
        if self.clamped_base(base) != self.base:
            self.set_base(base, following_bounds=True)
        else:
            self.refresh()

    def _keep_gap(self, was: float) -> tuple[float, float | None]:
        """The new base, and the part of the gap that the minimum cuts off, which a rise repays first."""
        owed, rise = self.cut_off or 0.0, self.high - was
        repaid = max(min(rise, owed), 0.0)
        base = self.high - (was - self.base) - repaid
        return base, owed - repaid + max(self.clamped_base(base) - base, 0.0) or None

    def _keep_ratio(self, was: float) -> tuple[float, float | None]:
        """The new base, and the share if that base cannot show it."""
        if self.cut_off is not None:
            share, base = self.cut_off, self.cut_off * self.high
        elif self.base == was:
            share, base = 1.0, self.high
        elif was:
            share, base = self.base / was, self.base * self.high / was
        else:
            return self.base, None
        return base, share if not self.high or self.clamped_base(base) != base else None

    def clamped(self, value: float) -> float:
        return max(min(value, self.high), self.low)

    def clamped_base(self, value: float) -> float:
        """A base may go below the minimum by what lasting bonuses add, or they could never be used up."""
        if value < self.low and self.modifiers.ranked:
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
        steps += [each.source.describe(each, each in counted) for each in self.modifiers.ranked]
        unclamped = aggregate(self.base, counted)
        if unclamped != self.current:
            by = {self.high: "the maximum", self.low: "the minimum"}.get(self.current, "before_change")
            steps.append(Step("clamped to", self.current, note=f"from {unclamped:g}, by {by}"))
        return Explanation(self.name, self.current, tuple(steps))

    def _counted(self) -> Sequence[LiveModifier]:
        counted = [modifier for modifier in self.modifiers.ranked if modifier.op]
        if self.name in self.store.grouped:
            counted = strongest_of_groups(self.base, counted)
        return without_lesser_penalties(self.base, counted) if self.definition.worst_penalty_only else counted

    def _hook(self, hook: str, *args: Any) -> None:
        self.actor.reactions.call(f"{hook} of {self.name}", getattr(self.owner, hook), *args)

    def _edited_by(self, hook: str, value: float) -> float:
        def ask() -> float | None:
            answer = getattr(self.owner, hook)(self.name, value)
            return None if answer is None else require_finite(f"the {self.name} that {hook} gave", answer)

        edited = self.actor.reactions.call(f"{hook} of {self.name}", ask)
        return value if edited is None else edited


def _passes(modifier: LiveModifier, capture: Capture) -> bool:
    in_channels = capture.up_to_channel is None or modifier.channel <= capture.up_to_channel
    return in_channels and modifier.source.passes_filters(capture)
