"""Ground that harms."""

from collections.abc import Mapping

from gas import Entry
from gas.schema import CueTag, EffectRef, Scalable, Seconds, Table, Tag


class HazardDefinition(Entry, frozen=True):
    """An area of ground that damages whoever stands on it. A roll passes over it safely."""

    table = "hazards"

    effect: EffectRef
    """The effect, at the enemies' level. It is applied many times a second, so it must limit itself."""
    values: Mapping[Tag, Scalable] = Table()
    """The set-by-caller numbers for the effect."""
    warning: Seconds = 0.6
    """How long the hazard shows a warning before it becomes active again."""
    warning_cue: CueTag | None = None
    """The cue that plays at the hazard's centre when its warning begins, if that is on screen."""
    cue: CueTag | None = None
    """The cue that plays at the hazard's centre when it becomes active, if that is on screen."""
