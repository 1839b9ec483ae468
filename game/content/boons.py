"""Boons, and the families that they belong to."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.bonuses import Bonus
from game.content.units import HexColour
from gas import Entry
from gas.schema import names

FamilyRef: TypeAlias = Annotated[str, names("families")]


class Family(Entry, frozen=True):
    """Boons that are built round one status."""

    table = "families"

    title: str
    """Its name on its boons' cards."""
    colour: HexColour
    """Of those cards, as "#rrggbb"."""
    element: Annotated[str, names("elements")] | None = None
    """Its boon for light or for heavy attacks turns the trails of those attacks to this element's colours."""


class Boon(Bonus, frozen=True, kw_only=True):
    """A gift that a player chooses from a few cards, and keeps for the run."""

    table = "boons"

    ranks: Annotated[int, Meta(ge=1, le=10)] = 1
    """How often it can be taken. Its level is its rank; with only one rank, it is the hero's level."""
    families: Sequence[FamilyRef] = ()
    """Those that it belongs to. Offers favour the families that a player has begun."""
    groups: Sequence[str] = ()
    """Words by which a loot table can ask for it. A table names no boon, so that any can be removed."""
    move: str | None = None
    """The move that it changes, in a word for its card. A player has at most one boon for each move."""
    needs: Sequence[FamilyRef] = ()
    """It is offered only to a player who, from each of these families, has a boon that changes a move."""
