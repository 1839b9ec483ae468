"""Markers for enemies who are out of view."""

import numpy as np
import pygame

from game.content.units import Y_SCALE
from game.scene.frame import Frame
from game.view.assets.library import effect_frame
from game.view.display.window import CANVAS_SIZE, HEIGHT, WIDTH

MARKER = "enemy_marker"
MARKER_BOBS = 2  # times a second
MARKER_TRACK = pygame.Rect((0, 0), CANVAS_SIZE).inflate(-24, -24)
MARKER_SPACING = 24  # degrees; a crowd gets one marker for each direction, not one for each enemy
CHEST_HEIGHT = 20
CHOICE_SECONDS = 0.1  # for which the same enemies keep their markers
_FLATTENED, _HALF_CANVAS = np.array([[1], [Y_SCALE]]), np.array([[WIDTH / 2], [HEIGHT / 2]])


class EnemyMarkers:
    """Points from the screen's edge at each enemy beyond it."""

    def __init__(self) -> None:
        self._marked: list[int] = []
        self._chosen: object = None

    def draw(self, canvas: pygame.Surface, frame: Frame, camera: tuple[int, int], seconds: float) -> None:
        fighters, middle = frame.fighters, (camera[0] + WIDTH / 2, camera[1] + HEIGHT / 2 + CHEST_HEIGHT)
        if self._chosen != (moment := (seconds // CHOICE_SECONDS, len(fighters))):
            self._chosen, self._marked = moment, _beyond_the_screen(frame, middle)
        blits = []
        for fighter in filter(fighters.rows.__contains__, self._marked):
            x, y = fighters.position(fighter)
            right, down = x - middle[0], y * Y_SCALE - middle[1]
            if (reach := 2 * max(abs(right) / MARKER_TRACK.width, abs(down) / MARKER_TRACK.height)) > 1:
                image, (left, top) = effect_frame(MARKER, seconds * MARKER_BOBS % 1, (right, down / Y_SCALE))
                blits.append((image, (WIDTH / 2 + right / reach - left, HEIGHT / 2 + down / reach - top)))
        canvas.fblits(blits)


def _beyond_the_screen(frame: Frame, middle: tuple[float, float]) -> list[int]:
    """One enemy for each direction."""
    right, down = offsets = frame.fighters.positions * _FLATTENED - np.array(middle)[:, None]
    beyond = (abs(offsets) > _HALF_CANVAS).any(axis=0).nonzero()[0]
    if not len(beyond):
        return []
    directions = np.degrees(np.arctan2(down[beyond], right[beyond])) // MARKER_SPACING
    chosen = (frame.fighters.ids[row] for row in beyond[np.unique(directions, return_index=True)[1]].tolist())
    return [each for each in chosen if frame.character(each).hostile and frame.fighters.health(each)]
