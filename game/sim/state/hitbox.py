"""The state of a weapon's swing."""

from msgspec import Struct

from game.content.fighters import SwingPath
from game.sim.physics.geometry import Vec


class WeaponHit(Struct, frozen=True):
    """What a hitbox adds to the numbers of its hits. It is the `data` of their events."""

    combo_tag: str
    count: int
    power: float


class Hitbox(Struct):
    """The part of a weapon that hits, from the opening of its window until its last stretch is swept."""

    ability: str
    name: str
    """Of the window that opened it."""
    swing: SwingPath
    origin: Vec
    """Where the fighter stood for the last sweep."""
    event: str
    hit: WeaponHit
    trail: str | None = None
    single: bool = False
    """Whether it stops at the first hostile that it meets."""
    swept: float = 0.0
    reach: float = 0.0
    """How far along its swing the montage has carried it, from 0 to 1."""
    closed: bool = False
    struck: list[int] = []
    touching: list[int] = []
    has_paused: bool = False
    """Whether a hit has given its fighter the hit-pause of this swing."""
    scripted: bool = False
    """Whether its window has an `on_hit`."""
