"""Entering a descent's rooms, rewarding their fights, and leaving by their doors."""

from msgspec.structs import replace

from game.content.descents import Descent, DescentDoor
from game.content.level import OPENING, Level
from game.sim.entities.dropped_loot import drop_loot
from game.sim.entities.rest_shrine import rest
from game.sim.entities.room_door import RoomDoor
from game.sim.level.checkpoints import restore_health, save_health
from game.sim.level.descent.route import (
    challenges_of,
    depth_of,
    doorways_to,
    first_route,
    length_of,
    onward,
    room_for,
    route_to,
)
from game.sim.level.descent.waves import compose_waves
from game.sim.level.encounter import boss_of
from game.sim.level.loading import use_level
from game.sim.level.progression import all_beaten, edit_level, end_run, start_level
from game.sim.players.heroes import remove_temporary_effects
from game.sim.rewards.offers import owed_to, withdraw_offer
from game.sim.state.descent import DescentState, Doorway, Route
from game.sim.state.level import LevelState
from game.sim.state.run_state import RunState
from gas import UnknownNameError


def begin_descent(run: RunState, level: Level) -> None:
    """Before any player joins. `level` is a descent, or one room to play alone."""
    rules, seed = run.rules, run.world.seed
    if level.descent and level.rooms:
        route = first_route(rules, seed, level.descent)
    elif level.room and level.exits and (name := next(iter(rules.all(Descent)), None)):
        route, level = route_to(rules, name, level), Level(level.name, rooms=(replace(level, rooms=()),))
    else:
        raise UnknownNameError(f"{level.name!r} needs an entry of [descents], and a room with an exit")
    run.descent, run.level_state = _state_for(run, route), LevelState(route.depth + 1)
    use_level(run, _furnished(run, route, level))
    _place_doors(run)


def enter_room(run: RunState, route: Route, room: str | None = None) -> None:
    """The heroes come in whole. `room` names the map, if it is not to be drawn."""
    for player in run.players:
        withdraw_offer(player)
    run.descent = _state_for(run, route)
    level_state = LevelState(route.depth + 1, run.tick, score=run.level_state.score)
    start_level(run, _furnished(run, route, run.level, room), level_state, "level_began")
    _place_doors(run)


def update_descent(run: RunState, state: DescentState) -> None:
    """The descent's part of a tick, after the level's."""
    if run.outcome or run.encounter.name is not None or not run.decides_for(None) or not all_beaten(run):
        return
    descent = run.rules.get(Descent, state.route.descent)
    if state.won_at is None:
        state.won_at = run.tick
        if _is_last(run, state.route):
            end_run(run, "won")
    elif not state.rewarded:
        delay = run.world.ticks(descent.reward_delay) if run.encounters else 0
        if run.tick >= state.won_at + delay and not _is_boss_falling(run):
            state.rewarded = True
            _reward(run, descent, state.route)
    elif any(player.offer or owed_to(player) for player in run.players if player.present):
        state.leaving_by = None
    elif state.leaving_by:
        _leave(run, state.route, state.leaving_by)
    else:
        _open_doors(run, descent)


def edit_rooms(run: RunState, state: DescentState, edited: Level) -> None:
    """`edited` is the whole descent, or one room. The present room keeps its fight."""
    versions = {room.name: room for room in run.level.rooms}
    if edited.descent and edited.rooms:
        versions = {room.name: room for room in edited.rooms} | {
            name: room for name, room in versions.items() if name == run.level.name and not _has(edited, name)
        }
    elif edited.room and edited.exits:
        versions[edited.name] = replace(edited, rooms=(), following=())
    level = replace(run.level, rooms=tuple(versions.values()))
    edit_level(run, _furnished(run, state.route, level, run.level.name))
    _place_doors(run)


def next_rooms(run: RunState) -> list[Level]:
    """What lies behind each door, so that its art can be loaded ahead."""
    if run.descent is None:
        return []
    routes = (onward(run.descent.route, run.level.name, each) for each in _doorways(run, run.descent.route))
    return [_furnished(run, route, run.level) for route in routes]


