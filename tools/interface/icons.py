"""HUD icons, each on its own coloured tile, and the headings."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.palette import OUTLINE, SHADOW, colour
from tools.art.render import TO_VIEWER, render
from tools.characters.hero import build_axe, build_shield
from tools.interface import effects
from tools.interface.fields import outlined, paint, plane
from tools.interface.lettering import lettering

ABILITY_SIZE, STATUS_SIZE = 26, 14


def frames() -> dict[str, list[Frame]]:
    icons = {
        "light": _tile(ABILITY_SIZE, "cape", _axe(0.8, 52)),
        "heavy": _tile(ABILITY_SIZE, "plum", effects.star("ember", 15, 0, 0).rgba, _axe(1.05, 128)),
        "roll": _tile(ABILITY_SIZE, "moss", _rendered(1, 0, _curled_arrow)),
        "block": _tile(ABILITY_SIZE, "blue", _rendered(1.25, 190, _shield)),
        "fireball": _tile(ABILITY_SIZE, "red", effects.flame(6.5, 24, -0.8, 0.3).rgba),
        "lock": _tile(ABILITY_SIZE, "iron", _sights(8)),
        "status_burn": _tile(STATUS_SIZE, "red", effects.flame(3.5, 11, effects.UP, 0.3).rgba),
        "status_counter": _tile(STATUS_SIZE, "blue", effects.glint("magic", 10, 0.2, 0).rgba),
        "status_lock": _tile(STATUS_SIZE, "iron", _sights(3.6)),
        "logo": lettering("AXEFALL", "gold", size=6.5),
        "won": lettering("VICTORY", "gold", size=5),
        "lost": lettering("DEFEAT", "cape", size=5),
    }
    return {name: [Frame(rgba, (0, 0))] for name, rgba in icons.items()}


def _tile(size: int, material: str, *pictures: Array) -> Array:
    tile = Image.new("RGBA", (size, size), colour(material, OUTLINE))
    ImageDraw.Draw(tile).ellipse((0, 0, size - 1, size - 1), colour(material, SHADOW))
    for rgba in pictures:
        picture = Image.fromarray(rgba)
        picture = picture.crop(picture.getbbox())
        tile.paste(picture, ((size - picture.width) // 2, (size - picture.height) // 2), picture)
    return np.asarray(tile)


def _rendered(scale: float, yaw: float, build: Callable[[Model], None]) -> Array:
    model = Model(scale)
    build(model)
    return render(model, yaw, rim=None).rgba


def _axe(scale: float, slant: float) -> Array:
    grip = Bone(vec(0, 0, 0), rotation(-90, slant))
    return _rendered(scale, 0, lambda model: build_axe(model, grip, TO_VIEWER))


def _shield(model: Model) -> None:
    build_shield(model, Bone(vec(0, 0, 0), rotation(0, 25)))


def _curled_arrow(model: Model) -> None:
    curl = [vec(8 * math.cos(turn), 0, 9 * math.sin(turn)) for turn in np.linspace(4.6, 0.3, 9)]
    model.limb(curl, np.linspace(0.6, 2.2, 9).tolist(), "bone")
    model.lathe(vec(7.5, 0, 2), [-8, 0, 0], [0.1, 5, 0.1], "bone")


def _sights(radius: float) -> Array:
    right, down = plane(16)
    distance = np.hypot(right, down)
    ticks = (np.minimum(abs(right), abs(down)) < 1) & (abs(distance - radius) < radius * 0.42)
    drawn = (abs(distance - radius) < radius / 8) | ticks | (distance < radius / 4)
    return outlined(paint(drawn * np.where(down < 0, 0.7, 0.45), "gold")).rgba
