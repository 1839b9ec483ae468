"""A level as the simulation sees it: plain geometry and encounters, with no pictures.

Positions are world units on the ground plane: x runs right, y runs down the screen, a tile is 32 × 32.
Levels arrive in replays from strangers, so every number and count here has bounds.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.content.elites import Elite
from game.content.units import Name, SafeFileName

TILE = 32
MAX_SPAWNS = 5000
MAX_HAZARD_TILES = 16_000
MAX_FLOORS, MAX_EXITS, MAX_ROOMS = 20, 3, 500
START_CLEARANCE = 128
"""No enemy of a room's first wave appears nearer than this to a start."""

Coordinate: TypeAlias = Annotated[float, Meta(ge=-100_000, le=100_000)]
Point: TypeAlias = tuple[Coordinate, Coordinate]
Corners: TypeAlias = Annotated[tuple[Point, ...], Meta(min_length=3, max_length=64)]
Time: TypeAlias = Annotated[float, Meta(ge=0, le=3600)]
Share: TypeAlias = Annotated[float, Meta(gt=0, le=1)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_SPAWNS)]
Text: TypeAlias = Annotated[str, Meta(max_length=300)]
Stem: TypeAlias = Annotated[str, Meta(pattern=r"^[^/\\\x00-\x1f]*$", max_length=200)]
MapMode: TypeAlias = Literal["story", "survival", "training"]
Mode: TypeAlias = Literal["story", "survival", "training", "descent"]
RoomKind: TypeAlias = Literal["fight", "merchant", "rest", "boss"]

_FEW, _MANY = Meta(max_length=100), Meta(max_length=1000)


