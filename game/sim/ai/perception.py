"""Perceiving: whom an AI fights."""

from game.sim.state.fighter import Fighter


def find_target(fighter: Fighter, *, committed: bool) -> Fighter | None:
    """The nearest hostile, unless it is `committed` to an attack on one that still is."""
    if committed and (target := fighter.target) and fighter.is_hostile_to(target):
        return target
    return fighter.run.teams.nearest_hostile(fighter)


def nearest_in_sight(fighter: Fighter, reach: float) -> Fighter | None:
    near = fighter.run.teams.hostiles_by_distance(fighter.team, fighter.position, reach)
    return next(filter(fighter.can_see, near), None)


def notices(fighter: Fighter, target: Fighter, notice_range: float) -> bool:
    if fighter.alerted or fighter.system["health"] < fighter.system["max_health"]:
        return True
    return fighter.distance_to(target) <= notice_range and fighter.can_see(target)
