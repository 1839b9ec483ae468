"""Which doors a room offers, and where they lead. Only the seed and the route decide, never a fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.descents import Challenge, Depth, Descent, DescentDoor, depths_of
from game.content.level import MAX_EXITS, Level, RoomKind
from game.content.rules import Rules
from game.sim.rewards.dice import Dice
from game.sim.state.descent import Doorway, Route


def depth_of(rules: Rules, route: Route) -> Depth:
    """A route that an edit has left beyond the last stage is at the last."""
    depths = depths_of(rules.get(Descent, route.descent))
    return depths[min(route.depth, len(depths) - 1)]


def length_of(rules: Rules, route: Route) -> int:
    """The number of rooms in the run."""
    return len(depths_of(rules.get(Descent, route.descent)))


def place_of(rules: Rules, route: Route) -> str:
    """Where the route has got to, in words."""
    return f"{depth_of(rules, route).floor.title} · Room {route.depth + 1} of {length_of(rules, route)}"


def challenges_of(rules: Rules, route: Route) -> list[Challenge]:
    names = {*route.challenges, *rules.get(Descent, route.descent).challenges}
    return [each for name, each in sorted(rules.all(Challenge).items()) if name in names]


def kind_behind(rules: Rules, doorway: Doorway) -> RoomKind:
    door = rules.all(DescentDoor).get(doorway.door)
    return door.room if door else "fight"


def doorways_to(rules: Rules, seed: int, route: Route, count: int = MAX_EXITS) -> list[Doorway]:
    """The ways into the stage at `route.depth`; there is always one. Fewer are the first of more."""
    stage, dice = depth_of(rules, route).stage, Dice(seed, f"doors {route.depth}")
    left = [rules.get(DescentDoor, name) for name in dict.fromkeys(stage.doors)]
    count = min([count, *(challenge.doors for challenge in challenges_of(rules, route))])
    doors: list[DescentDoor] = []
    while len(doors) < count and (door := dice.pick((each, each.weight) for each in left)):
        doors.append(door)
        left.remove(door)
    doors = doors or left[:1]
    marked = [door for door in reversed(doors) if door.room == "fight"][: stage.elite_doors]
    return [Doorway(door.name, door in marked) for door in doors]


def onward(route: Route, room: str, doorway: Doorway) -> Route:
    """The route after leaving `room` by a door."""
    return replace(route, depth=route.depth + 1, entered_by=doorway, visited=(*route.visited, room))


def room_for(rules: Rules, seed: int, route: Route, rooms: Sequence[Level]) -> Level:
    """A new room of the right kind on this floor. Failing that, one from another floor, or an old one."""
    kind, floor = kind_behind(rules, route.entered_by), depth_of(rules, route).floor_number

    def drawbacks(level: Level) -> tuple[bool, int, bool]:
        assert level.room is not None
        return level.room.kind != kind, route.visited.count(level.name), not level.room.is_on(floor)

    least = min(map(drawbacks, rooms))
    best = [level for level in rooms if drawbacks(level) == least]
    return best[Dice(seed, f"room {route.depth}").whole(0, len(best) - 1)]


def first_route(rules: Rules, seed: int, descent: str) -> Route:
    route = Route(descent, 0, Doorway(""))
    return replace(route, entered_by=doorways_to(rules, seed, route)[0])


def route_to(rules: Rules, descent: str, level: Level) -> Route:
    """For a room that is played alone: the first stage at which a run could meet it."""
    assert level.room is not None
    for number, depth in enumerate(depths_of(rules.get(Descent, descent))):
        for name in depth.stage.doors if level.room.is_on(depth.floor_number) else ():
            if rules.get(DescentDoor, name).room == level.room.kind:
                return Route(descent, number, Doorway(name))
    return Route(descent, 0, Doorway(""))
