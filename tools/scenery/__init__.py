"""Bakes each theme's tilesets into levels/, and the atlases of fixtures and treasure."""

from game.content.paths import LEVELS
from tools.scenery.fixtures import bake_fixtures
from tools.scenery.props import bake_props
from tools.scenery.themes import THEMES
from tools.scenery.tileset import bake_tiles
from tools.scenery.treasure import bake_treasure


def bake() -> None:
    for theme in THEMES:
        bake_tiles(theme, LEVELS / theme.name)
        bake_props(theme, LEVELS / theme.name)
    bake_fixtures()
    bake_treasure()
