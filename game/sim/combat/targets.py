"""Whom an area finds."""

from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from game.sim.state.script_state import Searched


def is_affected(fighter: Fighter, team: str, affects: str) -> bool:
    """`affects` is "hostiles", "allies", "all", or "fallen" for dead allies."""
    if affects == "fallen":
        return fighter.team == team and not fighter.alive
    return (affects == "all" or (fighter.team == team) == (affects == "allies")) and fighter.alive


def fighters_in(
    run: RunState, extent: Extent, origin: Vec, direction: Vec, team: str, affects: str
) -> list[Fighter]:
    """Those whose bodies reach into an area, in order of id, in sight or not."""
    if run.scripts.traces is not None:
        run.scripts.searches.append(Searched(run.tick, origin, direction, extent))
    near = (run.fighters[number] for number in run.bodies.near(origin, extent.reach))
    return [
        each
        for each in near
        if is_affected(each, team, affects) and extent.touches(origin, direction, each.position, each.radius)
    ]
