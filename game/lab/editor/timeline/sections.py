"""A montage's section as a place in the data, and the others that its edits reach."""

from typing import NamedTuple

from game.content.inheritance import ancestry
from game.content.key_paths import KeyPath, value_at
from game.content.rules import Rules
from game.sim.montages import Montage, Section
from game.testing.moves.move import Move, montage_of
from gas import Ability


class SectionKey(NamedTuple):
    """Names one section of one montage."""

    montage: str
    name: str

    @property
    def path(self) -> KeyPath:
        return Montage.table, self.montage, "sections", self.name

    def find(self, rules: Rules) -> Section | None:
        montage = rules.all(Montage).get(self.montage)
        return montage.sections.get(self.name) if montage else None

    def read(self, rules: Rules) -> Section:
        return rules.get(Montage, self.montage).sections[self.name]

    def writes(self, rules: Rules, key: KeyPath) -> bool:
        """Whether its own entry has the key, as against inheriting it."""
        return value_at(rules.data, (*self.path, *key)) is not None

    def ancestors(self, rules: Rules) -> list["SectionKey"]:
        """The same section in the montages that this one extends, nearest first."""
        return [self._replace(montage=each) for each in ancestry(rules.data, Montage.table, self.montage)[1:]]

    def descendants(self, rules: Rules) -> list["SectionKey"]:
        """The same section in every montage that extends this one."""
        found, montages = [self], rules.data[Montage.table]
        for key in found:
            children = (name for name, each in montages.items() if each.get("extends") == key.montage)
            found += (self._replace(montage=name) for name in children)
        return found[1:]


def section_key(rules: Rules, move: Move) -> SectionKey | None:
    """The section that a move plays, or else its montage's first. None if it has no montage."""
    montage = montage_of(rules, move.ability) if move.ability in rules.all(Ability) else None
    if montage is None:
        return None
    names = [*montage.sections]
    return SectionKey(montage.name, move.section if move.section and move.section in names else names[0])
