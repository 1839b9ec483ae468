"""A map's tile and image layers, flattened into unlit chunks on which only animated cells are repainted."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import floor
from typing import NamedTuple

import pygame

from game.content.tiled.model import Layer, Map, Tile
from game.view.scenery.blending import blend
from game.view.scenery.chunks import ChunkCache
from game.view.scenery.tile_images import FrameEnds, Pixel, TileImages, frame_at, timing, whole

BEYOND_THE_MAP = (14, 10, 24)
WITH_THE_GROUND = (1.0, 1.0)
LARGEST_PIECE = 640 * 360  # pixels
MAX_STEPS_KEPT = 16  # of an animation

Piece = tuple[pygame.Surface, int, int, object]
"""A picture of some ground, its map pixel, and something that changes whenever the picture does."""


class _PlacedTile(NamedTuple):
    tile: Tile
    frames: Sequence[pygame.Surface]
    timing: FrameEnds
    rect: pygame.Rect
    blend_mode: str


class _Pile:
    """Tiles that are painted in order."""

    def __init__(self, tiles: list[_PlacedTile]) -> None:
        self._tiles, self._corners = tiles, [each.rect.topleft for each in tiles]
        self._timings = list({each.timing for each in tiles})
        self._is_plain = all(each.blend_mode == "normal" for each in tiles)
        self._images: dict[tuple[int, ...], list[pygame.Surface]] = {}

    def paint(self, surface: pygame.Surface, seconds: float) -> None:
        step = tuple([frame_at(ends, seconds) for ends in self._timings])
        if (images := self._images.get(step)) is None:
            showing = dict(zip(self._timings, step, strict=True))
            images = [frames[showing[ends]] for _, frames, ends, _, _ in self._tiles]
            if len(self._images) < MAX_STEPS_KEPT:
                self._images[step] = images
        if self._is_plain:
            surface.fblits(zip(images, self._corners, strict=True))
            return
        for image, (*_, rect, mode) in zip(images, self._tiles, strict=True):
            if mode == "normal":
                surface.blit(image, rect)
            else:
                blend(surface, image, rect.topleft, mode)


class _Chunk:
    def __init__(self, size: Pixel, placed_tiles: list[_PlacedTile], *, opaque: bool) -> None:
        self._surface = _blank(size, opaque).copy()
        self._surface.set_alpha(None if opaque else 255)
        _Pile(placed_tiles).paint(self._surface, 0)
        self._steady = range(0)
        """The milliseconds for which it is painted."""
        rects = [placed_tile.rect for placed_tile in placed_tiles]
        moving = {(each.timing, *each.rect): each for each in placed_tiles if len(each.frames) > 1}
        cells: dict[FrameEnds, list[_PlacedTile]] = {}
        for tile, _, ends, cell, _ in moving.values():
            blank = _PlacedTile(tile, [_blank(cell.size, opaque)], (1,), cell, "normal")
            pile = [blank, *(_cropped(placed_tiles[at], cell) for at in cell.collidelistall(rects))]
            lowest = max((index for index, each in enumerate(pile) if _hides(each, cell)), default=0)
            cells.setdefault(ends, []).extend(pile[lowest:])
        self._cells = {ends: _Pile(tiles) for ends, tiles in cells.items()}
        """The animated cells, by when they change."""
        self._showing = dict.fromkeys(cells, 0)

    def at(self, x: int, y: int, seconds: float) -> Piece:
        if self._cells and (now := int(seconds * 1000)) not in self._steady:
            before, self._showing = self._showing, {ends: frame_at(ends, seconds) for ends in self._cells}
            spans = [_span(ends, frame, now) for ends, frame in self._showing.items()]
            self._steady = range(max(span.start for span in spans), min(span.stop for span in spans))
            for ends, cells in self._cells.items():
                if self._showing[ends] != before[ends]:
                    cells.paint(self._surface, seconds)
        return self._surface, x, y, self._steady


@lru_cache(8)
def _blank(size: Pixel, opaque: bool) -> pygame.Surface:
    """It replaces whatever it is drawn over."""
    blank = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA)
    blank.fill(BEYOND_THE_MAP if opaque else 0)
    blank.set_alpha(None)
    return blank


def _hides(placed: _PlacedTile, cell: pygame.Rect) -> bool:
    return placed.rect == cell and placed.blend_mode == "normal" and _is_solid(cell.size, *placed.frames)


@lru_cache(512)
def _is_solid(size: Pixel, *frames: pygame.Surface) -> bool:
    return all(pygame.mask.from_surface(frame, 254).count() == size[0] * size[1] for frame in frames)


def _cropped(placed: _PlacedTile, cell: pygame.Rect) -> _PlacedTile:
    if (part := placed.rect.clip(cell)) == placed.rect:
        return placed
    inside = part.move(-placed.rect.x, -placed.rect.y)
    return placed._replace(
        frames=[frame.subsurface(inside.clip(frame.get_rect())) for frame in placed.frames], rect=part
    )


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

    def _chunk(self, area: pygame.Rect) -> Iterator[_Chunk | None]:
        placed_tiles = self.placed_tiles(area)
        yield None
        yield _Chunk(area.size, placed_tiles, opaque=self._lowest)


class Ground:
    """A map's flat layers, unlit."""

    def __init__(self, tiled: Map, images: TileImages, repeated: pygame.Rect | None) -> None:
        flat = [layer for layer in tiled.layers if layer.style.visible and layer.kind != "objects"]
        runs = [list(run) for _, run in groupby(flat, lambda layer: layer.style.parallax)] or [[]]
        self._planes = [_Plane(layers, images, repeated, layers is runs[0]) for layers in runs]
        has_parallax = any(plane.parallax != WITH_THE_GROUND for plane in self._planes)
        self._is_joined = has_parallax or bool(repeated and repeated.width * repeated.height > LARGEST_PIECE)
        self._parallax_origin = tiled.parallax_origin
        self._masks: dict[pygame.Surface, pygame.Mask] = {}

    def within(self, view: pygame.Rect, seconds: float) -> list[Piece]:
        """Opaque pieces that cover the view. Sliding planes, or huge chunks, are joined into one."""
        if not self._is_joined:
            return [chunk.at(x, y, seconds) for chunk, x, y in self._planes[0].chunks.within(view)]
        picture = pygame.Surface(view.size)
        across, down = view.centerx - self._parallax_origin[0], view.centery - self._parallax_origin[1]
        for plane in self._planes:
            seen = view.move(floor(across * (plane.parallax[0] - 1)), floor(down * (plane.parallax[1] - 1)))
            pieces = (chunk.at(x - seen.x, y - seen.y, seconds) for chunk, x, y in plane.chunks.within(seen))
            picture.fblits([(tiles, (x, y)) for tiles, x, y, _ in pieces])
        return [(picture, view.x, view.y, None)]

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
