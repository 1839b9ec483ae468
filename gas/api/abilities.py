"""Events, tasks, and the handles on granted abilities, sets and containers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from msgspec import Struct

from gas.abilities.attempt import Attempt, not_granted
from gas.abilities.checks import reasons_against
from gas.abilities.cooldowns import charges_left, cooldowns, recharge_time, reset_cooldown, shorten_cooldown
from gas.abilities.costs import amounts_owed, pay_for_hit
from gas.abilities.definitions import Ability
from gas.abilities.inputs import toggles
from gas.abilities.state import Grant, HeldSet
from gas.abilities.tasks import BaseTask
from gas.api.effects import Applied
from gas.core.reactions import Reactions, operation
from gas.core.signals import Subscription
from gas.effects.context import Context
from gas.effects.spec import Spec
from gas.errors import GasError, require_finite
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem
    from gas.api.behaviour import Behaviour

AIMED = "Event.Aimed"
"""The tag of an event that is made only to carry a target."""


class Event(Struct, frozen=True, repr_omit_defaults=True):
    """A tagged message to one actor. It can start abilities and wake tasks."""

    tag: str
    instigator: AbilitySystem | None = None
    target: AbilitySystem | None = None
    magnitude: float = 0.0
    context: Context | None = None
    source_tags: TagSet | None = None
    """What abilities' source checks test; by default, the instigator's tags."""
    target_tags: TagSet | None = None
    """What abilities' target checks test; by default, the target's tags."""
    data: Any = None


class ActivationInfo(Struct, frozen=True):
    """One run of an ability, as it stood when `Behaviour.describe_activation` was called."""

    id: int
    """Tells it from its actor's other activations, for `Granted.report_hit`."""
    paid_for_hit: bool
    """Whether it has reported a hit."""


class Granted(Struct, frozen=True):
    """The handle on a granted ability. It goes by id and name, so it stays good across a restore."""

    actor: AbilitySystem
    id: int
    name: str

    @property
    def held(self) -> bool:
        """Whether the actor still has the ability."""
        found = self.actor.ability_state.grants.get(self.id)
        # A restore hands out again the ids of the time that it discarded.
        return found is not None and found.plan.name == self.name

    @property
    def active(self) -> bool:
        return self.held and bool(self._live().running)

    @property
    def ability(self) -> Ability:
        return self._live().plan.ability

    @property
    def level(self) -> float:
        return self._live().level

    @property
    def input(self) -> str | None:
        return self._live().input

    @property
    def toggles(self) -> bool:
        """Whether a second press of its input cancels it."""
        return toggles(self._live())

    @property
    def behaviour(self) -> Behaviour | None:
        """That of the newest activation, or the per-actor one if it has ever run."""
        grant = self._live()
        if not grant.running:
            return cast("Behaviour | None", grant.behaviour)
        newest = grant.running[-1]
        if newest.behaviour is not newest.plan.shared:
            return cast("Behaviour", newest.behaviour)
        # The shared object belongs to an activation only during a call. Having no fields, a new one will do.
        stand_in: Behaviour = newest.plan.kind()
        stand_in.bind_to_activation(newest)
        return stand_in

    @property
    def last_refusal(self) -> Attempt | None:
        """Why the latest try did nothing; None if it worked. This is not saved."""
        return self._live().last_refusal

    @property
    def cooldown_remaining(self) -> float:
        """How long until its cooldown lets it start: 0 while it has a charge."""
        return max(cooldowns(self.actor, self._live().plan).values(), default=0.0)

    @property
    def charges(self) -> int:
        """How many are left."""
        return charges_left(self.actor, self._live().plan)

    @property
    def recharge_remaining(self) -> float:
        """How long until the next charge comes back: 0 if none is spent."""
        return recharge_time(self.actor, self._live().plan)

    @property
    @operation
    def cost(self) -> dict[str, float]:
        """What committing would take from each attribute now."""
        return amounts_owed(self._live().candidate(None))

    @operation
    def check(self, event: Event | None = None) -> Attempt:
        """What `activate` would answer, with nothing changed."""
        if not self.held:
            return not_granted(self.name, "it has been revoked")
        grant = self._live()
        return Attempt(grant.plan.name, reasons_against(grant.candidate(event), asking=True))

    def activate(self, event: Event | None = None, *, target: AbilitySystem | None = None) -> Attempt:
        return self.actor.activate(self, event, target=target)

    @operation
    def cancel(self) -> None:
        for running in list(self._live().running) if self.held else ():
            running.cancel()

    def set_level(self, level: float) -> None:
        """What it does from now on is at this level, in a running activation too."""
        grant, level = self._live(), require_finite("level", level)
        if self.actor.authority:
            grant.level = level

    @operation
    def shorten_cooldown(self, seconds: float) -> None:
        """What is left over when a charge comes back counts towards the next."""
        plan = self._live().plan
        if require_finite("seconds", seconds) < 0:
            raise GasError(f"seconds is the time to take off, so it must be 0 or more, not {seconds}")
        if self.actor.authority:
            shorten_cooldown(self.actor, plan, seconds)

    @operation
    def reset_cooldown(self) -> None:
        """Removes the effects that grant its cooldown tags, which brings back every charge."""
        plan = self._live().plan
        if self.actor.authority:
            reset_cooldown(self.actor, plan)

    @operation
    def report_hit(self, activation_id: int) -> None:
        """As `Behaviour.report_hit`, from outside, as for a projectile. Once it has ended, each call pays."""
        grant = self._live()
        pay_for_hit(self.actor.ability_state.running.get(activation_id) or grant.candidate(None))

    def on_end(self, callback: Callable[[bool], object]) -> Subscription:
        """Calls back, with whether it was cancelled, each time the ability ends."""
        return Subscription(self.actor.signals, [("end of", str(self.id))], callback)

    @property
    def _world_reactions(self) -> Reactions:
        return self.actor.reactions

    def _live(self) -> Grant:
        found = self.actor.ability_state.grants.get(self.id)
        if found is None or found.plan.name != self.name:
            raise GasError("this ability has been revoked; test `.held` first")
        return found


