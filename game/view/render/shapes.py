"""The ground that a cue covers, measured from its place."""

import math
from collections.abc import Iterable
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from pygame import Vector2
from pygame.typing import Point

from game.view.scenery.glow import Array

WIDEST = 400  # units of radius; a wider circle would not fit on the canvas
LONGEST = 800  # units
CORNER_SPACING = 6  # units along a curve


class Shape(NamedTuple):
    """A circle, a cone, a line or a polygon, in whole units and degrees. With no size it is a point."""

    radius: int = 0
    angle: int = 360
    length: int = 0
    width: int = 0
    heading: int = 0
    corners: tuple[tuple[int, int], ...] = ()
    """Of a convex polygon round the place."""

    @classmethod
    def round(cls, radius: float, angle: float = 360, facing: Vector2 | None = None) -> "Shape":
        heading = facing.as_polar()[1] if facing and angle < 360 else 0
        return cls(round(min(radius, WIDEST)), round(angle), heading=round(heading))

    @classmethod
    def line(cls, reach: Vector2, width: float) -> "Shape":
        length, heading = reach.as_polar()
        return cls(0, 360, round(min(length, LONGEST)), round(min(width, WIDEST)), round(heading))

    @classmethod
    def polygon(cls, corners: Iterable[Point], middle: Point) -> "Shape":
        offsets = (np.array(list(corners)) - np.array(middle)).clip(-LONGEST, LONGEST)
        return cls(corners=tuple(map(tuple, offsets.round().astype(int).tolist())))

    @property
    def reach(self) -> float:
        """How far from its place a circle or a polygon extends."""
        return max(starmap(math.hypot, self.corners)) if self.corners else self.radius

    @property
    def area(self) -> float:
        if self.corners:
            return abs(sum(a.cross(b) for a, b in pairwise([*self.outline(), Vector2(self.corners[0])]))) / 2
        return math.pi * self.radius**2 * self.angle / 360 + self.length * self.width

    def outline(self) -> list[Vector2]:
        if self.corners:
            return list(map(Vector2, self.corners))
        if not self.radius:
            side = self.width / 2
            corners = (0, -side), (self.length, -side), (self.length, side), (0, side)
            return [Vector2(corner).rotate(self.heading) for corner in corners]
        steps = max(4, round(math.radians(self.angle) * self.radius / CORNER_SPACING))
        edge = Vector2(self.radius, 0).rotate(self.heading - self.angle / 2)
        curve = [edge.rotate(self.angle * step / steps) for step in range(steps + 1)]
        return curve if self.angle >= 360 else [Vector2(), *curve]

    def inside(self, outward: Array, across: Array) -> Array:
        """A row of x and y for each pair of shares, 0 to 1. Even shares give evenly spread places."""
        if self.corners:
            corners = [complex(*each) for each in (*self.corners, self.corners[0])]
            places = np.sqrt(outward) * np.interp(across, np.linspace(0, 1, len(corners)), corners)
        elif self.radius:
            turns = np.radians(self.heading + (across - 0.5) * self.angle)
            places = self.radius * np.sqrt(outward) * np.exp(1j * turns)
        else:
            places = outward * self.length + 1j * (across - 0.5) * self.width
            places = places * np.exp(1j * math.radians(self.heading))
        return np.column_stack([places.real, places.imag])
