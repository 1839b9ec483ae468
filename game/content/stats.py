"""How a hero's attributes are named and written for the player."""

from collections.abc import Iterable
from typing import Literal

from gas import AttributeSet, Entry, Library, Problem
from gas.schema import problem, unknown


class Stat(Entry, frozen=True):
    """How the character screen shows an attribute. The entry has the same name as the attribute."""

    table = "stats"

    title: str
    """The attribute's name on the character screen."""
    description: str = ""
    """One line that says what the attribute does."""
    format: Literal["number", "factor", "percent"] = "number"
    """How the value is written. The value 1 is "1" as a number, "1.0" as a factor and "100%" in percent."""
    better: Literal["higher", "lower"] = "higher"
    """Whether a higher or a lower value is shown as an improvement in comparisons."""
    always: bool = True
    """Whether the stat is always listed. Otherwise it is listed only while an effect changes it."""
    order: float = 100
    """The stat's position in the list. Lower numbers come first."""

    def check_against(self, library: Library) -> Iterable[Problem]:
        known = [name for each in library.table(AttributeSet.table).values() for name in each.attributes]
        if self.name not in known:
            yield problem("", unknown("attribute", self.name, known))
