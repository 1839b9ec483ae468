"""Turns a model into pixel art: splat at twice the size, reduce by vote, shade in bands, outline."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.art.geometry import Array, rotation, unit, vec
from tools.art.model import Cloud, Model
from tools.art.palette import GLINT, IS_GLOWING, IS_METAL, IS_TRIM, LIT, OUTLINE, PALETTE, SHADOW, Rgb

GROUND_SQUASH = 9 / 16  # pixels down the screen for a unit along the ground
HEIGHT_SQUASH = math.sqrt(1 - GROUND_SQUASH**2)  # pixels up the screen for a unit of height
# Rows: right, down, toward the viewer.
CAMERA = np.array([[1, 0, 0], [0, -GROUND_SQUASH, -HEIGHT_SQUASH], [0, -HEIGHT_SQUASH, GROUND_SQUASH]])
TO_VIEWER = CAMERA[2]
TO_LIGHT = unit(vec(-0.55, -0.45, 0.72))
_ACROSS_LIGHT = unit(np.cross(TO_LIGHT, vec(0, 0, 1)))
SUN = np.array([_ACROSS_LIGHT, np.cross(TO_LIGHT, _ACROSS_LIGHT), TO_LIGHT])  # a camera at the light

COOL_RIM = (150, 200, 255)
WARM_RIM = (255, 190, 120)
RIM_STRENGTH = 0.28

SAMPLES = 2  # per pixel, each way
MARGIN = 2  # pixels, for the outline
TRIM_VOTE = 1.6  # thin details win a tie
MIN_COVERAGE = 2.4  # samples hit, plus the winner's votes, that make a pixel solid
TONE_BANDS = (0.12, 0.46, 0.80)  # how squarely the light must fall for each tone above the darkest
SHADOWED_LIGHT = 0.45
SHADOW_BIAS = 3.2
GLINT_ALIGNMENT = 0.965
CREASE_DEPTH, CONTOUR_DEPTH = 2.0, 4.5  # a part this far behind its neighbour is darkened, or outlined
DOT_DEPTH, DOT_FACING = 2.5, 0.1  # a dot shows if it is at most this deep, and faces the viewer this much
FAR = -999.0
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Sprite:
    """Arrays are indexed by row and column. Normals and positions are in the turned model's space."""

    rgba: Array
    glow: Array  # True where the pixel gives its own light
    origin: tuple[int, int]  # the pixel at the model's (0, 0, 0)
    normals: Array
    positions: Array


class _Pixels(NamedTuple):
    """What each pixel shows, before it has a colour."""

    origin: Array
    solid: Array
    points: Array  # indices into the cloud
    depths: Array
    normals: Array


def facing_yaw(facing: int, facings: int) -> float:
    """The yaw at which a model looks along a facing, which counts clockwise from the screen's right."""
    return -90 - 360 * facing / facings


def project(point: Array, yaw: float = 0) -> Array:
    """Pixels right and down from the origin."""
    projected: Array = CAMERA[:2] @ rotation(yaw) @ point
    return projected


def render(model: Model, yaw: float = 0, rim: Rgb | None = COOL_RIM) -> Sprite:
    """At yaw 0 the model faces up the screen, and at 180 the viewer."""
    cloud, turn = model.cloud(), rotation(yaw).astype(np.float32)
    pixels = _rasterise(cloud, turn)
    materials = cloud.materials[pixels.points]
    tones = _light(cloud, turn, pixels, materials)
    tones = _separate_parts(tones, pixels, cloud.parts[pixels.points], IS_GLOWING[materials], model.scale)
    _stamp_dots(model, turn, pixels, materials, tones)
    return Sprite(
        rgba=_colour(pixels, materials, tones, rim),
        glow=pixels.solid & IS_GLOWING[materials],
        origin=(int(pixels.origin[0]), int(pixels.origin[1])),
        normals=pixels.normals,
        positions=cloud.positions[pixels.points] @ turn.T,
    )


def shift(image: Array, right: int, down: int) -> Array:
    """Moves an image, wrapping round its edges."""
    return np.roll(image, (down, right), (0, 1))


def rim_lit(colours: Array, rim: Rgb) -> Array:
    lit: Array = (colours * (1 - RIM_STRENGTH) + vec(*rim) * RIM_STRENGTH).astype(np.uint8)
    return lit


