"""Every call into pytmx. It is given one node at a time, because it misreads a map taken whole."""

import struct
import zlib
from base64 import b64decode
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pytmx import pytmx

from game.compression import zstd
from game.content.errors import ContentError, Problem
from game.content.level import Point
from game.content.links import linked_file
from game.content.tiled.document import MAX_COORDINATE, Node, error_context
from game.content.tiled.model import Flip, Properties, Shape

MAX_CORNERS = 256

_Pairs = tuple[tuple[str, str], ...]

_BYTES_PER_CELL = 4
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_CORNER_CUT = 0.29  # how much of each side a round shape's box loses to a corner, to make an octagon
_HEXAGONAL_TURN = 1 << 28  # a flag that means nothing on an orthogonal map, but may be left over


def properties(node: Node) -> Properties:
    """Custom properties. Members of a class are named `property.member`, and items of a list `property.0`."""
    found: Properties = {}
    for entry in node.children("properties/property"):
        found |= _property(entry, entry.get("name", ""))
    return found


def _property(entry: Node, name: str) -> Properties:
    if entry.get("type") in ("class", "list"):
        members = enumerate(entry.children("properties/property") + entry.children("item"))
        nested = [_property(member, f"{name}.{member.get('name', index)}") for index, member in members]
        return {key: value for member in nested for key, value in member.items()}
    with error_context(entry):
        value = pytmx.prop_type[entry.get("type", "string")](entry.get("value", entry.text or ""))
    # A file is written relative to whichever map, tileset or template names it.
    return {name: str(linked_file(entry.file, value)) if value and entry.get("type") == "file" else value}


def cells(data: Node, chunk: Node, count: int) -> list[int]:
    """The `count` tile numbers in `chunk`, which is `data` itself unless the map is infinite."""
    if "encoding" not in data.attrib:
        return [int(tile.get("gid", 0)) for tile in chunk]
    text = (chunk.text or "").strip()
    if not data.get("compression"):
        return list(pytmx.unpack_gids(text, data.get("encoding")))
    # pytmx would unpack it all, however large it turned out to be, and it does not know Zstandard.
    max_bytes, is_zstd = count * _BYTES_PER_CELL, data.get("compression") == "zstd"
    unpacker = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        unpacked = unpacker.decompress(b64decode(text), max_bytes + 1)
    except (zlib.error, zstd.ZstdError) as error:
        raise ValueError(error) from error
    if len(unpacked) > max_bytes:
        raise ValueError(f"it unpacks to more than its {count} cells")
    if not unpacker.eof:
        raise ValueError("its tiles are cut off")
    return [gid for (gid,) in struct.iter_unpack("<L", unpacked)]


def split_gid(gid: int) -> tuple[int, Flip]:
    number, flags = pytmx.decode_gid(gid & ~_HEXAGONAL_TURN)
    return number, Flip(*flags)


def measure(image: Node) -> tuple[int, int]:
    """The size of the picture itself. Tiled records a size, but ignores it."""
    status = image.source.stat()
    return _measure(image.source, status.st_mtime_ns, status.st_size)


@lru_cache(1024)
def _measure(file: Path, *stamp: int) -> tuple[int, int]:
    """`stamp` is there for the cache."""
    import pygame

    try:
        return pygame.image.load(file).size
    except pygame.error as error:
        raise ContentError([Problem(str(file), None, "image", f"is unreadable ({error})")]) from error


def tileset(node: Node) -> Any:
    """A tileset's sizes and spacing, typed. pytmx would confuse its properties' names with its own."""
    return pytmx.TiledTileset(pytmx.TiledMap(), Element(node.tag, node.attrib))


def shape(node: Node) -> Shape:
    """An object, turned and placed within its layer."""
    parts = tuple((child.tag, child.get("points", "")) for child in node if child.tag != "properties")
    with error_context(node):
        points, has_area = _corners(tuple(node.items()), parts)
        if len(points) > MAX_CORNERS:
            raise node.error(f"has more than {MAX_CORNERS} corners; split it")
        xs, ys = zip(*points, strict=True)
        if not all(abs(value) <= MAX_COORDINATE for value in xs + ys):
            raise ValueError(f"a point is not a number within ±{MAX_COORDINATE}")
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    outline = points if has_area else ()
    return Shape(node.location, node.kind, properties(node), centre, outline, node.get("name", ""))


@lru_cache(1024)
def _corners(attributes: _Pairs, parts: _Pairs) -> tuple[tuple[Point, ...], bool]:
    """The corners, and whether they enclose an area. Cached: pytmx is slow, and wall tiles share shapes."""
    bare, tags = Element("object", dict(attributes)), dict(parts)
    bare.extend(Element(tag, points=points) for tag, points in parts if tag in ("polygon", "polyline"))
    found = pytmx.TiledObject(pytmx.TiledMap(), bare, None)
    if "ellipse" in tags:
        found.points = _octagon(found, found.width * _CORNER_CUT, found.height * _CORNER_CUT)
    elif "capsule" in tags:
        cut = min(found.width, found.height) * _CORNER_CUT
        found.points = _octagon(found, cut, cut)
    has_area = bool(found.closed and found.width and found.height) and "text" not in tags
    return tuple(found.apply_transformations()), has_area


def _octagon(box: Any, across: float, down: float) -> list[Any]:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    xs = left + across, right - across, right, right, right - across, left + across, left, left
    ys = top, top, top + down, bottom - down, bottom, bottom, bottom - down, top + down
    return list(map(pytmx.Point, xs, ys))
