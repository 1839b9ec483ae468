"""From the numbers a map stores to tiles, with flips applied to every frame and shape."""

from msgspec.structs import replace

from game.content.level import Point
from game.content.tiled import adapter
from game.content.tiled.document import Node, blaming
from game.content.tiled.model import Flip, Frame, Picture, Shape, Tile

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


class Tileset:
    """One sheet of tiles, or one collection of images."""

    def __init__(self, node: Node) -> None:
        with blaming(node):
            self._grid = adapter.tileset(node)
            self._described = {int(tile.attrib["id"]): tile for tile in node.children("tile")}
            self.alignment = _ALIGNMENTS[node.get("objectalignment", "unspecified")]
        self._sheet = next(iter(node.children("image")), None)
        self.first_gid: int = self._grid.firstgid
        offsets = [(offset.number("x"), offset.number("y")) for offset in node.children("tileoffset")]
        self.offset = offsets[0] if offsets else (0.0, 0.0)

    def tile(self, index: int, flip: Flip) -> Tile:
        picture = self._picture(index, flip)
        width, height = picture.box[2:]
        size = (height, width) if flip.diagonal else (width, height)
        still = (Frame(picture, 1),)
        if (node := self._described.get(index)) is None:
            return Tile("", {}, size, still, ())
        with blaming(node):
            frames = tuple(
                Frame(self._picture(int(frame.attrib["tileid"]), flip), max(1, int(frame.attrib["duration"])))
                for frame in node.children("animation/frame")
            )
        if any(frame.picture.box[2:] != (width, height) for frame in frames):
            raise node.error("its frames differ in size; mend it in the Tile Animation Editor")
        shapes = (_flipped(adapter.shape(child), flip, size) for child in node.children("objectgroup/object"))
        return Tile(node.kind, adapter.properties(node), size, frames or still, tuple(shapes))

    def _picture(self, index: int, flip: Flip) -> Picture:
        grid = self._grid
        if (image := self._sheet) is not None and 0 <= index < grid.tilecount and grid.columns > 0:
            row, column = divmod(index, grid.columns)
            left = grid.margin + column * (grid.tilewidth + grid.spacing)
            top = grid.margin + row * (grid.tileheight + grid.spacing)
            width, height = grid.tilewidth, grid.tileheight
        elif (node := self._described.get(index)) is not None and node.children("image"):
            image = node.children("image")[0]
            left, top = node.number("x"), node.number("y")
            width, height = (node.number(side, image.number(side)) for side in ("width", "height"))
        else:
            raise ValueError(f'tileset "{grid.name}" has no tile {index}')
        box = int(left), int(top), int(width), int(height)
        return Picture(image.file.parent / image.attrib["source"], box, flip, image.get("trans"))


class Tilesets:
    """All the tilesets of a map."""

    def __init__(self, root: Node) -> None:
        self._sets = sorted(map(Tileset, root.children("tileset")), key=lambda tileset: -tileset.first_gid)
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

    return replace(shape, centre=turn(shape.centre), outline=tuple(map(turn, shape.outline)))
