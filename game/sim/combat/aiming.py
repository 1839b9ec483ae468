"""Which way a fighter turns for a move, so that eight directions on a keyboard are enough."""

from game.sim.physics.geometry import dot, from_angle, normalize
from game.sim.state.fighter import Fighter


def take_aim(fighter: Fighter, aim: str, reach: float | None, meant: Fighter | None = None) -> Fighter | None:
    """Turns the fighter at once. Returns the enemy that it now faces on purpose, if there is one."""
    if aim == "none":
        return None
    forward = normalize(fighter.stick, fighter.facing)
    if aim == "movement":
        fighter.face(forward)
        return None
    target = meant if meant and meant.alive else fighter.target
    if fighter.aim and aim == "enemy":
        forward, target = fighter.aim, None
    elif target is None and aim == "enemy":
        combat = fighter.run.rules.combat
        straight_enough = from_angle(combat.aim_angle)[0]
        near = fighter.hostiles_within(combat.aim_range if reach is None else reach)
        ahead = (other for other in near if dot(forward, fighter.direction_to(other)) >= straight_enough)
        target = next(ahead, None)
    fighter.face(fighter.direction_to(target) if target else fighter.aim or forward)
    return target
