"""What players choose between levels."""

from gas import Entry
from gas.schema import EffectRef


class Boon(Entry, frozen=True):
    """A gift that a player may choose between levels, and keeps for the run."""

    table = "boons"

    title: str
    """Its name on the card."""
    description: str
    """What it does, in a line."""
    effect: EffectRef
    """An infinite effect, with modifiers or abilities."""
