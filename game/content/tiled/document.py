"""Tiled's XML as one tree that pytmx can read safely, whose nodes know their file and line."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.errors import ContentError, Problem
from game.content.links import linked_file, within_levels
from game.content.tiled.model import SourceLocation

MAX_COORDINATE = 100_000  # no measure on a map is larger
MAX_FILE_BYTES = 32 * 2**20

_OBJECT_SHAPES = {"ellipse", "point", "polygon", "polyline", "text", "capsule"}
_NUMBERS = {"x", "y", "width", "height", "rotation", "offsetx", "offsety", "opacity"}
_NUMBERS |= {"parallaxx", "parallaxy", "parallaxoriginx", "parallaxoriginy"}
_PARSE_ERRORS = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError),
    *(OSError, struct.error),  # from reading a picture or a layer
)

# Tag, attribute, the values that are read correctly, and what to do about any other.
_SUPPORTED_VALUES = (
    ("map", "orientation", {"orthogonal"}, "set Map Properties > Orientation to Orthogonal"),
    ("data", "compression", {"", "zlib", "gzip", "zstd"}, "set Map Properties > Tile Layer Format to CSV"),
)


_shared_tilesets: ContextVar[dict[tuple[Path, str], "Node"]] = ContextVar("shared_tilesets")


class Node(Element):
    """An element that remembers where it was written."""

    file: Path
    line: int
    is_checked = False

    @property
    def location(self) -> SourceLocation:
        name = f'"{self.get("name")}"' if self.get("name") else self.get("id", "")
        return SourceLocation(self.file, self.line, f"{self.tag} {name}".strip())

    @property
    def kind(self) -> str:
        """Tiled's Class, which every version but 1.9 saves as `type`."""
        return self.get("type") or self.get("class", "")

    @cached_property
    def source(self) -> Path:
        """An image's file. Cached, because every tile of a sheet asks for it."""
        return linked_file(self.file, self.get("source", ""))

    def children(self, path: str = "*") -> list["Node"]:
        return cast("list[Node]", self.findall(path))

    def descendants(self) -> list["Node"]:
        """With itself first."""
        return cast("list[Node]", list(self.iter()))

    def number(self, attribute: str, default: float = 0.0) -> float:
        return float(self.get(attribute, default))

    def error(self, message: str) -> ContentError:
        return ContentError([self.location.problem(message)])


@contextmanager
def error_context(node: Node) -> Iterator[None]:
    """Report at `node` whatever a damaged value raises in pytmx, which validates nothing."""
    try:
        yield
    except ContentError:
        raise
    except _PARSE_ERRORS as error:
        raise node.error(f"is damaged ({error}); open the map in Tiled and save it again") from error


def read_document(path: Path) -> Node:
    """The map's root, with external tilesets and templates written into it."""
    root = _parse(path, "map", SourceLocation(path, None, "map"))
    for tileset in root.children("tileset"):
        if "source" in tileset.attrib:
            root[list(root).index(tileset)] = _external_tileset(tileset)
    own = [child for child in root.children() if not child.is_checked]
    for node in (each for child in own for each in child.descendants()):
        if node.tag == "imagelayer" and node.children("image[@source='']"):
            node[:] = [child for child in node if child.tag != "image"]  # no image has been chosen yet
        elif node.tag == "object" and "template" in node.attrib:
            with error_context(node):
                _apply_template(node, root)
    nodes = (root, *(each for child in own for each in child.descendants()))
    if problems := [problem for node in nodes for problem in _unsupported(node)]:
        raise ContentError(problems)
    for child in own:
        child.is_checked = True
    return root


@contextmanager
def sharing_tilesets() -> Iterator[None]:
    """The maps that are read meanwhile read each tileset once between them."""
    token = _shared_tilesets.set({})
    try:
        yield
    finally:
        _shared_tilesets.reset(token)


def _external_tileset(reference: Node) -> Node:
    shared, key = _shared_tilesets.get({}), (_linked_file(reference, "source"), reference.get("firstgid", ""))
    if key not in shared or not shared[key].is_checked:
        shared[key] = _parse(key[0], "tileset", reference.location)
        shared[key].attrib.update(firstgid=key[1])
    return shared[key]


def _linked_file(node: Node, attribute: str) -> Path:
    return linked_file(node.file, node.attrib[attribute]).resolve()


def _parse(path: Path, tag: str, referrer: SourceLocation) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([referrer.problem(f"cannot read {path}: {error.strerror}")]) from error
    if len(data) > MAX_FILE_BYTES:
        raise ContentError([referrer.problem(f"{path.name} is larger than {MAX_FILE_BYTES:,} bytes")])
    if data.lstrip().startswith(b"{"):
        advice = f"{path.name} is JSON; in Tiled, use File > Save As and choose the XML format"
        raise ContentError([referrer.problem(advice)])

    builder, parser = TreeBuilder(element_factory=Node), expat.ParserCreate()

    def start(name: str, attributes: dict[str, str]) -> None:
        node = cast(Node, builder.start(name, attributes))
        node.file, node.line = path, parser.CurrentLineNumber

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise ContentError([Problem(str(path), parser.ErrorLineNumber, tag, f"bad XML: {error}")]) from error
    finally:
        parser.StartElementHandler = None  # It refers to the parser, which would keep the tree in memory.
    root = cast(Node, builder.close())
    if root.tag != tag:
        raise root.error(f"expected a Tiled {tag} in this file")
    return root


def _apply_template(instance: Node, root: Node) -> None:
    template = _parse(_linked_file(instance, "template"), "template", instance.location)
    (original,) = template.children("object")
    if "gid" in original.attrib and "gid" not in instance.attrib:
        # A template numbers tiles from its own reference to the tileset.
        (reference,) = template.children("tileset")
        source = _linked_file(reference, "source")
        tilesets = root.children("tileset")
        matches = [each for each in tilesets if each.file == source]
        # The template may be shipped while the map has its own copy of the tileset, or the other way round.
        matches += [each for each in tilesets if within_levels(each.file) == within_levels(source)]
        if not matches:
            raise instance.error(f"its template needs {source.name}; use Map > Add External Tileset")
        shift = int(matches[0].attrib["firstgid"]) - int(reference.attrib["firstgid"])
        original.set("gid", str(int(original.attrib["gid"]) + shift))
    instance.attrib = original.attrib | instance.attrib
    reshaped = any(child.tag in _OBJECT_SHAPES for child in instance)
    # The instance's own properties come last, so they win.
    instance[:0] = [child for child in original if not (reshaped and child.tag in _OBJECT_SHAPES)]


def _unsupported(node: Node) -> Iterator[Problem]:
    for attribute, value in node.items():
        if attribute in _NUMBERS and not _is_in_range(value):
            yield node.location.problem(f'{attribute}="{value}" is not a number within ±{MAX_COORDINATE}')
    for tag, attribute, allowed, advice in _SUPPORTED_VALUES:
        if node.tag == tag and attribute in node.attrib and node.get(attribute) not in allowed:
            yield node.location.problem(f'{attribute}="{node.get(attribute)}" is not supported; {advice}')
    if node.tag == "image" and not node.source.is_file():
        yield node.location.problem(f'the Image "{node.get("source", "")}" is missing')


def _is_in_range(text: str) -> bool:
    try:
        return abs(float(text)) <= MAX_COORDINATE
    except ValueError:
        return False
