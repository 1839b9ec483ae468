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
