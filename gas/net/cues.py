"""Shows each cue once on a client, however often its tick is played and whoever reports it first."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gas.api.actor import AbilitySystem
from gas.effects.context import PredictionKey
from gas.effects.cue_policies import CueNetwork
from gas.effects.cues import Cue

# How much later than predicted a cue may turn out to come, as after a pause that the client did not foresee.
_MAX_LATE_FRAMES = 15


class _Shown(Struct, eq=False):
    cue: Cue
    network: CueNetwork
    frame: int
    missing: bool = False
    """Whether a correction has taken back its tick, and it has not come again since."""


class PredictedCues:
    """The one-shot cues that were shown on prediction, and that the server has yet to report."""

    def __init__(self) -> None:
        self._shown: list[_Shown] = []

    def is_new_prediction(self, cue: Cue, network: CueNetwork, frame: int) -> bool:
        if missing := [shown for shown in self._like(cue) if shown.missing]:
            nearest = min(missing, key=lambda shown: abs(shown.frame - frame))
            nearest.missing, nearest.frame = False, frame
            return False
        self._shown.append(_Shown(cue, network, frame))
        return True

    def is_new_report(self, cue: Cue) -> bool:
        if alike := self._like(cue):
            # One that is missing is the likelier to have been wrong.
            self._shown.remove(min(alike, key=lambda shown: shown.missing))
        return not alike

    def rewind(self, played: int) -> list[Cue]:
        """A correction is about to play the frames after `played` again. Returns the cues to undo."""
        for shown in self._shown:
            shown.missing = True
        return self._give_up(lambda shown: shown.frame <= played - _MAX_LATE_FRAMES)

    def review(self, played: int, is_rejected: Callable[[PredictionKey | None], bool]) -> list[Cue]:
        """The frames have been played again. Returns the cues to undo."""

        def is_over(shown: _Shown) -> bool:
            if shown.network == "local_only":
                return shown.frame <= played  # No report will come.
            return shown.network == "undoable" and is_rejected(shown.cue.context.prediction)

        return self._give_up(lambda shown: shown.missing and is_over(shown))

    def _like(self, cue: Cue) -> list[_Shown]:
        return [shown for shown in self._shown if _what(shown.cue) == _what(cue)]

    def _give_up(self, chosen: Callable[[_Shown], bool]) -> list[Cue]:
        gone = list(filter(chosen, self._shown))
        self._shown = [shown for shown in self._shown if shown not in gone]
        return [replace(shown.cue, kind="undone") for shown in gone if shown.network == "undoable"]


def sync_lasting_cues(actor: AbilitySystem, present: Sequence[Cue], *, late: bool = False) -> list[Cue]:
    """The cue events that bring handlers up to date with an actor's lasting cues.

    A cue that stays keeps the key that handlers know it by, though the server may have given it another.
    One that was on before the client came is `late`, and has no "on_active".
    """
    old, told, events = list(actor.shown_cues or ()), [], []
    for cue in present:
        alike = [each for each in old if each.tag == cue.tag]
        if alike:
            known = next((each for each in alike if each.key == cue.key), alike[0])
            old.remove(known)
            told.append(replace(cue, key=known.key))
            if cue.stacks != known.stacks:
                events.append(replace(told[-1], kind="restacked", stack_change=cue.stacks - known.stacks))
        else:
            taken = [each.key for each in told if each.tag == cue.tag]
            told.append(replace(cue, key=max(taken) + 1) if cue.key in taken else cue)
            events += [told[-1]] if late else [replace(told[-1], kind="on_active"), told[-1]]
    actor.shown_cues = told
    return [*(replace(cue, kind="removed") for cue in old), *events]


def _what(cue: Cue) -> tuple[str, int, int | None]:
    return cue.tag, cue.target, cue.instigator
