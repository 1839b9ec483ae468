"""A shop as its screen shows it. No frame holds these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.scene.hud import Card

Occasion: TypeAlias = Literal["opening", "buying", "selling", "refusing"]


class ShopRow(NamedTuple):
    """A ware, by its place in the stock, or a piece of the player's, by its id."""

    card: Card
    price: int
    ware: int | None = None
    piece: str = ""
    """For a ware that has been bought, the piece that it became, while that is not worn."""
    sold: bool = False
    refusal: str = ""
    """Why it cannot be bought."""


class ShopSheet(NamedTuple):
    """All that the shop screen lists."""

    title: str
    colour: str
    sprite: str
    words: Mapping[Occasion, Sequence[str]]
    """What the merchant may say."""
    gold: int
    wares: tuple[ShopRow, ...]
    spares: tuple[ShopRow, ...]
