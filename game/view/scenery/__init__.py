"""Draws and lights a Tiled map. Start at `Scenery`."""

from game.view.scenery.lighting import Light, Shadow
from game.view.scenery.props import Standing
from game.view.scenery.scenery import Scenery

__all__ = ["Light", "Scenery", "Shadow", "Standing"]
