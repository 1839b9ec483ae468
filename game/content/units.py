"""The measures that the game's data is written in."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from gas.schema import unit

TICK_RATE = 60
MAX_SEED = 2**63 - 1
HALF_AN_HOUR = 30 * 60 * TICK_RATE

TILE_PIXELS = (32, 18)
Y_SCALE = TILE_PIXELS[1] / TILE_PIXELS[0]
"""Map pixels for each world unit down the screen. Across the screen, a unit is one pixel."""

Distance: TypeAlias = Annotated[float, Meta(ge=0, le=10_000), unit("units")]
Radius: TypeAlias = Annotated[float, Meta(ge=1, le=200), unit("units")]
Speed: TypeAlias = Annotated[float, Meta(gt=0, le=100_000), unit("units a second")]
Degrees: TypeAlias = Annotated[float, Meta(ge=-1080, le=1080), unit("degrees")]
Interval: TypeAlias = Annotated[float, Meta(gt=0, le=100_000), unit("seconds")]
Factor: TypeAlias = Annotated[float, Meta(ge=0), unit("times")]

HexColour: TypeAlias = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", max_length=7)]
Name: TypeAlias = Annotated[str, Meta(max_length=200)]
SafeFileName: TypeAlias = Annotated[
    str, Meta(pattern=r"^\w[\w .-]{0,63}$", description="a plain name with no slash")
]
"""A name that becomes part of a file's name, and so must not lead to another folder."""


def format_time(seconds: float) -> str:
    """To the nearest second, as in 3:07."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
