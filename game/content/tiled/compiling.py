"""From a Tiled map to the Level that the simulation plays."""

import math
from collections.abc import Iterator
from pathlib import Path

from game.content.errors import ContentError, Problem
from game.content.level import Level, Point, Spawn, Start, Wall, Wave
from game.content.tiled import polygons
from game.content.tiled.classes import Markers, SpawnerSettings, StartSettings, WallSettings, to_world
from game.content.tiled.model import Map, Shape
from game.content.tiled.reading import read_map

Spawners = list[tuple[Shape, SpawnerSettings]]


def load_level(path: Path) -> Level:
    """Raises ContentError, which names each object at fault."""
    tiled = read_map(path)
    markers = Markers(tiled)
    starts, spawners = markers.of(StartSettings), markers.of(SpawnerSettings)
    walls, problems = _walls(markers)
    if not starts:
        problems.append(tiled.place.problem('has no hero start; add a point whose Class is "start"'))
    problems += _misplaced([shape for shape, _ in (*starts, *spawners)], walls, tiled)
    problems += _skipped_waves(spawners)
    if problems:
        raise ContentError(dict.fromkeys(problems))
    return Level(
        name=path.stem,
        title=markers.map.title,
        starts=tuple(Start(to_world(shape.centre), _direction(start.facing)) for shape, start in starts),
        walls=walls,
        waves=_waves(spawners),
    )


def _walls(markers: Markers) -> tuple[tuple[Wall, ...], list[Problem]]:
    outlines: dict[bool, list[polygons.Polygon]] = {False: [], True: []}
    problems = []
    for shape, wall in markers.of(WallSettings):
        outline = polygons.clockwise(tuple(map(to_world, shape.outline)))
        if polygons.is_convex(outline):
            outlines[wall.low].append(outline)
        else:
            problems.append(shape.place.problem("a wall must be convex; split it into several polygons"))
    walls = [Wall(corners, low) for low, group in outlines.items() for corners in polygons.merged(group)]
    return tuple(walls), problems


def _misplaced(shapes: list[Shape], walls: tuple[Wall, ...], tiled: Map) -> Iterator[Problem]:
    left, top, width, height = tiled.bounds
    for shape in shapes:
        x, y = shape.centre
        if not (left <= x <= left + width and top <= y <= top + height):
            yield shape.place.problem(f"this {shape.kind} is outside the map")
        elif any(polygons.contains(wall.corners, to_world(shape.centre)) for wall in walls):
            yield shape.place.problem(f"this {shape.kind} is inside a wall; move it onto open floor")


def _skipped_waves(spawners: Spawners) -> Iterator[Problem]:
    numbers = {0} | {spawner.wave for _, spawner in spawners}
    for shape, spawner in spawners:
        if spawner.wave - 1 not in numbers:
            yield shape.place.problem(f"is in wave {spawner.wave}, but there is no wave {spawner.wave - 1}")


def _waves(spawners: Spawners) -> tuple[Wave, ...]:
    waves: dict[int, list[Spawn]] = {}
    for shape, spawner in sorted(spawners, key=lambda pair: (pair[1].wave, pair[1].delay)):
        spawn = Spawn(spawner.character, to_world(shape.centre), spawner.delay)
        waves.setdefault(spawner.wave, []).append(spawn)
    return tuple(Wave(tuple(spawns)) for spawns in waves.values())


def _direction(degrees: float) -> Point:
    """Rounded, because the last digits of a sine depend on the processor."""
    angle = math.radians(degrees)
    return round(math.cos(angle), 9) + 0.0, round(math.sin(angle), 9) + 0.0
