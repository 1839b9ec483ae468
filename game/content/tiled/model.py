"""A map as Tiled shows it, in map pixels, with templates, groups, offsets and flips already resolved."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.errors import Problem
from game.content.level import Point

Properties = dict[str, str | float | bool]
Box = tuple[int, int, int, int]
Tint = tuple[float, float, float, float]
"""Factors on red, green, blue and alpha."""

UNTINTED = (1.0, 1.0, 1.0, 1.0)


class SourceLocation(Struct, frozen=True):
    """The file and line of an element, and the name by which an error refers to it."""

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


class ImageRegion(Struct, frozen=True):
    """Part of an image file, flipped, stretched to `size`, then turned clockwise by `degrees`.

    `transparent` is a hex colour to treat as see-through.
    """

    file: Path
    box: Box
    size: tuple[int, int]
    flip: Flip = Flip()
    transparent: str | None = None
    degrees: float = 0.0


class TileFrame(Struct, frozen=True):
    """One frame of a tile's animation."""

    picture: ImageRegion
    milliseconds: int


class Shape(Struct, frozen=True):
    """An object other than a tile. `outline` is empty for one with no area: a point, a line or text."""

    location: SourceLocation
    kind: str
    properties: Properties
    centre: Point
    outline: tuple[Point, ...]
    name: str = ""

    def moved(self, x: float, y: float) -> "Shape":
        return self.mapped(lambda point: (point[0] + x, point[1] + y))

    def mapped(self, change: Callable[[Point], Point]) -> "Shape":
        return replace(self, centre=change(self.centre), outline=tuple(map(change, self.outline)))


class Tile(Struct, frozen=True, eq=False):
    """A still tile has one frame. `shapes`, from the collision editor, are measured from its top left."""

    kind: str
    properties: Properties
    size: tuple[int, int]
    frames: tuple[TileFrame, ...]
    shapes: tuple[Shape, ...]


class TileInstance(Struct, frozen=True):
    """A tile on the map. `foot` is its object's position, or its cell's bottom left."""

    location: SourceLocation
    tile: Tile
    top_left: Point
    foot: Point


class LayerStyle(NamedTuple):
    """What a layer has from itself and from the groups that contain it. Its opacity is part of `tint`."""

    offset: Point = (0.0, 0.0)
    visible: bool = True
    tint: Tint = UNTINTED
    parallax: Point = (1.0, 1.0)
    blend_mode: str = "normal"


class Layer(Struct, frozen=True):
    """The cells of a tile layer, the copies of an image layer's picture, or an object layer's objects."""

    kind: Literal["tiles", "image", "objects"]
    style: LayerStyle
    tiles: tuple[TileInstance, ...]
    shapes: tuple[Shape, ...] = ()


class Map(Struct, frozen=True):
    """A whole map, with its layers in drawing order."""

    location: SourceLocation
    properties: Properties
    tile_size: tuple[int, int]
    bounds: Box
    layers: tuple[Layer, ...]
    parallax_origin: Point

    def shapes(self) -> Iterator[Shape]:
        """Every shape on the map, with those that its tiles carry, hidden or not."""
        for layer in self.layers:
            yield from layer.shapes
            yield from _tile_shapes(placed for placed in layer.tiles if placed.tile.shapes)


def _tile_shapes(tiles: Iterable[TileInstance]) -> Iterator[Shape]:
    """The tiles' collision shapes. Equal wall tiles in a row are merged, which saves checking thousands."""
    key_of = cache(_merge_key)
    runs: list[tuple[TileInstance, float]] = []  # the first block of each, and where the last one ends
    for placed in tiles:
        (x, y), key = placed.top_left, key_of(placed.tile)
        if key is None:
            yield from (shape.moved(x, y) for shape in placed.tile.shapes)
            continue
        first, end = runs[-1] if runs else (placed, None)
        if end == x and first.top_left[1] == y and key_of(first.tile) == key:
            runs[-1] = first, x + placed.tile.size[0]
        else:
            runs.append((placed, x + placed.tile.size[0]))
    for first, right in runs:
        (left, top), (shape,) = first.top_left, first.tile.shapes
        bottom = top + first.tile.size[1]
        outline = (left, top), (right, top), (right, bottom), (left, bottom)
        yield replace(shape, centre=((left + right) / 2, (top + bottom) / 2), outline=outline)


def _merge_key(tile: Tile) -> tuple[int, Properties] | None:
    """What two tiles must share to be joined, or None unless the tile is exactly one wall."""
    (width, height), (shape, *others) = tile.size, tile.shapes
    fills = set(shape.outline) == {(0, 0), (width, 0), (width, height), (0, height)}
    return (height, shape.properties) if fills and not others and shape.kind in ("", "wall") else None