class GrantedSet(Struct, frozen=True):
    """The handle that takes back all that an ability set gave."""

    actor: AbilitySystem
    id: int
    name: str | None = None
    """Tells the set from a later one with its id. A handle rebuilt from the id alone does without."""

    @property
    def level(self) -> float:
        return self._live().level

    def set_level(self, level: float) -> None:
        """Of the abilities and lasting effects that it gave, and of any that a reload adds to it."""
        held, level = self._live(), require_finite("level", level)
        if self.actor.authority:
            held.level = level
            given = [each for each in self.actor.effects() if each.id in held.effects]
            for applied in given:
                if applied.active:
                    applied.set_level(level)
            for granted in self.actor.abilities():
                if granted.id in held.abilities:
                    granted.set_level(level)

    def _live(self) -> HeldSet:
        held = self.actor.ability_state.held_sets.get(self.id)
        if held is None or self.name not in (None, held.definition.name):
            raise GasError("this ability set has been revoked")
        return held


class Payload(Struct, frozen=True):
    """A container's specs and targets. Keep one to apply it later, as a projectile does."""

    specs: tuple[Spec, ...]
    targets: tuple[AbilitySystem, ...] = ()

    def apply(self, *targets: AbilitySystem, **context: Any) -> list[Applied]:
        """Applies every spec to `targets`, or else to its own. `context` changes fields, like `location`."""
        specs = [spec.with_context(**context) for spec in self.specs] if context else self.specs
        return [target.apply(spec) for target in targets or self.targets for spec in specs]


class Task(BaseTask):
    """Subclass this for a wait of your own, and start it with `Behaviour.run`.

    In `start`, ask to be woken with `wake_in` or told with a `listen_for_` method. Report with `call`.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def actor(self) -> AbilitySystem: ...
