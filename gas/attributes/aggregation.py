"""How modifiers combine."""

from __future__ import annotations

from collections.abc import Sequence
from math import ulp
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from gas.attributes.definitions import Capture, Operation
from gas.explanation import Step

NEAR_ZERO = 1e-8
LIMIT = 1e150
"""No value goes further from 0, so that even the product of two is finite."""


class ModifierSource(Protocol):
    """The effect that a lasting modifier belongs to."""

    def describe(self, modifier: LiveModifier, counted: bool) -> Step: ...
    def passes_filters(self, capture: Capture) -> bool: ...


class LiveModifier(Struct, eq=False):
    """A lasting modifier on an attribute. `op` is None while it does not count."""

    attribute: str
    op: Operation | None
    value: float
    channel: int
    source: ModifierSource
    sequence: int
    """Higher for a newer source."""
    index: int
    """Its position among its source's modifiers."""
    group: str | None = None
    """Of an attribute's modifiers in one group, only the strongest counts."""

    def rank(self) -> tuple[int, int, int]:
        return self.channel, self.sequence, self.index


Totals: TypeAlias = tuple[tuple[Any, ...], int, float, float, float, float, float, float | None]
"""The `Totals` of each earlier channel; then the last channel's number, its five terms and its override."""

NO_TOTALS: Totals = ((), 0, 0.0, 1.0, 1.0, 1.0, 0.0, None)


def aggregate(value: float, modifiers: Sequence[LiveModifier]) -> float:
    """`value` under modifiers that are sorted by channel, and then by age."""
    return under_totals(value, total_up(NO_TOTALS, modifiers))


def total_up(totals: Totals, modifiers: Sequence[LiveModifier]) -> Totals:
    """Continues `totals` with modifiers that rank after all those in it."""
    earlier, channel, added, times, over, product, final, override = totals
    for modifier in modifiers:
        if modifier.channel != channel:
            earlier += (((), channel, added, times, over, product, final, override),)
            channel = modifier.channel
            added, times, over, product, final, override = NO_TOTALS[2:]
        op = modifier.op
        if op == "add":
            added += modifier.value
        elif op == "multiply_additive":
            times += modifier.value - 1.0
        elif op == "multiply":
            product *= modifier.value
        elif op == "add_final":
            final += modifier.value
        elif op == "divide_additive":
            over += modifier.value - 1.0
        elif op == "divide":
            product = divided(product, modifier.value)
        elif op == "override":
            override = modifier.value
    return earlier, channel, added, times, over, product, final, override


def under_totals(value: float, totals: Totals) -> float:
    earlier, _, added, times, over, product, final, override = totals
    if override is not None:
        return override
    if earlier:
        for each in earlier:
            value = under_totals(value, each)
    value = (value + added) * times
    value = (value if over == 1.0 else divided(value, over)) * product
    # What overflowed and was then multiplied by 0 is nan, where it should be 0.
    return (value if value == value else 0.0) + final


def strongest_of_groups(base: float, modifiers: list[LiveModifier]) -> list[LiveModifier]:
    """The strongest of a group moves the value furthest from what the modifiers in no group give."""
    ungrouped = [modifier for modifier in modifiers if modifier.group is None]
    plain = aggregate(base, ungrouped)

    def strength(modifier: LiveModifier) -> tuple[float, float]:
        # Its effect on 1 breaks a tie, since no factor changes a value of 0.
        return abs(_value_with(base, ungrouped, modifier) - plain), abs(aggregate(1.0, [modifier]) - 1.0)

    groups: dict[str, list[LiveModifier]] = {}
    for modifier in modifiers:
        if modifier.group is not None:
            groups.setdefault(modifier.group, []).append(modifier)
    strongest = [max(members, key=strength) for members in groups.values()]
    return sorted([*ungrouped, *strongest], key=LiveModifier.rank)


def without_lesser_penalties(base: float, modifiers: Sequence[LiveModifier]) -> list[LiveModifier]:
    """A penalty lowers the value that the bonuses give, and the worst is the one that lowers it most."""
    suspects = {modifier: None for modifier in modifiers if _may_lower(base, modifier)}
    bonuses = [modifier for modifier in modifiers if modifier not in suspects]
    raised = aggregate(base, bonuses)
    penalties = {modifier: None for modifier in suspects if _value_with(base, bonuses, modifier) < raised}
    bonuses = [modifier for modifier in modifiers if modifier not in penalties]
    worst = min(penalties, key=lambda penalty: _value_with(base, bonuses, penalty), default=None)
    return [modifier for modifier in modifiers if modifier not in penalties or modifier is worst]


def _value_with(base: float, others: list[LiveModifier], modifier: LiveModifier) -> float:
    return aggregate(base, sorted([*others, modifier], key=LiveModifier.rank))


def _may_lower(base: float, modifier: LiveModifier) -> bool:
    # It is tried on 1 as well, since no factor changes a base of 0.
    return modifier.op == "override" or any(aggregate(value, [modifier]) < value for value in (base, 1.0))


def lowest_base(minimum: float, modifiers: Sequence[LiveModifier]) -> float:
    """The base at which the modifiers give `minimum`, or `minimum` itself if that is lower."""
    excess = aggregate(minimum, modifiers) - minimum
    if excess <= 0:
        return minimum
    span = max(excess, abs(minimum))
    slope = (aggregate(minimum + span, modifiers) - aggregate(minimum, modifiers)) / span
    if not slope > NEAR_ZERO:
        return minimum  # As under an override, lowering the base would not lower the value.
    base = limited(minimum - excess / slope)
    step = ulp(base)
    while base > -LIMIT and aggregate(base, modifiers) > minimum:  # Rounding must not leave a sliver.
        base, step = limited(base - step), step * 2
    return base


def executed(base: float, op: Operation, magnitude: float) -> float:
    """The base value after an instant modifier."""
    if op == "add" or op == "add_final":
        return base + magnitude
    if op == "override":
        return magnitude
    return base * magnitude if op.startswith("multiply") else divided(base, magnitude)


def stacked(op: Operation, magnitude: float, stacks: int) -> float:
    """The magnitude that stands for `stacks` copies of a modifier."""
    if op == "override":
        return magnitude
    if op in ("add", "add_final"):
        return limited(magnitude * stacks)
    if op in ("multiply_additive", "divide_additive"):
        return limited(1.0 + stacks * (magnitude - 1.0))
    # By squaring, because `**` may differ between processors.
    power = 1.0
    while stacks:
        if stacks % 2:
            power = limited(power * magnitude)
        magnitude, stacks = limited(magnitude * magnitude), stacks // 2
    return power


def divided(value: float, divisor: float) -> float:
    return value if -NEAR_ZERO < divisor < NEAR_ZERO else value / divisor


def limited(value: float) -> float:
    return LIMIT if value > LIMIT else -LIMIT if value < -LIMIT else value
