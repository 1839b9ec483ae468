"""Headings cut like runes: straight strokes through points on a grid 4 wide and 6 tall."""

import math
from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model
from tools.art.palette import MID, OUTLINE, SHADOW, colour
from tools.art.render import TO_VIEWER, WARM_RIM, render, shift
from tools.characters.hero import build_axe

_F = [[(0.4, 6), (0.4, 0.3), (3.3, 0)], [(0.4, 3.2), (2.7, 2.7)]]
_L = [[(0.4, 0), (0.4, 5.7), (3.3, 6)]]
STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "A": [[(0, 6), (2, 0), (4, 6)], [(0.9, 4.4), (3.2, 3.7)]],
    "C": [[(3.2, 0.5), (1.8, 0), (0, 3), (1.8, 6), (3.2, 5.5)]],
    "D": [[(0.4, 0), (0.4, 6), (3.7, 3.8), (3.7, 2.2), (0.4, 0)]],
    "E": _F + _L,
    "F": _F,
    "I": [[(0.4, 0), (0.4, 6)]],
    "L": _L,
    "O": [[(2, 0), (4, 1.8), (4, 4.2), (2, 6), (0, 4.2), (0, 1.8), (2, 0)]],
    "R": [[(0.4, 6), (0.4, 0), (3.4, 1.6), (0.8, 3.3), (3.5, 6)]],
    "T": [[(0, 0.3), (3.8, 0)], [(1.9, 0.2), (1.9, 6)]],
    "V": [[(0, 0), (2, 6), (4, 0)]],
    "X": [[(0, 0), (3.8, 6)], [(3.8, 0), (0, 6)]],
    "Y": [[(0, 0), (1.9, 3.2), (3.8, 0)], [(1.9, 3.2), (1.9, 6)]],
}
HALF_STROKE, LETTER_GAP, MARGIN = 0.66, 1.75, 1.6  # in grid steps
THICKNESS = 3  # pixels of the letters' underside that show
LOGO_SIZE, LOGO_AXE_SCALE, LOGO_LETTERS_DROP = (280, 130), 3.5, 12


def logo() -> Array:
    """The game's name, across the haft of a great axe."""
    letters = Image.fromarray(lettering("AXEFALL", "gold", size=6.8))
    letters = letters.crop(letters.getbbox())
    model = Model(LOGO_AXE_SCALE)
    build_axe(model, Bone(vec(0, 0, 0), rotation(-90, 70)), TO_VIEWER)
    picture = Image.new("RGBA", LOGO_SIZE)
    axe = Image.fromarray(render(model, rim=WARM_RIM).rgba)
    for layer, down in (axe, 0), (letters, LOGO_LETTERS_DROP):
        picture.alpha_composite(
            layer, ((picture.width - layer.width) // 2, (picture.height - layer.height) // 2 + down)
        )
    return np.asarray(picture)


def lettering(word: str, material: str, size: float) -> Array:
    """`size` is the pixels in a step of the grid."""
    columns, rows = round(len(word) * (4 + LETTER_GAP) * size), round((6 + 2 * MARGIN) * size)
    down, right = np.mgrid[:rows, :columns] / size - MARGIN
    depth = np.full(right.shape, -np.inf)
    for letter in word:
        for (x0, y0), (x1, y1) in (pair for stroke in STROKES[letter] for pair in pairwise(stroke)):
            length = math.hypot(x1 - x0, y1 - y0)
            along = ((right - x0) * (x1 - x0) + (down - y0) * (y1 - y0)) / length
            across = ((right - x0) * (y1 - y0) - (down - y0) * (x1 - x0)) / length
            beyond = np.maximum(-along, along - length).clip(0)
            depth = np.maximum(depth, HALF_STROKE - abs(across) - beyond * 0.8)
        right = right - max(x for stroke in STROKES[letter] for x, _ in stroke) - LETTER_GAP
    return _chiselled(depth * size, material)


def _chiselled(depth: Array, material: str) -> Array:
    """Each stroke rises to a ridge that is lit from the top left."""
    face = depth > 0
    slope_down, slope_right = np.gradient(depth)
    upper = np.arange(len(depth))[:, None] < len(depth) * 0.52
    tones = MID + np.digitize(slope_down * 0.8 + slope_right * 0.6, (-0.3, 0.2)) + upper
    body = np.any([shift(face, 0, drop) for drop in range(THICKNESS + 1)], axis=0)
    edge = np.any([shift(body, right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)], axis=0)
    rgba = np.zeros((*depth.shape, 4), np.uint8)
    rgba[edge], rgba[body] = (*colour("dark", OUTLINE), 255), (*colour("cape", SHADOW), 255)
    for tone in np.unique(tones[face]):
        rgba[face & (tones == tone)] = (*colour(material, tone), 255)
    return rgba
