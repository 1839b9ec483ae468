"""Reads a map's layers in the order Tiled draws them."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.content.level import Point
from game.content.tiled import adapter
from game.content.tiled.document import Node, error_context, read_document
from game.content.tiled.model import Box, Flip, Layer, LayerStyle, Map, Tile, TileFrame, TileInstance
from game.content.tiled.tilesets import Tilesets, picture

MAX_PIXELS = 16_384  # each way
MAX_CELLS = 4_000_000  # in all layers; each copy of a repeating image is one
CHUNK = 16  # an infinite map grows by this many cells at a time

_Cell = tuple[int, int, int]  # column, row and tile number


def read_map(path: Path) -> Map:
    """Any orthogonal map, playable or not. Raises ContentError rather than misread one."""
    root = read_document(path)
    with error_context(root):
        reader = _Reader(root)
        layers = tuple(reader.layers(root, LayerStyle()))
        origin = root.number("parallaxoriginx"), root.number("parallaxoriginy")
        return Map(root.location, adapter.properties(root), reader.tile_size, reader.bounds, layers, origin)


class _Reader:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._infinite = root.get("infinite") == "1"
        self.tile_size = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        self._tilesets = Tilesets(root, self.tile_size)
        self._cells_left = MAX_CELLS
        self._cells = {layer: self._read_cells(layer) for layer in root.children(".//layer")}
        self._in_cell: dict[int, tuple[Tile, Point]] = {}
        self.bounds = self._measure()
        if min(*self.tile_size, *self.bounds[2:]) <= 0:
            raise root.error("its Width, Height, Tile Width and Tile Height must all be above zero")
        if max(self.bounds[2:]) > MAX_PIXELS:
            raise root.error(f"is over {MAX_PIXELS} pixels across; use Map > Resize Map")

    def layers(self, parent: Node, outer: LayerStyle) -> Iterator[Layer]:
        for node in parent.children():
            with error_context(node):
                style = _nested_style(outer, node)
                if max(map(abs, style.offset)) > MAX_PIXELS:
                    raise node.error(f"set its Horizontal and Vertical Offset to within {MAX_PIXELS} pixels")
                if node.tag == "group":
                    yield from self.layers(node, style)
                elif node.tag == "layer":
                    yield Layer("tiles", style, tuple(self._tiles(node, style)))
                elif node.tag == "imagelayer":
                    yield Layer("image", style, tuple(self._images(node, style)))
                elif node.tag == "objectgroup":
                    yield from self._objects(node, style)

    def _read_cells(self, layer: Node) -> list[_Cell]:
        """Those that are not empty, in the map's render order."""
        cells = []
        with error_context(layer):
            (data,) = layer.children("data")
            for chunk in data.children("chunk") or [data]:
                left, top, columns, rows = _cell_box(layer if chunk is data else chunk)
                if chunk is data and self._infinite and not (len(data) or (data.text or "").strip()):
                    break
                self._count(layer, abs(columns * rows))
                gids = adapter.cells(data, chunk, abs(columns * rows))
                if len(gids) != columns * rows:
                    raise ValueError(f"{len(gids)} tiles do not fill {columns} × {rows} cells")
                cells += [
                    (left + at % columns, top + at // columns, gid) for at, gid in enumerate(gids) if gid
                ]
        order = self._root.get("renderorder", "")
        across, down = -1 if order.startswith("left") else 1, -1 if order.endswith("up") else 1
        if self._infinite or min(across, down) < 0:
            cells.sort(key=lambda cell: (cell[1] * down, cell[0] * across))
        return cells

    def _count(self, layer: Node, cells: int) -> None:
        self._cells_left -= cells
        if self._cells_left < 0:
            raise layer.error(f"takes the map past {MAX_CELLS:,} cells in all; use fewer or smaller layers")

    def _measure(self) -> Box:
        """An infinite map is as large as the chunks that have tiles in them."""
        left, top, columns, rows = _cell_box(self._root)
        if self._infinite and any(self._cells.values()):
            xs, ys, _ = zip(*(cell for cells in self._cells.values() for cell in cells), strict=True)
            left, top = (min(values) // CHUNK * CHUNK for values in (xs, ys))
            right, bottom = ((max(values) // CHUNK + 1) * CHUNK for values in (xs, ys))
            columns, rows = right - left, bottom - top
        width, height = self.tile_size
        return left * width, top * height, columns * width, rows * height

    def _find_for_cell(self, gid: int) -> tuple[Tile, Point]:
        tile, tileset = self._tilesets.find(gid)
        self._in_cell[gid] = tileset.in_cell(tile)
        return self._in_cell[gid]

    def _tiles(self, layer: Node, style: LayerStyle) -> Iterator[TileInstance]:
        location, (width, height), (shift_x, shift_y) = layer.location, self.tile_size, style.offset
        for column, row, gid in self._cells[layer]:
            tile, (left, top) = self._in_cell.get(gid) or self._find_for_cell(gid)
            x, y = shift_x + column * width, shift_y + (row + 1) * height
            yield TileInstance(location, tile, (x + left, y + top), (x, y))

    def _images(self, layer: Node, style: LayerStyle) -> Iterator[TileInstance]:
        for image in layer.children("image"):
            size = adapter.measure(image)
            tile = Tile("", {}, size, (TileFrame(picture(image, (0, 0, *size), Flip()), 1),), ())
            xs, ys = (self._copies(layer, axis, style.offset[axis], size[axis]) for axis in (0, 1))
            self._count(layer, len(xs) * len(ys))
            yield from (TileInstance(layer.location, tile, (x, y), (x, y + size[1])) for y in ys for x in xs)

    def _copies(self, layer: Node, axis: int, first: float, length: int) -> list[float]:
        """Where an image layer's picture begins, along one axis."""
        if layer.get("repeat" + "xy"[axis]) != "1":
            return [first]
        start, extent = self.bounds[axis], self.bounds[axis + 2]
        return [start + (first - start) % length + step for step in range(-length, extent, length)]

    def _objects(self, layer: Node, style: LayerStyle) -> Iterator[Layer]:
        """The layer, then a hidden one if some of its tile objects are hidden."""
        nodes = layer.children("object")
        shapes = (adapter.shape(node).moved(*style.offset) for node in nodes if "gid" not in node.attrib)
        shown: list[TileInstance] = []
        hidden: list[TileInstance] = []
        for node in layer.children("object[@gid]"):
            with error_context(node):
                (hidden if node.get("visible") == "0" else shown).append(self._tile_object(node, style))
        yield Layer("objects", style, tuple(shown), tuple(shapes))
        if hidden:
            yield Layer("objects", style._replace(visible=False), tuple(hidden))

    def _tile_object(self, node: Node, style: LayerStyle) -> TileInstance:
        tile, tileset = self._tilesets.find(int(node.attrib["gid"]))
        size = node.number("width") or tile.size[0], node.number("height") or tile.size[1]
        tile, (left, top) = tileset.fitted(tile, size, tileset.alignment, node.number("rotation"))
        if (own := adapter.properties(node)) or node.kind:
            tile = replace(tile, kind=node.kind or tile.kind, properties=tile.properties | own)
        x, y = style.offset[0] + node.number("x"), style.offset[1] + node.number("y")
        return TileInstance(node.location, tile, (x + left, y + top), (x, y))


def _nested_style(outer: LayerStyle, node: Node) -> LayerStyle:
    alpha, *colour = bytes.fromhex(node.get("tintcolor", "").lstrip("#").rjust(8, "f"))
    own = *colour, alpha * min(max(node.number("opacity", 1), 0), 1)
    red, green, blue, opacity = (factor * value / 255 for factor, value in zip(outer.tint, own, strict=True))
    return LayerStyle(
        (outer.offset[0] + node.number("offsetx"), outer.offset[1] + node.number("offsety")),
        outer.visible and node.get("visible") != "0",
        (red, green, blue, opacity),
        (outer.parallax[0] * node.number("parallaxx", 1), outer.parallax[1] * node.number("parallaxy", 1)),
        node.get("mode", outer.blend_mode),
    )


def _cell_box(node: Node) -> Box:
    left, top, columns, rows = (int(node.number(side)) for side in ("x", "y", "width", "height"))
    return left, top, columns, rows
