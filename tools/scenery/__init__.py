"""Bakes the temple's tilesets into levels/temple. The maps that use them are edited in Tiled."""

from game.content.paths import LEVELS
from tools.scenery.props import bake_props
from tools.scenery.tileset import bake_tiles


def bake() -> None:
    bake_tiles(LEVELS / "temple")
    bake_props(LEVELS / "temple")
