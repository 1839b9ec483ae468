"""What happened in a frame's tick, as far as it is seen or heard."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from game.scene.hud import Card
from game.scene.values import Amount, Length, Point, Record, Text, Whole

MAX_BLADE_PLACES = 200


class Event(Record, frozen=True, array_like=True):
    """Each kind is stored as its tag and then its fields, so a new field goes at the end."""


class CuePlayed(Event, frozen=True, tag="cue", omit_defaults=True):
    """A cue that happens once. With no place, it happens where the fighter is."""

    tag: Text
    fighter: Whole | None = None
    position: Point | None = None
    direction: Point | None = None
    magnitude: Amount = 0.0
    end: Point | None = None
    """A second place, such as the far end of a beam or of a line."""
    radius: Length = 0.0
    """Of the circle or cone that it covers."""
    angle: Annotated[float, Meta(ge=0, le=360)] = 360.0
    """A cone's whole width, in degrees, round `direction`."""
    width: Length = 0.0
    """Of the line that it covers, from its place to `end`."""
    hostile: bool = False
    """Whether one of the heroes' enemies caused it."""


class BladeSwept(Event, frozen=True, tag="sweep"):
    """A fighter's blade passed through these places, each its near and its far end."""

    trail: Text
    fighter: Whole
    places: Annotated[tuple[tuple[Point, Point], ...], Meta(min_length=1, max_length=MAX_BLADE_PLACES)]


class BlockTiming(Event, frozen=True, tag="block timing"):
    """A hero's block missed the perfect window by this many frames: early if negative, late if positive."""

    fighter: Whole
    frames: Whole


class RewardGiven(Event, frozen=True, tag="reward"):
    """The player of this hero was given what the card shows."""

    fighter: Whole
    card: Card


AnyEvent: TypeAlias = CuePlayed | BladeSwept | BlockTiming | RewardGiven