def _has(level: Level, room: str) -> bool:
    return any(each.name == room for each in level.rooms)


def _state_for(run: RunState, route: Route) -> DescentState:
    challenges, (_, floor, stage) = challenges_of(run.rules, route), depth_of(run.rules, route)
    own = floor.enemy_effects if stage.enemy_effects is None else stage.enemy_effects
    return DescentState(
        route,
        tuple(str(effect) for each in challenges for effect in each.hero_effects),
        tuple(map(str, (*own, *(e for each in challenges for e in each.enemy_effects)))),
    )


def _furnished(run: RunState, route: Route, pool: Level, name: str | None = None) -> Level:
    """A room of `pool` as it is played: with its waves, and with doors in place of its exits."""
    rules, seed = run.rules, run.world.seed
    room = next((each for each in pool.rooms if each.name == name), None)
    room = room or room_for(rules, seed, route, pool.rooms)
    level = replace(room, mode="descent", descent=pool.descent, rooms=pool.rooms, exits=())
    if room.room is None or room.room.kind != "fight":
        return level
    hazards = tuple(replace(each, during=OPENING) for each in room.hazards)
    return replace(level, waves=compose_waves(rules, seed, route, room), hazards=hazards)


def _map_of(run: RunState) -> Level:
    return next(room for room in run.level.rooms if room.name == run.level.name)


def _is_last(run: RunState, route: Route) -> bool:
    return route.depth + 1 >= length_of(run.rules, route)


def _doorways(run: RunState, route: Route) -> list[Doorway]:
    if _is_last(run, route):
        return []
    ahead = replace(route, depth=route.depth + 1)
    return doorways_to(run.rules, run.world.seed, ahead, len(_map_of(run).exits))


def _place_doors(run: RunState) -> None:
    """One door takes the middle exit of three, and two take the outer ones."""
    assert run.descent is not None
    for door in run.entities.of(RoomDoor):
        run.entities.remove(door)
    places = sorted(each.area.centre for each in _map_of(run).exits)
    doorways = _doorways(run, run.descent.route)
    if len(places) > 2 and len(doorways) < len(places):
        places = places[1:] if len(doorways) == 1 else places[::2]
    for (x, y), doorway in zip(places, doorways, strict=False):
        run.entities.add(run, RoomDoor(position=(float(x), float(y)), door=doorway.door, elite=doorway.elite))


def _is_boss_falling(run: RunState) -> bool:
    boss = boss_of(run)
    return boss is not None and not boss.alive


def _reward(run: RunState, descent: Descent, route: Route) -> None:
    # Nothing may hurt a hero who is reading cards.
    run.entities.announce_clearing(run)
    run.entities.keep_only(run.entities.persistent_ids())
    for survivor in run.heroes if run.encounters else ():
        if survivor.alive:
            remove_temporary_effects(survivor.system)
    door, stage = run.rules.all(DescentDoor).get(route.entered_by.door), depth_of(run.rules, route).stage
    if stage.rests and run.heroes:
        rest(run, descent, run.heroes[0].position)
    tables = [
        *(door.loot if door else ()),
        *stage.loot,
        *(descent.elite_loot if route.entered_by.elite else ()),
    ]
    for player in run.players:
        hero = run.fighters.get(player.hero)
        at = hero.position if hero else run.level.starts[0].at
        for number, table in enumerate(tables):
            drop_loot(run, table, at, f"room reward {number}", [player])


def _open_doors(run: RunState, descent: Descent) -> None:
    for door in run.entities.of(RoomDoor):
        if not door.is_open:
            door.is_open = True
            run.entities.wake()
            run.play_level_cue(descent.door_cue, door.position)


def _leave(run: RunState, route: Route, doorway: Doorway) -> None:
    """Health and the flask carry over. A fallen partner comes back as from a retry."""
    if run.level.descent is None or _is_last(run, route):
        end_run(run, "won")
        return
    save_health(run)
    for player in run.players:
        player.saved_health = player.saved_health or run.rules.combat.least_retry_health
    enter_room(run, onward(route, run.level.name, doorway))
    restore_health(run, least=0.0)
