"""The state of a dash, a pull or a push."""

from msgspec import Struct

from game.sim.physics.geometry import Vec


class Glide(Struct, frozen=True):
    """It carries a fighter `stride` units on each of the fighter's next `ticks` ticks."""

    direction: Vec
    stride: float
    ticks: int
    goal: Vec | None = None
    """Where it ends, if it crosses walls."""
