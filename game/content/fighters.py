"""Who fights, and with what."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.content.items import DropRef
from game.content.units import Degrees, Distance, Radius, SafeFileName
from gas import Entry, Problem
from gas.schema import CueTag, Frames, Scalable, Table, names, problem, unit


class Character(Entry, frozen=True):
    """A kind of fighter. Its stats and abilities come from its ability sets."""

    table = "characters"

    sprite: SafeFileName
    """The name of an atlas in assets/sprites."""
    team: str
    """The name of the character's team. Fighters of different teams can hit one another."""
    ability_sets: Sequence[Annotated[str, names("ability_sets")]]
    """The ability sets that a fighter is granted when it spawns."""
    mind: Annotated[str, names("abilities")] | None = None
    """The AI ability that controls the fighter when no player does."""
    title: str = ""
    """The name on a boss's health bar, or on a hero's card."""
    description: str = ""
    """The text on a hero's card."""
    playable: bool = False
    """Whether a player may choose it as their hero. It then fights on the default hero's team."""
    resources: Sequence[Annotated[str, names("resources")]] = ()
    """The resources that the character has. Each gives its attributes, maximum and regeneration."""
    boss: bool = False
    """Whether it is a boss, whose health bar is shown across the screen."""
    weapon_sprites: Mapping[Annotated[str, names("weapons")], SafeFileName] = Table()
    """For each weapon, an atlas that replaces `sprite` while the fighter holds that weapon."""
    livery: SafeFileName | None = None
    """The colour scheme of the sprite to use, such as the hero's `violet`."""
    other_liveries: Annotated[Sequence[SafeFileName], Meta(max_length=8)] = ()
    """More colour schemes. A fighter's id picks `livery` or one of these. Unknown ones are ignored."""
    drop: DropRef | None = None
    """The drop table that is rolled when the fighter dies."""
    score: Annotated[int, Meta(ge=0)] = 0
    """The score for killing this character."""
    radius: Radius = 12
    """The radius of the body, for collisions with walls, other fighters and hits."""
    mass: Annotated[float, Meta(ge=0.01, le=10_000)] = 1
    """The mass of the body. When two fighters collide, the lighter one gives way."""
    acceleration: Annotated[float, Meta(gt=0), unit("units a second squared")] = 900
    """How quickly the fighter speeds up and stops."""
    turn_rate: Annotated[float, Meta(gt=0, le=10_800), unit("degrees a second")] = 540
    """How quickly the fighter turns."""
    input_buffer: Frames = 0
    """How long a press is remembered if it cannot be used at once."""
    hurt_cue: CueTag | None = None
    """The cue that plays on the fighter when a hit lands on it."""
    damage_cue: CueTag = "GameplayCue.Damage"
    """The cue that plays on the fighter when it takes ordinary damage. Its magnitude is the damage."""

    def livery_of(self, fighter: int) -> str | None:
        return (self.livery, *self.other_liveries)[fighter % (1 + len(self.other_liveries))]


class Weapon(Entry, frozen=True):
    """A weapon that a fighter can equip."""

    table = "weapons"

    base_damage: Scalable
    """The base damage of the weapon's hits, which goes into the damage formula."""
    ability_set: Annotated[str, names("ability_sets")]
    """The ability set that is granted while the weapon is equipped."""
    cue: CueTag | None = None
    """The cue that plays on a fighter who switches to this weapon."""
    combo: Annotated[Sequence[Annotated[str, names("actions")]], Meta(max_length=32)] = ()
    """The combo that the game teaches for the weapon. `axefall combos` compares other loops with it."""
    best_range: Distance = 0
    """The largest gap between bodies at which a ranged weapon works best. Bots keep to it."""


class SwingPath(Entry, frozen=True):
    """The path that a weapon's hitbox follows, seen from above."""

    table = "swings"

    path: Annotated[Sequence[tuple[Degrees, Distance, Distance]], Meta(min_length=2, max_length=64)]
    """Poses of [degrees to the fighter's right, near end, far end], evenly timed over the weapon window."""
    thickness: Distance = 4
    """How far the hitbox extends to each side of the line between its near and far ends."""

    def check(self) -> Iterable[Problem]:
        for index, (_, near, far) in enumerate(self.path):
            if near > far:
                yield problem(f"path.{index}", "the near end is beyond the far end; swap them")

    @property
    def reach(self) -> float:
        return max(far for _, _, far in self.path) + self.thickness
