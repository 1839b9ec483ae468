"""What an ability accepts as its target, and the task that waits for one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.costs import commit_reasons
from gas.abilities.definitions import Ability, Targeting
from gas.abilities.state import AbilityOwner, Activation
from gas.abilities.tasks import BaseTask
from gas.effects.context import Vector
from gas.errors import UnknownNameError, unknown


class ChosenTarget(Protocol):
    """A `TargetData`, as abilities see it."""

    @property
    def actors(self) -> Sequence[AbilityOwner]: ...
    @property
    def location(self) -> Vector: ...


class WaitForTarget(BaseTask):
    """Calls back with the first target that is confirmed and passes the rules."""

    rules: Targeting
    then: str
    on_cancel: str | None

    def __init__(self, rules: Targeting, then: str, on_cancel: str | None) -> None:
        self.rules, self.then, self.on_cancel = rules, then, on_cancel

    @property
    def activation(self) -> Activation:
        return self._running

    def start(self) -> None:
        if self.rules.timeout is not None:
            self.wake_in(self.actor.world.ticks(self.rules.timeout))
        if self.rules.cue:
            self._running.add_cue(self.id, self.rules.cue, self._running.context())

    def on_wake(self) -> None:
        self.cancel()

    def on_stop(self) -> None:
        self._running.remove_cue(self.id)

    def check(self, target: ChosenTarget) -> Attempt:
        """A target is of no use to an ability that could not commit, so what is still unpaid counts too."""
        running, pending = self._running, self._running.pending
        reasons = (
            *commit_reasons(running, cost="cost" in pending, cooldown="cooldown" in pending),
            *target_reasons(running, self.rules, target),
        )
        if not (reasons or self.alive):
            reasons = (NOT_WAITING,)
        return Attempt(running.plan.name, reasons)

    def confirm(self, target: ChosenTarget) -> Attempt:
        """After a refusal it goes on waiting."""
        attempt = self.check(target)
        if not attempt:
            self._running.grant.report_refusal(attempt)
            return attempt
        self._running.grant.last_refusal = None
        self.stop()
        if self._running.alive:
            self.call(self.then, target)
        return attempt

    def cancel(self) -> None:
        self.stop()
        if self.on_cancel is None:
            self._running.end(cancelled=True)
        elif self._running.alive:
            self.call(self.on_cancel)


NOT_WAITING = Reason("target", "it is not waiting for a target")


def require_ability(actor: AbilityOwner, ability: str | None) -> None:
    """Raises for a name that is neither granted nor in the library."""
    granted = (grant.plan.name for grant in actor.ability_state.grants.values())
    known = {*granted, *actor.world.library.all(Ability)}
    if ability is not None and ability not in known:
        raise UnknownNameError(f"{actor}: {unknown('ability', ability, sorted(known))}")


def newest_wait(actor: AbilityOwner, ability: str | None = None) -> WaitForTarget | None:
    """Of the ability with this name, or of any."""
    waits = [
        runner.task
        for running in actor.ability_state.running.values()
        if running.alive and ability in (None, running.plan.name)
        for runner in running.tasks.values()
        if isinstance(runner.task, WaitForTarget)
    ]
    return max(waits, key=lambda wait: wait.id, default=None)


def target_reasons(running: Activation, rules: Targeting, target: ChosenTarget) -> tuple[Reason, ...]:
    """The game's `test` runs last, and only on data that has passed all else, so it can rely on that."""
    actor = running.actor
    reasons = (*_actor_reasons(rules, actor, target.actors), *_location_reasons(rules, target.location))
    if rules.test and not reasons:
        test = actor.world.library.code(rules.test)
        if why := running.invoke(test, target, on_error="its test of the target failed"):
            return (Reason("target", str(why)),)
    return reasons


def _actor_reasons(rules: Targeting, owner: AbilityOwner, actors: Sequence[AbilityOwner]) -> Iterator[Reason]:
    if len(actors) > rules.max_actors:
        yield Reason("target", f"its limit on actors is {rules.max_actors}, and it was given {len(actors)}")
        return
    if not actors and not rules.area:
        yield Reason("target", "it needs an actor as its target")
    if len(set(actors)) < len(actors):
        yield Reason("target", "an actor is among its targets twice")
    for actor in dict.fromkeys(actors):
        if actor.removed:
            yield Reason("target", f"{actor} is not in the world")
            continue
        if actor is owner and not rules.allow_self:
            yield Reason("target", "it cannot target its owner")
        tags = actor.tag_state
        yield from (Reason("target", f"{actor} has {t}", tag=t) for t in rules.blocked_by if tags.has(t))
        yield from (Reason("target", f"{actor} lacks {t}", tag=t) for t in rules.requires if not tags.has(t))


def _location_reasons(rules: Targeting, location: Vector) -> Iterator[Reason]:
    if not rules.area:
        if location:
            yield Reason("target", "it takes no location")
    elif len(location) != len(rules.area):
        yield Reason("target", f"it needs a location with {len(rules.area)} coordinates")
    # Written so that NaN fails.
    elif not all(low <= value <= high for value, (low, high) in zip(location, rules.area, strict=True)):
        yield Reason("target", f"{location} is outside its area")
