"""The ground under its light. It is kept from frame to frame, and lit again only where something changes."""

from collections.abc import Iterable

import pygame

from game.view.scenery.ground import Ground, Piece
from game.view.scenery.lighting import Light, Lighting, Shadow, add_shadows, light_blits
from game.view.scenery.tile_images import Pixel


class LitGround:
    """Keeps a lit copy of each piece of ground that is in view."""

    def __init__(self, ground: Ground, lighting: Lighting) -> None:
        self._ground, self._lighting = ground, lighting
        self._pieces: list[Piece] = []
        self._lit: dict[Piece, pygame.Surface] = {}
        self._scratch = pygame.Surface((0, 0))

    def draw(
        self,
        canvas: pygame.Surface,
        view: pygame.Rect,
        seconds: float,
        lights: Iterable[Light],
        shadows: Iterable[Shadow],
    ) -> None:
        pieces, baked = self._ground.within(view, seconds), self._lighting.within(view)
        if pieces != self._pieces:
            self._relight(pieces, baked)
        left, top = view.topleft
        canvas.fblits([(lit, (x - left, y - top)) for (_, x, y, _), lit in self._lit.items()])

        pools, screen = light_blits(view, lights), canvas.get_rect()
        for part in _merged([screen.clip(corner, pool.size) for pool, corner in pools]):
            light, x, y = self._scratch_of(part.size), left + part.x, top + part.y
            light.fblits(_from(x, y, baked))
            light.fblits([(pool, (a - part.x, b - part.y)) for pool, (a, b) in pools], pygame.BLEND_RGB_ADD)
            light.fblits([(tiles, (a - x, b - y)) for tiles, a, b, _ in pieces], pygame.BLEND_RGB_MULT)
            _draw_doubled(canvas, light, part.topleft)
        self._lighting.add_flicker(canvas, view, seconds)
        add_shadows(canvas, view, shadows)

    def _relight(self, pieces: list[Piece], baked: list[tuple[pygame.Surface, int, int]]) -> None:
        """Surfaces are used again, since a fresh one costs more than lighting it does."""
        spare = [lit for piece, lit in self._lit.items() if piece not in pieces]
        self._pieces, self._lit = pieces, {piece: self._lit[piece] for piece in pieces if piece in self._lit}
        for piece in pieces:
            if piece not in self._lit:
                tiles, x, y, _ = piece
                lit = spare.pop() if spare and spare[-1].size == tiles.size else pygame.Surface(tiles.size)
                product = self._scratch_of(tiles.size)
                product.blit(tiles)
                product.fblits(_from(x, y, baked), pygame.BLEND_RGB_MULT)
                _draw_doubled(lit, product, (0, 0))
                self._lit[piece] = lit

    def _scratch_of(self, size: Pixel) -> pygame.Surface:
        if not (room := self._scratch.get_rect()).contains((0, 0), size):
            self._scratch = pygame.Surface(room.union((0, 0), size).size)
        return self._scratch.subsurface((0, 0), size)


def _draw_doubled(target: pygame.Surface, product: pygame.Surface, corner: Pixel) -> None:
    """Doubling the product of tiles and light lets fire brighten a surface as well as tint it."""
    target.blit(product, corner)
    target.blit(product, corner, None, pygame.BLEND_RGB_ADD)


def _from(
    left: int, top: int, chunks: list[tuple[pygame.Surface, int, int]]
) -> list[tuple[pygame.Surface, Pixel]]:
    return [(chunk, (x - left, y - top)) for chunk, x, y in chunks]


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these, and do not overlap."""
    apart: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart
