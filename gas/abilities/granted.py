"""The handle on an ability that an actor has."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.checks import reasons_against
from gas.abilities.prices import amounts_owed, cooldowns, pay_for_hit
from gas.errors import GasError
from gas.reactions import Subscription

if TYPE_CHECKING:
    from gas.abilities.behaviour import Behaviour
    from gas.abilities.grants import Grant
    from gas.actor import AbilitySystem
    from gas.context import Event
    from gas.definitions.abilities import Ability


def not_granted(name: str, text: str) -> Attempt:
    return Attempt(name, (Reason("not_granted", text),))


class Granted(Struct, frozen=True):
    """It finds the ability by id and name, so it stays good across a restore."""

    actor: AbilitySystem
    id: int
    name: str

    @property
    def held(self) -> bool:
        """Whether the actor still has the ability."""
        found = self.actor._abilities.grants.get(self.id)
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
    def behaviour(self) -> Behaviour | None:
        """That of the newest activation, or the per-actor one if it has ever run."""
        grant = self._live()
        if not grant.running:
            return grant.behaviour
        newest = grant.running[-1]
        if newest.behaviour is not newest.plan.shared:
            return newest.behaviour
        # The shared object belongs to an activation only during a call. Having no fields, a new one will do.
        stand_in = newest.plan.kind()
        stand_in._running = newest
        return stand_in

    @property
    def last_refusal(self) -> Attempt | None:
        """Why the latest try did nothing; None if it worked. This is not saved."""
        return self._live().last_refusal

    @property
    def cooldown_remaining(self) -> float:
        return max(cooldowns(self.actor, self._live().plan).values(), default=0.0)

    @property
    def cost(self) -> dict[str, float]:
        """What committing would take from each attribute now."""
        amounts = amounts_owed(self._live().candidate(None))
        self.actor._reactions.settle()
        return amounts

    def check(self, event: Event | None = None) -> Attempt:
        """What `activate` would answer, with nothing changed."""
        if not self.held:
            return not_granted(self.name, "it has been revoked")
        grant = self._live()
        attempt = Attempt(grant.plan.name, reasons_against(grant.candidate(event), asking=True))
        self.actor._reactions.settle()
        return attempt

    def activate(self, event: Event | None = None, *, target: AbilitySystem | None = None) -> Attempt:
        return self.actor.activate(self, event, target=target)

    def cancel(self) -> None:
        for running in list(self._live().running) if self.held else ():
            running.cancel()
        self.actor._reactions.settle()

    def report_hit(self, activation_id: int) -> None:
        """As `Behaviour.report_hit`, from outside, as for a projectile. Once it has ended, each call pays."""
        grant = self._live()
        pay_for_hit(self.actor._abilities.running.get(activation_id) or grant.candidate(None))
        self.actor._reactions.settle()

    def on_end(self, callback: Callable[[bool], object]) -> Subscription:
        """Calls back, with whether it was cancelled, each time the ability ends."""
        return Subscription(self.actor._board, [("end of", str(self.id))], callback)

    def _live(self) -> Grant:
        if not self.held:
            raise GasError("this ability has been revoked; test `.held` first")
        return self.actor._abilities.grants[self.id]
