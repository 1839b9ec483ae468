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
    """A way into the next room of a descent, with a sign that shows what is there."""

    table = "descent_doors"

    title: Title
    """The word on its sign."""
    icon: SafeFileName
    """The picture over that."""
    caption: Annotated[str, Meta(max_length=40)] = ""
    """Smaller words under it."""
    colour: HexColour = "#ffdc6e"
    """Of the sign, as "#rrggbb"."""
    room: RoomKind = "fight"
    """The kind of room that it leads to."""
    loot: Tables = ()
    """What each player gets once that room is won."""
    weight: Weight = 1
    """How likely it is to be among a stage's doors."""


class WaveEnemy(Entry, frozen=True):
    """An enemy that a descent's waves may have."""

    table = "wave_enemies"

    character: Annotated[str, names("characters")]
    """Who appears."""
    cost: Annotated[float, Meta(ge=0.1, le=1000)]
    """How much of a wave's budget one pack takes."""
    role: Title
    """A word for its part in a fight, which `needs` and a descent's `role_limits` refer to."""
    pack: Annotated[int, Meta(ge=1, le=10)] = 1
    """How many come together."""
    limit: Headcount = MAX_WAVE
    """The most packs in one wave."""
    needs: Sequence[Title] = ()
    """It joins only a wave that already has one of these roles."""
    from_room: Annotated[int, Meta(ge=1)] = 1
    """The first room of a run, counted from 1, in which it may appear."""
    can_be_elite: bool = True
    """Whether it may be chosen as a room's elite."""
    weight: Weight = 1
    """How likely it is to be picked, beside the others."""


class Challenge(Entry, frozen=True):
    """Something that makes a descent harder. A player who has won one may choose any before a run."""

    table = "challenges"

    title: Title
    """Its name in the menu."""
    description: str
    """What it does, in a line, with placeholders as on a card."""
    hero_effects: Sequence[EffectRef] = ()
    """Infinite effects on every hero."""
    enemy_effects: Sequence[EffectRef] = ()
    """Applied to every enemy as it appears."""
    budget: Annotated[float, Meta(ge=0.1, le=10)] = 1
    """Multiplies the budget of every fight."""
    elites: Headcount = 0
    """Further elites in every composed fight."""
    doors: Annotated[int, Meta(ge=1, le=MAX_EXITS)] = MAX_EXITS
    """The most doors that a room offers."""


class Stage(Definition, frozen=True):
    """One room's place in a run. The door that is taken decides what kind of room it is."""

    doors: Annotated[Sequence[Annotated[str, names("descent_doors")]], Meta(min_length=1, max_length=50)]
    """The room before offers as many of these as it has exits."""
    budget: Annotated[float, Meta(ge=0, le=1000)] = 0
    """The cost of all a fight's enemies."""
    waves: Annotated[int, Meta(ge=1, le=10)] = 2
    """How many waves share that budget."""
    elite_doors: Annotated[int, Meta(ge=0, le=MAX_EXITS)] = 0
    """How many of the doors to a fight are marked, and lead to an elite."""
    elites: Headcount = 0
    """Elites in its fight, whichever door was taken. A marked door adds one."""
    loot: Tables = ()
    """Given after the door's loot, whichever door was taken."""
    rests: bool = False
    """Whether winning it heals the heroes and refills their flasks, as a rest does."""
    enemy_effects: Sequence[EffectRef] | None = None
    """Applied to every enemy in place of the floor's, as for a boss."""


class Floor(Definition, frozen=True):
    """Rooms in a row, drawn from the maps that name this floor's number."""

    title: Title
    """Shown as each room begins."""
    stages: Annotated[Sequence[Stage], Meta(min_length=1, max_length=MAX_STAGES)]
    """In order."""
    enemy_effects: Sequence[EffectRef] = ()
    """Applied to every enemy as it appears."""
    elite_modifiers: Annotated[int, Meta(ge=1, le=MAX_MODIFIERS)] = 1
    """How many modifiers an elite has."""


class Descent(Entry, frozen=True):
    """A seeded run through rooms, which death ends. Its name works wherever a level's does."""

    table = "descents"

    floors: Annotated[Sequence[Floor], Meta(min_length=1, max_length=MAX_FLOORS)]
    """In order. Winning the last room wins the run."""
    elite_loot: Tables = ()
    """Given as well in a room whose door was marked."""
    wave_growth: Annotated[float, Meta(ge=0, le=10)] = 0.25
    """Each wave of a fight has this share of the first one's budget more than the wave before."""
    kinds_a_wave: Annotated[int, Meta(ge=1, le=20)] = 3
    """The most kinds of enemy in one wave."""
    role_limits: Mapping[str, Headcount] = field(default_factory=dict)
    """The most packs of each role in one wave."""
    spawn_gap: Annotated[float, Meta(ge=0, le=60)] = 0.4
    """The seconds between one pack of a wave and the next."""
    reward_delay: Seconds = 1.0
    """The time from the end of a fight to its reward."""
    rest_healing: Fraction = 0.5
    """The share of full health that a rest gives. It also refills all that a checkpoint does."""
    rest_cue: CueTag | None = None
    """Executed at a shrine when a hero rests."""
    door_cue: CueTag | None = None
    """Executed at each door as it opens."""
    challenges: Sequence[ChallengeRef] = ()
    """Those that are always on."""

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
