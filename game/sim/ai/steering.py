"""Moving: an AI's way to its target, round walls, and round hazards too where there is a way round."""

from game.content.units import TICK_RATE
from game.sim.ai.safe_ground import safe_ground, should_wait_for_hazard
from game.sim.physics.geometry import Vec, add_scaled, normalize, vector_between
from game.sim.physics.grids import SLIMMING, grid_of
from game.sim.physics.pathfinding import waypoint
from game.sim.physics.terrain import Terrain
from game.sim.state.fighter import Fighter


def chase(fighter: Fighter, target: Fighter, ring: float, orbit: float, ticks: int, *, ranged: bool) -> None:
    """Steers for the next `ticks`, to circle `ring` from the target. `ranged` needs only a clear sight."""
    run, start = fighter.run, fighter.position
    safe = safe_ground(run)
    wary = safe is not run.terrain and safe.clearance(start) > 0
    via, goes_round, pathfinding = None, False, run.rules.combat.pathfinding
    if not (ranged and ring and fighter.can_see(target)):
        ring = 0 if ranged else ring
        can_go_round = wary and safe.clearance(target.position) >= target.radius * SLIMMING
        for terrain in (safe, run.terrain) if can_go_round else (run.terrain,):
            direct = _is_direct(terrain, fighter, target)
            via = None if direct else waypoint(terrain, start, target.position, fighter.radius, pathfinding)
            if direct or via:
                goes_round = terrain is safe
                break
    if via:
        ring, orbit = -fighter.radius, 0
    approach = 1 - abs(orbit) / 2
    if wary:
        stride = fighter.system["move_speed"] * ticks / TICK_RATE + fighter.radius
        x, y = toward = normalize(vector_between(start, via or target.position))
        if orbit and _leads_into_harm(
            fighter, safe, add_scaled(start, (-y, x), stride if orbit > 0 else -stride)
        ):
            orbit = 0
        if fighter.distance_to(target) < ring:
            approach *= not _leads_into_harm(fighter, safe, add_scaled(start, toward, -stride))
        elif not goes_round and should_wait_for_hazard(run, start, add_scaled(start, toward, stride)):
            approach = 0
    fighter.pursue(ring, approach, orbit, via)


def _is_direct(terrain: Terrain, fighter: Fighter, target: Fighter) -> bool:
    if not terrain.walls:
        return True
    start, goal, radius = fighter.position, target.position, fighter.radius
    grid = grid_of(terrain, radius, fighter.run.rules.combat.pathfinding)
    if radius <= target.radius:
        return grid.is_direct(start, goal)
    # A big body needs a wide way, but only until it is near enough to touch.
    room = max(fighter.distance_to(target) - radius - target.radius, 0.0)
    near = add_scaled(start, fighter.direction_to(target), room)
    return grid.is_direct(start, near) and terrain.can_walk(near, goal, 0)


def _leads_into_harm(fighter: Fighter, safe: Terrain, to: Vec) -> bool:
    start = fighter.position
    return not safe.can_walk(start, to, 0) and fighter.run.terrain.can_walk(start, to, 0)
