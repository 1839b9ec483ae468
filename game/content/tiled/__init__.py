"""Tiled maps: `read_map` gives what Tiled shows, and `load_level` what the simulation plays."""

from game.content.tiled.compiler import load_level
from game.content.tiled.document import sharing_tilesets
from game.content.tiled.reader import read_map

__all__ = ["load_level", "read_map", "sharing_tilesets"]
