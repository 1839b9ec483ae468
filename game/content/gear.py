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
    """A slot in which a hero wears gear. It holds a limited number of pieces."""

    table = "gear_slots"

    title: str
    """The slot's name on cards and on the character screen."""
    holds: Annotated[int, Meta(ge=1, le=4)] = 1
    """How many pieces of gear can be worn in the slot."""
    order: float = 100
    """The slot's position in lists. Lower numbers come first."""


class Rarity(Entry, frozen=True):
    """A quality tier of gear, which decides a piece's levels and its number of affixes."""

    table = "rarities"

    title: str
    """The rarity's name on cards."""
    colour: HexColour
    """The colour of the cards of this rarity, as "#rrggbb"."""
    affixes: Annotated[int, Meta(ge=0, le=MAX_AFFIXES)] = 0
    """How many affixes a piece of this rarity has."""
    levels: tuple[RolledLevel, RolledLevel] = (1, 1)
    """The [lowest, highest] level of a piece and of each affix. Levels are rolled in steps of 0.25."""
    value: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """How much gold a piece of this rarity is worth."""
    cue: CueTag | None = None
    """The cue that plays on a hero who picks up a piece of this rarity."""

    def check(self) -> Iterable[Problem]:
        if self.levels[0] > self.levels[1]:
            yield problem("levels", "write the lowest level first")


class Gear(Bonus, frozen=True, kw_only=True):
    """A kind of gear. Each piece that is found gets a random level and affixes."""

    table = "gear"

    slot: SlotRef
    """The slot in which the gear is worn."""
    rarity: RarityRef | None = None
    """Makes the gear unique: it always has this rarity, ordinary gear never does, and it is found once."""


class Affix(Bonus, frozen=True, kw_only=True):
    """An extra bonus that a piece of gear may get at random. Its title goes before the piece's name."""

    table = "affixes"

    slots: Sequence[SlotRef] = ()
    """The slots whose gear can have this affix. The default is all slots."""
