"""What heroes wear: its slots, rarities and affixes."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.bonuses import Bonus
from game.content.units import HexColour
from gas import Entry, Problem
from gas.schema import CueTag, names, problem

MAX_AFFIXES = 8

SlotRef: TypeAlias = Annotated[str, names("gear_slots")]
RarityRef: TypeAlias = Annotated[str, names("rarities")]
RolledLevel: TypeAlias = Annotated[float, Meta(ge=1, le=100)]


class GearSlot(Entry, frozen=True):
    """A kind of gear, of which a hero wears only so many pieces."""

    table = "gear_slots"

    title: str
    """Its name on cards and on the character screen."""
    holds: Annotated[int, Meta(ge=1, le=4)] = 1
    """How many pieces can be worn in it."""
    order: float = 100
    """Lower ones are listed first."""


class Rarity(Entry, frozen=True):
    """How well a piece of gear is rolled."""

    table = "rarities"

    title: str
    """Its name on cards."""
    colour: HexColour
    """Of those cards, as "#rrggbb"."""
    affixes: Annotated[int, Meta(ge=0, le=MAX_AFFIXES)] = 0
    """How many a piece has."""
    levels: tuple[RolledLevel, RolledLevel] = (1, 1)
    """The least and most level of a piece and of each of its affixes, which are rolled in quarters."""
    value: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """The gold that a piece is worth."""
    cue: CueTag | None = None
    """Executed on a hero who picks one up."""

    def check(self) -> Iterable[Problem]:
        if self.levels[0] > self.levels[1]:
            yield problem("levels", "give the least level first")


class Gear(Bonus, frozen=True, kw_only=True):
    """What a piece of gear is, before its level and affixes are rolled."""

    table = "gear"

    slot: SlotRef
    """Where it is worn."""
    rarity: RarityRef | None = None
    """Makes it unique: it has only this rarity, which only unique gear has, and a player finds it once."""


class Affix(Bonus, frozen=True, kw_only=True):
    """A further bonus that a piece of gear may roll. Its title goes before the piece's."""

    table = "affixes"

    slots: Sequence[SlotRef] = ()
    """The slots whose gear can have it; by default, all."""
