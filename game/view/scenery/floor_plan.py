"""What stands in for the art of a level whose map is not on this computer."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Vector2

from game.scene.frame import Map
from game.view.projection import to_map
from game.view.scenery import Light, MapRenderer, Shadow
from game.view.scenery.tile_images import Pixel
from game.view.ui.theme import PALETTE


class FloorPlan(MapRenderer):
    """An open floor with the level's walls painted on it, under the fighters."""

    def __init__(self, level: Map) -> None:
        super().__init__()
        self._walls = level.walls

    def draw_ground(
        self,
        canvas: pygame.Surface,
        camera: Pixel,
        seconds: float,
        lights: Sequence[Light] = (),
        shadows: Iterable[Shadow] = (),
    ) -> None:
        super().draw_ground(canvas, camera, seconds, lights, shadows)
        for wall in self._walls:
            outline = [to_map(point) - Vector2(camera) for point in wall.outline]
            pygame.draw.polygon(canvas, PALETTE["blue" if wall.low else "iron"].dark, outline)
            pygame.draw.polygon(canvas, PALETTE["iron"].bright, outline, 1)
