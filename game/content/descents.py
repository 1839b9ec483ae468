"""A descent: its floors, the doors between its rooms, the enemies of its waves, and its challenges."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, field

from game.content.elites import MAX_MODIFIERS
from game.content.items import LootRef
from game.content.level import MAX_EXITS, MAX_FLOORS, RoomKind
from game.content.units import HexColour, SafeFileName
from gas import Definition, Entry, Problem
from gas.schema import CueTag, EffectRef, Fraction, Seconds, names, problem

MAX_STAGES, MAX_WAVE = 50, 40

ChallengeRef: TypeAlias = Annotated[str, names("challenges")]
Title: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=1000)]
Headcount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_WAVE)]
Tables: TypeAlias = Annotated[Sequence[LootRef], Meta(max_length=8)]


class DescentDoor(Entry, frozen=True):
    """A door to the next room of a descent, with a sign that shows what the room holds."""

    table = "descent_doors"

    title: Title
    """The main word on the door's sign."""
    icon: SafeFileName
    """The name of the icon above the sign's title."""
    caption: Annotated[str, Meta(max_length=40)] = ""
    """The smaller text under the sign's title."""
    colour: HexColour = "#ffdc6e"
    """The colour of the sign, as "#rrggbb"."""
    room: RoomKind = "fight"
    """The kind of room that the door leads to."""
    loot: Tables = ()
    """The loot tables that are rolled for each player when the room behind the door is won."""
    weight: Weight = 1
    """The relative chance that this is one of the doors offered for a stage."""


class WaveEnemy(Entry, frozen=True):
    """An enemy that can appear in the generated waves of a descent."""

    table = "wave_enemies"

    character: Annotated[str, names("characters")]
    """The character to spawn."""
    cost: Annotated[float, Meta(ge=0.1, le=1000)]
    """How much of a wave's budget one pack of this enemy uses."""
    role: Title
    """A label for the enemy's role in a fight. `needs` and a descent's `role_limits` refer to it."""
    pack: Annotated[int, Meta(ge=1, le=10)] = 1
    """How many of this enemy spawn together as one pack."""
    limit: Headcount = MAX_WAVE
    """The largest number of packs of this enemy in one wave."""
    needs: Sequence[Title] = ()
    """The enemy joins a wave only if the wave already has one of these roles."""
    from_room: Annotated[int, Meta(ge=1)] = 1
    """The first room of a run, counted from 1, in which the enemy may appear."""
    can_be_elite: bool = True
    """Whether the enemy may be chosen as a room's elite."""
    weight: Weight = 1
    """The relative chance that this enemy is picked for a wave."""


class Challenge(Entry, frozen=True):
    """An option that makes a descent harder. Players who have won a descent can choose any before a run."""

    table = "challenges"

    title: Title
    """The challenge's name in the menu."""
    description: str
    """One line that says what the challenge does. A key in braces is replaced by that key's value."""
    hero_effects: Sequence[EffectRef] = ()
    """Infinite effects to apply to every hero."""
    enemy_effects: Sequence[EffectRef] = ()
    """Effects to apply to every enemy when it spawns."""
    budget: Annotated[float, Meta(ge=0.1, le=10)] = 1
    """A multiplier on the enemy budget of every fight."""
    elites: Headcount = 0
    """The number of extra elites in every generated fight."""
    doors: Annotated[int, Meta(ge=1, le=MAX_EXITS)] = MAX_EXITS
    """The largest number of doors that a room offers."""


class Stage(Definition, frozen=True):
    """One room in the sequence of a descent. The door that the player takes decides its kind."""

    doors: Annotated[Sequence[Annotated[str, names("descent_doors")]], Meta(min_length=1, max_length=50)]
    """The doors that can lead to this stage. The previous room offers one for each of its exits."""
    budget: Annotated[float, Meta(ge=0, le=1000)] = 0
    """The total `cost` of all the enemies in the stage's fight."""
    waves: Annotated[int, Meta(ge=1, le=10)] = 2
    """The number of waves that the `budget` is divided among."""
    elite_doors: Annotated[int, Meta(ge=0, le=MAX_EXITS)] = 0
    """How many of the doors to a fight are marked as leading to an elite."""
    elites: Headcount = 0
    """The number of elites in the fight, whichever door was taken. A marked door adds one."""
    loot: Tables = ()
    """Loot tables that are rolled after the door's own loot, whichever door was taken."""
    rests: bool = False
    """Whether winning the stage heals the heroes and refills their flasks, as a rest room does."""
    enemy_effects: Sequence[EffectRef] | None = None
    """Effects for every enemy that replace the floor's `enemy_effects`, such as for a boss."""


class Floor(Definition, frozen=True):
    """A series of rooms, which are picked from the maps that have this floor's number."""

    title: Title
    """The floor's name, which is shown as each room begins."""
    stages: Annotated[Sequence[Stage], Meta(min_length=1, max_length=MAX_STAGES)]
    """The floor's stages, in the order in which they are played."""
    enemy_effects: Sequence[EffectRef] = ()
    """Effects to apply to every enemy on this floor when it spawns."""
    elite_modifiers: Annotated[int, Meta(ge=1, le=MAX_MODIFIERS)] = 1
    """How many modifiers each elite on this floor has."""


class Descent(Entry, frozen=True):
    """A seeded series of rooms that is played with one life. Its name can be used wherever a level's can."""

    table = "descents"

    floors: Annotated[Sequence[Floor], Meta(min_length=1, max_length=MAX_FLOORS)]
    """The floors, in order. Winning the last room of the last floor wins the run."""
    elite_loot: Tables = ()
    """Extra loot tables for a room whose door was marked as leading to an elite."""
    wave_growth: Annotated[float, Meta(ge=0, le=10)] = 0.25
    """How much larger each wave's budget is than the one before, as a fraction of the first wave's."""
    kinds_a_wave: Annotated[int, Meta(ge=1, le=20)] = 3
    """The largest number of different kinds of enemy in one wave."""
    role_limits: Mapping[str, Headcount] = field(default_factory=dict)
    """The largest number of packs in one wave, for each enemy `role`."""
    spawn_gap: Annotated[float, Meta(ge=0, le=60)] = 0.4
    """The time in seconds between one pack of a wave and the next."""
    reward_delay: Seconds = 1.0
    """The time between the end of a fight and its reward."""
    rest_healing: Fraction = 0.5
    """The fraction of maximum health that a rest restores. It also refills what a checkpoint does."""
    rest_cue: CueTag | None = None
    """The cue that plays at a shrine when a hero rests."""
    door_cue: CueTag | None = None
    """The cue that plays at each door when it opens."""
    challenges: Sequence[ChallengeRef] = ()
    """Challenges that are always active in this descent."""

    def check(self) -> Iterable[Problem]:
        if sum(len(floor.stages) for floor in self.floors) > MAX_STAGES:
            yield problem("floors", f"have more than {MAX_STAGES} stages in all")


class Depth(NamedTuple):
    """A stage, with the floor that it is on."""

    floor_number: int
    floor: Floor
    stage: Stage


def depths_of(descent: Descent) -> list[Depth]:
    """One for each room of a run."""
    floors = enumerate(descent.floors, start=1)
    return [Depth(number, floor, stage) for number, floor in floors for stage in floor.stages]