class LevelObject(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a level. Its fields are part of the replay format."""


class Wall(LevelObject, frozen=True):
    """A convex obstacle. A low one (water, rubble) stops feet only; the rest also stop weapons and sight."""

    corners: Corners
    low: bool = False


class Area(LevelObject, frozen=True):
    """A convex piece of ground, with its corners in clockwise order."""

    corners: Corners

    @classmethod
    def box(cls, left: float, top: float, right: float, bottom: float) -> "Area":
        return cls(((left, top), (right, top), (right, bottom), (left, bottom)))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    def contains(self, point: Point) -> bool:
        (x, y), (last_x, last_y) = point, self.corners[-1]
        for next_x, next_y in self.corners:
            if (next_x - last_x) * (y - last_y) < (next_y - last_y) * (x - last_x):
                return False
            last_x, last_y = next_x, next_y
        return True


class Start(LevelObject, frozen=True):
    """Where a hero enters."""

    at: Point
    facing: Point = (1.0, 0.0)


class Spawn(LevelObject, frozen=True):
    """One enemy of a wave, which appears `delay` seconds after the wave begins."""

    character: Name
    at: Point
    delay: Time = 0.0
    elite: Elite = 0


class Wave(LevelObject, frozen=True):
    """Enemies that come together, and must all be beaten before the next wave."""

    spawns: Annotated[tuple[Spawn, ...], Meta(max_length=MAX_SPAWNS)]


class Encounter(LevelObject, frozen=True):
    """A fight. Once `after` is beaten it begins when a hero enters a trigger, or with none, at once."""

    name: Name
    waves: Annotated[tuple[Wave, ...], _FEW]
    room: Area | None = None
    triggers: Annotated[tuple[Area, ...], _FEW] = ()
    after: Name | None = None
    reward: Name | None = None
    """A loot table, for every player once it is beaten."""
    optional: bool = False
    """The level can be won without it, and nothing points the way to it."""


class Door(LevelObject, frozen=True):
    """A wall that is shut during some encounters, or until one is beaten."""

    area: Area
    shut_during: Annotated[tuple[Name, ...], _FEW] = ()
    opens_after: Name | None = None


class Hazard(LevelObject, frozen=True):
    """It harms for `on` seconds and rests for `off`."""

    kind: Name
    area: Area
    on: Time = 1.0
    off: Time = 0.0
    offset: Time = 0.0
    during: Name | None = None
    phase: Count = 1
    """The first of a boss's phases in which it works."""
    until_phase: Count | None = None
    """The phase that switches it off."""


class Hint(LevelObject, frozen=True):
    """A prompt, finished by doing `until` (an action, "move" or an event's tag) `count` times."""

    text: Text
    area: Area
    until: Name | None = None
    count: Count = 1
    during: Name | None = None
    wave: Count = 1
    last_wave: Count | None = None
    health: Share = 1.0
    """It shows only to a hero with at most this share of their health."""
    ability: Name | None = None
    """It shows only to a hero who has this ability."""


class DialogueSpot(LevelObject, frozen=True):
    """An area that starts a dialogue, or with none, a point to talk to."""

    dialogue: Name
    at: Point
    area: Area | None = None
    after: Name | None = None
    prompt: Text = "Talk"


class Pickup(LevelObject, frozen=True):
    """An item that the map places."""

    item: Name
    at: Point
    after: Name | None = None
    """It appears once this encounter is beaten."""
    behind: Name | None = None
    """No hero can get to it before this encounter is beaten."""


class Chest(LevelObject, frozen=True):
    """A chest, which is locked until `after` is beaten."""

    at: Point
    loot: Name
    after: Name | None = None
    behind: Name | None = None


class MerchantSpot(LevelObject, frozen=True):
    """Where a merchant stands, once `after` is beaten."""

    at: Point
    merchant: Name
    loot: Name | None = None
    dialogue: Name | None = None
    after: Name | None = None
    behind: Name | None = None


class Pot(LevelObject, frozen=True):
    """A pot that the map places, with what it holds if that is not left to chance."""

    at: Point
    item: Name | None = None


class Exit(LevelObject, frozen=True):
    """It opens once `after` is beaten, or with None, once every encounter is."""

    area: Area
    after: Name | None = None


class Room(LevelObject, frozen=True):
    """What makes a level a room of the descent."""

    kind: RoomKind
    floors: Annotated[tuple[Count, ...], _FEW] = ()
    """With none, it may be on any floor."""
    without: Annotated[tuple[Name, ...], _FEW] = ()
    """Characters that its waves never have."""
    places: Annotated[tuple[Point, ...], _MANY] = ()
    """Where enemies may appear."""
    shrines: Annotated[tuple[Point, ...], _FEW] = ()
    """Where a hero may rest."""

    def is_on(self, floor: int) -> bool:
        return not self.floors or floor in self.floors

    def places_away_from(self, starts: Sequence[Start]) -> list[Point]:
        def is_far(x: float, y: float) -> bool:
            return x * x + y * y >= START_CLEARANCE * START_CLEARANCE

        return [(x, y) for x, y in self.places if all(is_far(x - s.at[0], y - s.at[1]) for s in starts)]


OPENING = ""
"""The name of the encounter that a level's own `waves` make."""


class Level(LevelObject, frozen=True):
    """`name` is the map file's stem, which is how the view finds the level's art."""

    name: Stem
    title: Text = ""
    starts: Annotated[tuple[Start, ...], Meta(min_length=1, max_length=100)] = (Start((0.0, 0.0)),)
    walls: Annotated[tuple[Wall, ...], Meta(max_length=20_000)] = ()
    waves: Annotated[tuple[Wave, ...], _FEW] = ()
    """The fight that begins with the level."""
    encounters: Annotated[tuple[Encounter, ...], _FEW] = ()
    """The further fights, in an order in which they can be reached."""
    doors: Annotated[tuple[Door, ...], _FEW] = ()
    hazards: Annotated[tuple[Hazard, ...], _MANY] = ()
    checkpoints: Annotated[tuple[Area, ...], _FEW] = ()
    hints: Annotated[tuple[Hint, ...], _FEW] = ()
    pickups: Annotated[tuple[Pickup, ...], _MANY] = ()
    pots: Annotated[tuple[Pot, ...], _MANY] = ()
    racks: Annotated[tuple[Point, ...], _FEW] = ()
    exits: Annotated[tuple[Exit, ...], _FEW] = ()
    mode: Mode = "story"
    countdown: Annotated[float, Meta(ge=1, le=3600)] = 30.0
    music: SafeFileName | None = None
    ground: Area | None = None
    """The map's rectangle, whose edge stops everyone. With None the floor has no end."""
    following: Annotated[tuple["Level", ...], _FEW] = ()
    """The rest of the campaign."""
    dialogues: Annotated[tuple[DialogueSpot, ...], _FEW] = ()
    room: Room | None = None
    descent: Name | None = None
    """The entry of `[descents]` that this level is, or is a room of."""
    rooms: Annotated[tuple["Level", ...], Meta(max_length=MAX_ROOMS)] = ()
    """All that the descent may draw from."""
    chests: Annotated[tuple[Chest, ...], _FEW] = ()
    merchants: Annotated[tuple[MerchantSpot, ...], _FEW] = ()
    reward: Name | None = None
    """That of the fight that begins with the level."""
    enemy_effects: Annotated[tuple[Name, ...], _FEW] = ()
    """What the campaign gives every enemy here."""
    is_epilogue: bool = False

    def __post_init__(self) -> None:
        if any(level.following for level in self.following):
            raise ValueError("only the first level of a campaign lists those that follow")
        if any(level.rooms or level.following or not (level.room and level.exits) for level in self.rooms):
            raise ValueError("each of a descent's rooms must be a single room, with an exit")
        boxes = (hazard.area.bounds for hazard in self.hazards)
        covered = sum((right - left + TILE) * (bottom - top + TILE) for left, top, right, bottom in boxes)
        if covered > MAX_HAZARD_TILES * TILE * TILE:
            raise ValueError(f"its hazards cover more than {MAX_HAZARD_TILES:,} tiles in all")

    @property
    def edges(self) -> tuple[Wall, ...]:
        """Low walls round the ground."""
        if self.ground is None:
            return ()
        left, top, right, bottom = self.ground.bounds
        sides = (
            (left - TILE, top - TILE, right + TILE, top),
            (left - TILE, bottom, right + TILE, bottom + TILE),
            (left - TILE, top, left, bottom),
            (right, top, right + TILE, bottom),
        )
        return tuple(Wall(Area.box(*side).corners, low=True) for side in sides)

    @property
    def all_encounters(self) -> tuple[Encounter, ...]:
        """Every encounter, the opening one first."""
        opening = Encounter(OPENING, self.waves, reward=self.reward)
        return (opening, *self.encounters) if self.waves else self.encounters
