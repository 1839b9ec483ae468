"""A map's tile layers, flattened into one unlit surface on which only animated cells are ever repainted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.content.tiled.model import Map, Tile
from game.view.scenery.pictures import Pictures, Timing, frame_at, timing, whole

WATER = "water"


class _Stamp(NamedTuple):
    tile: Tile
    frames: Sequence[pygame.Surface]
    timing: Timing
    rect: pygame.Rect


@dataclass(slots=True)
class _Cell:
    """The place of an animated tile, with everything that is drawn there, bottom first."""

    rect: pygame.Rect
    stamps: list[_Stamp]
    painted_for: dict[Timing, int] | None = None


class Ground:
    def __init__(self, tiled: Map, pictures: Pictures) -> None:
        self._origin = pygame.Vector2(tiled.bounds[:2])
        self._stamps = [
            _Stamp(
                placed.tile,
                pictures.frames(placed.tile, layer.opacity),
                timing(placed.tile),
                pygame.Rect(whole(placed.top_left) - self._origin, placed.tile.size),
            )
            for layer in tiled.layers
            if layer.visible and not layer.standing
            for placed in layer.tiles
        ]
        self._rects = [stamp.rect for stamp in self._stamps]
        self._surface = pygame.Surface(tiled.bounds[2:])
        self._surface.fblits((stamp.frames[0], stamp.rect) for stamp in self._stamps)
        self._timings = {stamp.timing for stamp in self._stamps}
        self._showing: dict[Timing, int] = {}
        self._cell_rects = [stamp.rect for stamp in self._stamps if len(stamp.frames) > 1]
        self._cells = [_Cell(rect, self._stamps_in(rect)) for rect in self._cell_rects]

    def surface(self, view: pygame.Rect, seconds: float) -> pygame.Surface:
        """The whole map, up to date within `view`."""
        showing = {ends: frame_at(ends, seconds) for ends in self._timings}
        if showing != self._showing:
            self._showing = showing
        for index in view.move(-self._origin).collidelistall(self._cell_rects):
            cell = self._cells[index]
            if cell.painted_for is not self._showing:
                cell.painted_for = self._showing
                self._surface.set_clip(cell.rect)
                self._surface.fill(0)
                self._surface.fblits(
                    [(stamp.frames[showing[stamp.timing]], stamp.rect) for stamp in cell.stamps]
                )
        return self._surface

    def open_water(self, area: pygame.Rect) -> pygame.Mask:
        """The pixels of `area` at which a tile of class `water` is uppermost."""
        local, water = area.move(-self._origin), pygame.Mask(area.size)
        stamps = self._stamps_in(local)
        if any(stamp.tile.kind == WATER for stamp in stamps):
            for stamp in stamps:
                mark = water.draw if stamp.tile.kind == WATER else water.erase
                mark(
                    pygame.mask.from_surface(stamp.frames[0]),
                    (stamp.rect.x - local.x, stamp.rect.y - local.y),
                )
        return water

    def _stamps_in(self, rect: pygame.Rect) -> list[_Stamp]:
        return [self._stamps[index] for index in rect.collidelistall(self._rects)]
