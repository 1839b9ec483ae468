"""Lines sprites up and lays them over one another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from tools.art.geometry import Array
from tools.art.model import Model
from tools.art.render import Sprite, render
from tools.scenery.painting import recoloured

FOOT_HEIGHT = 20  # every picture reaches this far below its prop's foot


def drawn(*frames: Model) -> list[Sprite]:
    return [render(model, rim=None) for model in frames]


def loop(count: int) -> list[float]:
    return [frame / count for frame in range(count)]


def shining(rgba: Array) -> Sprite:
    """A flat picture that gives its own light, standing on the middle of its bottom edge."""
    nothing = np.zeros((*rgba.shape[:2], 3))
    return Sprite(rgba, rgba[..., 3] > 0, (rgba.shape[1] // 2, len(rgba)), nothing, nothing)


def swapped(sprite: Sprite, swaps: Iterable[tuple[Array, Array]]) -> Sprite:
    return replace(sprite, rgba=recoloured(sprite.rgba, swaps))


def raised(sprite: Sprite, pixels: int) -> Sprite:
    return replace(sprite, origin=(sprite.origin[0], sprite.origin[1] + pixels))


def aligned(sprites: Sequence[Sprite]) -> list[Sprite]:
    """Padded to one size, with the origin in the middle and FOOT_HEIGHT above the bottom."""
    half = max(max(sprite.origin[0], sprite.glow.shape[1] - sprite.origin[0]) for sprite in sprites)
    top = max(sprite.origin[1] for sprite in sprites)

    def padded(sprite: Sprite) -> Sprite:
        (x, y), (height, width) = sprite.origin, sprite.glow.shape
        margins = [(top - y, FOOT_HEIGHT + y - height), (half - x, half + x - width)]
        rgba, normals, positions = (
            np.pad(layer, [*margins, (0, 0)]) for layer in (sprite.rgba, sprite.normals, sprite.positions)
        )
        return Sprite(rgba, np.pad(sprite.glow, margins), (half, top), normals, positions)

    return list(map(padded, sprites))


def combined(sprites: Sequence[Sprite]) -> Sprite:
    """Drawn one over another, the last on top."""
    whole, *rest = aligned(sprites)
    for sprite in rest:
        solid = sprite.rgba[..., 3] > 0
        whole.rgba[solid], whole.glow[solid] = sprite.rgba[solid], sprite.glow[solid]
        whole.normals[solid] = sprite.normals[solid]
    return whole
