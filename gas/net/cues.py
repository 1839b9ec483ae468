"""Shows each cue once on a client, however often its tick is played and whoever reports it first."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gas.api.actor import AbilitySystem
from gas.effects.cues import Cue

# How much later than predicted a cue may turn out to come, as after a pause that the client did not foresee.
_MAX_LATE_FRAMES = 15


class _Shown(Struct, eq=False):
    what: tuple[str, int, int | None]
    frame: int
    undone: bool = False
    """Whether a correction has taken back its tick, and it has not come again since."""


class PredictedCues:
    """The one-shot cues that were shown on prediction, and that the server has yet to report."""

    def __init__(self) -> None:
        self._shown: list[_Shown] = []

    def is_new_prediction(self, cue: Cue, frame: int) -> bool:
        what = _what(cue)
        for shown in self._shown:
            if shown.undone and shown.what == what:
                shown.undone, shown.frame = False, frame
                return False
        self._shown.append(_Shown(what, frame))
        return True

    def is_new_report(self, cue: Cue) -> bool:
        what = _what(cue)
        for shown in self._shown:
            if shown.what == what:
                self._shown.remove(shown)
                return False
        return True

    def rewind(self, played: int) -> None:
        """A correction is about to play the frames after `played` again."""
        self._shown = [shown for shown in self._shown if shown.frame > played - _MAX_LATE_FRAMES]
        for shown in self._shown:
            shown.undone = True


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
