"""Who fights, and with what."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.content.items import DropRef
from game.content.units import Degrees, Distance, Radius, SafeFileName
from gas import Entry, Problem
from gas.schema import CueTag, Frames, Scalable, Table, names, problem, unit


class Character(Entry, frozen=True):
    """A kind of fighter. Its stats and all that it can do come from its ability sets."""

    table = "characters"

    sprite: SafeFileName
    """An atlas in assets/sprites."""
    team: str
    """Fighters of different teams can hit one another."""
    ability_sets: Sequence[Annotated[str, names("ability_sets")]]
    """Granted when it enters the world."""
    mind: Annotated[str, names("abilities")] | None = None
    """The ability that decides for it when no player does."""
    title: str = ""
    """Shown on a boss's bar, or a hero's card."""
    description: str = ""
    """Shown on a hero's card."""
    playable: bool = False
    """Whether a player may choose it as their hero. It then fights on the usual hero's team."""
    resources: Sequence[Annotated[str, names("resources")]] = ()
    """It gets the attributes of each, with their maximum and regeneration."""
    boss: bool = False
    """Whether its health is shown across the screen."""
    weapon_sprites: Mapping[Annotated[str, names("weapons")], SafeFileName] = Table()
    """By weapon, the atlas to use in place of `sprite` while it holds that one."""
    livery: SafeFileName | None = None
    """One of its sprite's colour schemes, such as the hero's `violet`."""
    other_liveries: Annotated[Sequence[SafeFileName], Meta(max_length=8)] = ()
    """Each fighter wears `livery` or one of these, by its id. One that its sprite lacks is ignored."""
    drop: DropRef | None = None
    """What it may leave when it falls."""
    score: Annotated[int, Meta(ge=0)] = 0
    """What beating it adds to the score."""
    radius: Radius = 12
    """Of its body, for walls, crowds and hits."""
    mass: Annotated[float, Meta(ge=0.01, le=10_000)] = 1
    """The lighter of two fighters gives way."""
    acceleration: Annotated[float, Meta(gt=0), unit("units a second squared")] = 900
    """How quickly it reaches its speed, and stops."""
    turn_rate: Annotated[float, Meta(gt=0, le=10_800), unit("degrees a second")] = 540
    """How quickly it turns."""
    input_buffer: Frames = 0
    """How long a press waits for the moment when it can be used."""
    hurt_cue: CueTag | None = None
    """Executed on it when a hit lands."""
    damage_cue: CueTag = "GameplayCue.Damage"
    """Executed on it with the amount of any ordinary damage."""

    def livery_of(self, fighter: int) -> str | None:
        return (self.livery, *self.other_liveries)[fighter % (1 + len(self.other_liveries))]


class Weapon(Entry, frozen=True):
    """What a fighter holds."""

    table = "weapons"

    base_damage: Scalable
    """The base of the damage formula."""
    ability_set: Annotated[str, names("ability_sets")]
    """Granted while it is equipped."""
    cue: CueTag | None = None
    """Executed on a fighter that changes to it."""
    combo: Annotated[Sequence[Annotated[str, names("actions")]], Meta(max_length=32)] = ()
    """The presses that the game teaches for it. `axefall combos` compares every other loop with them."""
    best_range: Distance = 0
    """For a ranged weapon, the widest gap between bodies at which it is at its best. Bots keep to it."""


class SwingPath(Entry, frozen=True):
    """The path of a hitbox, seen from above."""

    table = "swings"

    path: Annotated[Sequence[tuple[Degrees, Distance, Distance]], Meta(min_length=2, max_length=64)]
    """[degrees to the fighter's right, near end, far end], evenly spaced over the weapon window."""
    thickness: Distance = 4
    """How far to each side of the hitbox it still hits."""

    def check(self) -> Iterable[Problem]:
        for index, (_, near, far) in enumerate(self.path):
            if near > far:
                yield problem(f"path.{index}", "the near end lies beyond the far end; swap them")

    @property
    def reach(self) -> float:
        return max(far for _, _, far in self.path) + self.thickness
