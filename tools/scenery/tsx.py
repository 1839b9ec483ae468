"""Writes Tiled's tileset files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

Properties = Mapping[str, bool | int | float | str | Path]
Corners = tuple[bool, ...]
"""Which of a tile's corners have a terrain: top left, top right, bottom left, bottom right."""


class Marker(NamedTuple):
    """A shape in a tile's collision editor. One with no width is a point."""

    kind: str
    box: tuple[float, float, float, float]
    properties: Properties
    ellipse: bool = False


class TilesetFile:
    """Builds the XML of one tileset."""

    def __init__(self, name: str, width: int, height: int, count: int, columns: int = 0) -> None:
        self._root = Element("tileset", version="1.8", name=name)
        self._root.attrib |= _text(tilewidth=width, tileheight=height, tilecount=count, columns=columns)

    def set_sheet(self, source: str, width: int, height: int) -> None:
        SubElement(self._root, "image", _text(source=source, width=width, height=height))

    def stand_on_foot(self, foot_height: int) -> None:
        """Puts an object's position this far above the middle of its picture's bottom edge."""
        self._root.set("objectalignment", "bottom")
        SubElement(self._root, "tileoffset", _text(x=0, y=foot_height))

    def add_tile(
        self,
        number: int,
        kind: str = "",
        *,
        image: tuple[str, int, int] | None = None,
        properties: Properties | None = None,
        markers: Sequence[Marker] = (),
        frames: Sequence[int] = (),
        milliseconds: int = 0,
    ) -> None:
        tile = SubElement(self._root, "tile", _text(id=number) | ({"type": kind} if kind else {}))
        _add_properties(tile, properties or {})
        if image:
            SubElement(tile, "image", _text(source=image[0], width=image[1], height=image[2]))
        if markers:
            group = SubElement(tile, "objectgroup", draworder="index")
            for index, marker in enumerate(markers, 1):
                _add_marker(group, index, marker)
        if len(frames) > 1:
            animation = SubElement(tile, "animation")
            for frame in frames:
                SubElement(animation, "frame", _text(tileid=frame, duration=milliseconds))

    def add_terrains(self, terrains: Mapping[str, Mapping[int, Corners]]) -> None:
        """One set for Tiled's Terrain Brush under each name. Call it after the last `add_tile`."""
        sets = SubElement(self._root, "wangsets")
        for name, tiles in terrains.items():
            icon = next(iter(tiles))
            terrain = SubElement(sets, "wangset", _text(name=name, type="corner", tile=icon))
            SubElement(terrain, "wangcolor", _text(name=name, color="#ffc040", tile=icon, probability=1))
            for number, (top_left, top_right, bottom_left, bottom_right) in tiles.items():
                clockwise = (top_right, bottom_right, bottom_left, top_left)
                wang_id = ",".join(f"0,{int(corner)}" for corner in clockwise)
                if any(clockwise):
                    SubElement(terrain, "wangtile", _text(tileid=number, wangid=wang_id))

    def write(self, path: Path) -> None:
        indent(self._root, " ")
        path.write_bytes(tostring(self._root, "UTF-8", xml_declaration=True) + b"\n")


def _add_marker(group: Element, number: int, marker: Marker) -> None:
    x, y, width, height = marker.box
    shape = SubElement(
        group, "object", _text(id=number, type=marker.kind, x=x, y=y, width=width, height=height)
    )
    _add_properties(shape, marker.properties)
    if marker.ellipse or not width:
        SubElement(shape, "ellipse" if width else "point")


def _add_properties(owner: Element, properties: Properties) -> None:
    if not properties:
        return
    group = SubElement(owner, "properties")
    for name, value in properties.items():
        if isinstance(value, Path):
            kind, text = "file", value.as_posix()
        elif isinstance(value, str):
            kind, text = "color" if value.startswith("#") else "string", value
        else:
            kind, text = type(value).__name__, str(value).lower()
        SubElement(group, "property", name=name, type=kind, value=text)


def _text(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}
