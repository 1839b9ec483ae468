"""Draws and lights a Tiled map. Start at `MapRenderer`."""

from game.view.scenery.lighting import Light, Shadow
from game.view.scenery.map_renderer import MapRenderer
from game.view.scenery.props import SortedSprite

__all__ = ["Light", "MapRenderer", "Shadow", "SortedSprite"]
