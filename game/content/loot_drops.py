"""The loot that enemies and pots leave, and how it reaches a hero."""

from typing import Annotated

from msgspec import Meta

from game.content.items import LootRef
from game.content.units import Distance
from gas import Entry, Library
from gas.schema import CueTag, Fraction

_Rate = Annotated[float, Meta(ge=0, le=100)]


class LootDrops(Entry, frozen=True):
    """What the enemies of a wave and pots leave for each player. The game reads the entry `default`."""

    table = "loot_drops"

    gold_for_score: tuple[_Rate, _Rate] = (0, 0)
    """The least and most gold for each point of a fallen enemy's `score`. It is rounded down."""
    elite: LootRef | None = None
    """What an elite may leave."""
    elite_chance: Fraction = 1
    """The chance of that, for each of its modifiers."""
    boss: LootRef | None = None
    """What a boss leaves."""
    pot: LootRef | None = None
    """What a pot may leave."""
    pot_chance: Fraction = 1
    """The chance of that."""
    pull_range: Distance = 36
    """Gear flies to a hero who comes this near. All else flies from any distance."""
    gold_cue: CueTag | None = None
    """Executed on a hero whom gold reaches, with the amount."""
    chest_cue: CueTag | None = None
    """Executed where a chest opens."""


def loot_drops(library: Library) -> LootDrops:
    """Without the entry, only chests and rewards give loot."""
    return library.all(LootDrops).get("default") or _NO_DROPS


_NO_DROPS = LootDrops("default")
