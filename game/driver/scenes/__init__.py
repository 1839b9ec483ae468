"""Makes scene frames from a run."""

from game.driver.scenes.builder import SceneBuilder

__all__ = ["SceneBuilder"]
