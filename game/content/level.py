"""A level as the simulation sees it: plain geometry and encounters, with no pictures.

Positions are world units on the ground plane: x runs right, y runs down the screen, a tile is 32 × 32.
"""

from msgspec import Struct

Point = tuple[float, float]

TILE = 32


class Wall(Struct, frozen=True):
    """A convex obstacle. A low one (water, rubble) stops feet only; the rest also stop blades and sight."""

    corners: tuple[Point, ...]
    low: bool = False


class Start(Struct, frozen=True):
    """Where a hero enters."""

    at: Point
    facing: Point = (1.0, 0.0)


class Spawn(Struct, frozen=True):
    """One enemy of a wave, which appears `delay` seconds after the wave begins."""

    character: str
    at: Point
    delay: float = 0.0


class Wave(Struct, frozen=True):
    spawns: tuple[Spawn, ...]


class Level(Struct, frozen=True):
    """`name` is the map file's stem, which is how the view finds the level's art."""

    name: str
    title: str = ""
    starts: tuple[Start, ...] = (Start((0.0, 0.0)),)
    walls: tuple[Wall, ...] = ()
    waves: tuple[Wave, ...] = ()
