"""A client's answers to the abilities that wait for a target."""

from __future__ import annotations

from collections.abc import Callable

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.targeting import NOT_WAITING, WaitForTarget, newest_wait
from gas.api.actor import AbilitySystem
from gas.effects.context import PredictionKey
from gas.net.key_matching import SLACK_FRAMES
from gas.net.messages import ConfirmTarget, TargetRequest, Verdict


def target_key(frame: int, ability: str) -> PredictionKey:
    """A confirmation is a prediction of its own, since the server may accept the activation and refuse it."""
    return PredictionKey(frame, f"{ability}.target")


def carry_out_targeting(actor: AbilitySystem, request: TargetRequest, frame: int) -> Attempt | None:
    """Both sides do this alike. The result is None if the ability is not waiting for this client."""
    wait = _wait_for(actor, request)
    if wait is None:
        return None
    if not isinstance(request, ConfirmTarget):
        actor.cancel_targeting(request.ability)
        return Attempt(request.ability)
    if wait.activation.plan.ability.network != "local_only":
        wait.activation.key = target_key(frame, request.ability)
    actors = map(actor.world.handle, request.actors)
    attempt = actor.confirm_target(*actors, location=request.location, ability=request.ability)
    if not attempt and wait.alive:
        # The player has stopped aiming, so no other target will come.
        actor.cancel_targeting(request.ability)
    return attempt


def _wait_for(actor: AbilitySystem, request: TargetRequest) -> WaitForTarget | None:
    wait = newest_wait(actor, request.ability)
    return wait if wait and wait.activation.plan.ability.network != "server_only" else None


class TargetInbox:
    """On the server, a client's latest answer for each ability. It is kept a little if it comes early."""

    def __init__(self, actor: AbilitySystem, send: Callable[[Verdict], object]) -> None:
        self._actor, self._send = actor, send
        self._held: dict[str, tuple[TargetRequest, int]] = {}

    def receive(self, request: TargetRequest, frame: int) -> None:
        self.discard(request.ability)
        self._held[request.ability] = request, frame
        self._deliver(request.ability, frame)

    def retry(self, played: int) -> None:
        for ability in list(self._held):
            self._deliver(ability, played)

    def discard(self, ability: str) -> None:
        """An answer that is still held must not reach a later activation."""
        if held := self._held.pop(ability, None):
            self._answer(*held, (NOT_WAITING,))

    def _deliver(self, ability: str, played: int) -> None:
        request, frame = self._held[ability]
        if _wait_for(self._actor, request):
            del self._held[ability]
            attempt = carry_out_targeting(self._actor, request, frame)
            self._answer(request, frame, () if attempt is None else attempt.reasons)
        elif frame < played - SLACK_FRAMES:
            self.discard(ability)

    def _answer(self, request: TargetRequest, frame: int, reasons: tuple[Reason, ...]) -> None:
        if isinstance(request, ConfirmTarget):
            self._send(Verdict(target_key(frame, request.ability), reasons))
