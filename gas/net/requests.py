"""Carrying out a client's requests, which both sides do alike."""

from __future__ import annotations

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.definitions import Ability
from gas.api.actor import AbilitySystem
from gas.net.messages import MAX_PER_FRAME, Activate, Press, Release

ONLY_THE_SERVER = Reason("network", "only the server starts it")
ONLY_THE_CLIENT = Reason("network", "it runs only on its owner's client")
NOT_ON_REQUEST = Reason("network", "it starts by itself, not at a player's request")


def carry_out(actor: AbilitySystem, request: Press | Release | Activate) -> Attempt | None:
    if isinstance(request, Activate):
        return _activate(actor, request)
    if not isinstance(request, Press):
        actor.release(request.input)
    elif len(actor.input_state.down) < MAX_PER_FRAME:
        actor.press(request.input, request.buffer)
    return None


def _activate(actor: AbilitySystem, request: Activate) -> Attempt:
    target = actor.world.find(request.target)
    for grant in actor.ability_state.find(request.ability):
        if reason := _why_not_on_request(grant.plan.ability, bound=grant.input is not None):
            attempt = Attempt(request.ability, (reason,))
            grant.report_refusal(attempt)
            return attempt
    if request.target is not None and target is None:
        return Attempt(request.ability, (Reason("event", "its target has left the world"),))
    return actor.activate(request.ability, target=target)


def _why_not_on_request(ability: Ability, *, bound: bool) -> Reason | None:
    if ability.network in ("server_initiated", "server_only"):
        return ONLY_THE_SERVER
    if ability.starts == "on_grant" or (ability.triggers and not bound):
        return NOT_ON_REQUEST
    return None