def _rasterise(cloud: Cloud, turn: Array) -> _Pixels:
    seen = (CAMERA @ turn).astype(np.float32) @ cloud.positions.T
    origin = MARGIN - np.floor(seen[:2].min(axis=1)).astype(int)
    width, height = np.ceil(seen[:2].max(axis=1)).astype(int) + MARGIN + origin
    # In place where it can be: allocating arrays of this length costs more than the arithmetic.
    seen[:2] += origin[:, None].astype(np.float32)
    seen[:2] *= SAMPLES
    columns, rows = seen[:2].astype(np.int32)

    # Depth in the high bits and the point's index in the low: one maximum finds the nearest point.
    keys = ((seen[2] - FAR) * 16).astype(np.int64)
    keys <<= 32
    keys |= np.arange(len(keys), dtype=np.int32)
    nearest = np.zeros(height * width * SAMPLES**2, np.int64)
    np.maximum.at(nearest, rows * int(width * SAMPLES) + columns, keys)
    samples = (
        nearest.reshape(height, SAMPLES, width, SAMPLES).transpose(1, 3, 0, 2).reshape(-1, height, width)
    )
    hit, candidates = samples > 0, samples & 0xFFFFFFFF

    # A vote, never an average, so that every pixel stays on the palette.
    materials = np.where(hit, cloud.materials[candidates], -1)
    votes = (materials == materials[:, None]).sum(axis=0) * np.where(IS_TRIM[materials], TRIM_VOTE, 1) * hit
    points = np.take_along_axis(candidates, votes.argmax(axis=0)[None], axis=0)[0]
    solid = votes.max(axis=0) + hit.sum(axis=0) > MIN_COVERAGE

    normals = cloud.normals.take(candidates, axis=0)
    same_part = hit & (cloud.parts[candidates] == cloud.parts[points])
    weights = np.sign(normals @ (TO_VIEWER.astype(np.float32) @ turn)) * same_part  # sheets have two sides
    normals = unit((normals * weights[..., None]).sum(axis=0) @ turn.T)
    return _Pixels(origin, solid, points, np.where(solid, seen[2][points], FAR), normals)


def _in_shadow(cloud: Cloud, turn: Array, points: Array) -> Array:
    lit = (SUN @ turn).astype(np.float32) @ cloud.positions.T
    lit[:2] -= lit[:2].min(axis=1, keepdims=True)
    columns, rows = lit[:2].astype(np.int32)
    cells = rows * (columns.max() + 1) + columns
    nearest = np.full(cells.max() + 1, FAR, np.float32)
    np.maximum.at(nearest, cells, lit[2])
    shadowed: Array = nearest[cells[points]] - lit[2][points] > SHADOW_BIAS
    return shadowed


def _light(cloud: Cloud, turn: Array, pixels: _Pixels, materials: Array) -> Array:
    shadowed = _in_shadow(cloud, turn, pixels.points)
    light = pixels.normals @ TO_LIGHT
    tones = SHADOW + np.digitize(np.where(shadowed, np.minimum(light, SHADOWED_LIGHT), light), TONE_BANDS)
    mirrors_light = pixels.normals @ unit(TO_LIGHT + TO_VIEWER) > GLINT_ALIGNMENT
    tones[IS_METAL[materials] & ~shadowed & mirrors_light] = GLINT

    # A pixel unlike all its neighbours is noise, and would twinkle in motion.
    around = np.array([shift(tones, *step) for step in NEIGHBOURS])
    lonely = (around != tones).all(axis=0) & (tones != GLINT)
    tones[lonely] = np.median(around[:, lonely], axis=0)
    tones[IS_GLOWING[materials]] = LIT
    painted: Array = np.clip(tones + cloud.tone_shifts[pixels.points], SHADOW, GLINT)
    return painted


def _separate_parts(tones: Array, pixels: _Pixels, parts: Array, glowing: Array, scale: float) -> Array:
    """Darkens a part where another passes in front of it."""
    gaps = [
        (shift(parts, *step) != parts) * (shift(pixels.depths, *step) - pixels.depths) for step in NEIGHBOURS
    ]
    behind = np.max(gaps, axis=0) * ~glowing / scale
    creased = np.where(behind > CREASE_DEPTH, np.maximum(tones - 1, SHADOW), tones)
    return np.where(behind > CONTOUR_DEPTH, np.maximum(tones - 3, OUTLINE), creased)


def _stamp_dots(model: Model, turn: Array, pixels: _Pixels, materials: Array, tones: Array) -> None:
    for dot in model.dots:
        right, down, depth = CAMERA @ turn @ dot.at
        width, height = dot.size
        column, row = int(right + pixels.origin[0] - width / 2 + 0.5), int(down + pixels.origin[1])
        uncovered = pixels.solid[row, column] and pixels.depths[row, column] < depth + DOT_DEPTH
        if uncovered and TO_VIEWER @ turn @ dot.normal > DOT_FACING:
            area = np.s_[row : row + height, column : column + width]
            materials[area], tones[area] = dot.material, dot.tone


def _colour(pixels: _Pixels, materials: Array, tones: Array, rim: Rgb | None) -> Array:
    solid = pixels.solid
    rgb = PALETTE[materials, tones]
    if rim:
        right_edge = solid & ~shift(solid, -1, 0) & shift(solid, 1, 0) & shift(solid, 2, 0)
        underside = pixels.normals[..., 2] <= -0.2
        edge = right_edge & ~underside & ~IS_GLOWING[materials]
        rgb[edge] = rim_lit(PALETTE[materials[edge], np.minimum(tones[edge] + 1, LIT)], rim)
    opaque = solid.copy()
    for step in NEIGHBOURS:
        outline = shift(solid, *step) & ~opaque
        rgb[outline] = PALETTE[shift(materials, *step)[outline], OUTLINE]
        opaque |= outline
    return np.dstack([rgb * opaque[..., None], opaque * 255]).astype(np.uint8)
