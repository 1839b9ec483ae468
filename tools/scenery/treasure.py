"""The atlas of chests and coins."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.view.atlas import MAIN_PHASE
from game.view.world.treasure import ATLAS
from tools.art.geometry import Bone, rotation, vec
from tools.art.model import Model, Paint
from tools.art.packing import Clip, Frame, write_atlas
from tools.art.render import Sprite, render

YAW, COIN_FRAMES = 180, 6
OPENING = (0, 5, 0, 9, 35, 70, 100, 78, 84)
"""Degrees of the lid: it rattles, flies back, and settles."""


class Chest(NamedTuple):
    """A chest's materials, and half its width."""

    body: str
    bands: str
    width: float
    jewelled: bool = False


CHESTS = {
    "wood": Chest("wood", "iron", 14),
    "iron": Chest("blue", "steel", 16),
    "gold": Chest("cape", "gold", 19, jewelled=True),
}


def bake_treasure() -> None:
    animations: dict[str, Iterable[Sprite]] = {
        "coin": (render(_coin(180 * frame / COIN_FRAMES), rim=None) for frame in range(COIN_FRAMES))
    }
    for name, chest in CHESTS.items():
        animations[f"{name}_shut"] = [render(_chest(chest), YAW)]
        animations[f"{name}_locked"] = [render(_chained(chest), YAW)]
        animations[f"{name}_opening"] = [render(_chest(chest, lid, full=True), YAW) for lid in OPENING]
        animations[f"{name}_open"] = [render(_chest(chest, OPENING[-1]), YAW)]
    clips = {
        name: Clip({MAIN_PHASE: [[Frame(sprite.rgba, sprite.origin) for sprite in sprites]]})
        for name, sprites in animations.items()
    }
    write_atlas(ATLAS, clips)


def _chest(chest: Chest, lid: float = 0, *, full: bool = False) -> Model:
    model, width, depth, height = Model(), chest.width, chest.width * 0.62, chest.width * 0.85
    random = np.random.default_rng(0)
    bands: Paint = [
        (-1, lambda x, y, z: z % 4.5 < 1),
        (chest.bands, lambda x, y, z: (abs(abs(x) - width * 0.62) < 1.6) | (abs(z) > height / 2 - 1.4)),
        (
            "ember" if full else "dark",
            lambda x, y, z: (z > 0) & (abs(x) < width - 2.2) & (abs(y) < depth - 2.2),
        ),
    ]
    model.blob(vec(0, 0, height / 2), (width, depth, height / 2), chest.body, box=2.5, paint=bands)
    hinge = Bone(vec(0, -depth, height), rotation(0, lid))
    vault: Paint = [
        (chest.bands, lambda x, y, z: (abs(abs(x) - width * 0.62) < 1.6) | (abs(x) > width - 1.3)),
    ]
    model.sheet(
        hinge(0, depth, 0),
        hinge.turn,
        (2 * width, 3.2 * depth),
        lambda u, v: (width * (1 - 2 * u), depth * np.cos(np.pi * v), depth * 0.75 * np.sin(np.pi * v)),
        chest.body,
        vault,
    )
    for _ in range(14 if full and lid > 20 else 0):
        place = vec(random.uniform(-1, 1) * (width - 5), random.uniform(-1, 1) * (depth - 4), height)
        model.blob(place, (3.2, 3, 2), "gold", paint=[(1, lambda x, y, z: z > 0)])
    rim: Paint = [
        (-1, lambda x, y, z: z < 0),
        (-1, lambda x, y, z: y % 4.5 < 1.2),
        (chest.bands, lambda x, y, z: (abs(x) > width - 1.6) | (abs(y) > depth - 1.6)),
    ]
    model.blob(hinge(0, depth, 0.3), (width, depth, 0.8), chest.body, hinge.turn, box=2.5, paint=rim)
    model.blob(hinge(0, 2 * depth + 0.5, -0.5), (3, 1.2, 3.6), "gold", hinge.turn, box=0.6)
    if chest.jewelled:
        model.blob(hinge(0, 2 * depth + 1.6, 0), 2.2, "magic")
        for side in -1, 1:
            model.blob(vec(side * width, depth - 1, 2), 3, chest.bands)
            model.blob(hinge(side * width * 0.62, depth, depth * 0.8), 2.2, "magic")
    return model


def _chained(chest: Chest) -> Model:
    model, width = _chest(chest), chest.width
    front, height = width * 0.62 + 1.5, width * 0.85
    for side in -1, 1:
        corners = vec(side * width, 0, height * 1.55), vec(side * width * 0.5, front, height * 1.2)
        way = [*np.linspace(*corners, 4), *np.linspace(corners[1], vec(-side * width, front, 1), 8)[1:]]
        for link, place in enumerate(way):
            model.blob(place, 1.7 + 0.7 * (link % 2), "stone")
    model.blob(vec(0, front + 2, height * 0.7), (4, 1.5, 4), "iron", box=0.4)
    return model


def _coin(yaw: float) -> Model:
    model = Model()
    model.blob(vec(0, 0, 4), (3.2, 1, 3.6), "gold", rotation(yaw, 20), paint=[(1, lambda x, y, z: z > -9)])
    return model
