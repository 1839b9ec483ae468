"""MapObjects for enemies who are out of view."""

import numpy as np
import pygame
from pygame import Vector2

from game.content.units import Y_SCALE
from game.scene.frame import Frame
from game.view.assets.library import effect_frame
from game.view.display.window import CANVAS_SIZE, HEIGHT, WIDTH

MARKER = "enemy_marker"
MARKER_BOBS = 2  # times a second
MARKER_TRACK = pygame.Rect((0, 0), CANVAS_SIZE).inflate(-24, -24)
MARKER_SPACING = 24  # degrees; a crowd gets one marker for each direction, not one for each enemy
CHEST_HEIGHT = 20
_FLATTENED, _HALF_CANVAS = np.array([[1], [Y_SCALE]]), np.array([[WIDTH / 2], [HEIGHT / 2]])


def draw_markers(canvas: pygame.Surface, frame: Frame, camera: Vector2, seconds: float) -> None:
    """Points from the screen's edge at each enemy beyond it."""
    seen = np.array([[camera.x + WIDTH / 2], [camera.y + HEIGHT / 2 + CHEST_HEIGHT]])
    right, down = offsets = frame.fighters.positions * _FLATTENED - seen
    beyond = (abs(offsets) > _HALF_CANVAS).any(axis=0).nonzero()[0]
    if not len(beyond):
        return
    directions = np.degrees(np.arctan2(down[beyond], right[beyond])) // MARKER_SPACING
    for row in beyond[np.unique(directions, return_index=True)[1]].tolist():
        fighter = frame.fighters.ids[row]
        if not (frame.character(fighter).hostile and frame.fighters.health(fighter)):
            continue
        away = Vector2(right.item(row), down.item(row))
        reach = 2 * max(abs(away.x) / MARKER_TRACK.width, abs(away.y) / MARKER_TRACK.height)
        progress, facing = seconds * MARKER_BOBS % 1, (away.x, away.y / Y_SCALE)
        image, origin = effect_frame(MARKER, progress, facing)
        canvas.blit(image, MARKER_TRACK.center + away / reach - origin)
