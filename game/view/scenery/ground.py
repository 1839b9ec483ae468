"""A map's tile and image layers, flattened into unlit patches on which only animated cells are repainted."""

from collections.abc import Sequence
from itertools import groupby
from math import floor
from typing import NamedTuple

import pygame

from game.content.tiled.model import Layer, Map, Tile
from game.view.scenery.blending import blend
from game.view.scenery.chunks import Patchwork
from game.view.scenery.tile_images import ParryTiming, Pictures, frame_at, timing, whole

BEYOND_THE_MAP = (14, 10, 24)
WITH_THE_GROUND = (1.0, 1.0)


class _Stamp(NamedTuple):
    tile: Tile
    frames: Sequence[pygame.Surface]
    timing: ParryTiming
    rect: pygame.Rect
    blend_mode: str


class _Patch:
    def __init__(self, surface: pygame.Surface, blank: pygame.Color, stamps: list[_Stamp]) -> None:
        self._surface, self._blank = surface, blank
        self._timings = {stamp.timing for stamp in stamps}
        self._showing = dict.fromkeys(self._timings, 0)
        self._steady = range(0)
        """The milliseconds for which it is painted."""
        rects = [stamp.rect for stamp in stamps]
        moving = {tuple(stamp.rect): stamp.rect for stamp in stamps if len(stamp.frames) > 1}
        self._cells = [(rect, [stamps[at] for at in rect.collidelistall(rects)]) for rect in moving.values()]
        self._paint(surface.get_rect(), stamps)

    def at(self, seconds: float) -> pygame.Surface:
        if self._cells and (now := int(seconds * 1000)) not in self._steady:
            showing = {ends: frame_at(ends, seconds) for ends in self._timings}
            spans = [_span(ends, frame, now) for ends, frame in showing.items() if len(ends) > 1]
            self._steady = range(max(span.start for span in spans), min(span.stop for span in spans))
            if showing != self._showing:
                self._showing = showing
                for cell in self._cells:
                    self._paint(*cell)
        return self._surface

    def _paint(self, area: pygame.Rect, stamps: list[_Stamp]) -> None:
        surface = self._surface
        surface.set_clip(area)
        surface.fill(self._blank)
        for _, frames, ends, rect, mode in stamps:
            if mode == "normal":
                surface.blit(frames[self._showing[ends]], rect)
            else:
                blend(surface, frames[self._showing[ends]], rect.topleft, mode)


def _span(ends: ParryTiming, frame: int, now: int) -> range:
    """The milliseconds around `now` for which an animation stays on its frame."""
    began = now - now % ends[-1]
    return range(began + (0, *ends)[frame], began + ends[frame])


class _Plane:
    """Layers in a row that scroll together. Only the lowest plane is opaque."""

    def __init__(
        self, layers: list[Layer], pictures: Pictures, repeated: pygame.Rect | None, lowest: bool
    ) -> None:
        self._pictures, self._lowest = pictures, lowest
        self.parallax = layers[0].style.parallax if layers else WITH_THE_GROUND
        self._tiles = [(placed.tile, layer.style) for layer in layers for placed in layer.tiles]
        self._rects = [
            pygame.Rect(whole(placed.top_left), placed.tile.size)
            for layer in layers
            for placed in layer.tiles
        ]
        self._timings = {tile: timing(tile) for tile in {tile for tile, _ in self._tiles}}
        pictures.load(frame.picture for tile in self._timings for frame in tile.frames)
        self.patches = Patchwork(self._patch, repeated)

    def stamps(self, area: pygame.Rect) -> list[_Stamp]:
        """Bottom first, placed from the area's top left."""
        stamps = []
        for index in area.collidelistall(self._rects):
            (tile, style), rect = self._tiles[index], self._rects[index].move(-area.x, -area.y)
            frames = self._pictures.frames(tile, style.tint)
            stamps.append(_Stamp(tile, frames, self._timings[tile], rect, style.blend_mode))
        return stamps

    def _patch(self, area: pygame.Rect) -> _Patch:
        if self._lowest:
            return _Patch(pygame.Surface(area.size), pygame.Color(BEYOND_THE_MAP), self.stamps(area))
        return _Patch(pygame.Surface(area.size, pygame.SRCALPHA), pygame.Color(0), self.stamps(area))


class Ground:
    def __init__(self, tiled: Map, pictures: Pictures, repeated: pygame.Rect | None) -> None:
        flat = [layer for layer in tiled.layers if layer.style.visible and layer.kind != "objects"]
        runs = [list(run) for _, run in groupby(flat, lambda layer: layer.style.parallax)] or [[]]
        self._planes = [_Plane(layers, pictures, repeated, layers is runs[0]) for layers in runs]
        self._parallax_origin = tiled.parallax_origin
        self._masks: dict[pygame.Surface, pygame.Mask] = {}

    def draw(self, canvas: pygame.Surface, view: pygame.Rect, seconds: float) -> None:
        """Covers the whole canvas."""
        for plane in self._planes:
            lag = [
                floor((middle - origin) * (factor - 1))
                for middle, origin, factor in zip(
                    view.center, self._parallax_origin, plane.parallax, strict=True
                )
            ]
            canvas.fblits(
                [(patch.at(seconds), corner) for patch, corner in plane.patches.within(view.move(lag))]
            )

    def showing(self, kind: str, area: pygame.Rect) -> pygame.Mask:
        """The pixels of `area` at which a tile of this class is uppermost."""
        found = pygame.Mask(area.size)
        planes = (plane for plane in self._planes if plane.parallax == WITH_THE_GROUND)
        stamps = [stamp for plane in planes for stamp in plane.stamps(area)]
        if any(stamp.tile.kind == kind for stamp in stamps):
            for tile, (image, *_), _, rect, _ in stamps:
                if image not in self._masks:
                    self._masks[image] = pygame.mask.from_surface(image)
                (found.draw if tile.kind == kind else found.erase)(self._masks[image], rect.topleft)
        return found
