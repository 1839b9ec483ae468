"""What a hero meets between the fights: items, hazards, boons, and the order of the levels."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.units import Word
from gas import Entry
from gas.schema import CueTag, EffectRef, Fraction, Scalable, Seconds, Table, Tag, names


class Item(Entry, frozen=True):
    """Something that lies on the ground until a hero picks it up."""

    table = "items"

    title: str
    """Shown to the player."""
    effect: EffectRef
    """Applied to the hero who picks it up."""
    cue: CueTag
    """Executed on that hero."""
    kept: bool = False
    """Whether every hero gets it, and has it for the rest of the run."""


class Drop(Entry, frozen=True):
    """What a fallen enemy or a broken pot may leave."""

    table = "drops"

    chances: Mapping[Annotated[str, names("items")], Fraction]
    """The chance of each item. At most one drops."""
    lasts: Seconds = 30.0
    """How long it lies there."""


DropRef: TypeAlias = Annotated[str, names("drops")]


class HazardKind(Entry, frozen=True):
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


class Boon(Entry, frozen=True):
    """A gift that a player may choose between levels, and keeps for the run."""

    table = "boons"

    title: str
    """Its name on the card."""
    description: str
    """What it does, in a line."""
    effect: EffectRef
    """An infinite effect, with modifiers or abilities."""


class Campaign(Entry, frozen=True):
    """Levels that are played in a row. Its name works wherever a level's does."""

    table = "campaigns"

    levels: Annotated[Sequence[Word], Meta(min_length=1, max_length=100)]
    """The names of maps in levels/."""
