"""Models made of primitives. A surface is a dense cloud of points, so one pose serves every facing."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tools.art.geometry import IDENTITY, Array, unit, vec
from tools.art.palette import MATERIALS

POINT_SPACING = 0.33  # pixels; close enough to leave no hole in the renderer's half-pixel samples
GOLDEN_ANGLE = 2.399963
CUT = -1

Region = Callable[[Array, Array, Array], Array]
Paint = Sequence[tuple[str | int | None, Region]]
"""Coats applied in order, each where its region of the part's own x, y, z holds:
a material's name, a number of tones to lighten by, or None to cut the surface away."""

Patch = Callable[[Array, Array], tuple[Array | float, Array | float, Array | float]]
"""Maps u and v, each 0 to 1, to x, y, z."""


class Cloud(NamedTuple):
    """One row for each point of a surface."""

    positions: Array
    normals: Array
    materials: Array
    tone_shifts: Array
    parts: Array


class Dot(NamedTuple):
    """A decal of an exact size in pixels, for details too small to survive as geometry."""

    at: Array
    normal: Array
    material: int
    tone: int
    size: tuple[int, int]


class Model:
    """`scale` enlarges all that is added. `swap` renames materials; its key "*" stands for all the others."""

    def __init__(self, scale: float = 1.0, swap: Mapping[str, str] | None = None) -> None:
        self.scale = scale
        self.dots: list[Dot] = []
        self._swap = swap or {}
        self._spacing = POINT_SPACING / scale
        self._clouds: list[Cloud] = []
        self._part_count = 0

    def blob(
        self,
        at: Array,
        radii: float | tuple[float, float, float],
        material: str,
        turn: Array = IDENTITY,
        box: float = 0,
        paint: Paint = (),
    ) -> None:
        """An ellipsoid, which becomes a rounded box as `box` goes to 1 and beyond."""
        radii = radii if isinstance(radii, tuple) else (radii, radii, radii)
        self._add(*_superellipsoid(radii, box, self._spacing), at, turn, material, paint)

    def lathe(
        self,
        at: Array,
        heights: Sequence[float],
        radii: Sequence[float],
        material: str,
        turn: Array = IDENTITY,
        squash: float = 1,
        ribs: tuple[int, float] = (0, 0),
        paint: Paint = (),
    ) -> None:
        """A profile spun round z. `squash` scales y; `ribs` is a count and a relative depth of flutes."""
        surface = _revolve(tuple(heights), tuple(radii), squash, ribs, self._spacing)
        self._add(*surface, at, turn, material, paint)

    def limb(self, joints: Sequence[Array], radii: Sequence[float], material: str, paint: Paint = ()) -> None:
        """A chain of tapered capsules. For `paint`, z runs along each from its first joint."""
        for start, end, first, last in zip(joints, joints[1:], radii, radii[1:], strict=False):
            length = round(float(np.linalg.norm(end - start)), 1)  # rounded so that the surface is cached
            along = unit(end - start)
            across = unit(np.cross(along, vec(0.3, 0.5, 0.81)))  # any axis that no limb lies along
            heights = [-first, -first * 0.7, 0, length, length + last * 0.7, length + last]
            profile = [0.01, first * 0.7, first, last, last * 0.7, 0.01]
            turn = np.column_stack([across, np.cross(along, across), along])
            self.lathe(start, heights, profile, material, turn, paint=paint)

    def sheet(
        self,
        at: Array,
        turn: Array,
        size: tuple[float, float],
        patch: Patch,
        material: str,
        paint: Paint = (),
    ) -> None:
        """Any parametric surface, such as cloth or a blade. `size` is its greatest length along u and v."""
        grid = np.stack(np.broadcast_arrays(*patch(*_grid(*size, self._spacing))), axis=-1)
        self._add(*_surface(grid), at, turn, material, paint)

    def dot(self, at: Array, normal: Array, material: str, tone: int, size: tuple[int, int] = (1, 1)) -> None:
        self.dots.append(Dot(at * self.scale, normal, self._material(material), tone, size))

    def cloud(self) -> Cloud:
        """All the points so far, scaled."""
        if len(self._clouds) > 1:
            self._clouds = [Cloud(*map(np.concatenate, zip(*self._clouds, strict=True)))]
        return self._clouds[0]

    def copy(self) -> "Model":
        """A model that starts as this one, and can be added to without changing it."""
        twin = copy.copy(self)
        twin.dots, twin._clouds = list(self.dots), [self.cloud()]
        return twin

    def _material(self, name: str) -> int:
        return MATERIALS[self._swap.get(name, self._swap.get("*", name))]

    def _add(
        self, points: Array, normals: Array, at: Array, turn: Array, material: str, paint: Paint
    ) -> None:
        materials = np.full(len(points), self._material(material), np.int8)
        tone_shifts = np.zeros(len(points), np.int8)
        for coat, region in paint:
            covered = region(*points.T)
            if isinstance(coat, int):
                tone_shifts[covered] += coat
            else:
                materials[covered] = CUT if coat is None else self._material(coat)
        cloud = Cloud(
            ((points @ turn.T + at) * self.scale).astype(np.float32),
            (normals @ turn.T).astype(np.float32),
            materials,
            tone_shifts,
            np.full(len(points), self._part_count, np.int16),
        )
        kept = materials != CUT
        self._clouds.append(cloud if kept.all() else Cloud(*(column[kept] for column in cloud)))
        self._part_count += 1


def _grid(length_u: float, length_v: float, spacing: float) -> tuple[Array, Array]:
    u, v = np.meshgrid(*(np.linspace(0, 1, int(length / spacing) + 3) for length in (length_u, length_v)))
    return u, v


def _surface(grid: Array) -> tuple[Array, Array]:
    normals = np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1))
    return grid.reshape(-1, 3), unit(normals).reshape(-1, 3)


@lru_cache(512)
def _revolve(
    heights: tuple[float, ...],
    radii: tuple[float, ...],
    squash: float,
    ribs: tuple[int, float],
    spacing: float,
) -> tuple[Array, Array]:
    distances = np.r_[0, np.hypot(np.diff(heights), np.diff(radii)).cumsum()]
    around, along = _grid(2 * np.pi * max(radii), distances[-1], spacing)
    angle, distance = around * 2 * np.pi, along * distances[-1]
    rib_count, rib_depth = ribs
    radius = np.interp(distance, distances, radii) * (1 + rib_depth * np.cos(angle * rib_count))
    height = np.interp(distance, distances, heights)
    return _surface(np.stack([radius * np.cos(angle), radius * np.sin(angle) * squash, height], axis=-1))


@lru_cache(512)
def _superellipsoid(radii: tuple[float, float, float], box: float, spacing: float) -> tuple[Array, Array]:
    """A Fibonacci spiral over the unit sphere, pushed out to the surface."""
    area = 4 * np.pi * np.mean(np.square(radii)) * (1 + box)
    index = np.arange(int(1.3 * area / spacing**2))  # extra points, because stretching thins them
    height = 1 - (2 * index + 1) / len(index)
    ring = np.sqrt(1 - height**2)
    points = np.stack(
        [np.cos(index * GOLDEN_ANGLE) * ring, np.sin(index * GOLDEN_ANGLE) * ring, height], axis=1
    )
    exponent = 2 + 6 * box
    points /= ((abs(points) ** exponent).sum(axis=1) ** (1 / exponent))[:, None]
    return points * radii, unit(np.sign(points) * abs(points) ** (exponent - 1) / radii)
