"""A map's tile and image layers, flattened into unlit chunks on which only animated cells are repainted."""

from collections.abc import Sequence
from itertools import groupby
from math import floor
from typing import NamedTuple

import pygame

from game.content.tiled.model import Layer, Map, Tile
from game.view.scenery.blending import blend
from game.view.scenery.chunks import ChunkCache
from game.view.scenery.tile_images import FrameEnds, TileImages, frame_at, timing, whole

BEYOND_THE_MAP = (14, 10, 24)
WITH_THE_GROUND = (1.0, 1.0)


class _PlacedTile(NamedTuple):
    tile: Tile
    frames: Sequence[pygame.Surface]
    timing: FrameEnds
    rect: pygame.Rect
    blend_mode: str


class _Chunk:
    def __init__(self, surface: pygame.Surface, blank: pygame.Color, placed_tiles: list[_PlacedTile]) -> None:
        self._surface, self._blank = surface, blank
        self._timings = {placed_tile.timing for placed_tile in placed_tiles}
        self._showing = dict.fromkeys(self._timings, 0)
        self._steady = range(0)
        """The milliseconds for which it is painted."""
        rects = [placed_tile.rect for placed_tile in placed_tiles]
        moving = {(ends, *rect): (ends, rect) for _, frames, ends, rect, _ in placed_tiles if len(frames) > 1}
        self._cells: dict[FrameEnds, list[tuple[pygame.Rect, list[_PlacedTile]]]] = {}
        """The animated cells, by when they change."""
        for ends, rect in moving.values():
            self._cells.setdefault(ends, []).append(
                (rect, [placed_tiles[at] for at in rect.collidelistall(rects)])
            )
        self._paint(surface.get_rect(), placed_tiles)

    def at(self, seconds: float) -> pygame.Surface:
        if self._cells and (now := int(seconds * 1000)) not in self._steady:
            showing = {ends: frame_at(ends, seconds) for ends in self._timings}
            spans = [_span(ends, frame, now) for ends, frame in showing.items() if len(ends) > 1]
            self._steady = range(max(span.start for span in spans), min(span.stop for span in spans))
            before, self._showing = self._showing, showing
            for ends, cells in self._cells.items():
                for cell in cells if showing[ends] != before[ends] else ():
                    self._paint(*cell)
        return self._surface

    def _paint(self, area: pygame.Rect, placed_tiles: list[_PlacedTile]) -> None:
        surface = self._surface
        surface.set_clip(area)
        surface.fill(self._blank)
        for _, frames, ends, rect, mode in placed_tiles:
            if mode == "normal":
                surface.blit(frames[self._showing[ends]], rect)
            else:
                blend(surface, frames[self._showing[ends]], rect.topleft, mode)


def _span(ends: FrameEnds, frame: int, now: int) -> range:
    """The milliseconds around `now` for which an animation stays on its frame."""
    began = now - now % ends[-1]
    return range(began + (0, *ends)[frame], began + ends[frame])


class _Plane:
    """Layers in a row that scroll together. Only the lowest plane is opaque."""

    def __init__(
        self, layers: list[Layer], images: TileImages, repeated: pygame.Rect | None, lowest: bool
    ) -> None:
        self._images, self._lowest = images, lowest
        self.parallax = layers[0].style.parallax if layers else WITH_THE_GROUND
        self._tiles = [(placed.tile, layer.style) for layer in layers for placed in layer.tiles]
        self._rects = [
            pygame.Rect(whole(placed.top_left), placed.tile.size)
            for layer in layers
            for placed in layer.tiles
        ]
        self.timings = {tile: timing(tile) for tile in {tile for tile, _ in self._tiles}}
        images.load(frame.picture for tile in self.timings for frame in tile.frames)
        self.chunks = ChunkCache(self._chunk, repeated)

    def has(self, kind: str, area: pygame.Rect) -> bool:
        return any(self._tiles[index][0].kind == kind for index in area.collidelistall(self._rects))

    def placed_tiles(self, area: pygame.Rect) -> list[_PlacedTile]:
        """Bottom first, placed from the area's top left."""
        placed_tiles = []
        for index in area.collidelistall(self._rects):
            (tile, style), rect = self._tiles[index], self._rects[index].move(-area.x, -area.y)
            frames = self._images.frames(tile, style.tint)
            placed_tiles.append(_PlacedTile(tile, frames, self.timings[tile], rect, style.blend_mode))
        return placed_tiles

    def _chunk(self, area: pygame.Rect) -> _Chunk:
        if self._lowest:
            return _Chunk(pygame.Surface(area.size), pygame.Color(BEYOND_THE_MAP), self.placed_tiles(area))
        return _Chunk(pygame.Surface(area.size, pygame.SRCALPHA), pygame.Color(0), self.placed_tiles(area))


class Ground:
    """A map's flat layers, unlit."""

    def __init__(self, tiled: Map, images: TileImages, repeated: pygame.Rect | None) -> None:
        flat = [layer for layer in tiled.layers if layer.style.visible and layer.kind != "objects"]
        runs = [list(run) for _, run in groupby(flat, lambda layer: layer.style.parallax)] or [[]]
        self._planes = [_Plane(layers, images, repeated, layers is runs[0]) for layers in runs]
        self._animations = {
            ends for plane in self._planes for ends in plane.timings.values() if len(ends) > 1
        }
        self._has_parallax = any(plane.parallax != WITH_THE_GROUND for plane in self._planes)
        self._parallax_origin = tiled.parallax_origin
        self._masks: dict[pygame.Surface, pygame.Mask] = {}

    def state(self, view: pygame.Rect, seconds: float) -> object:
        """While it stays the same, each pixel of the map looks the same."""
        return [frame_at(ends, seconds) for ends in self._animations], self._has_parallax and view.center

    def draw(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        """Covers the whole canvas."""
        for plane in self._planes:
            lag = [
                floor((middle - origin) * (factor - 1))
                for middle, origin, factor in zip(
                    view.center, self._parallax_origin, plane.parallax, strict=True
                )
            ]
            chunks = plane.chunks.within(view.move(lag))
            canvas.fblits([(chunk.at(seconds), corner) for chunk, corner in chunks])

    def showing(self, kind: str, area: pygame.Rect) -> pygame.Mask:
        """The pixels of `area` at which a tile of this class is uppermost."""
        found = pygame.Mask(area.size)
        planes = [plane for plane in self._planes if plane.parallax == WITH_THE_GROUND]
        if any(plane.has(kind, area) for plane in planes):
            for tile, (image, *_), _, rect, _ in (
                each for plane in planes for each in plane.placed_tiles(area)
            ):
                if image not in self._masks:
                    self._masks[image] = pygame.mask.from_surface(image)
                (found.draw if tile.kind == kind else found.erase)(self._masks[image], rect.topleft)
        return found
