"""Bakes each theme's tilesets into levels/, and the fixtures' atlas. The maps are edited in Tiled."""

from game.content.paths import LEVELS
from tools.scenery.fixtures import bake_fixtures
from tools.scenery.props import bake_props
from tools.scenery.themes import THEMES
from tools.scenery.tileset import bake_tiles


def bake() -> None:
    for theme in THEMES:
        bake_tiles(theme, LEVELS / theme.name)
        bake_props(theme, LEVELS / theme.name)
    bake_fixtures()
