"""Tiled's blend modes. A plain blit knows only `normal`, and is exact only over what is opaque."""

from collections.abc import Callable

import numpy as np
import pygame
from pygame.surfarray import array_alpha, pixels3d, pixels_alpha

from game.view.scenery.glow import Array

_TINY = 1e-6


def _hard_light(under: Array, over: Array) -> Array:
    return np.asarray(np.where(over <= 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over)))


def _soft_light(under: Array, over: Array) -> Array:
    lifted = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return np.asarray(under + (2 * over - 1) * np.where(over <= 0.5, under * (1 - under), lifted - under))


MODES: dict[str, Callable[[Array, Array], Array]] = {
    "normal": lambda under, over: over,
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: _hard_light(over, under),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda under, over: under / (1 - over + _TINY),
    "color-burn": lambda under, over: 1 - (1 - under) / (over + _TINY),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda under, over: abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}


def blend(target: pygame.Surface, image: pygame.Surface, corner: tuple[int, int], mode: str) -> None:
    """Draws within the target's clip. As in Tiled, a mode that is not known is `normal`."""
    area = image.get_rect(topleft=corner).clip(target.get_clip())
    if not area:
        return
    above, below = image.subsurface(area.move(-corner[0], -corner[1])), target.subsurface(area)
    over, under = pixels3d(above) / 255, pixels3d(below) / 255
    cover, backing = (array_alpha(surface)[..., None] / 255 for surface in (above, below))
    mixed = over + backing * (MODES.get(mode, MODES["normal"])(under, over).clip(0, 1) - over)
    alpha = cover + backing * (1 - cover)
    pixels3d(below)[:] = np.rint(255 * (mixed * cover + under * backing * (1 - cover)) / alpha.clip(_TINY))
    if below.get_flags() & pygame.SRCALPHA:
        pixels_alpha(below)[:] = np.rint(255 * alpha[..., 0])
