"""Doors, hazards, checkpoints, exits and pots: scenery whose look follows the simulation."""

import math
from functools import lru_cache
from typing import Protocol

import pygame

from game.content.level import TILE, Point
from game.content.paths import ASSETS
from game.content.tiled import polygons
from game.content.tiled.polygons import Polygon
from game.content.units import Y_SCALE
from game.view.atlas import Atlas
from game.view.colours import Rgb
from game.view.display.window import CANVAS_SIZE
from game.view.scenery import lava
from game.view.scenery.lighting import Light, Shadow
from game.view.scenery.props import Sorted, SortedSprite
from game.view.scenery.tile_images import Pixel

ATLAS = ASSETS / "sprites" / "fixtures.json"

MARGIN = 120  # pixels beyond the canvas from which a prop or its light could still be seen
FLAME_LOOPS, POOL_LOOPS, EXIT_LOOPS = 1.8, 0.6, 1.1  # a second
BAR_SPACING, BAR_LAG = 10, 0.35
END_ON_SPACING, END_ON_SLANT = 17, 30  # units from bar to bar, and across from the first to the last
SILL_SPACING = 16
SPIKE_THRUST = 0.08  # of the active time
WARNING_BLINKS = 3
POOL_FRAMES, BLOT_SPACING = 8, 16
BLOT_INSETS = 16, 16, 25, 38  # of the rim, then of each depth
SHARDS, SHARD_SECONDS, SHARD_REACH, SHARD_RISE = 7, 0.55, (10, 30), 24
GOLDEN_ANGLE = 2.4

WARD_LIGHT, SPIRIT_LIGHT, WARNING_LIGHT = (96, 30, 12), (20, 120, 150), (110, 24, 16)
FLAME_LIGHT, POISON_LIGHT, LAVA_LIGHT = (170, 84, 10), (34, 70, 8), (70, 26, 4)


class Layers(Protocol):
    """A frame that is still being gathered."""

    camera: Pixel
    seconds: float
    lights: list[Light]
    shadows: list[Shadow]
    ground: list[tuple[pygame.Surface, Pixel]]
    standing: list[Sorted]


