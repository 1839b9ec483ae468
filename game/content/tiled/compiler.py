"""From a Tiled map to the Level that the simulation plays."""

import math
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.content import level as parts
from game.content.actions import MOVE
from game.content.dialogues import Dialogue
from game.content.elites import MAX_MODIFIERS, Elite, elite_mistakes
from game.content.errors import ContentError, Problem
from game.content.fighters import Character
from game.content.folders import is_room
from game.content.hazards import HazardDefinition
from game.content.items import Item
from game.content.level import OPENING, Area, Level, Point, Wall, Wave
from game.content.merchants import Merchant
from game.content.rules import Rules
from game.content.tiled import classes, polygons, rooms
from game.content.tiled.classes import MapObjects, SpawnerSettings, to_world
from game.content.tiled.completability import CompletabilityCheck
from game.content.tiled.model import Map, Shape, SourceLocation
from game.content.tiled.reader import read_map
from gas import Ability, Entry
from gas.schema import unknown

P = TypeVar("P")

MAX_ENEMIES = 20_000

# Several enemies from one point stand this far apart.
_SPAWN_SPACING = 28
# Successive multiples of these, modulo 1, cover a square evenly.
_EVEN_STEPS = 0.7548776662, 0.5698402910
_TRIES_PER_ENEMY = 20


def load_level(path: Path, rules: Rules | None = None) -> Level:
    """Raises ContentError, which names each object at fault. With `rules`, the level must be fit to play."""
    tiled = read_map(path)
    try:
        return _Compiler(tiled, rules).level(path)
    except ContentError:
        raise
    except ValueError as error:  # a limit that Level itself checks
        raise ContentError([tiled.location.problem(str(error))]) from error


