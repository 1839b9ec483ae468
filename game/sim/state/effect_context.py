"""The game's own effect context."""

from gas import Context


class EffectContext(Context, frozen=True):
    """What an effect knows about the hit that carried it."""

    flown: float = 0.0
    """How far the projectile that carried the effect had flown."""
