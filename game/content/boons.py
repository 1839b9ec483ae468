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
    """A group of boons that are built around one status effect."""

    table = "families"

    title: str
    """The family's name on its boons' cards."""
    colour: HexColour
    """The colour of the family's cards, as "#rrggbb"."""
    element: Annotated[str, names("elements")] | None = None
    """The element that colours a light or heavy attack's trail when this family's boon changes it."""


class Boon(Bonus, frozen=True, kw_only=True):
    """An upgrade that a player chooses from a few cards, and keeps for the rest of the run."""

    table = "boons"

    ranks: Annotated[int, Meta(ge=1, le=10)] = 1
    """How many times it can be taken. Its level is its rank, or the hero's level if it has one rank."""
    families: Sequence[FamilyRef] = ()
    """The families that the boon belongs to. Offers favour families that the player already has."""
    groups: Sequence[str] = ()
    """Labels by which loot tables select the boon. They name no boon, so any can be removed."""
    move: str | None = None
    """The move that the boon changes, as a word for its card. A player has at most one boon per move."""
    needs: Sequence[FamilyRef] = ()
    """The boon is offered only if the player has a move-changing boon from each of these families."""