class DynamicProps:
    """Each method adds one thing to a frame, if it is in view. Positions are world units."""

    def __init__(self, canvas_size: Pixel = CANVAS_SIZE) -> None:
        self._atlas, self._canvas_size = Atlas(ATLAS), canvas_size

    def door(self, queue: Layers, corners: Polygon, openness: float) -> None:
        """A row of bars along the shape's longer side, which sink one after another as `openness` nears 1."""
        box = _box(corners)
        if not self._in_view(queue, box):
            return
        (left, top), bars = queue.camera, _bars(self._atlas, corners, openness)
        if box.height > box.width:  # Seen end-on, paving that runs through it shows that it is a way.
            sill, (x, y) = self._atlas.frame("sill")
            first, count = box.top + box.height % SILL_SPACING / 2, int(box.height // SILL_SPACING)
            rows = (round(first * Y_SCALE) + (row + 0.5) * sill.height for row in range(count))
            queue.ground += ((sill, (round(box.centerx) - x - left, int(row) - y - top)) for row in rows)
        for depth, image, (x, y), flat in bars:
            if flat:
                queue.ground.append((image, (x - left, y - top)))
            else:
                queue.standing.append(SortedSprite(depth, image, (x - left, y - top)))
        if openness < 1:
            queue.lights.append(
                Light(*box.center, max(box.size) * 0.7 * (1 - openness), WARD_LIGHT, steady=not openness)
            )

    def hazard(self, queue: Layers, look: str, corners: Polygon, state: str, progress: float) -> None:
        """`look` is spikes, flames, lava, mire or poison; `state` is idle, warning or active.

        For idle lava, `progress` is how far it has cooled.
        """
        box = _box(corners)
        if not self._in_view(queue, box):
            return
        places = _tiles_within(corners)
        if look == "spikes":
            light = self._spikes(queue, places, state, progress)
        elif look == "flames":
            light = self._vents(queue, places, state)
        elif look == "lava":
            light = self._lava(queue, corners, {"warning": progress, "idle": 1 - progress}.get(state, 1.0))
        else:
            light = self._pool(queue, corners, state, "mire" if look == "mire" else "poison")
        if state == "warning" and progress * WARNING_BLINKS % 1 < 0.6:
            light = WARNING_LIGHT
        if light:
            queue.lights.append(Light(*box.center, TILE + max(box.size) * 0.7, light, steady=True))

    def checkpoint(self, queue: Layers, at: Point, lit: bool) -> None:
        if self._in_view(queue, _box((at,))):
            self._stand(queue, "shrine_lit" if lit else "shrine", at, _cycle(queue, at, FLAME_LOOPS))
            queue.shadows.append(Shadow(*at, 20))
            if lit:
                queue.lights.append(Light(*at, 110, SPIRIT_LIGHT, steady=True))

    def exit(self, queue: Layers, at: Point, is_open: bool) -> None:
        if self._in_view(queue, _box((at,))):
            turn = _cycle(queue, at, EXIT_LOOPS)
            self._lay(queue, "exit_open" if is_open else "exit", at, turn)
            if is_open:
                self._stand(queue, "exit_beam", at, turn)
                queue.lights.append(Light(*at, 120, SPIRIT_LIGHT, steady=True))

    def pot(self, queue: Layers, at: Point, broken_for: float | None) -> None:
        """`broken_for` is the seconds since it broke, or None while it is whole."""
        if not self._in_view(queue, _box((at,))):
            return
        if broken_for is None:
            self._stand(queue, "pot", at)
            queue.shadows.append(Shadow(*at, 10))
            return
        self._lay(queue, "pot_broken", at)
        for index in range(SHARDS):
            luck = (index * 0.618 + _scatter(at)) % 1
            flown = pygame.math.clamp(broken_for / (SHARD_SECONDS * (0.7 + 0.6 * luck)), 0, 1)
            reach = pygame.math.lerp(*SHARD_REACH, luck) * flown * (2 - flown)
            x, y = pygame.Vector2(reach, 0).rotate_rad(index * GOLDEN_ANGLE + at[0]) + at
            bounce = abs(math.sin(math.tau * flown**1.4)) * (1 - flown)
            if flown < 1:
                self._stand(queue, "shard", (x, y), (luck + 2 * flown) % 1, bounce * SHARD_RISE)
            else:
                self._lay(queue, "shard", (x, y), luck)

    def _spikes(self, queue: Layers, places: list[Point], state: str, progress: float) -> Rgb | None:
        queue.ground += self._blits(queue, "spike_plate", places, 0)
        if state in ("warning", "active"):
            raised = (
                progress / 2 if state == "warning" else 0.5 + min(progress, 1 - progress) / SPIKE_THRUST / 4
            )
            spikes = self._blits(queue, "spikes", places, raised)
            queue.standing += [(y, *blit) for (_, y), blit in zip(places, spikes, strict=True)]
        return None

    def _vents(self, queue: Layers, places: list[Point], state: str) -> Rgb | None:
        for at in places:
            self._lay(queue, "vent" if state == "idle" else "vent_hot", at)
            if state != "idle":
                flame = "vent_flame" if state == "active" else "vent_sputter"
                self._stand(queue, flame, at, _cycle(queue, at, FLAME_LOOPS), height=-4)
        return FLAME_LIGHT if state == "active" else None

    def _lava(self, queue: Layers, corners: Polygon, heat: float) -> Rgb | None:
        if heat <= 0:
            return None
        frame, (x, y) = int(queue.seconds * POOL_LOOPS % 1 * lava.FRAMES), queue.camera
        image, (left, top) = lava.lava_sheet(
            self._atlas, corners, frame * (heat == 1), int(heat * lava.STAGES)
        )
        queue.ground.append((image, (left - x, top - y)))
        if heat == 1:
            queue.ground.insert(0, (lava.lava_shore(corners), (left - x, top - y)))
        return LAVA_LIGHT

    def _pool(self, queue: Layers, corners: Polygon, state: str, liquid: str) -> Rgb | None:
        liquid = "mire" if state == "idle" else liquid
        image, (left, top) = _pool(
            self._atlas, liquid, corners, int(queue.seconds * POOL_LOOPS % 1 * POOL_FRAMES)
        )
        queue.ground.append((image, (left - queue.camera[0], top - queue.camera[1])))
        if liquid == "mire":
            return None
        for x, y in _tiles_within(corners):
            spot = x + (_scatter((y, x)) - 0.5) * TILE / 2, y + (_scatter((x, y)) - 0.5) * TILE / 2
            self._lay(queue, "bubble", spot, _cycle(queue, spot, 2 * POOL_LOOPS))
        return POISON_LIGHT

    def _in_view(self, queue: Layers, box: pygame.FRect) -> bool:
        view = pygame.Rect(queue.camera, self._canvas_size).inflate(2 * MARGIN, 2 * MARGIN)
        return view.colliderect(box.x, box.y * Y_SCALE, box.width + 1, box.height * Y_SCALE + 1)

    def _lay(self, queue: Layers, animation: str, at: Point, progress: float = 0.0) -> None:
        queue.ground += self._blits(queue, animation, [at], progress)

    def _stand(
        self, queue: Layers, animation: str, at: Point, progress: float = 0.0, height: float = 0
    ) -> None:
        queue.standing.append((at[1], *self._blits(queue, animation, [at], progress, height)[0]))

    def _blits(
        self, queue: Layers, animation: str, places: list[Point], progress: float, height: float = 0
    ) -> list[tuple[pygame.Surface, Pixel]]:
        image, origin = self._atlas.frame(animation, progress=progress)
        left, top = queue.camera[0] + origin[0], queue.camera[1] + origin[1]
        return [(image, (round(x) - left, round(y * Y_SCALE - height) - top)) for x, y in places]


@lru_cache(1024)
def _box(corners: Polygon) -> pygame.FRect:
    xs, ys = zip(*corners, strict=True)
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@lru_cache(64)
def _bars(atlas: Atlas, corners: Polygon, openness: float) -> list[tuple[float, pygame.Surface, Pixel, bool]]:
    """Each one's depth, picture and map pixel, and whether it has sunk into the ground."""
    box, bars = _box(corners), []
    is_end_on = box.height > box.width
    count = max(1, round(max(box.size) / (END_ON_SPACING if is_end_on else BAR_SPACING)))
    for index in range(count):
        along = (index + 0.5) / count
        if is_end_on:  # a straight row would be one bar wide
            x, y = box.centerx + END_ON_SLANT * (along - 0.5), box.top + along * box.height
        else:
            x, y = box.left + along * box.width, box.centery
        sunk = openness * (1 + BAR_LAG) - BAR_LAG * abs(2 * along - 1)
        image, (left, top) = atlas.frame("short_bar" if is_end_on else "bar", progress=sunk)
        bars.append((y, image, (round(x) - left, round(y * Y_SCALE) - top), sunk >= 1))
    return bars


@lru_cache(256)
def _tiles_within(corners: Polygon, size: float = TILE) -> list[Point]:
    """The middles of cells of about this size that fill the shape, back to front."""
    box, outline = _box(corners), polygons.clockwise(corners)
    columns, rows = (max(1, round(side / size)) for side in box.size)
    middles = (
        (box.x + (column + 0.5) * box.width / columns, box.y + (row + 0.5) * box.height / rows)
        for row in range(rows)
        for column in range(columns)
    )
    return [at for at in middles if polygons.contains(outline, at)]


@lru_cache(256)
def _pool(atlas: Atlas, liquid: str, corners: Polygon, frame: int) -> tuple[pygame.Surface, Pixel]:
    """Blots that fill the shape, darker toward its middle, and the map pixel of their top left."""
    box = _box(corners).inflate(TILE, TILE)
    area = pygame.Rect(box.x, box.y * Y_SCALE, box.width, box.height * Y_SCALE)
    pool = pygame.Surface(area.size, pygame.SRCALPHA)
    for depth, inset in enumerate(BLOT_INSETS):
        for x, y in _blots(corners, inset):
            blot, (left, top) = atlas.frame(
                f"{liquid}_{depth}", progress=(frame / POOL_FRAMES + _scatter((x, y))) % 1
            )
            pool.blit(blot, (round(x) - left - area.x, round(y * Y_SCALE) - top - area.y))
    return pool, area.topleft


def _blots(corners: Polygon, inset: float) -> list[Point]:
    middle = pygame.Vector2(_box(corners).center)
    outline = [pygame.Vector2(corner).move_towards(middle, inset) for corner in corners]
    edge = [
        start.move_towards(end, along)
        for start, end in zip(outline, outline[1:] + outline[:1], strict=True)
        for along in range(0, int(start.distance_to(end)) + 1, BLOT_SPACING)
    ]
    return [*((x, y) for x, y in edge), *_tiles_within(tuple((x, y) for x, y in outline), BLOT_SPACING)]


def _scatter(at: Point) -> float:
    """From 0 to 1, and unlike its neighbours'."""
    return (at[0] * 0.137 + at[1] * 0.291) % 1


def _cycle(queue: Layers, at: Point, loops: float) -> float:
    return (queue.seconds * loops + _scatter(at)) % 1
