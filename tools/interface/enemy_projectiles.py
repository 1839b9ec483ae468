"""Painters for what the bomber throws and the archer shoots."""

import numpy as np

from tools.art.geometry import Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.render import render
from tools.characters.pot import build_pot
from tools.interface.gradients import on_screen, outlined, paint, plane
from tools.interface.shapes import WHITE, stacked


def firepot(progress: float, angle: float) -> Frame:
    """It turns end over end. Its flame is `ember`, so that the cue's element colours it."""
    model = Model(1.15)
    build_pot(model, Bone(vec(0, 0, 0), rotation(0, 15, progress * 360)), flame=1, fire="ember")
    sprite = render(model)
    return Frame(sprite.rgba, sprite.origin)


def longbow_arrow(progress: float, angle: float) -> Frame:
    along, across = plane(34, on_screen(angle))
    shaft = (abs(across) < 0.9) & (along > -26) & (along < 2)
    head = (abs(across) < (8 - along) * 0.45) & (along > -abs(across))
    vanes = (abs(across) < 3) & (abs(along + abs(across) + 22) < 3.5)
    parts = (
        paint(vanes * 0.6, "cape"),
        paint(shaft * 0.8, "bone"),
        paint(head * np.where(across < 0, WHITE, 0.6), "steel"),
    )
    return outlined(stacked(list(parts)))
