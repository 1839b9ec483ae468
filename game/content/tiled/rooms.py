"""The parts of a map that make it a room of the descent."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from game.content.level import MAX_EXITS, MAX_FLOORS, Area, Level, Point, Room, RoomKind
from game.content.tiled import polygons

MIN_PLACES, MAX_PLACES = 8, 200
# In units.
PLACE_SPACING, WALL_CLEARANCE, EXIT_SPACING = 48, 22, 96

_AROUND = [(x * WALL_CLEARANCE, y * WALL_CLEARANCE) for x in (0, -1, 1) for y in (0, -1, 1)]
_MAX_CELLS = 40  # along each side of an area


def listed(text: object) -> tuple[str, ...]:
    """The words of a property that are separated by commas."""
    return tuple(word for each in str(text).split(",") if (word := each.strip()))


def floors_in(text: object) -> tuple[int, ...] | None:
    """None if it is not a list of floors."""
    numbers = {str(floor): floor for floor in range(1, MAX_FLOORS + 1)}
    words = listed(text)
    return tuple(sorted({numbers[word] for word in words})) if set(words) <= numbers.keys() else None


def places_in(area: Area, level: Level, ground: Area, walls: polygons.BoundsIndex) -> list[Point]:
    """A grid over the area, without the points that are near a wall or a hazard."""
    left, top, right, bottom = area.bounds
    columns, rows = (
        min(max(round(side / PLACE_SPACING), 1), _MAX_CELLS) for side in (right - left, bottom - top)
    )
    grid = (
        (round(left + (right - left) * (x + 0.5) / columns), round(top + (bottom - top) * (y + 0.5) / rows))
        for y in range(rows)
        for x in range(columns)
    )

    def is_clear(at: Point) -> bool:
        around = [(at[0] + x, at[1] + y) for x, y in _AROUND]
        blocked = [*walls.near(*around), *(hazard.area.corners for hazard in level.hazards)]
        return all(map(ground.contains, around)) and not any(
            polygons.contains(each, point) for each in blocked for point in around
        )

    return [(float(x), float(y)) for x, y in grid if area.contains((x, y)) and is_clear((x, y))]


def thinned(places: list[Point]) -> tuple[Point, ...]:
    return tuple(places[:: math.ceil(len(places) / MAX_PLACES) or 1])


def room_errors(level: Level, room: Room) -> Iterator[str]:
    is_fight = room.kind == "fight"
    if level.mode != "story":
        yield "a room has no mode; remove that property"
    if level.checkpoints:
        yield "a room has no checkpoints, since death ends a descent"
    if not 1 + is_fight <= len(level.exits) <= MAX_EXITS:
        yield f"a {room.kind} room needs {1 + is_fight} to {MAX_EXITS} exits, and this has {len(level.exits)}"
    if any(math.dist(a.area.centre, b.area.centre) < EXIT_SPACING for a, b in combinations(level.exits, 2)):
        yield f"its exits must be {EXIT_SPACING} units apart, to leave room for their signs"
    if any(each.after for each in level.exits):
        yield "a room's exits open once all its fights are won; remove their `after`"
    if is_fight and (found := len(room.places_away_from(level.starts))) < MIN_PLACES:
        yield (
            f"a fight room needs {MIN_PLACES} places for enemies on open floor, away from the starts, "
            f"and this has {found}; add or enlarge shapes whose Class is spawn_area"
        )
    if is_fight and level.all_encounters:
        yield "a fight room's waves are composed by the game; replace its spawners with spawn areas"
    if room.kind == "boss" and not level.all_encounters:
        yield "a boss room needs a spawner for its boss"
    if room.kind == "rest" and not room.shrines:
        yield "a rest room needs a point whose Class is rest"


ROOM_KINDS: tuple[RoomKind, ...] = get_args(RoomKind)
