"""One lasting effect on one actor: how it starts, changes and ends.

Each change here puts all its own records in place first and only then runs other people's code, which may
remove or restack this very effect. What follows such code therefore looks at the state afresh.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from gas.attributes.aggregation import LiveModifier
from gas.effects import extras, links, timing
from gas.effects.amounts import Captured, CustomAmount, read_present
from gas.effects.execution import apply_follow_ups
from gas.effects.plan import NONE_KEPT
from gas.schedule import EFFECTS
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.plan import ModifierPlan, Plan
    from gas.effects.spec import Spec
    from gas.owned_tags import TagChanges
    from gas.reactions import Topic


class Active(Struct, eq=False):
    target: AbilitySystem
    id: int
    plan: Plan
    spec: Spec
    captured: Captured
    target_tags: TagSet
    stacks: int
    duration: int | None
    ends_at: int | None
    period_from: int
    periods_done: int = 0
    stack_ends: list[int] | None = None
    """When each independent stack ends, earliest first; None while they all end together."""
    inhibited: bool = False
    grants: list[int] | None = None
    """The abilities it has given; None while it gives none."""
    cue_shown: bool = False
    renewed: int = 0
    """If a restack has made its overrides the newest, the id that it ranks by."""
    modifiers: list[LiveModifier] = []
    followed: list[tuple[AbilitySystem, Topic]] | None = None
    alive: bool = True
    _wake_at: int | None = None

    @property
    def on(self) -> bool:
        return self.alive and not self.inhibited

    # Starting and ending

    def begin(self, amounts: list[float]) -> None:
        plan, target = self.plan, self.target
        if plan.ongoing:
            self.inhibited = not plan.ongoing.met_by(target._tags)
        target._effects.active[self.id] = self
        links.attach(self, amounts)
        if not self.inhibited:
            self._take_hold(1)
            if plan.period:
                timing.start_ticking(self, at_once=plan.effect.tick_on_apply)
        if target._world_signals:
            for name in plan.changed_attributes:
                if name not in target._slots:
                    target.world._notify(target.id, "skipped", name, f"{plan.name}: the target lacks it")

    def remove(self, *, expired: bool = False, follow_ups: bool = True) -> None:
        if self.alive:
            changes = self.withdraw()
            if not self.inhibited:
                self.target._effects.refresh(self.plan.changed_attributes)
            self.finish_removal(changes, expired, follow_ups)

    def withdraw(self) -> TagChanges | None:
        """The first half of a removal, which runs no one's code. The attributes are to be refreshed next."""
        self.alive = False
        del self.target._effects.active[self.id]
        links.detach(self)
        return self._shift_holds(-1) if self.plan.holds_more and not self.inhibited else None

    def finish_removal(self, changes: TagChanges | None, expired: bool, follow_ups: bool = True) -> None:
        plan, target = self.plan, self.target
        if changes:
            target._tags.announce(changes)
        if plan.has_extras or self.grants or self.cue_shown:
            extras.bring_in_line(self)
        if self.inhibited:
            target._effects.review_requirements()  # It may have been part of a chain that was stopped.
        if target._world_signals:
            target.world._notify(target.id, "removed", plan.name, "expired" if expired else "early")
        if plan.has_aftermath and follow_ups:
            first = plan.effect.on_expiry if expired else plan.effect.on_early_removal
            spec = plan.spec_to_pass_on(self.spec, self.captured)
            apply_follow_ups(target, (*first, *plan.effect.on_removal), spec)

    # Changing while it lasts

    def take_over(
        self, spec: Spec, captured: Captured, stacks: int, amounts: list[float], *, restart_period: bool
    ) -> None:
        """A newer application replaces the stored one."""
        links.unindex(self)
        self.spec, self.captured, self.stacks = spec, captured, stacks
        self.target_tags = self.target._tags.frozen()
        links.index(self)
        timing.reschedule(self)
        if self.plan.overrides:
            links.make_newest(self)
        self._set_modifiers(amounts)
        extras.pass_on_level(self)
        self._refresh_stale()
        if self.on:
            self.target._abilities.cancel_tagged(self.plan.effect.cancels)
        extras.send_cues(self, "restacked")
        if restart_period and self.plan.period and self.alive:
            timing.start_ticking(self, at_once=self.plan.effect.tick_on_apply)

    def drop_stacks(self, count: int, *, expired: bool = False) -> None:
        if count >= self.stacks:
            self.remove(expired=expired)
        elif count > 0:
            self.lose_stacks(count)
            self._refresh_stale()
            extras.send_cues(self, "restacked")

    def lose_stacks(self, count: int) -> None:
        """Of an effect that has more. The attributes are to be refreshed next."""
        self.stacks -= count
        if self.stack_ends:
            del self.stack_ends[:count]
        timing.reschedule(self)
        self.target._reactions.call(None, self._rescale, upkeep=True)

    def set_level(self, level: float) -> None:
        self.spec = replace(self.spec, level=level)
        extras.pass_on_level(self)
        self._rescale()
        self._refresh_stale()

    def follow_attributes(self, names: Collection[str]) -> None:
        """The target has gained or lost these attributes."""
        self._rescale(
            self.calculated_amounts(
                lambda modifier: (
                    modifier.attribute not in names
                    and not any(reading.attribute in names for reading in modifier.amount.readings)
                )
            )
        )
        self._refresh_stale()

    def calculated_amounts(self, wanted: Callable[[ModifierPlan], bool]) -> dict[int, float]:
        """By position, the present values of custom magnitudes, which might roll dice if worked out again."""
        return {
            live.index: live.value
            for live, modifier in zip(self.modifiers, self.plan.lasting_modifiers, strict=False)
            if isinstance(modifier.amount, CustomAmount) and wanted(modifier)
        }

    def review_requirements(self) -> None:
        plan, tags = self.plan, self.target._tags
        if not self.alive:
            return
        if plan.removed_when and plan.removed_when.met_by(tags):
            self.remove()
        elif self.inhibited != bool(plan.ongoing and not plan.ongoing.met_by(tags)):
            self.inhibited = not self.inhibited
            resumed = not self.inhibited
            self.set_ops(resumed)
            self._take_hold(1 if resumed else -1)
            if resumed and plan.period and self.on and plan.effect.on_resume != "keep":
                timing.start_ticking(self, at_once=plan.effect.on_resume == "tick")

    def set_ops(self, on: bool) -> None:
        for live, modifier in zip(self.modifiers, self.plan.lasting_modifiers, strict=True):
            op = modifier.op if on and modifier.allowed(self.spec, self.target._tags) else None
            if op != live.op:
                live.op = op
                self.target._effects.stale[live.attribute] = None

    # As a listener, and as something that falls due

    @property
    def _order(self) -> tuple[float, int]:
        return self.target.id, self.id

    @property
    def _turn(self) -> tuple[int, int, int]:
        return EFFECTS, self.target.id, self.id

    def _hear(self, *_: Any) -> None:
        """An attribute that this effect captures live has moved. The wave refreshes what this makes stale."""
        fresh = read_present(self.plan.live_readings, self.spec, self.target)
        if moved := {key for key, value in fresh.items() if self.captured.get(key) != value}:
            self.captured = {**self.captured, **fresh}
            self._rescale(self.calculated_amounts(lambda each: not each.amount.reads_any(moved)))

    def _forget(self, actor: AbilitySystem) -> None:
        self.followed = [link for link in self.followed or () if link[0] is not actor]

    def _wake(self) -> None:
        timing.run_due(self)

    # The parts of the above

    def _take_hold(self, by: int) -> None:
        """Turns all that the effect does on (1) or off (-1), once its modifiers say so."""
        plan, target = self.plan, self.target
        changes = self._shift_holds(by) if plan.holds_more else None
        target._effects.refresh(plan.changed_attributes)
        if changes:
            target._tags.announce(changes)
        if plan.has_extras:
            if by > 0 and self.on:
                target._abilities.cancel_tagged(plan.effect.cancels)
            extras.bring_in_line(self)

    def _shift_holds(self, by: int) -> TagChanges:
        """Its immunities, blocks and tags."""
        links.guard(self, by)
        changes = self.target._tags.shift(self.plan.effect.grants, by)
        if changes:
            self.target._effects.foresee_requirements()
        return changes

    def _rescale(self, kept: Mapping[int, float] = NONE_KEPT) -> None:
        if self.alive and self.modifiers:
            amounts = self.plan.magnitudes(self.target, self.spec, self.captured, self.stacks, kept)
            if self.alive:
                self._set_modifiers(amounts)

    def _set_modifiers(self, amounts: list[float]) -> None:
        if self.plan.conditional:
            self.set_ops(self.on)
        for live, amount in zip(self.modifiers, amounts, strict=True):
            if live.op and amount != live.value:
                self.target._effects.stale[live.attribute] = None
            live.value = amount

    def _refresh_stale(self) -> None:
        roster = self.target._effects
        roster.refresh([name for name in self.plan.changed_attributes if name in roster.stale])
