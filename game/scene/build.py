"""A hero's stats and gear as the menus show them. No frame holds these."""

from typing import Literal, NamedTuple

from game.scene.hud import Card


class Term(NamedTuple):
    """One step of a stat's arithmetic, such as "+0.2" from "Iron Charm". It acts on the result so far."""

    amount: str
    source: str = ""


class StatLine(NamedTuple):
    """A stat with its value. The first of the `terms` is what the hero has by nature."""

    title: str
    value: str
    terms: tuple[Term, ...]
    description: str = ""

    def __str__(self) -> str:
        return f"{self.title} {self.value} = " + ", ".join(
            " ".join(filter(None, each)) for each in self.terms
        )


class StatChange(NamedTuple):
    """What would become of a stat."""

    title: str
    before: str
    after: str
    verdict: Literal["better", "worse"]


class Comparison(NamedTuple):
    """What putting on a piece of gear, or taking it off, would do."""

    changes: tuple[StatChange, ...] = ()
    replaces: Card | None = None


class GearRow(NamedTuple):
    """A piece that the player owns, by its id, or with no card an empty place in a slot."""

    slot: str
    piece: str = ""
    card: Card | None = None
    worn: bool = False
    rivals: tuple[str, ...] = ()
    """For a carried piece whose slot is full, the ids of those that it could replace."""


class SkillRow(NamedTuple):
    """A skill that the player knows, and the action that it is on, if any."""

    card: Card
    price: str
    action: str = ""


class CharacterSheet(NamedTuple):
    """All that the character screen lists."""

    title: str
    sprite: str
    livery: str | None
    gold: int
    gear: tuple[GearRow, ...]
    boons: tuple[Card, ...]
    skills: tuple[SkillRow, ...]
    stats: tuple[StatLine, ...]
