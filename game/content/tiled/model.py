"""A map as Tiled shows it, in map pixels, with templates, groups, offsets and flips already resolved."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.errors import Problem
from game.content.level import Point

Properties = dict[str, str | float | bool]
Box = tuple[int, int, int, int]


class Place(Struct, frozen=True):
    """Where something is written, and what a designer would call it."""

    file: Path
    line: int | None
    key: str

    def problem(self, message: str) -> Problem:
        return Problem(str(self.file), self.line, self.key, message)


class Flip(NamedTuple):
    """Tiled swaps x and y first (`diagonal`), then mirrors."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Picture(Struct, frozen=True):
    """Part of an image file. `transparent` is a hex colour to treat as see-through."""

    file: Path
    box: Box
    flip: Flip = Flip()
    transparent: str | None = None


class Frame(Struct, frozen=True):
    picture: Picture
    milliseconds: int


class Shape(Struct, frozen=True):
    """An object other than a tile. `outline` is empty for one with no area: a point, a line or text."""

    place: Place
    kind: str
    properties: Properties
    centre: Point
    outline: tuple[Point, ...]
    name: str = ""

    def moved(self, x: float, y: float) -> "Shape":
        centre, *outline = ((px + x, py + y) for px, py in (self.centre, *self.outline))
        return replace(self, centre=centre, outline=tuple(outline))


class Tile(Struct, frozen=True, eq=False):
    """A still tile has one frame. `shapes`, from the collision editor, are measured from its top left."""

    kind: str
    properties: Properties
    size: tuple[int, int]
    frames: tuple[Frame, ...]
    shapes: tuple[Shape, ...]


class Placed(Struct, frozen=True):
    """A tile on the map. `foot` is its object's position, or its cell's bottom left."""

    place: Place
    tile: Tile
    top_left: Point
    foot: Point


class Layer(Struct, frozen=True):
    """The cells of a tile layer or, if `standing`, the tile objects and shapes of an object layer."""

    standing: bool
    visible: bool
    opacity: float
    tiles: tuple[Placed, ...]
    shapes: tuple[Shape, ...] = ()


class Map(Struct, frozen=True):
    place: Place
    properties: Properties
    tile_size: tuple[int, int]
    bounds: Box
    layers: tuple[Layer, ...]

    def shapes(self) -> Iterator[Shape]:
        """Every shape on the map, with those that its tiles carry, hidden or not."""
        for layer in self.layers:
            yield from layer.shapes
            for placed in layer.tiles:
                for shape in placed.tile.shapes:
                    yield shape.moved(*placed.top_left)
