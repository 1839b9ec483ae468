"""The server's side of prediction keys: matching what a client says it started with what did start."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from gas.abilities.attempt import Reason
from gas.abilities.state import Activation
from gas.api.actor import AbilitySystem
from gas.effects.context import PredictionKey
from gas.net.frame_queue import FrameQueue
from gas.net.messages import Verdict
from gas.net.requests import ONLY_THE_CLIENT

# A late frame moves a client's timers against its frames, so the two sides' starts can be this far apart.
SLACK_FRAMES = 6

_DID_NOT_START = Reason("network", "it did not start on the server")
_NOT_OWNED = Reason("not_granted", "the actor does not have it")


class KeyMatcher:
    """The `NetworkRole` of a client's actor on the server."""

    def __init__(self, actor: AbilitySystem, queue: FrameQueue, answer: Callable[[Verdict], object]) -> None:
        self._actor, self._queue, self._answer = actor, queue, answer
        self._open: dict[PredictionKey, tuple[Reason, ...]] = {}
        """Claimed and not started, each with what stood in its way."""
        self._unclaimed: list[PredictionKey] = []
        """Started and not claimed, at least so far."""

    def claim(self, key: PredictionKey) -> None:
        if started := next((each for each in self._unclaimed if each.ability == key.ability), None):
            self._unclaimed.remove(started)
            self._answer(Verdict(key, ()))
        else:
            self._open[key] = ()

    def reject(self, key: PredictionKey, reasons: tuple[Reason, ...]) -> None:
        if self._open.pop(key, None) is not None:
            self._answer(Verdict(key, reasons))

    def review(self) -> None:
        """After each tick: rejects the claims that can no longer come true."""
        oldest, inputs = self._queue.played - SLACK_FRAMES, self._actor.input_state
        self._unclaimed = [key for key in self._unclaimed if key.frame >= oldest]
        for key, reasons in list(self._open.items()):
            grants = self._actor.ability_state.find(key.ability)
            refusal = grants[0].last_refusal if grants else None
            self._open[key] = reasons = reasons or (refusal.reasons if refusal is not None else ())
            keys = [grant.input.lower() for grant in grants if grant.input]
            if key.frame < oldest and not any(each in inputs.buffered for each in keys):
                self.reject(key, reasons or (_DID_NOT_START if grants else _NOT_OWNED,))

    def objection(self, candidate: Activation, *, asking: bool) -> Reason | None:
        return ONLY_THE_CLIENT if candidate.plan.ability.network == "local_only" else None

    def key_for(self, running: Activation) -> PredictionKey | None:
        name, played = running.plan.name, self._queue.played
        if key := next((each for each in reversed(self._open) if each.ability == name), None):
            del self._open[key]
            self._answer(Verdict(key, ()))
            return key
        self._unclaimed.append(PredictionKey(played, name))
        coming = enumerate(islice(self._queue.frames, SLACK_FRAMES), start=played + 1)
        return next(
            (PredictionKey(number, name) for number, frame in coming if name in frame.predicted), None
        )
