"""Lava that breaks through the floor: first as glowing veins, then as a whole sheet with a bright shore."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.content.tiled.polygons import Polygon
from game.content.units import Y_SCALE
from game.view.atlas import Atlas
from game.view.scenery.tile_images import Pixel

FRAMES, STAGES = 8, 8
MARGIN, WOBBLE = 8, 1.6  # pixels
SHORE, CRUST = "#ffd468", "#2a0c14"
LAST_VEINS = 0.45  # the share of the ground that glows just before it floods


@lru_cache(32)
def lava_sheet(atlas: Atlas, corners: Polygon, frame: int, stage: int) -> tuple[pygame.Surface, Pixel]:
    """With its map pixel. Below the last stage, only the brightest veins show."""
    (stencil, area), tile = _stencil(corners), _tile(atlas, frame, stage)
    sheet = pygame.Surface(area.size, pygame.SRCALPHA)
    lefts = range(-(area.x % tile.width), area.w, tile.width)
    tops = range(-(area.y % tile.height), area.h, tile.height)
    sheet.fblits([(tile, (x, y)) for x in lefts for y in tops])
    sheet.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet, area.topleft


@lru_cache(FRAMES + STAGES)
def _tile(atlas: Atlas, frame: int, stage: int) -> pygame.Surface:
    tile = atlas.frame("lava", progress=frame / FRAMES)[0].copy()
    heat = pygame.surfarray.array_green(tile)
    least = np.sort(heat, axis=None)[int(heat.size * (1 - LAST_VEINS * (stage + 1) / STAGES))]
    pygame.surfarray.pixels_alpha(tile)[:] = 255 if stage >= STAGES else (heat >= least) * 255
    return tile


@lru_cache(32)
def lava_shore(corners: Polygon) -> pygame.Surface:
    """A little larger than the sheet. Drawn under all sheets, it shows only round the whole lake."""
    stencil, area = _stencil(corners)
    shore = pygame.Surface(area.size, pygame.SRCALPHA)
    for colour, reach in (CRUST, 3), (SHORE, 2):
        band = stencil.copy()
        band.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        shore.fblits([(band, shift) for shift in ((reach, 0), (-reach, 0), (0, reach - 1), (0, 1 - reach))])
    return shore


@lru_cache(32)
def _stencil(corners: Polygon) -> tuple[pygame.Surface, pygame.Rect]:
    """Its edge wobbles by the place on the map, so that two shapes which share an edge still meet."""
    pixels = [(x, y * Y_SCALE) for x, y in corners]
    xs, ys = zip(*pixels, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    area = pygame.Rect(left, top, max(xs) - left, max(ys) - top).inflate(2 * MARGIN, 2 * MARGIN)
    flat = pygame.Surface(area.size, depth=8)
    pygame.draw.polygon(flat, 1, [(round(x) - area.x, round(y) - area.y) for x, y in pixels])
    x = np.arange(area.left, area.right, dtype=np.float32)[:, None]
    y = np.arange(area.top, area.bottom, dtype=np.float32)
    across = x - area.x + WOBBLE * (np.sin(y / 3.1) + np.sin(y / 7.3 + x / 11))
    down = y - area.y + WOBBLE * np.sin(x / 6.7 + y / 13)
    columns = across.round().clip(0, area.w - 1).astype(int)
    rows = down.round().clip(0, area.h - 1).astype(int)
    stencil = pygame.Surface(area.size, pygame.SRCALPHA)
    stencil.fill("white")
    pygame.surfarray.pixels_alpha(stencil)[:] = pygame.surfarray.array2d(flat)[columns, rows] * 255
    return stencil, area
