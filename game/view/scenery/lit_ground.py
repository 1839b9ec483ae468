"""The ground under its light. It is kept from frame to frame, and lit again only where something changes."""

from collections.abc import Iterable, Sequence

import pygame

from game.view.scenery.ground import Ground, Piece
from game.view.scenery.lighting import Light, Lighting, Shadow, add_shadows, light_area, light_blits
from game.view.scenery.tile_images import Pixel

Baked = list[tuple[pygame.Surface, int, int]]


class LitGround:
    """Keeps a copy of each piece of ground in view, lit by the baked light and by the steady lights."""

    def __init__(self, ground: Ground, lighting: Lighting) -> None:
        self._ground, self._lighting = ground, lighting
        self._shown: object = None
        self._lit: dict[tuple[Piece, tuple[Light, ...]], pygame.Surface] = {}
        self._scratch = pygame.Surface((0, 0))

    def draw(
        self,
        canvas: pygame.Surface,
        view: pygame.Rect,
        seconds: float,
        lights: Sequence[Light],
        shadows: Iterable[Shadow],
    ) -> None:
        pieces, baked = self._ground.within(view, seconds), self._lighting.within(view)
        if (shown := (pieces, [each for each in lights if each.steady])) != self._shown:
            self._shown = shown
            self._keep_lit(*shown, baked)
        left, top = view.topleft
        canvas.fblits([(lit, (x - left, y - top)) for ((_, x, y, _), _), lit in self._lit.items()])
        for part in _merged([light_area(each).clip(view) for each in lights if not each.steady]):
            self._light(canvas, (part.x - left, part.y - top), part, pieces, baked, lights)
        self._lighting.add_flicker(canvas, view, seconds)
        add_shadows(canvas, view, shadows)

    def _keep_lit(self, pieces: list[Piece], steady: list[Light], baked: Baked) -> None:
        pools, wanted = [light_area(each) for each in steady], {}
        for piece in pieces:
            area = piece[0].get_rect(topleft=piece[1:3])
            wanted[piece, tuple([steady[index] for index in area.collidelistall(pools)])] = area
        # Surfaces are used again, since a fresh one costs more than lighting it does.
        spare = [self._lit.pop(key) for key in self._lit.keys() - wanted.keys()]
        for piece, lights in wanted.keys() - self._lit.keys():
            area = wanted[piece, lights]
            lit = spare.pop() if spare and spare[-1].size == area.size else pygame.Surface(area.size)
            self._light(lit, (0, 0), area, [piece], baked, lights)
            self._lit[piece, lights] = lit

    def _light(
        self,
        target: pygame.Surface,
        corner: Pixel,
        area: pygame.Rect,
        pieces: list[Piece],
        baked: Baked,
        lights: Iterable[Light],
    ) -> None:
        """Draws an area of the map, lit."""
        product, (left, top) = self._scratch_of(area.size), area.topleft
        product.fblits([(chunk, (x - left, y - top)) for chunk, x, y in baked])
        product.fblits(light_blits(area, lights), pygame.BLEND_RGB_ADD)
        product.fblits([(tiles, (x - left, y - top)) for tiles, x, y, _ in pieces], pygame.BLEND_RGB_MULT)
        # Doubling the product lets fire brighten a surface as well as tint it.
        target.blit(product, corner)
        target.blit(product, corner, None, pygame.BLEND_RGB_ADD)

    def _scratch_of(self, size: Pixel) -> pygame.Surface:
        if not (room := self._scratch.get_rect()).contains((0, 0), size):
            self._scratch = pygame.Surface(room.union((0, 0), size).size)
        return self._scratch.subsurface((0, 0), size)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these, and do not overlap."""
    apart: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart
