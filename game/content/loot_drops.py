"""The loot that enemies and pots leave, and how it reaches a hero."""

from typing import Annotated

from msgspec import Meta

from game.content.items import LootRef
from game.content.units import Distance
from gas import Entry, Library
from gas.schema import CueTag, Fraction

_Rate = Annotated[float, Meta(ge=0, le=100)]


class LootDrops(Entry, frozen=True):
    """The loot that wave enemies and pots drop for each player. The game uses the entry called `default`."""

    table = "loot_drops"

    gold_for_score: tuple[_Rate, _Rate] = (0, 0)
    """The [lowest, highest] gold for each point of a dead enemy's `score`. The total is rounded down."""
    elite: LootRef | None = None
    """The loot table that an elite may drop."""
    elite_chance: Fraction = 1
    """The chance that an elite drops its loot, for each modifier that it has."""
    boss: LootRef | None = None
    """The loot table that a boss drops."""
    pot: LootRef | None = None
    """The loot table that a pot may drop."""
    pot_chance: Fraction = 1
    """The chance that a pot drops its loot."""
    pull_range: Distance = 36
    """Dropped gear flies to a hero who comes this close. Other loot flies from any distance."""
    gold_cue: CueTag | None = None
    """The cue that plays on a hero who collects gold. Its magnitude is the amount."""
    chest_cue: CueTag | None = None
    """The cue that plays where a chest opens."""


def loot_drops(library: Library) -> LootDrops:
    """Without the entry, only chests and rewards give loot."""
    return library.all(LootDrops).get("default") or _NO_DROPS


_NO_DROPS = LootDrops("default")
