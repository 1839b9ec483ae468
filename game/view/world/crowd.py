"""Draws the fighters of a crowd who only walk, far from the action, with no FighterSprite each.

They dim with distance, which keeps the eye on the hero and on whoever attacks.
"""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.content.units import Y_SCALE
from game.scene.fighters import Floats
from game.view.atlas import MAIN_PHASE, Atlas, extent, kept_with_atlas
from game.view.colours import BLACK, coloured, run_length_encoded
from game.view.display.window import HEIGHT, WIDTH
from game.view.render.fighter_sprite import SHADOW_SHARE, sprite_height
from game.view.render.render_queue import RenderQueue
from game.view.scenery.glow import Array
from game.view.scenery.tile_images import Pixel
from game.view.world.locomotion import CLIPS, Locomotion

FACINGS, MAX_FRAMES = 8, 32
SHADES = ((200, 200, 220), (168, 168, 200), (136, 138, 180))
SHADE_EDGES = np.array([170, 250])  # units from the action
SHADOW = (16, 12, 36, 110)
SHADOW_ROOM = 10  # pixels
GLANCE = 1.6  # facings, from the leftmost to the rightmost, so that a crowd's weapons do not all line up
_VARIANTS = len(CLIPS), FACINGS, MAX_FRAMES, len(SHADES)


def add_low_detail(
    queue: RenderQueue, walks: Locomotion, rows: Array, positions: Floats, facings: Floats, distances: Floats
) -> None:
    """`rows` picks them from the columns of the other arguments."""
    frames = _frame_table(tuple(walks.atlases))
    seen, (x, y) = frames.in_sight.move(queue.camera), positions.take(rows, axis=1)
    shown = (
        (x > seen.left) & (x < seen.right) & (y > seen.top / Y_SCALE) & (y < seen.bottom / Y_SCALE)
    ).nonzero()[0]
    rows = rows.take(
        shown.take(y.take(shown).argsort(kind="stable"))
    )  # which leaves the queue little to sort
    looks, clips = walks.looks.take(rows), walks.clips.take(rows)
    places, (ahead_x, ahead_y) = positions.take(rows, axis=1), facings.take(rows, axis=1)
    glance = (walks.staggers.take(rows) % 1 - 0.5) * GLANCE
    facing = np.rint(np.arctan2(ahead_y, ahead_x) * (FACINGS / math.tau) + glance).astype(int) % FACINGS
    frame = (walks.cycles.take(rows) % 1 * frames.lengths[looks, clips]).astype(int)
    shade = SHADE_EDGES.searchsorted(distances.take(rows), "right")
    variants = np.ravel_multi_index((looks, clips, facing, frame, shade), frames.shape)
    images = list(map(frames.__getitem__, variants.tolist()))
    corners = (
        np.rint(places.T * (1, Y_SCALE)).astype(int) - frames.origins.take(variants, axis=0) - queue.camera
    )
    queue.enemies += zip(places[1].tolist(), images, zip(*corners.T.tolist(), strict=True), strict=True)


class _FrameTable(dict[int, pygame.Surface]):
    """The frames of several atlases under one index, so that a crowd of many looks takes one pass."""

    def __init__(self, atlases: tuple[Atlas, ...]) -> None:
        self._atlases, self.shape = atlases, (len(atlases), *_VARIANTS)
        drawn = [[len(each.animations[clip].phases[MAIN_PHASE][0]) for clip in CLIPS] for each in atlases]
        self.lengths = np.minimum(drawn, MAX_FRAMES)
        self.origins = np.zeros((math.prod(self.shape), 2), int)
        body = pygame.Rect().unionall([extent(each, CLIPS) for each in atlases]).inflate(0, 2 * SHADOW_ROOM)
        self.in_sight = pygame.Rect(-body.right, -body.bottom, WIDTH + body.width, HEIGHT + body.height)
        """The pixels of the canvas, and beyond it, at which one's feet may be while some of it shows."""

    def __missing__(self, variant: int) -> pygame.Surface:
        look, clip, facing, frame, shade = map(int, np.unravel_index(variant, self.shape))
        progress = (frame + 0.5) / self.lengths.item(look, clip)
        self[variant], self.origins[variant] = _shaded(self._atlases[look], clip, progress, facing, shade)
        return self[variant]


_frame_table = lru_cache(2)(_FrameTable)


@kept_with_atlas
def _shaded(
    atlas: Atlas, clip: int, progress: float, facing: int, shade: int
) -> tuple[pygame.Surface, Pixel]:
    """A frame with its shadow, and its origin."""
    angle, radius = facing * math.tau / FACINGS, round(sprite_height(atlas) * SHADOW_SHARE)
    body, feet = atlas.frame(CLIPS[clip], MAIN_PHASE, progress, (math.cos(angle), math.sin(angle)))
    shadow = pygame.Rect(feet, (0, 0)).inflate(2 * radius, 2 * round(radius * Y_SCALE))
    whole = shadow.union(body.get_rect())
    image = pygame.Surface(whole.size, pygame.SRCALPHA)
    pygame.draw.ellipse(image, SHADOW, shadow.move(-whole.x, -whole.y))
    image.blit(coloured(body, SHADES[shade], BLACK), (-whole.x, -whole.y))
    return run_length_encoded(image), (feet[0] - whole.x, feet[1] - whole.y)
