"""Movement that is not walking: dashes, pulls, pushes and blinks."""

from collections.abc import Callable

from msgspec.structs import replace

from game.sim import tags
from game.sim.physics.geometry import Vec, add_scaled, distance
from game.sim.state.fighter import Fighter
from game.sim.state.glide import Glide
from game.sim.state.run_state import RunState

_BISECTIONS = 16
_BACKING_STEP = 1.0
# Or a body that rests against a wall could not move along it, nor away.
_WALL_TOLERANCE = 0.5


def glide(
    fighter: Fighter, direction: Vec, length: float, seconds: float, through_walls: bool = False
) -> Vec:
    """Starts to carry a fighter, in place of any earlier glide. Returns where it will end.

    When something is in the way it keeps its speed, and so ends sooner.
    """
    run, start = fighter.run, fighter.position
    clear = glide_length(fighter, start, direction, length, through_walls)
    end = add_scaled(start, direction, clear)
    run.glides = run.glides or {}
    run.glides.pop(str(fighter.id), None)
    if clear > 0:
        ticks = max(run.world.ticks(seconds * clear / length), 1)
        run.glides[str(fighter.id)] = Glide(direction, clear / ticks, ticks, end if through_walls else None)
    return end


def blink(fighter: Fighter, direction: Vec, length: float, through_walls: bool = False) -> Vec:
    """Moves a fighter at once, over low walls, to the farthest place that has room. Returns that place."""
    fighter.place(blink_goal(fighter, fighter.position, direction, length, through_walls))
    return fighter.position


def glide_length(fighter: Fighter, start: Vec, direction: Vec, length: float, through_walls: bool) -> float:
    """How far a glide from `start` would get."""
    terrain, radius = fighter.run.terrain, fighter.radius - _WALL_TOLERANCE
    if not through_walls:
        length = _longest(
            length, lambda far: terrain.can_walk(start, add_scaled(start, direction, far), radius)
        )
    return _back_off(fighter, start, direction, length)


def blink_goal(fighter: Fighter, start: Vec, direction: Vec, length: float, through_walls: bool) -> Vec:
    """Where a blink from `start` would end."""
    terrain = fighter.run.terrain
    wall = None if through_walls else terrain.first_wall(start, add_scaled(start, direction, length))
    clear = _back_off(fighter, start, direction, distance(start, wall) if wall else length)
    return add_scaled(start, direction, clear)


def step_glides(run: RunState) -> None:
    going_on = {}
    for key, each in run.glides.items():
        fighter = run.fighters.get(int(key))
        if fighter is None or not fighter.system.authority:
            continue
        if fighter.paused:
            going_on[key] = each
            continue
        if each.goal is None:
            fighter.displace(each.direction, each.stride)
        elif _can_stand(fighter, at := add_scaled(each.goal, each.direction, each.stride * (1 - each.ticks))):
            # It waits at a wall until its course comes out, so an interruption never leaves it inside.
            fighter.place(at)
        if each.ticks > 1:
            going_on[key] = replace(each, ticks=each.ticks - 1)
    run.glides = going_on


def _longest(length: float, is_clear: Callable[[float], bool]) -> float:
    if is_clear(length):
        return length
    clear, blocked = 0.0, length
    for _ in range(_BISECTIONS):
        middle = (clear + blocked) / 2
        clear, blocked = (middle, blocked) if is_clear(middle) else (clear, middle)
    return clear


def _back_off(fighter: Fighter, start: Vec, direction: Vec, length: float) -> float:
    """The greatest length, up to this one, at whose end the fighter overlaps no wall and no body."""
    while length > 0 and not _has_room(fighter, add_scaled(start, direction, length)):
        length -= _BACKING_STEP
    return max(length, 0.0)


def _has_room(fighter: Fighter, at: Vec) -> bool:
    run = fighter.run
    others = (run.fighters[number] for number in run.bodies.near(at, fighter.radius) if number != fighter.id)
    no_body = all(each.system.has_tag(tags.GHOST) for each in others)
    return no_body and _can_stand(fighter, at)


def _can_stand(fighter: Fighter, at: Vec) -> bool:
    run = fighter.run
    is_on_map = run.level.ground is None or run.level.ground.contains(at)
    return is_on_map and run.terrain.has_room(at, fighter.radius - _WALL_TOLERANCE)
