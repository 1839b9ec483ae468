"""From the simulation's ground plane to the map's pixels, and back."""

from pygame import Vector2
from pygame.typing import Point

from game.content.units import Y_SCALE


def to_map(point: Point, height: float = 0.0) -> Vector2:
    return Vector2(point[0], point[1] * Y_SCALE - height)


def nearest(pixel: Point) -> tuple[int, int]:
    return round(pixel[0]), round(pixel[1])


def to_ground(pixel: Point) -> Vector2:
    return Vector2(pixel[0], pixel[1] / Y_SCALE)
