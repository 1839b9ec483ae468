"""Flat shapes in low relief. A shape is polygons in a square from -1 to 1, with y downward."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.geometry import Array
from tools.art.palette import BRIGHT, LIT, MATERIALS, MID, OUTLINE, PALETTE, colour

Polygon: TypeAlias = Sequence[tuple[float, float]]
Shape: TypeAlias = Sequence[Polygon]

SAMPLES = 6  # to a pixel, each way
BEVEL = 0.16  # of the size


def relief(shape: Shape, material: str, size: float, holes: Shape = ()) -> Array:
    """Bevelled, lit from the top left and outlined. The square is `size` pixels wide."""
    pixels = 2 * math.ceil(size / 2) + 4
    stencil = Image.new("L", (pixels * SAMPLES,) * 2)
    for polygons, ink in (shape, 255), (holes, 0):
        for polygon in polygons:
            corners = (np.array(polygon) * size / 2 + pixels / 2) * SAMPLES
            ImageDraw.Draw(stencil).polygon(corners.flatten().tolist(), ink)
    solid = np.asarray(stencil.reduce(SAMPLES)) > 127
    height = np.minimum(ndimage.distance_transform_edt(np.asarray(stencil)) / SAMPLES, max(1, BEVEL * size))
    down, right = np.gradient(height.reshape(pixels, SAMPLES, pixels, SAMPLES).mean(axis=(1, 3)))
    tones = np.choose(np.digitize(down * 0.8 + right * 0.6, (-0.3, 0.3)), (MID, LIT, BRIGHT))
    rgba = np.zeros((pixels, pixels, 4), np.uint8)
    rgba[ndimage.binary_dilation(ndimage.binary_fill_holes(solid))] = (*colour("dark", OUTLINE), 255)
    rgba[solid, :3] = PALETTE[MATERIALS[material], tones[solid]]
    return rgba


def mirrored(half: Polygon) -> Polygon:
    """The whole of a shape, from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def pair(polygon: Polygon) -> Shape:
    return [polygon, [(-x, y) for x, y in polygon]]


def arc(x: float, y: float, radius: float, first: float = 0, last: float = 360) -> Polygon:
    """Degrees run clockwise from the right."""
    turns = np.radians(np.linspace(first, last, 24))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def burst(points: int, inner: float) -> Shape:
    turns = enumerate(np.linspace(0, math.tau, 2 * points, endpoint=False))
    reaches = ((turn, inner if index % 2 else 1) for index, turn in turns)
    return [[(reach * math.sin(turn), -reach * math.cos(turn)) for turn, reach in reaches]]


HEART = [mirrored([(0, -0.45), *arc(0.48, -0.35, 0.52, 200, 400), (0, 0.95)])]
HORNS = pair([(0.3, 0.1), (0.75, -0.1), (1, -0.45), (0.92, -1), (0.72, -0.55), (0.25, -0.35)])
DROP = [mirrored([(0, -1), *arc(0, 0.35, 0.65, -32, 90)])]
BOLT = [[(0.1, -1), (0.65, -1), (0.2, -0.2), (0.65, -0.2), (-0.45, 1), (-0.12, 0.15), (-0.6, 0.15)]]
CROSS = [box(-0.34, -1, 0.34, 1), box(-1, -0.34, 1, 0.34)]
RISING = [mirrored([(0, -1), (0.95, 0.1), (0.38, 0.1), (0.38, 0.95)])]
FALLING = [[(x, -y) for x, y in RISING[0]]]
CHEVRONS = [
    [(x - 0.4, -0.8), (x, -0.8), (x + 0.45, 0), (x, 0.8), (x - 0.4, 0.8), (x + 0.03, 0)]
    for x in (-0.6, 0, 0.6)
]
SLASHES = [
    [(0.55 + x, -0.95 + x), (0.2 + x, 0.1 + x), (-0.85 + x, 0.7 + x), (-0.1 + x, -0.2 + x)]
    for x in (-0.22, 0.12, 0.46)
]
KITE_SHIELD = [mirrored([(0, -1), (0.85, -0.75), (0.85, 0.1), (0.55, 0.65), (0, 1)])]
MORTAR = [
    *(box(-1, y - 0.04, 1, y + 0.04) for y in (-0.3, 0.3)),
    *(
        box(x - 0.04, y, x + 0.04, y + 0.6)
        for x, y in ((0.1, -0.9), (-0.35, -0.3), (0.4, -0.3), (-0.05, 0.3))
    ),
]
SKULL = [arc(0, -0.2, 0.82), box(-0.48, 0.3, 0.48, 0.95)]
SOCKETS = [
    *pair(arc(0.36, -0.05, 0.25)),
    [(0, 0.2), (0.13, 0.48), (-0.13, 0.48)],
    *pair(box(0.12, 0.68, 0.2, 1)),
]
FANGS = [
    mirrored([(0, -0.85), (0.95, -0.95), (0.9, -0.3), (0.62, 0.55), (0.42, -0.35), (0.22, -0.2), (0, -0.35)])
]
GLARE = pair([(0.12, -0.05), (0.62, -0.38), (0.55, 0.08), (0.2, 0.16)])
SNARL = [mirrored([(0, 0.42), (0.4, 0.32), (0.3, 0.72), (0.16, 0.55), (0, 0.72)])]
WAR_MASK = [*HORNS, mirrored([(0, -0.62), (0.7, -0.5), (0.75, 0.25), (0.45, 0.9), (0, 1)])]
HOURGLASS = [mirrored([(0.8, -1), (0.8, -0.65), (0.16, 0), (0.8, 0.65), (0.8, 1)])]
GEM = [mirrored([(0, -1), (0.65, -0.4), (0.65, 0.4), (0, 1)])]
HAND = [
    mirrored([(0.62, -0.1), (0.62, 0.55), (0.35, 1)]),
    *(box(x - 0.12, top, x + 0.12, 0) for x, top in ((-0.5, -0.8), (-0.17, -1), (0.17, -0.9), (0.5, -0.6))),
    [(-0.5, 0.7), (-1, 0.05), (-0.85, -0.1), (-0.5, 0.2)],
]
