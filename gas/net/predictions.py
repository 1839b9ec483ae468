"""The client's side of prediction keys."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from gas.abilities.attempt import Reason
from gas.abilities.state import Activation
from gas.effects.context import PredictionKey
from gas.net.messages import Verdict
from gas.tags import TagSet

_ANSWERED_KEPT = 64


class Prediction(Struct):
    """An activation, or the confirmation of a target, that the client did not wait for."""

    key: PredictionKey
    depends_on: PredictionKey | None = None
    """The pending activation that started it, that it aims, or that alone held a tag which it requires."""
    status: Literal["pending", "accepted", "rejected"] = "pending"
    reasons: tuple[Reason, ...] = ()
    """Why it was rejected."""


class Predictions:
    """A client's pending predictions, and the latest answered ones."""

    def __init__(self) -> None:
        self.recent: dict[PredictionKey, Prediction] = {}
        self.made = self.rejected = 0
        self._pending: dict[PredictionKey, Activation] = {}

    def add(self, key: PredictionKey, running: Activation) -> None:
        """`running` is about to start, or to be given a target. A target depends on its activation."""
        parent = running.key if running.key in self._pending else next(self._parents(running), None)
        self.recent[key] = Prediction(key, parent)
        self._pending[key] = running
        self.made += 1

    def replayed(self, key: PredictionKey, running: Activation) -> None:
        if key in self._pending:
            self._pending[key] = running

    def is_rejected(self, key: PredictionKey | None) -> bool:
        return key in self.recent and self.recent[key].status == "rejected"

    def answer(self, verdict: Verdict) -> None:
        """The server has the last word, even on a key that has already fallen with another."""
        prediction = self.recent.get(verdict.key)
        if prediction is None or (verdict.reasons and prediction.status == "rejected"):
            return
        self._resolve(prediction, verdict.reasons)
        for key in list(self._pending) if verdict.reasons else ():
            parent = self.recent[key].depends_on
            if self.is_rejected(parent):
                fell = Reason("network", f"it depended on {parent}, which was rejected")
                self._resolve(self.recent[key], (fell,))
        answered = [key for key in self.recent if key not in self._pending]
        for key in answered[:-_ANSWERED_KEPT]:
            del self.recent[key]

    def _resolve(self, prediction: Prediction, reasons: tuple[Reason, ...]) -> None:
        self.rejected += bool(reasons) - (prediction.status == "rejected")
        prediction.status, prediction.reasons = "rejected" if reasons else "accepted", reasons
        self._pending.pop(prediction.key, None)

    def _parents(self, running: Activation) -> Iterator[PredictionKey]:
        yield from (key for key, other in reversed(self._pending.items()) if other.calls)
        actor = running.actor
        for tag in running.plan.requires:
            effects = actor.effect_state.granting.get(tag.lower(), {}).values()
            holders = [active.spec.context.prediction for active in effects if active.on]
            holders += [
                each.key for each in actor.ability_state.running.values() if TagSet(each.tags).has(tag)
            ]
            if len(holders) == actor.tag_state.implied.get(tag.lower(), 0) and all(
                key in self._pending for key in holders
            ):
                yield from filter(None, holders)
