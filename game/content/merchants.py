"""Who sells, and for how much."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.content.dialogues import DialogueRef, SpeakerRef
from game.content.items import LootRef
from game.content.units import SafeFileName
from gas import Entry
from gas.schema import Fraction, Table, unit


class Merchant(Entry, frozen=True):
    """Someone with a shop. A map's `merchant` object places one."""

    table = "merchants"

    speaker: SpeakerRef
    """Their name and colour."""
    sprite: SafeFileName
    """An atlas in assets/sprites."""
    stock: LootRef
    """Rolled once for each player. All that it gives is for sale, except gold."""
    prices: Mapping[Literal["boon", "skill", "item"], Annotated[int, Meta(ge=0, le=10**6)]] = Table()
    """By kind of ware. A kind with no price is not stocked. Gear costs its rarity's `value`."""
    price_spread: Fraction = 0
    """The share by which a price may be rolled higher or lower."""
    pays: Fraction = 0.25
    """The share of its rarity's `value` that a piece of gear sells for."""
    reach: Annotated[float, Meta(ge=100, le=10_000), unit("units")] = 120
    """How near a hero must be to trade, or to be greeted."""
    on_opening: Sequence[DialogueRef] = ()
    """The shop shows the words of one of these as it opens."""
    on_buying: Sequence[DialogueRef] = ()
    """And of one of these when the player buys."""
    on_selling: Sequence[DialogueRef] = ()
    """And when the player sells."""
    on_refusing: Sequence[DialogueRef] = ()
    """And when the player has too little gold."""
