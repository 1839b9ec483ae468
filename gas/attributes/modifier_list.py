"""The lasting modifiers on one attribute, with their totals kept up to date."""

from __future__ import annotations

from bisect import bisect_left, insort

from gas.attributes.aggregation import NO_TOTALS, LiveModifier, Totals, total_up


class ModifierList:
    """Adding the newest modifier, or taking it off again, costs the same however many others there are.

    Any other change adds them all up afresh, because a sum of floats depends on its order.
    """

    __slots__ = ("_totals_before_last", "ranked", "totals")

    def __init__(self) -> None:
        self.ranked: list[LiveModifier] = []
        self.totals: Totals | None = NO_TOTALS
        """None while they wait for `recount`."""
        self._totals_before_last: Totals | None = None

    def add(self, modifier: LiveModifier) -> None:
        ranked = self.ranked
        if ranked and ((last := ranked[-1]).channel > modifier.channel or last.sequence > modifier.sequence):
            insort(ranked, modifier, key=LiveModifier.rank)
            self.forget_totals()
        else:
            ranked.append(modifier)
            self._totals_before_last = totals = self.totals
            self.totals = totals and total_up(totals, (modifier,))

    def remove(self, modifier: LiveModifier) -> None:
        ranked = self.ranked
        if ranked[-1] is modifier:
            ranked.pop()
            self.totals, self._totals_before_last = self._totals_before_last, None
        else:
            del ranked[bisect_left(ranked, modifier.rank(), key=LiveModifier.rank)]
            self.forget_totals()

    def sort(self) -> None:
        """The rank of a modifier has changed."""
        self.ranked.sort(key=LiveModifier.rank)
        self.forget_totals()

    def forget_totals(self) -> None:
        """Whoever changes the `op` or the `value` of a modifier calls this."""
        self.totals = self._totals_before_last = None

    def recount(self) -> Totals:
        self.totals = totals = total_up(NO_TOTALS, self.ranked)
        return totals


NO_MODIFIERS = ModifierList()
"""Shared by the attributes that have never had one, which are most. Nothing is added to it."""
