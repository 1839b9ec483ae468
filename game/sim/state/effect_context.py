"""The game's own effect context."""

from game.sim.physics.geometry import Vec
from gas import Context


class EffectContext(Context, frozen=True):
    """What an effect knows about the hit that carried it."""

    flown: float = 0.0
    """How far the projectile that carried the effect had flown."""
    # The shape of a cue that is executed with this context. It is only drawn.
    end: Vec | None = None
    """A second place, such as the far end of a beam or of a line."""
    radius: float = 0.0
    """Of a circle or a cone."""
    angle: float = 360.0
    """A cone's whole width, in degrees, round the normal."""
    width: float = 0.0
    """Of a line."""
