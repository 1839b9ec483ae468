"""Attacks and bodies break the entities that can be broken, such as pots."""

from game.sim.physics.geometry import Vec, distance
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


def has_breakables(run: RunState) -> bool:
    return bool(run.entities.implementing(Entity.can_break))


def breakables_within(run: RunState, centre: Vec, radius: float) -> list[Entity]:
    """Those that reach into a circle."""
    reach = radius + run.rules.combat.levels.pot_radius
    x = centre[0]
    return [
        each
        for each in run.entities.implementing(Entity.can_break)
        if -reach <= each.position[0] - x <= reach
        and distance(each.position, centre) <= reach
        and each.can_break()
    ]


def break_in_sight(breaker: Fighter, centre: Vec, radius: float) -> None:
    """Breaks those in a circle that the fighter can see."""
    run = breaker.run
    for entity in breakables_within(run, centre, radius):
        if run.decides_for(None) and run.terrain.can_see(breaker.position, entity.position):
            entity.shatter(breaker)