class _Compiler:
    def __init__(self, tiled: Map, rules: Rules | None) -> None:
        self.tiled, self.rules, self.objects = tiled, rules, MapObjects(tiled, lenient=True)
        self.problems = list(self.objects.problems)
        self.route_intact = self.objects.route_intact
        """False once an error has changed the route, when checking the route would report false errors."""
        self.locations: dict[object, SourceLocation] = {}
        left, top, width, height = tiled.bounds
        self.ground = Area.box(*to_world((left, top)), *to_world((left + width, top + height)))
        self.walls = self._walls()
        self.wall_index = polygons.BoundsIndex([wall.corners for wall in self.walls])
        self.walls_near = self.wall_index.near
        self.rooms = {shape.name: shape for shape, _ in self.objects.of(classes.EncounterSettings)}

    def level(self, path: Path) -> Level:
        of, settings = self.objects.of, self.objects.map
        waves = self._waves()
        hints = sorted(of(classes.HintSettings), key=lambda pair: pair[1].order)
        level = Level(
            name=path.stem,
            title=settings.title,
            starts=tuple(self._start(*each) for each in of(classes.StartSettings)),
            walls=self.walls,
            waves=waves.get(OPENING, ()),
            encounters=self._encounters(waves),
            doors=tuple(self._door(*each) for each in of(classes.DoorSettings)),
            hazards=tuple(self._hazard(*each) for each in of(classes.HazardSettings)),
            checkpoints=tuple(self._checkpoint(shape) for shape, _ in of(classes.CheckpointSettings)),
            hints=tuple(self._hint(*each) for each in hints),
            dialogues=tuple(self._dialogue(*each) for each in of(classes.DialogueSettings)),
            pickups=tuple(self._pickup(*each) for each in of(classes.PickupSettings)),
            pots=tuple(self._pot(*each) for each in of(classes.PotSettings)),
            chests=tuple(self._chest(*each) for each in of(classes.ChestSettings)),
            merchants=tuple(self._merchant(*each) for each in of(classes.MerchantSettings)),
            reward=self._loot_table(self.tiled, settings.reward),
            racks=tuple(self._floor_position(shape) for shape, _ in of(classes.RackSettings)),
            exits=tuple(self._exit(*each) for each in of(classes.ExitSettings)),
            mode=settings.mode,
            countdown=settings.countdown,
            music=settings.music or None,
            ground=None if settings.endless else self.ground,
        )
        level = replace(level, room=self._room(level, path))
        errors = list(self._level_errors(level)) if self.route_intact else []
        self.problems += map(self.tiled.location.problem, errors)
        if self.route_intact and not errors:
            check = CompletabilityCheck(level, self.ground, self.locations)
            reported = set(map(_location_of, self.problems))
            level = check.level
            self.problems += [found for found in check.problems if _location_of(found) not in reported]
        if self.problems:
            raise ContentError(dict.fromkeys(self.problems))
        return level

    def _level_errors(self, level: Level) -> Iterator[str]:
        if not level.starts:
            yield 'has no hero start; add a point whose Class is "start"'
        if level.mode == "survival" and not level.waves:
            yield "a survival map needs spawners with no encounter, whose waves it repeats"
        if level.room:
            yield from rooms.room_errors(level, level.room)
        elif self.rules and level.mode == "story" and not (level.all_encounters or level.exits):
            yield "has no way to win; add a spawner or an exit, or set the map's mode to training"
        try:
            if level.starts:
                msgspec.convert(msgspec.to_builtins(level), Level)
        except msgspec.ValidationError as error:
            yield f"is beyond what a replay can hold: {str(error).replace('$.', '')}"

    def _room(self, level: Level, path: Path) -> parts.Room | None:
        settings, of = self.objects.map, self.objects.of
        areas, shrines = of(classes.SpawnAreaSettings), of(classes.RestSettings)
        kind = next((kind for kind in rooms.ROOM_KINDS if kind == settings.room), None)
        if kind is None:
            if areas or shrines or is_room(path):
                self._report_map(f"its property `room` must be one of {', '.join(rooms.ROOM_KINDS)}")
                self.route_intact = False
            return None
        if (floors := rooms.floors_in(settings.floors)) is None:
            self._report_map(f"floors is {settings.floors!r:.40}; give numbers from 1, as in 2,3")
        without = rooms.listed(settings.without)
        for name in without:
            if self.rules and name not in (known := self.rules.all(Character)):
                self._report_map(f"without: {unknown('character', name, known)}")
        for shape, _ in of(classes.ExitSettings):
            self._floor_position(shape)
        places = [self._record_location(shape, at) for shape, _ in areas for at in self._places(shape, level)]
        rests = tuple(self._record_location(shape, self._floor_position(shape)) for shape, _ in shrines)
        return parts.Room(kind, floors or (), without, rooms.thinned(list(dict.fromkeys(places))), rests)

    def _places(self, shape: Shape, level: Level) -> list[Point]:
        if not shape.outline:
            return [self._floor_position(shape)]
        return rooms.places_in(self._area(shape), level, self.ground, self.wall_index)

    # Each class of object

    def _walls(self) -> tuple[Wall, ...]:
        outlines: dict[bool, list[polygons.Polygon]] = {False: [], True: []}
        for shape, wall in self.objects.of(classes.WallSettings):
            pieces = polygons.convex_pieces(polygons.clockwise(tuple(map(to_world, shape.outline))))
            if not pieces:
                self._report(shape, "this wall is flat, or its outline crosses itself; redraw it")
            outlines[wall.low] += pieces
        return tuple(Wall(each, low) for low, group in outlines.items() for each in polygons.merged(group))

    def _start(self, shape: Shape, start: classes.StartSettings) -> parts.Start:
        before, at = len(self.problems), self._floor_position(shape)
        self.route_intact &= len(self.problems) == before
        return self._record_location(shape, parts.Start(at, _direction(start.facing)))

    def _waves(self) -> dict[str, tuple[Wave, ...]]:
        """By encounter."""
        found: dict[str, dict[int, list[parts.Spawn]]] = {}
        spawners = sorted(self.objects.of(SpawnerSettings), key=lambda pair: (pair[1].wave, pair[1].delay))
        numbers = {(spawner.encounter, spawner.wave) for _, spawner in spawners}
        if sum(spawner.count for _, spawner in spawners) > MAX_ENEMIES:
            message = f"its spawners create more than {MAX_ENEMIES:,} enemies in all"
            raise ContentError([*self.problems, self.tiled.location.problem(message)])
        for shape, spawner in spawners:
            self._check_entry(shape, Character, "character", spawner.character)
            self._encounter_name(shape, spawner.encounter)
            if (
                self.objects.route_intact
                and spawner.wave > 1
                and (spawner.encounter, spawner.wave - 1) not in numbers
            ):
                self._report(shape, f"is in wave {spawner.wave}, but there is no wave {spawner.wave - 1}")
            wave = found.setdefault(spawner.encounter, {}).setdefault(spawner.wave, [])
            elite = self._elite(shape, spawner)
            for at in self._spread(shape, spawner.count):
                spawn = parts.Spawn(spawner.character, at, spawner.delay, elite)
                wave.append(self._record_location(shape, spawn))
        return {name: tuple(Wave(tuple(each)) for each in waves.values()) for name, waves in found.items()}

    def _elite(self, shape: Shape, spawner: SpawnerSettings) -> Elite:
        elite = spawner.modifiers
        if not 0 <= (elite if isinstance(elite, int) else len(elite)) <= MAX_MODIFIERS:
            self._report(shape, f"elite is {spawner.elite!r:.40}; give up to {MAX_MODIFIERS} modifiers")
            return 0
        if self.rules and (character := self.rules.all(Character).get(spawner.character)):
            for mistake in elite_mistakes(self.rules.library, character, elite):
                self._report(shape, mistake)
        return elite

    def _spread(self, shape: Shape, count: int) -> list[Point]:
        if count == 1:
            return [self._floor_position(shape)]
        (x, y), half = to_world(shape.centre), _SPAWN_SPACING * math.sqrt(count) / 2
        area = self._area(shape) if shape.outline else Area.box(x - half, y - half, x + half, y + half)
        left, top, right, bottom = area.bounds
        near = self.walls_near(*area.corners)
        points: list[Point] = []
        for number in range(count * _TRIES_PER_ENEMY):
            across, down = ((0.5 + number * step) % 1 for step in _EVEN_STEPS)
            at = round(left + (right - left) * across, 3), round(top + (bottom - top) * down, 3)
            clear = not any(polygons.contains(wall, at) for wall in near)
            if clear and area.contains(at) and self.ground.contains(at):
                points.append(at)
                if len(points) == count:
                    return points
        self._report(shape, f"has no room for {count} on open floor")
        return points

    def _encounters(self, waves: dict[str, tuple[Wave, ...]]) -> tuple[parts.Encounter, ...]:
        triggers: dict[str, list[Area]] = {}
        for shape, trigger in self.objects.of(classes.TriggerSettings):
            self._encounter_name(shape, trigger.encounter)
            triggers.setdefault(trigger.encounter, []).append(self._area(shape))
        encounters = []
        for shape, settings in self.objects.of(classes.EncounterSettings):
            name, after = shape.name, self._encounter_name(shape, settings.after)
            if not name or self.rooms[name] is not shape:
                self._report(shape, "an encounter needs a Name of its own")
                self.route_intact = False
            elif self.objects.route_intact and name not in waves:
                self._report(shape, f'has no enemies; add a spawner whose encounter is "{name}"')
            own = waves.get(name, ()), self._area(shape), tuple(triggers.get(name, ()))
            reward = self._loot_table(shape, settings.reward)
            encounter = parts.Encounter(name, *own, after, reward, settings.optional)
            encounters.append(self._record_location(shape, encounter))
        return tuple(encounters)

    def _door(self, shape: Shape, door: classes.DoorSettings) -> parts.Door:
        during = tuple(
            filter(None, (self._encounter_name(shape, name.strip()) for name in door.shut_during.split(",")))
        )
        if self.objects.route_intact and not (during or door.opens_after):
            self._report(shape, "never closes; give it shut_during or opens_after")
        return parts.Door(self._area(shape), during, self._encounter_name(shape, door.opens_after))

    def _hazard(self, shape: Shape, hazard: classes.HazardSettings) -> parts.Hazard:
        if self.rules:
            kinds = [*self.rules.all(HazardDefinition), *self.rules.library.table("zones")]
            self._check_name(shape, "hazard", hazard.kind, kinds)
        cycle = hazard.on, hazard.off, hazard.offset
        if 0 < hazard.until_phase <= hazard.phase:
            self._report(shape, f"never works; until_phase must be greater than its phase, {hazard.phase}")
        during = self._encounter_name(shape, hazard.during)
        phases = (hazard.phase, hazard.until_phase or None)
        return parts.Hazard(hazard.kind, self._area(shape), *cycle, during, *phases)

    def _checkpoint(self, shape: Shape) -> Area:
        self._floor_position(shape)
        return self._area(shape)

    def _hint(self, shape: Shape, hint: classes.HintSettings) -> parts.Hint:
        tags, actions = (self.rules.library.tags, self.rules.actions) if self.rules else (None, {})
        if tags is not None and hint.until and not ("." in hint.until and tags.has(hint.until)):
            self._check_name(shape, "action or event", hint.until, [MOVE, *actions, *filter(_is_event, tags)])
        during = self._encounter_name(shape, hint.during)
        if 0 < hint.last_wave < hint.wave:
            self._report(shape, f"never shows: last_wave is {hint.last_wave}, but wave is {hint.wave}")
        if hint.ability:
            self._check_entry(shape, Ability, "ability", hint.ability)
        when = during, hint.wave, hint.last_wave or None, hint.health, hint.ability or None
        return parts.Hint(hint.text, self._area(shape), hint.until or None, hint.count, *when)

    def _dialogue(self, shape: Shape, spot: classes.DialogueSettings) -> parts.DialogueSpot:
        self._check_entry(shape, Dialogue, "dialogue", spot.dialogue)
        area = self._area(shape) if shape.outline else None
        at = area.centre if area else self._floor_position(shape)
        after = self._encounter_name(shape, spot.after)
        return parts.DialogueSpot(spot.dialogue, at, area, after, spot.prompt)

    def _pickup(self, shape: Shape, pickup: classes.PickupSettings) -> parts.Pickup:
        self._check_entry(shape, Item, "item", pickup.item)
        after = self._encounter_name(shape, pickup.after)
        return self._record_location(shape, parts.Pickup(pickup.item, self._floor_position(shape), after))

    def _chest(self, shape: Shape, chest: classes.ChestSettings) -> parts.Chest:
        self._loot_table(shape, chest.loot)
        after = self._encounter_name(shape, chest.after)
        return self._record_location(shape, parts.Chest(self._floor_position(shape), chest.loot, after))

    def _merchant(self, shape: Shape, spot: classes.MerchantSettings) -> parts.MerchantSpot:
        self._check_entry(shape, Merchant, "merchant", spot.merchant)
        if spot.dialogue:
            self._check_entry(shape, Dialogue, "dialogue", spot.dialogue)
        loot, after = self._loot_table(shape, spot.loot), self._encounter_name(shape, spot.after)
        at = self._floor_position(shape)
        return self._record_location(
            shape, parts.MerchantSpot(at, spot.merchant, loot, spot.dialogue or None, after)
        )

    def _pot(self, shape: Shape, pot: classes.PotSettings) -> parts.Pot:
        if pot.item:
            self._check_entry(shape, Item, "item", pot.item)
        return parts.Pot(self._floor_position(shape), pot.item or None)

    def _exit(self, shape: Shape, settings: classes.ExitSettings) -> parts.Exit:
        return self._record_location(
            shape, parts.Exit(self._area(shape), self._encounter_name(shape, settings.after))
        )

    # Checks

    def _record_location(self, shape: Shape, part: P) -> P:
        self.locations[part] = shape.location
        return part

    def _area(self, shape: Shape) -> Area:
        outline = polygons.clockwise(tuple(map(to_world, shape.outline)))
        if not polygons.is_convex(outline):
            self._report(shape, f"a {shape.kind} must be convex; split it into several polygons")
            self.route_intact = False
        return Area(outline)

    def _floor_position(self, shape: Shape) -> Point:
        at = to_world(shape.centre)
        if not self.ground.contains(at):
            self._report(shape, f"this {shape.kind} is outside the map")
        elif any(polygons.contains(wall, at) for wall in self.walls_near(at)):
            self._report(shape, f"this {shape.kind} is inside a wall; move it onto open floor")
        return at

    def _encounter_name(self, shape: Shape, name: str) -> str | None:
        if name:
            self._check_name(shape, "encounter", name, self.rooms)
            self.route_intact &= name in self.rooms
        return name or None

    def _loot_table(self, owner: Shape | Map, name: str) -> str | None:
        if name and self.rules and name not in (tables := self.rules.library.table("loot")):
            self.problems.append(owner.location.problem(unknown("loot table", name, tables)))
        return name or None

    def _check_entry(self, shape: Shape, kind: type[Entry], what: str, name: str) -> None:
        if self.rules:
            self._check_name(shape, what, name, self.rules.all(kind))

    def _check_name(self, shape: Shape, what: str, name: str, choices: Collection[str]) -> None:
        if name not in choices:
            self._report(shape, unknown(what, name, choices))

    def _report_map(self, message: str) -> None:
        self.problems.append(self.tiled.location.problem(message))

    def _report(self, shape: Shape, message: str) -> None:
        self.problems.append(shape.location.problem(message))


def _location_of(found: Problem) -> tuple[str, int | None, str]:
    return found.file, found.line, found.key


def _is_event(tag: str) -> bool:
    return ".event." in tag.lower()


def _direction(degrees: float) -> Point:
    """Rounded, because the last digits of a sine depend on the processor."""
    angle = math.radians(degrees)
    return round(math.cos(angle), 9) + 0.0, round(math.sin(angle), 9) + 0.0
