"""How far a descent has come. Saved games hold these, so each value has bounds."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.descents import MAX_STAGES
from game.content.units import Name

Challenges = Annotated[tuple[Name, ...], Meta(max_length=100)]


class Doorway(Struct, frozen=True):
    """A door as it was rolled."""

    door: Name
    elite: bool = False


class Route(Struct, frozen=True):
    """With the seed, all that decides the present room and those to come."""

    descent: Name
    depth: Annotated[int, Meta(ge=0, lt=MAX_STAGES)]
    """How many rooms came before this one."""
    entered_by: Doorway
    visited: Annotated[tuple[str, ...], Meta(max_length=MAX_STAGES)] = ()
    """The names of those rooms."""
    challenges: Challenges = ()


class DescentState(Struct):
    """A descent, in its present room."""

    route: Route
    hero_effects: tuple[str, ...] = ()
    enemy_effects: tuple[str, ...] = ()
    won_at: int | None = None
    """The tick at which the room's last fight ended."""
    rewarded: bool = False
    leaving_by: Doorway | None = None
