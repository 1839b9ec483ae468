"""A character at twice its size, standing and facing the viewer."""

import pygame

from game.content.units import TICK_RATE
from game.view.atlas import Atlas

POSE, POSE_TICKS = "idle", TICK_RATE * 3 // 2
FEET = 16  # pixels above the foot of its area


def draw_figure(canvas: pygame.Surface, atlas: Atlas, area: pygame.Rect, ticks: int) -> None:
    pose = POSE if POSE in atlas.animations else next(iter(atlas.animations))
    image, (x, y) = atlas.frame(pose, progress=ticks / POSE_TICKS % 1, facing=(0.0, 1.0))
    still, (feet, _) = atlas.frame(pose, facing=(0.0, 1.0))
    x += still.get_bounding_rect().centerx - feet  # With its weapon, it may be wider on one side.
    canvas.set_clip(area)
    canvas.blit(pygame.transform.scale_by(image, 2), (area.centerx - 2 * x, area.bottom - FEET - 2 * y))
    canvas.set_clip(None)
