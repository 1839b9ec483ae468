"""What a player has found, and is still to be given. Saved games hold these, so each value has bounds."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.content.gear import MAX_AFFIXES, RolledLevel
from game.content.units import Name

MAX_PIECES = 60
MAX_GOLD = 10**9
MAX_OWED = 100
MAX_CLAIMS = 2000
MAX_SHOPS, MAX_WARES = 100, 64
MAX_LYING = 200

Gold: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_GOLD)]
RewardKind: TypeAlias = Literal["boon", "skill", "gear", "gold", "item"]

_FEW = Meta(max_length=200)


class Piece(Struct, frozen=True):
    """One piece of gear, as it was rolled."""

    gear: Name
    rarity: Name
    level: RolledLevel = 1.0
    affixes: Annotated[tuple[tuple[Name, RolledLevel], ...], Meta(max_length=MAX_AFFIXES)] = ()
    """Each with its level."""


class OwnedPiece(Struct):
    """A piece in an inventory."""

    piece: Piece
    worn: bool = False


class Inventory(Struct, omit_defaults=True):
    """A player's gold, gear and skills."""

    gold: Gold = 0
    gear: Annotated[dict[Name, OwnedPiece], Meta(max_length=MAX_PIECES)] = {}
    """By an id that no other piece of this player's has had."""
    pieces_found: Annotated[int, Meta(ge=0)] = 0
    skills: Annotated[dict[Name, Annotated[int, Meta(ge=1, le=100)]], _FEW] = {}
    """The level of each that has been found."""
    keys: Annotated[dict[Name, Name], _FEW] = {}
    """By action, the skill that the player has put on it."""


class Reward(Struct, frozen=True, omit_defaults=True):
    """One thing that a player can be given. A boon or a skill that they have goes up a rank."""

    kind: RewardKind
    name: Name = ""
    gold: Gold = 0
    piece: Piece | None = None


class Ware(Struct, omit_defaults=True):
    """A reward that a merchant sells to one player."""

    reward: Reward
    price: Gold
    sold: bool = False


class LevelLoot(Struct, omit_defaults=True):
    """What a player has had from one level."""

    number: int
    name: Name
    claimed: Annotated[list[Name], Meta(max_length=MAX_CLAIMS)] = []
    """A key for each chest, pot and enemy that has given them its loot."""
    stocks: Annotated[dict[Name, Annotated[list[Ware], Meta(max_length=MAX_WARES)]], _FEW] = {}
    """By the id of each shop that they have opened."""


class LootState(Struct, omit_defaults=True):
    """Each roll follows from `seed` and a count, so a saved game cannot be reloaded for a better one."""

    seed: int = 0
    gifts: Annotated[int, Meta(ge=0)] = 0
    choices: Annotated[int, Meta(ge=0)] = 0
    owed: Annotated[list[Name], _FEW] = []
    """The loot tables whose cards are still to be shown."""
    level: LevelLoot | None = None
    lying: Annotated[tuple[Reward, ...], Meta(max_length=MAX_LYING)] = ()
    """In a saved game, what was on the ground."""
