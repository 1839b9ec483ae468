"""Doors. A fight's doors shut only with everyone on the same side of them, and never on anyone."""

from game.content.level import Door, Wall
from game.sim.physics.geometry import Vec
from game.sim.physics.pathfinding import waypoint
from game.sim.physics.polygon import Hull
from game.sim.physics.terrain import Terrain, terrain_of
from game.sim.state.run_state import RunState

# Nobody may be this near a door that shuts, so that it shoves no one.
_MARGIN = 2.0


def shut_doors(run: RunState, sealed: bool) -> tuple[Door, ...]:
    fight, beaten = run.encounter.name if sealed else None, run.level_state.beaten
    return tuple(
        door
        for door in run.level.doors
        if door.opens_after not in (None, *beaten) or fight in door.shut_during
    )


def terrain_with(run: RunState, shut: tuple[Door, ...]) -> Terrain:
    return terrain_of((*run.level.walls, *run.level.edges, *(Wall(door.area.corners) for door in shut)))


def update_doors(run: RunState) -> None:
    run.level_state.sealed = _may_seal(run)
    before, shut = run.shut_doors, shut_doors(run, run.level_state.sealed)
    if shut != before:
        run.shut_doors, run.terrain = shut, terrain_with(run, shut)
        cues = run.rules.combat.levels
        for door in run.level.doors:
            if (door in shut) != (door in before):
                run.play_level_cue(
                    cues.door_shut_cue if door in shut else cues.door_open_cue, door.area.centre
                )


def _may_seal(run: RunState) -> bool:
    fight = run.encounters.get(run.encounter.name or "")
    if fight is None or fight.room is None:
        return False
    # A fallen hero counts, since another may come to raise them.
    everyone = [each for each in run.fighters.values() if each.alive or run.player_of(each)]
    strays = [each.position for each in everyone if not fight.room.contains(each.position)]
    if run.level_state.sealed and not strays:
        return True
    spawners = list(dict.fromkeys(spawn.at for wave in fight.waves for spawn in wave.spawns))
    walker = min((each.radius for each in everyone), default=1.0)
    if run.level_state.sealed:
        return _together(run, run.terrain, spawners, strays, walker)
    shut = shut_doors(run, sealed=True)
    doorways = [Hull(door.area.corners, _MARGIN) for door in shut if door not in run.shut_doors]
    if strays or not doorways:
        return False
    if any(doorway.touches(each.position, each.radius) for doorway in doorways for each in everyone):
        return False
    places = [*spawners[1:], *(each.position for each in everyone)]
    return _together(run, terrain_with(run, shut), spawners[:1], places, walker)


def _together(run: RunState, terrain: Terrain, joined: list[Vec], others: list[Vec], radius: float) -> bool:
    """Whether there is a way from each of `others` to the places that are known to be `joined`."""
    joined = list(joined)
    for place in others:
        in_line = not joined or any(terrain.can_walk(place, known, radius / 2) for known in joined)
        if not in_line and waypoint(terrain, place, joined[0], radius, run.rules.combat.pathfinding) is None:
            return False
        joined.append(place)
    return True
