"""Where round its target an AI wants to be: on a ring while it waits, and at a side when it attacks."""

from math import copysign, pi, sqrt

from game.sim import tags
from game.sim.ai.settings import AISettings, Attack
from game.sim.physics.geometry import from_angle
from game.sim.state.fighter import Fighter

# Farther off than this many times its attack's range, it comes straight.
_FLANKING_RANGES = 3


def waiting_distance(fighter: Fighter, target: Fighter, settings: AISettings, depth: float) -> float:
    """A crowd spreads over a band wide enough to hold it, and does not all press toward one ring."""
    spacing, nearest = fighter.run.rules.combat.spacing, settings.circle_range
    if spacing.ring_stretch > 1 and not settings.ranged:
        x, y = fighter.direction_to(target)
        y /= spacing.ring_stretch
        nearest /= sqrt(x * x + y * y) or 1.0
    crowd = len(fighter.run.fighters) * spacing.crowd_room * fighter.radius * fighter.radius / pi
    return sqrt(nearest * nearest + depth * crowd)


def flanking_orbit(fighter: Fighter, target: Fighter, attack: Attack) -> float:
    """The orbit that leads to the target's left or right. 0 if it is there, or should not go, or cannot."""
    spacing, terrain = fighter.run.rules.combat.spacing, fighter.run.terrain
    x, y = target.direction_to(fighter)
    if (
        abs(y) <= from_angle(spacing.flank_angle)[1]
        or attack.range > spacing.flank_range
        or attack.within is not None
        or fighter.distance_to(target) > _FLANKING_RANGES * attack.range
        or fighter.system.has_tag(tags.PROVOKED)
    ):
        return 0.0
    nearer, (middle, level) = copysign(1.0, x), target.position
    for side in nearer, -nearer:
        place = middle + side * attack.range, level
        if terrain.can_walk(target.position, place, 0) and terrain.has_room(place, fighter.radius):
            return copysign(spacing.flank_pace, side * y)
    return 0.0
