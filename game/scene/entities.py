"""What a frame shows in the world besides fighters."""

from game.scene.values import Coordinate, Length, Point, Polygon, Record, Share, Text, Whole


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


class AttackWarning(Record, frozen=True, omit_defaults=True):
    """Where an attack is about to land."""

    centre: Point
    radius: Coordinate
    progress: Share
    """From 0 when it appears to 1 when the attack lands."""
    ticks_left: Whole
    unblockable: bool
    outline: Polygon | None = None
    """That of a cone or a line, which starts at `centre` and stands in for the circle."""


class LastingCue(Record, frozen=True):
    """A cue that is on a fighter until it is removed, such as a burn."""

    fighter: Whole
    tag: Text
    stacks: Whole = 1
    source: Whole | None = None
    """The fighter that caused it, which is the other end of its beam."""
