"""Hiding: how an AI keeps an ally between itself and its target."""

from game.sim.physics.geometry import cross, dot
from game.sim.state.fighter import Fighter

# It circles at its full pace until it is within about 20 degrees of its place.
_STEEPNESS = 3.0


def find_cover(fighter: Fighter, reach: float) -> Fighter | None:
    """The nearest ally with another mind than its own, since two that hide would each wait for the other."""
    mind = fighter.character.mind
    others = (each for each in fighter.allies_within(reach) if each.character.mind not in (mind, None))
    return min(others, key=fighter.distance_to, default=None)


def orbit_behind(fighter: Fighter, cover: Fighter, target: Fighter) -> float:
    """Which way, and how hard, to circle the target so as to come behind the cover: from -1 to 1."""
    here, there = target.direction_to(fighter), target.direction_to(cover)
    aside = cross(there, here)
    if dot(there, here) < 0:
        return 1.0 if aside >= 0 else -1.0
    return min(max(aside * _STEEPNESS, -1.0), 1.0)
