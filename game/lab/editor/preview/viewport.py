"""Which part of the preview's picture is shown, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.view.projection import to_ground, to_map

MAX_ZOOM = 3
MARGIN = 14  # pixels of the map, round all that is framed


class Viewport(NamedTuple):
    """`centre` is the pixel of the map that is shown in the middle of `area`."""

    area: pygame.Rect
    centre: Vector2
    zoom: int

    @classmethod
    def fitting(cls, area: pygame.Rect, fighters: pygame.FRect, ground: Sequence[Point]) -> "Viewport":
        """As large as shows it all. If nothing does, the fighters come first."""
        whole = fighters.unionall([pygame.FRect(to_map(point), (1, 1)) for point in ground])
        whole.inflate_ip(2 * MARGIN, 2 * MARGIN)
        zoom = int(clamp(min(area.width / whole.width, area.height / whole.height), 1, MAX_ZOOM))
        spare = (Vector2(area.size) / zoom - fighters.size) / 2 - (MARGIN, 0)
        offset = Vector2(whole.center) - fighters.center
        shift = [clamp(offset[axis], -max(spare[axis], 0), max(spare[axis], 0)) for axis in (0, 1)]
        shift[1] += max(MARGIN - spare[1], 0) * (spare[1] < 0)  # Of a giant, it is the feet that are shown.
        return cls(area, round(Vector2(fighters.center) + shift), zoom)

    def pixel(self, ground: Point) -> Vector2:
        return (to_map(ground) - self.centre) * self.zoom + self.area.center

    def ground(self, pixel: Point) -> Vector2:
        return to_ground((Vector2(pixel) - self.area.center) / self.zoom + self.centre)

    def show(self, canvas: pygame.Surface, picture: pygame.Surface) -> None:
        """`picture` is centred on `centre`."""
        middle = Vector2(picture.get_rect().center)
        part = pygame.Rect(middle, (0, 0)).inflate(Vector2(self.area.size) // self.zoom + (4, 4))
        part = part.clip(picture.get_rect())
        enlarged = pygame.transform.scale_by(picture.subsurface(part), self.zoom)
        canvas.blit(enlarged, (part.topleft - middle) * self.zoom + self.area.center)
