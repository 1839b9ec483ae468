"""Draws the fighters of a crowd who only walk, far from the action, with no FighterSprite each.

They dim with distance, which keeps the eye on the hero and on whoever attacks.
"""

import math
from functools import cache

import numpy as np
import pygame

from game.content.units import Y_SCALE
from game.scene.fighters import Floats
from game.view.atlas import MAIN_PHASE, Atlas
from game.view.colours import BLACK, coloured
from game.view.render.fighter_sprite import SHADOW_SHARE, sprite_height
from game.view.render.render_queue import RenderQueue
from game.view.scenery.glow import Array
from game.view.world.locomotion import CLIPS, Locomotion

FACINGS, MAX_FRAMES = 8, 32
SHADES = ((200, 200, 220), (168, 168, 200), (136, 138, 180))
SHADE_EDGES = (170, 250)  # units from the action
SHADOW = (16, 12, 36, 110)
_VARIANTS = len(CLIPS), FACINGS, MAX_FRAMES, len(SHADES)


def add_low_detail(
    queue: RenderQueue, walks: Locomotion, rows: Array, positions: Floats, facings: Floats, distances: Floats
) -> None:
    """`rows` picks them from the columns of the other arguments."""
    for look, atlas in enumerate(walks.atlases):
        own, frames = rows[walks.looks[rows] == look], _frame_cache(atlas)
        (x, y), (ahead_x, ahead_y), clips = positions[:, own], facings[:, own], walks.clips[own]
        facing = np.rint(np.arctan2(ahead_y, ahead_x) * FACINGS / math.tau).astype(int) % FACINGS
        frame = (walks.progress[own] * frames.lengths[clips]).astype(int)
        variants = np.ravel_multi_index(
            (clips, facing, frame, np.digitize(distances[own], SHADE_EDGES)), _VARIANTS
        )
        images = [frames[variant] for variant in variants.tolist()]
        corners = np.rint([x, y * Y_SCALE]).astype(int) - frames.origins[variants].T
        corners -= np.array(queue.camera)[:, None]
        queue.enemies += zip(y.tolist(), images, zip(*corners.tolist(), strict=True), strict=True)


class _FrameCache(dict[int, pygame.Surface]):
    """One character's frames, shaded and with their shadows, each made when it is first wanted."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        drawn = [len(atlas.animations[clip].phases[MAIN_PHASE][0]) for clip in CLIPS]
        self.lengths = np.minimum(drawn, MAX_FRAMES)
        self.origins = np.zeros((math.prod(_VARIANTS), 2), int)

    def __missing__(self, variant: int) -> pygame.Surface:
        clip, facing, frame, shade = map(int, np.unravel_index(variant, _VARIANTS))
        angle, radius = facing * math.tau / FACINGS, round(sprite_height(self._atlas) * SHADOW_SHARE)
        body, feet = self._atlas.frame(
            CLIPS[clip], MAIN_PHASE, (frame + 0.5) / self.lengths[clip], (math.cos(angle), math.sin(angle))
        )
        shadow = pygame.Rect(feet, (0, 0)).inflate(2 * radius, 2 * round(radius * Y_SCALE))
        whole = shadow.union(body.get_rect())
        image = self[variant] = pygame.Surface(whole.size, pygame.SRCALPHA)
        pygame.draw.ellipse(image, SHADOW, shadow.move(-whole.x, -whole.y))
        image.blit(coloured(body, SHADES[shade], BLACK), (-whole.x, -whole.y))
        image.set_alpha(255, pygame.RLEACCEL)  # run lengths blit twice as fast
        self.origins[variant] = feet[0] - whole.x, feet[1] - whole.y
        return image


_frame_cache = cache(_FrameCache)
