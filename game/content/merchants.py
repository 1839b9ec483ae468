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
    """A shopkeeper, whom a map places with a `merchant` object."""

    table = "merchants"

    speaker: SpeakerRef
    """The speaker entry that gives the merchant's name and colour."""
    sprite: SafeFileName
    """The name of an atlas in assets/sprites."""
    stock: LootRef
    """The loot table that is rolled once for each player. Everything in it but gold is for sale."""
    prices: Mapping[Literal["boon", "skill", "item"], Annotated[int, Meta(ge=0, le=10**6)]] = Table()
    """The price of each kind of goods. A kind with no price is not sold. Gear costs its rarity's `value`."""
    price_spread: Fraction = 0
    """The fraction by which a price may randomly be higher or lower."""
    pays: Fraction = 0.25
    """What the merchant pays for a piece of gear, as a fraction of its rarity's `value`."""
    reach: Annotated[float, Meta(ge=100, le=10_000), unit("units")] = 120
    """How close a hero must be to trade, or to be greeted."""
    on_opening: Sequence[DialogueRef] = ()
    """Dialogues, of which the shop shows one when it opens."""
    on_buying: Sequence[DialogueRef] = ()
    """Dialogues, of which the shop shows one when the player buys something."""
    on_selling: Sequence[DialogueRef] = ()
    """Dialogues, of which the shop shows one when the player sells something."""
    on_refusing: Sequence[DialogueRef] = ()
    """Dialogues, of which the shop shows one when the player has too little gold."""
