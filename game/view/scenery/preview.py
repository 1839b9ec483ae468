"""A whole map as one picture. Both functions need a display mode."""

import math
from dataclasses import dataclass, field
from itertools import product
from operator import itemgetter
from pathlib import Path

import pygame

from game.content.level import Point
from game.content.tiled import classes, read_map
from game.content.tiled.classes import to_world
from game.content.tiled.model import Shape
from game.content.units import Y_SCALE
from game.view.scenery.blending import blend
from game.view.scenery.dynamic_props import DynamicProps
from game.view.scenery.lighting import Light, Shadow
from game.view.scenery.map_renderer import MapRenderer
from game.view.scenery.props import Sorted
from game.view.scenery.tile_images import Pixel, TileImages, whole

RING_RADIUS = 11
RINGS: dict[type[classes.Settings], str] = {
    classes.StartSettings: "#68e8f8",
    classes.SpawnerSettings: "#f45c4c",
    classes.PickupSettings: "#ffdc6e",
}


@dataclass
class _Layers:
    camera: Pixel
    seconds: float = 0.0
    lights: list[Light] = field(default_factory=list)
    shadows: list[Shadow] = field(default_factory=list)
    ground: list[tuple[pygame.Surface, Pixel]] = field(default_factory=list)
    standing: list[Sorted] = field(default_factory=list)


def draw_tiles(path: Path) -> pygame.Surface:
    """The tile layers alone, unlit, on transparency. As in Tiled's export, it grows to hold layer offsets."""
    tiled, images = read_map(path), TileImages()
    bounds = pygame.Rect(tiled.bounds)
    offsets = (layer.style.offset for layer in tiled.layers)
    shifts = (
        shift
        for x, y in offsets
        for shift in product((math.floor(x), math.ceil(x)), (math.floor(y), math.ceil(y)))
    )
    area = bounds.unionall([bounds.move(shift) for shift in shifts])
    canvas = pygame.Surface(area.size, pygame.SRCALPHA)
    for layer in tiled.layers:
        for placed in layer.tiles if layer.kind == "tiles" and layer.style.visible else ():
            (x, y), image = whole(placed.top_left), images.frames(placed.tile, layer.style.tint)[0]
            blend(canvas, image, (x - area.x, y - area.y), layer.style.blend_mode)
    return canvas


def draw_map(path: Path) -> pygame.Surface:
    """As the game lights it, with doors shut and hazards at work. Rings mark starts, spawners and pickups."""
    scenery = MapRenderer(path, lenient=True)
    canvas, camera = pygame.Surface(scenery.area.size), scenery.area.topleft
    queue = _Layers(camera)
    _add_dynamic_props(queue, scenery)
    scenery.draw_ground(canvas, camera, queue.seconds, queue.lights, queue.shadows)
    canvas.fblits(queue.ground)
    for kind, colour in RINGS.items():
        for shape, _ in scenery.markers.of(kind):
            ring = pygame.Rect(whole(shape.centre), (0, 0)).inflate(
                2 * RING_RADIUS, 2 * RING_RADIUS * Y_SCALE
            )
            pygame.draw.ellipse(canvas, colour, ring.move(-camera[0], -camera[1]), width=1)
    standing = sorted([*queue.standing, *scenery.standing(canvas, camera, queue.seconds)], key=itemgetter(0))
    canvas.fblits([(image, corner) for _, image, corner in standing])
    scenery.draw_overlay(canvas, camera, queue.seconds)
    return canvas


def _add_dynamic_props(queue: _Layers, scenery: MapRenderer) -> None:
    dynamic_props, of = DynamicProps(scenery.area.size), scenery.markers.of
    for shape, hazard in of(classes.HazardSettings):
        dynamic_props.hazard(queue, hazard.kind, _corners(shape), "active", 0.5)
    for shape, _ in of(classes.DoorSettings):
        dynamic_props.door(queue, _corners(shape), 0)
    for shape, _ in of(classes.CheckpointSettings):
        dynamic_props.checkpoint(queue, to_world(shape.centre), lit=True)
    for shape, _ in of(classes.ExitSettings):
        dynamic_props.exit(queue, to_world(shape.centre), is_open=True)
    for shape, _ in of(classes.PotSettings):
        dynamic_props.pot(queue, to_world(shape.centre), None)


def _corners(shape: Shape) -> tuple[Point, ...]:
    return tuple(map(to_world, shape.outline))
