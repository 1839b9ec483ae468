"""Reads a map's layers in the order Tiled draws them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.tiled import adapter
from game.content.tiled.document import Node, blaming, read_document
from game.content.tiled.model import Box, Layer, Map, Placed
from game.content.tiled.tilesets import Tilesets

MAX_PIXELS = 8192  # each way, since the whole map is drawn ahead of time


class _Inherited(NamedTuple):
    """What a layer has from itself and from the groups round it."""

    x: float = 0.0
    y: float = 0.0
    opacity: float = 1.0
    visible: bool = True

    def within(self, node: Node) -> "_Inherited":
        return _Inherited(
            self.x + node.number("offsetx"),
            self.y + node.number("offsety"),
            self.opacity * node.number("opacity", 1),
            self.visible and node.get("visible") != "0",
        )


def read_map(path: Path) -> Map:
    """Any orthogonal map, playable or not. Raises ContentError rather than misread one."""
    root = read_document(path)
    with blaming(root):
        reader = _Reader(root)
        layers = tuple(reader.layers(root, _Inherited()))
        return Map(root.place, adapter.properties(root), reader.tile_size, reader.bounds(), layers)


class _Reader:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._tilesets = Tilesets(root)
        self.tile_size = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        if min(*self.tile_size, *self.bounds()[2:]) <= 0:
            raise root.error("its Width, Height, Tile Width and Tile Height must all be above zero")
        if max(self.bounds()[2:]) > MAX_PIXELS:
            raise root.error(f"is over {MAX_PIXELS} pixels across; use Map > Resize Map")

    def bounds(self) -> Box:
        """An infinite map is as large as its chunks."""
        boxes = [_cell_box(node) for node in self._root.children(".//chunk") or [self._root]]
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
        width, height = self.tile_size
        return left * width, top * height, (right - left) * width, (bottom - top) * height

    def layers(self, parent: Node, outer: _Inherited) -> Iterator[Layer]:
        for node in parent.children():
            style = outer.within(node)
            if node.tag == "group":
                yield from self.layers(node, style)
            elif node.tag == "layer":
                with blaming(node):
                    cells = tuple(self._cells(node, style))
                yield Layer(False, style.visible, style.opacity, cells)
            elif node.tag == "objectgroup":
                yield from self._objects(node, style)

    def _cells(self, layer: Node, style: _Inherited) -> Iterator[Placed]:
        (data,) = layer.children("data")
        place, infinite = layer.place, self._root.get("infinite") == "1"
        for chunk in data.children("chunk") if infinite else [data]:
            left, top, columns, rows = _cell_box(chunk if infinite else layer)
            gids = adapter.cells(data, chunk)
            if len(gids) != columns * rows:
                raise ValueError(f"{len(gids)} tiles do not fill {columns} × {rows} cells")
            for index, gid in enumerate(gids):
                if gid:
                    tile, tileset = self._tilesets.find(gid)
                    x = style.x + (left + index % columns) * self.tile_size[0]
                    y = style.y + (top + index // columns + 1) * self.tile_size[1]
                    yield Placed(
                        place, tile, (x + tileset.offset[0], y + tileset.offset[1] - tile.size[1]), (x, y)
                    )

    def _objects(self, layer: Node, style: _Inherited) -> Iterator[Layer]:
        """The layer, then a hidden one if some of its tile objects are hidden."""
        nodes = layer.children("object")
        shapes = (adapter.shape(node).moved(style.x, style.y) for node in nodes if "gid" not in node.attrib)
        shown: list[Placed] = []
        hidden: list[Placed] = []
        for node in layer.children("object[@gid]"):
            with blaming(node):
                (hidden if node.get("visible") == "0" else shown).append(self._tile_object(node, style))
        yield Layer(True, style.visible, style.opacity, tuple(shown), tuple(shapes))
        if hidden:
            yield Layer(True, False, style.opacity, tuple(hidden))

    def _tile_object(self, node: Node, style: _Inherited) -> Placed:
        tile, tileset = self._tilesets.find(int(node.attrib["gid"]))
        width, height = tile.size
        if node.number("rotation"):
            raise node.error("a tile object cannot be turned; set its Rotation to 0")
        if (node.number("width", width), node.number("height", height)) != tile.size:
            raise node.error(
                f"a tile object cannot be resized; set its Width and Height to {width} × {height}"
            )
        if (own := adapter.properties(node)) or node.kind:
            tile = replace(tile, kind=node.kind or tile.kind, properties=tile.properties | own)
        x, y = style.x + node.number("x"), style.y + node.number("y")
        left = x + tileset.offset[0] - tileset.alignment[0] * width
        top = y + tileset.offset[1] - tileset.alignment[1] * height
        return Placed(node.place, tile, (left, top), (x, y))


def _cell_box(node: Node) -> Box:
    left, top, columns, rows = (int(node.number(side)) for side in ("x", "y", "width", "height"))
    return left, top, columns, rows
