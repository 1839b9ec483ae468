"""The ground under its light. It is kept from frame to frame, and lit again only where something moves."""

from collections.abc import Iterable

import pygame

from game.view.scenery.glow import FLICKER_RATE
from game.view.scenery.ground import Ground
from game.view.scenery.lighting import Light, Lighting, Shadow, light_blits
from game.view.scenery.tile_images import Pixel

SCROLL_ROOM = 16  # pixels that the view may move before the kept pictures are made again


class LitGround:
    """Keeps three pictures of an area round the view: its tiles, their light, and the two together."""

    def __init__(self, ground: Ground, lighting: Lighting) -> None:
        self._ground, self._lighting = ground, lighting
        self._area, self._moment = pygame.Rect(), object()
        self._tiles = self._light = self._lit = self._scratch = pygame.Surface((0, 0))

    def draw(
        self,
        canvas: pygame.Surface,
        camera: Pixel,
        seconds: float,
        lights: Iterable[Light],
        shadows: Iterable[Shadow],
    ) -> None:
        view, beat = canvas.get_rect(topleft=camera), int(seconds * FLICKER_RATE)
        moment = beat, self._ground.state(view, seconds)
        if moment != self._moment or not self._area.contains(view):
            self._moment = moment
            self._repaint(view, seconds, beat)
        shown = view.move(-self._area.x, -self._area.y)
        canvas.blit(self._lit, (0, 0), shown)

        changes = light_blits(self._area.topleft, lights, shadows)
        parts = _merged(place.clip(shown) for _, place, _, _ in changes)
        self._scratch.blits([(self._light, part, part) for part in parts], doreturn=False)
        self._scratch.blits(changes, doreturn=False)
        for part in parts:
            self._combine(canvas, part.move(-shown.x, -shown.y), part)

    def _repaint(self, view: pygame.Rect, seconds: float, beat: int) -> None:
        area = self._area = view.inflate(2 * SCROLL_ROOM, 2 * SCROLL_ROOM)
        if self._lit.size != area.size:
            self._tiles, self._light, self._lit, self._scratch = (pygame.Surface(area.size) for _ in range(4))
        self._ground.draw(self._tiles, area, seconds)
        self._lighting.draw(self._light, area, beat)
        self._scratch.blit(self._light)
        self._combine(self._lit, self._lit.get_rect(), self._lit.get_rect())

    def _combine(self, target: pygame.Surface, place: pygame.Rect, part: pygame.Rect) -> None:
        """Lights a part of the tiles with the same part of the scratch surface, which it uses up."""
        self._scratch.blit(self._tiles, part, part, pygame.BLEND_RGB_MULT)
        # Doubling the product lets fire brighten a surface as well as tint it.
        target.blit(self._scratch, place, part)
        target.blit(self._scratch, place, part, pygame.BLEND_RGB_ADD)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these, and do not overlap."""
    apart: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart
