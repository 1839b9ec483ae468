"""The values that frames are made of. A frame may come from a stranger's replay, so each has bounds."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

MAX_COORDINATE = 1e6
MAX_AMOUNT = 1e15
MAX_TEXT = 1000

Coordinate: TypeAlias = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point: TypeAlias = tuple[Coordinate, Coordinate]
Length: TypeAlias = Annotated[float, Meta(ge=0, le=MAX_COORDINATE)]
Polygon: TypeAlias = Annotated[tuple[Point, ...], Meta(min_length=3, max_length=64)]
Amount: TypeAlias = Annotated[float, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Whole: TypeAlias = Annotated[int, Meta(ge=-(2**62), le=2**62)]
Text: TypeAlias = Annotated[str, Meta(max_length=MAX_TEXT)]


class Record(Struct, frozen=True):
    """A part of a frame. A field that is added later needs a default, for the replays that lack it."""


class Timer(Record, frozen=True):
    """A span of ticks. It stays the same while it runs, which keeps a track small."""

    start: Whole
    end: Whole

    def progress(self, tick: int) -> float:
        """From 0 at its start to 1 at its end."""
        return min(max((tick - self.start) / max(self.end - self.start, 1), 0.0), 1.0)


def point(place: tuple[float, float]) -> Point:
    """Within bounds, and no finer than can be seen."""
    x, y = place
    if not (-MAX_COORDINATE <= x <= MAX_COORDINATE and -MAX_COORDINATE <= y <= MAX_COORDINATE):
        return MAX_COORDINATE, MAX_COORDINATE
    return round(x * 8) / 8, round(y * 8) / 8


def whole_point(place: tuple[float, float]) -> Point:
    """To the nearest unit, which a track stores in far fewer bytes."""
    x, y = place
    return (round(x), round(y)) if abs(x) < MAX_COORDINATE > abs(y) else point(place)


def length(units: float) -> float:
    """Within bounds, and no finer than can be seen."""
    return round(max(0.0, min(MAX_COORDINATE, units)) * 8) / 8


def direction(vector: tuple[float, float]) -> Point:
    return round(vector[0] * 64) / 64, round(vector[1] * 64) / 64


def amount(value: float) -> float:
    return round(max(-MAX_AMOUNT, min(MAX_AMOUNT, value)), 3)
