"""How a hero's attributes are named and written for the player."""

from collections.abc import Iterable
from typing import Literal

from gas import AttributeSet, Entry, Library, Problem
from gas.schema import problem, unknown


class Stat(Entry, frozen=True):
    """An attribute on the character screen. The entry has the attribute's name."""

    table = "stats"

    title: str
    """Its name there."""
    description: str = ""
    """What it does, in a line."""
    format: Literal["number", "factor", "percent"] = "number"
    """How 1 is written: as "1", "1.0" or "100%"."""
    better: Literal["higher", "lower"] = "higher"
    """The direction that a comparison shows as a gain."""
    always: bool = True
    """If false, it is listed only while some effect changes it."""
    order: float = 100
    """Lower ones are listed first."""

    def check_against(self, library: Library) -> Iterable[Problem]:
        known = [name for each in library.table(AttributeSet.table).values() for name in each.attributes]
        if self.name not in known:
            yield problem("", unknown("attribute", self.name, known))
