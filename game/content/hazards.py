"""Ground that harms."""

from collections.abc import Mapping

from gas import Entry
from gas.schema import CueTag, EffectRef, Scalable, Seconds, Table, Tag


class HazardDefinition(Entry, frozen=True):
    """Ground that harms whoever stands on it. A roll passes over it."""

    table = "hazards"

    effect: EffectRef
    """Applied many times a second, at the enemies' level, so it must limit how often it takes."""
    values: Mapping[Tag, Scalable] = Table()
    """Set-by-caller numbers for the effect."""
    warning: Seconds = 0.6
    """How long it warns at the end of a rest."""
    warning_cue: CueTag | None = None
    """Executed at its centre when the warning begins, if that is on screen."""
    cue: CueTag | None = None
    """Executed likewise when the harm begins."""
