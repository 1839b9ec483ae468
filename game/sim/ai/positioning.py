"""Where round its target an AI wants to be: on a ring while it waits, and at a side when it attacks."""

from math import copysign, pi, sqrt

from game.sim import tags
from game.sim.ai.settings import AISettings, Attack
from game.sim.physics.geometry import add_scaled, from_angle
from game.sim.state.fighter import Fighter

# Farther off than this many times its attack's range, it comes straight.
_FLANKING_RANGES = 3
# The shares of its attack's range that it keeps while it goes round, and to get out from behind another.
_GOING_ROUND, _STEPPING_OUT = 0.9, 0.75
_SOUTH, _IN_FRONT = (0.0, 1.0), 28.0  # where someone stands who hides it


def waiting_distance(fighter: Fighter, target: Fighter, settings: AISettings, depth: float) -> float:
    """A crowd spreads over a band wide enough to hold it, and does not all press toward one ring."""
    spacing, nearest, radius = fighter.run.rules.combat.spacing, settings.circle_range, fighter.radius
    if spacing.ring_stretch > 1 and not settings.ranged:
        x, y = fighter.direction_to(target)
        y /= spacing.ring_stretch
        nearest /= sqrt(x * x + y * y) or 1.0
    crowd = len(fighter.run.fighters) * spacing.crowd_room * radius * radius / pi
    return sqrt(nearest * nearest + depth * crowd)


def flanking_course(fighter: Fighter, target: Fighter, attack: Attack) -> tuple[float, float] | None:
    """The ring and orbit that lead to where its wind-up would be seen. None if it need not go, or cannot."""
    run, spacing = fighter.run, fighter.run.rules.combat.spacing
    if (
        attack.range > spacing.flank_range
        or attack.within is not None
        or fighter.distance_to(target) > _FLANKING_RANGES * attack.range
        or fighter.system.has_tag(tags.PROVOKED)
    ):
        return None
    if orbit := _orbit_to_a_side(fighter, target, attack.range):
        return attack.range * _GOING_ROUND, orbit
    in_front = run.bodies.near(add_scaled(fighter.position, _SOUTH, _IN_FRONT), fighter.radius)
    if any(number not in (fighter.id, target.id) for number in in_front):
        return attack.range * _STEPPING_OUT, 0.0
    return None


def _orbit_to_a_side(fighter: Fighter, target: Fighter, distance: float) -> float:
    """0 if it is at one, or walls leave no room at either."""
    spacing, terrain = fighter.run.rules.combat.spacing, fighter.run.terrain
    (x, y), (north, south) = target.direction_to(fighter), spacing.flank_angles
    if abs(y) <= from_angle(north if y < 0 else south)[1]:
        return 0.0
    nearer = copysign(1.0, x)
    for side in nearer, -nearer:
        place = add_scaled(target.position, (side, 0.0), distance)
        if terrain.can_walk(target.position, place, 0) and terrain.has_room(place, fighter.radius):
            return copysign(spacing.flank_pace, side * y)
    return 0.0
