"""An actor's methods for abilities that wait for a target."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.targeting import NOT_WAITING, newest_wait, require_ability
from gas.api.abilities import Granted
from gas.api.actor_methods.base import ActorMethods
from gas.api.targeting import make_target
from gas.core.reactions import operation

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem

_NO_AUTHORITY = Reason("network", "another world decides for the actor; a client has `Client.confirm_target`")


class TargetingMethods(ActorMethods):
    """`ability` is a name; without it, these mean the ability that began to wait last."""

    __slots__ = ()

    @property
    def targeting(self) -> Granted | None:
        """The ability that began last to wait for a target, if any is waiting."""
        wait = newest_wait(self)
        return Granted(self._system, wait.activation.grant.id, wait.activation.plan.name) if wait else None

    @operation
    def check_target(
        self, *actors: AbilitySystem, location: Iterable[float] = (), ability: str | None = None
    ) -> Attempt:
        """Whether the waiting ability would accept this target, with nothing changed."""
        target, wait = make_target(self._system, actors, location), newest_wait(self, ability)
        return wait.check(target) if wait else Attempt(ability or "targeting", (NOT_WAITING,))

    @operation
    def confirm_target(
        self, *actors: AbilitySystem, location: Iterable[float] = (), ability: str | None = None
    ) -> Attempt:
        """Gives the waiting ability its target. If that is refused, the ability goes on waiting."""
        target, wait = make_target(self._system, actors, location), newest_wait(self, ability)
        if wait and self.authority:
            return wait.confirm(target)
        return Attempt(ability or "targeting", (_NO_AUTHORITY if wait else NOT_WAITING,))

    @operation
    def cancel_targeting(self, ability: str | None = None) -> None:
        require_ability(self, ability)
        if self.authority and (wait := newest_wait(self, ability)):
            wait.cancel()
