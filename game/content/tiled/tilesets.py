"""From the numbers a map stores to tiles, with flips applied to every frame and shape."""

import math
from functools import cached_property
from itertools import product
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from game.content.level import Point
from game.content.tiled import adapter
from game.content.tiled.document import Node, error_context
from game.content.tiled.model import Box, Flip, ImageRegion, Shape, Tile, TileFrame

MAX_PICTURE = 8192  # pixels each way, once stretched
_SIDES = ("width", "height")

# Where a tile object's position lies within its picture, as fractions of width and height.
_ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
    "unspecified": (0.0, 1.0),
}


_TILESETS: WeakKeyDictionary[Node, dict[tuple[int, int], "Tileset"]] = WeakKeyDictionary()


class Tileset:
    """One sheet of tiles, or one collection of images."""

    def __init__(self, node: Node, cell: tuple[int, int]) -> None:
        with error_context(node):
            self._grid = adapter.tileset(node)
            self._described = {int(tile.attrib["id"]): tile for tile in node.children("tile")}
            self.alignment = _ALIGNMENTS[node.get("objectalignment", "unspecified")]
        self._sheet = next(iter(node.children("image")), None)
        self.first_gid: int = self._grid.firstgid
        offsets = [(offset.number("x"), offset.number("y")) for offset in node.children("tileoffset")]
        self._offset = offsets[0] if offsets else (0.0, 0.0)
        self._cell = cell if node.get("tilerendersize") == "grid" else None
        self._keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        self._tiles: dict[tuple[int, Flip], Tile] = {}

    def tile(self, index: int, flip: Flip) -> Tile:
        if (index, flip) not in self._tiles:
            self._tiles[index, flip] = self._read_tile(index, flip)
        return self._tiles[index, flip]

    def _read_tile(self, index: int, flip: Flip) -> Tile:
        picture = self._picture(index, flip)
        size, still = picture.size, (TileFrame(picture, 1),)
        if (node := self._described.get(index)) is None:
            return Tile("", {}, size, still, ())
        with error_context(node):
            frames = tuple(
                TileFrame(
                    replace(self._picture(int(frame.attrib["tileid"]), flip), size=size),
                    max(1, int(frame.attrib["duration"])),
                )
                for frame in node.children("animation/frame")
            )
        shapes = (_flipped(adapter.shape(child), flip, size) for child in node.children("objectgroup/object"))
        return Tile(node.kind, adapter.properties(node), size, frames or still, tuple(shapes))

    def in_cell(self, tile: Tile) -> tuple[Tile, Point]:
        """As a tile layer shows it, and its top left from the cell's bottom left."""
        return self.fitted(tile, self._cell or tile.size, _ALIGNMENTS["bottomleft"])

    def fitted(self, tile: Tile, size: Point, anchor: Point, degrees: float = 0.0) -> tuple[Tile, Point]:
        """Stretched to `size` and turned about `anchor`, with its top left from there."""
        across, down = size[0] / tile.size[0], size[1] / tile.size[1]
        if self._keeps_aspect:
            across = down = min(across, down)
        width, height = tile.size[0] * across, tile.size[1] * down
        left = (size[0] - width) / 2 - anchor[0] * size[0] + self._offset[0] * across
        top = (size[1] - height) / 2 - anchor[1] * size[1] + self._offset[1] * down
        if across == down == 1 and not degrees:
            return tile, (left, top)
        if not 0 < min(width, height) <= max(width, height) <= MAX_PICTURE:
            raise ValueError(f"a tile cannot be drawn at {width:g} × {height:g} pixels")
        # Rounded, because the last digits of a sine depend on the processor.
        cos, sin = (round(wave(math.radians(degrees)), 9) for wave in (math.cos, math.sin))

        def placed(point: Point) -> Point:
            x, y = left + point[0] * across, top + point[1] * down
            return x * cos - y * sin, x * sin + y * cos

        xs, ys = zip(*map(placed, product((0, tile.size[0]), (0, tile.size[1]))), strict=True)
        pixels = max(1, round(width)), max(1, round(height))
        frames = (
            replace(each, picture=replace(each.picture, size=pixels, degrees=degrees)) for each in tile.frames
        )
        shapes = (shape.mapped(placed).moved(-min(xs), -min(ys)) for shape in tile.shapes)
        extent = max(1, round(max(xs) - min(xs))), max(1, round(max(ys) - min(ys)))
        return replace(tile, size=extent, frames=tuple(frames), shapes=tuple(shapes)), (min(xs), min(ys))

    def _picture(self, index: int, flip: Flip) -> ImageRegion:
        if (image := self._sheet) is not None:
            if box := self._on_sheet(index):
                return picture(image, box, flip)
        elif (node := self._described.get(index)) is not None and node.children("image"):
            (image,) = node.children("image")
            width, height = (
                node.number(side, whole) for side, whole in zip(_SIDES, adapter.measure(image), strict=True)
            )
            return picture(
                image, (int(node.number("x")), int(node.number("y")), int(width), int(height)), flip
            )
        raise ValueError(f'tileset "{self._grid.name}" has no tile {index}')

    @cached_property
    def _sheet_size(self) -> tuple[int, int]:
        assert self._sheet is not None
        return adapter.measure(self._sheet)

    def _on_sheet(self, index: int) -> Box | None:
        grid = self._grid
        steps = grid.tilewidth + grid.spacing, grid.tileheight + grid.spacing
        columns, rows = (
            (side - grid.margin + grid.spacing) // step
            for side, step in zip(self._sheet_size, steps, strict=True)
        )
        if not 0 <= index < columns * rows:
            return None
        row, column = divmod(index, columns)
        return grid.margin + column * steps[0], grid.margin + row * steps[1], grid.tilewidth, grid.tileheight


def picture(image: Node, box: Box, flip: Flip) -> ImageRegion:
    width, height = box[2:]
    if min(width, height) <= 0:
        raise ValueError(f"a picture cannot be {width} × {height} pixels")
    size = (height, width) if flip.diagonal else (width, height)
    return ImageRegion(image.source, box, size, flip, image.get("trans"))


def _tileset_of(node: Node, cell: tuple[int, int]) -> Tileset:
    """Maps that share the node share its tiles too."""
    made = _TILESETS.setdefault(node, {})
    if cell not in made:
        made[cell] = Tileset(node, cell)
    return made[cell]


class Tilesets:
    """All the tilesets of a map."""

    def __init__(self, root: Node, cell: tuple[int, int]) -> None:
        self._sets = [_tileset_of(node, cell) for node in root.children("tileset")]
        self._sets.sort(key=lambda tileset: -tileset.first_gid)
        self._found: dict[int, tuple[Tile, Tileset]] = {}

    def find(self, gid: int) -> tuple[Tile, Tileset]:
        if gid not in self._found:
            number, flip = adapter.split_gid(gid)
            owner = next((tileset for tileset in self._sets if tileset.first_gid <= number), None)
            if owner is None:
                raise ValueError(f"no tileset has tile {number}")
            self._found[gid] = owner.tile(number - owner.first_gid, flip), owner
        return self._found[gid]


def _flipped(shape: Shape, flip: Flip, size: tuple[int, int]) -> Shape:
    def turn(point: Point) -> Point:
        x, y = point[::-1] if flip.diagonal else point
        return size[0] - x if flip.horizontal else x, size[1] - y if flip.vertical else y

    return shape.mapped(turn)
