"""What a frame shows in the world besides fighters."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.units import HexColour
from game.scene.values import Coordinate, Length, Point, Polygon, Record, Share, Text, Whole

_Component: TypeAlias = Annotated[float, Meta(ge=-1, le=1)]
Way: TypeAlias = tuple[_Component, _Component]


class Sign(Record, frozen=True):
    """What a door says lies behind it."""

    icon: Text
    title: Text
    caption: Text
    colour: HexColour
    elite: bool


class Entity(Record, frozen=True, omit_defaults=True):
    """Anything with a place, such as a projectile, an item or a door. It has a cue, a prop, or both."""

    position: Point
    facing: Point = (1.0, 0.0)
    cue: Text | None = None
    """A lasting cue that follows it."""
    prop: Text | None = None
    """How the view draws it beyond its cue, such as "pot", "door", "projectile" or "zone"."""
    name: Text = ""
    """Its entry in the data, which picks the prop's picture and the cue's variant."""
    state: Text = ""
    """Such as "open", "broken" or "warning"."""
    since: Whole | None = None
    """The tick at which that state began, if that matters."""
    until: Whole | None = None
    """The tick at which it will end, if that is known."""
    outline: Polygon | None = None
    radius: Length = 0.0
    """Of the ground that it covers; for a lobbed projectile, of the ground where it will land."""
    height: Length = 0.0
    """Pixels above the ground, which lift its cue."""
    landing: Point | None = None
    """Where a lobbed projectile will come down."""
    owner: Whole | None = None
    """The fighter that it belongs to, which is the other end of its cue's beam."""
    hostile: bool = False
    """Whether it belongs to the heroes' enemies."""
    origin: Point | None = None
    """Where dropped loot was thrown from."""
    amount: Whole = 0
    """Of dropped gold; for dropped gear, how many rarities are below its own."""
    colour: HexColour | None = None
    """Of dropped gear's rarity."""
    sign: Sign | None = None


class AttackWarning(Record, frozen=True, omit_defaults=True):
    """Where an attack is about to land."""

    centre: Point
    radius: Coordinate
    progress: Share
    """From 0 when it appears to 1 when the attack lands."""
    ticks_left: Whole
    unblockable: bool
    outline: Polygon | None = None
    """Stands in for the circle. With a `facing` it is measured from `centre`, with x along that."""
    facing: Way | None = None
    owner: Whole | None = None
    """The attacker."""
    in_flight: bool = False
    """Whether it is the way ahead of a projectile that has been launched."""
    imminent: Annotated[tuple[tuple[Whole, Whole], ...], Meta(max_length=8)] = ()
    """The heroes for whom it is the moment to parry, each with the ticks until it reaches them."""

    def corners(self) -> tuple[Point, ...]:
        """Its outline as places in the world. A circle has none."""
        if not (self.outline and self.facing):
            return self.outline or ()
        (x, y), (across, down) = self.centre, self.facing
        return tuple((x + a * across - b * down, y + a * down + b * across) for a, b in self.outline)


class LastingCue(Record, frozen=True):
    """A cue that is on a fighter until it is removed, such as a burn."""

    fighter: Whole
    tag: Text
    stacks: Whole = 1
    source: Whole | None = None
    """The fighter that caused it, which is the other end of its beam."""
