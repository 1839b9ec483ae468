"""The classes a designer gives to objects in Tiled, and the custom properties each one takes."""

from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from game.content.elites import Elite
from game.content.errors import ContentError, Problem
from game.content.level import MAX_SPAWNS, Count, MapMode, Point, Share, Text, Time
from game.content.tiled.model import Map, Properties, Shape, SourceLocation
from game.content.units import Y_SCALE
from gas.schema import unknown

Colour = Annotated[str, Meta(pattern="^#([0-9a-fA-F]{2}){3,4}$")]
Radius = Annotated[float, Meta(ge=1, le=1000)]
Required = Annotated[str, Meta(min_length=1)]
Strength = Annotated[float, Meta(ge=0, le=4)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The custom properties of one class."""


class MapSettings(Struct, frozen=True):
    """The custom properties of the map itself."""

    title: Text = ""
    ambient: Colour = "#808080"
    endless: bool = False
    mode: MapMode = "story"
    countdown: Annotated[float, Meta(ge=1, le=3600)] = 30.0
    music: str = ""
    reward: str = ""
    room: str = ""
    floors: int | str = ""
    without: str = ""


class AreaSettings(Settings, frozen=True):
    """The properties of a class whose shape must have an area."""


class PropSettings(Struct, frozen=True):
    """The properties of any tile object, whatever its class."""

    normals: str = ""
    shadow: Annotated[float, Meta(ge=0, le=200)] = 0.0
    brightness: Strength = 1.0


class WallSettings(AreaSettings, frozen=True):
    """A `wall`, which blocks movement."""

    low: bool = False
    casts_shadow: bool = False


class StartSettings(Settings, frozen=True):
    """A `start`, where a hero begins."""

    facing: Annotated[float, Meta(ge=-360, le=360)] = 0.0


class SpawnerSettings(Settings, frozen=True):
    """A `spawner`, where the enemies of one wave appear."""

    character: Required
    encounter: str = ""
    wave: Count = 1
    delay: Time = 0.0
    count: Count = 1
    elite: int | str = ""

    @property
    def modifiers(self) -> Elite:
        """What `elite` asks for: a number, or names separated by commas."""
        text = str(self.elite).strip()
        with suppress(ValueError):
            return int(text or 0)
        return tuple(name.strip() for name in text.split(","))


class SpawnAreaSettings(Settings, frozen=True):
    """A `spawn_area`, where the enemies of a room's composed waves may appear."""


class RestSettings(Settings, frozen=True):
    """A `rest`: a room's shrine, which heals once."""


class EncounterSettings(AreaSettings, frozen=True):
    """An `encounter`: a fight and its room."""

    after: str = ""
    reward: str = ""
    optional: bool = False


class TriggerSettings(AreaSettings, frozen=True):
    """A `trigger`, which begins an encounter when a hero steps in."""

    encounter: Required


class DoorSettings(AreaSettings, frozen=True):
    """A `door`, which encounters open and shut."""

    shut_during: str = ""
    opens_after: str = ""


class HazardSettings(AreaSettings, frozen=True):
    """A `hazard`, which does harm in a cycle of `on` and `off` seconds."""

    kind: Required
    on: Time = 1.0
    off: Time = 0.0
    offset: Time = 0.0
    during: str = ""
    phase: Count = 1
    until_phase: Annotated[int, Meta(ge=0, le=5000)] = 0


class CheckpointSettings(AreaSettings, frozen=True):
    """A `checkpoint`, where a retry starts."""


class HintSettings(AreaSettings, frozen=True):
    """A `hint`, which shows text while a hero is inside it."""

    text: Required
    until: str = ""
    count: Count = 1
    during: str = ""
    wave: Count = 1
    last_wave: Annotated[int, Meta(ge=0, le=MAX_SPAWNS)] = 0
    health: Share = 1.0
    ability: str = ""
    order: int = 0


class DialogueSettings(Settings, frozen=True):
    """A `dialogue`: an area that starts one, or a point to talk to."""

    dialogue: Required
    after: str = ""
    prompt: Annotated[str, Meta(min_length=1, max_length=40)] = "Talk"


class PickupSettings(Settings, frozen=True):
    """A `pickup`: an item on the ground."""

    item: Required
    after: str = ""


class ChestSettings(Settings, frozen=True):
    """A `chest`, which gives every player a roll of a loot table."""

    loot: Required = "gear"
    after: str = ""


class MerchantSettings(Settings, frozen=True):
    """A `merchant`, who buys and sells between fights."""

    merchant: Required = "pedlar"
    loot: str = ""
    dialogue: str = ""
    after: str = ""


class PotSettings(Settings, frozen=True):
    """A `pot`, which drops an item when it breaks."""

    item: str = ""


class RackSettings(Settings, frozen=True):
    """A `rack`, at which a player puts any hero skill on a skill key."""


class ExitSettings(AreaSettings, frozen=True):
    """An `exit`, which ends the level."""

    after: str = ""


class LightSettings(Settings, frozen=True):
    """A point `light`."""

    color: Colour = "#ffffff"
    radius: Radius = 100.0
    strength: Strength = 1.0
    fire: bool = False
    soft: bool = False


class HaloSettings(Settings, frozen=True):
    """A `halo`: a glow in the air."""

    color: Colour = "#404040"
    radius: Radius = 30.0
    embers: Annotated[int, Meta(ge=0, le=50)] = 0


class ShaftSettings(AreaSettings, frozen=True):
    """A `shaft`: a beam of light."""

    color: Colour = "#101820"
    dust: Annotated[int, Meta(ge=0, le=100)] = 0


CLASSES: dict[str, type[Settings]] = {
    "wall": WallSettings,
    "start": StartSettings,
    "spawner": SpawnerSettings,
    "spawn_area": SpawnAreaSettings,
    "rest": RestSettings,
    "encounter": EncounterSettings,
    "trigger": TriggerSettings,
    "door": DoorSettings,
    "hazard": HazardSettings,
    "checkpoint": CheckpointSettings,
    "hint": HintSettings,
    "dialogue": DialogueSettings,
    "pickup": PickupSettings,
    "chest": ChestSettings,
    "merchant": MerchantSettings,
    "rack": RackSettings,
    "pot": PotSettings,
    "exit": ExitSettings,
    "light": LightSettings,
    "halo": HaloSettings,
    "shaft": ShaftSettings,
    "note": Settings,
}

S = TypeVar("S", bound=Struct)

# These link a level's encounters. If one is invalid, checking the route would report errors in other objects.
_ROUTE_PROPERTIES = ("encounter", "after", "opens_after", "shut_during", "wave", "mode")


class MapObjects:
    """A map's shapes, sorted by class with their properties checked.

    Raises ContentError, unless it is `lenient`, when it leaves out what it cannot use and lists `problems`.
    """

    def __init__(self, tiled: Map, *, lenient: bool = False) -> None:
        self.problems: list[Problem] = []
        self.route_intact = True
        """False if something that was left out affects the route through the level."""
        self.map = self._convert(tiled.properties, MapSettings, tiled.location) or MapSettings()
        self._found = [(shape, self._check(shape)) for shape in tiled.shapes()]
        self.props = [
            (
                layer,
                placed,
                self._convert(placed.tile.properties, PropSettings, placed.location) or PropSettings(),
            )
            for layer in tiled.layers
            if layer.kind == "objects" and layer.style.visible
            for placed in layer.tiles
        ]
        self.problems += [
            placed.location.problem(f"a tile cannot be a {placed.tile.kind}; give that Class to a shape")
            for layer in tiled.layers
            for placed in layer.tiles
            if placed.tile.kind in CLASSES
        ]
        if self.problems and not lenient:
            # A mistake in a tile would otherwise be listed once for each use.
            raise ContentError(dict.fromkeys(self.problems))

    def of(self, kind: type[S]) -> list[tuple[Shape, S]]:
        return [(shape, settings) for shape, settings in self._found if isinstance(settings, kind)]

    def _check(self, shape: Shape) -> Settings | None:
        # Shapes drawn in the collision editor start with no class.
        kind = CLASSES.get(shape.kind or "wall")
        if kind is None:
            choices = get_close_matches(shape.kind.lower(), CLASSES, n=1) or CLASSES
            message = f'unknown Class "{shape.kind}"; did you mean {" or ".join(choices)}?'
        elif issubclass(kind, AreaSettings) and not shape.outline:
            message = "has no area; draw a rectangle, ellipse or polygon, or give it another Class"
        else:
            return self._convert(shape.properties, kind, shape.location)
        self.problems.append(shape.location.problem(message))
        self.route_intact = False
        return None

    def _convert(self, properties: Properties, kind: type[S], location: SourceLocation) -> S | None:
        """A property at fault is reported, and takes its default."""
        with suppress(msgspec.ValidationError):
            return msgspec.convert(properties, kind, strict=False)
        fields, valid = {field.name: field for field in msgspec.structs.fields(kind)}, {}
        for name, value in properties.items():
            if name not in fields and not issubclass(kind, Settings):
                continue
            if message := _property_error(name, value, fields):
                self.problems.append(location.problem(message))
                meant = get_close_matches(name, fields, n=1)
                self.route_intact &= set(meant).isdisjoint(_ROUTE_PROPERTIES)
            else:
                valid[name] = value
        missing = [name for name, field in fields.items() if field.required and name not in valid]
        self.problems += [
            location.problem(f"needs the property {name}") for name in missing if name not in properties
        ]
        self.route_intact &= not (missing and kind in (SpawnerSettings, TriggerSettings))
        return None if missing else msgspec.convert(valid, kind, strict=False)


def _property_error(name: str, value: object, fields: Mapping[str, FieldInfo]) -> str | None:
    if name not in fields:
        return unknown("property", name, fields)
    try:
        msgspec.convert(value, fields[name].type, strict=False)
    except msgspec.ValidationError as error:
        return f"{name} is {value!r:.40}: {error}"
    return None


def to_world(pixel: Point) -> Point:
    """Rounded, so that a turned shape compiles alike on every processor."""
    return round(float(pixel[0]), 3), round(pixel[1] / Y_SCALE, 3)
