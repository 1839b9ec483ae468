"""What makes one simulated player better than another."""

from msgspec import Struct


class Temper(Struct, frozen=True):
    """Times are in ticks, of which a second has 60. The defaults are the expert's."""

    reaction: int = 15
    """From something appearing on screen to the first press that can answer it."""
    jitter: float = 2.5
    """The standard deviation of a press that was meant for one moment."""
    between_presses: int = 7
    """The least time from one attack key to the next."""
    lapses: float = 0.02
    """The share of attacks that it never sees coming."""
    mix_ups: float = 0.0
    """The share of unblockable attacks that it tries to block."""
    dodges: float = 0.0
    """The share of blockable attacks that it rolls from."""
    greed: float = 0.0
    """The share of attacks that it keeps swinging into, though a swing may leave it no time to answer."""
    flair: float = 1.0
    """The share of its chances to use a skill that it takes."""
