"""One frame of the world, gathered layer by layer before any of it is drawn."""

from dataclasses import dataclass, field
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.content.units import Y_SCALE
from game.view.render.particles import ParticleField
from game.view.render.show_through import Silhouette, draw_silhouettes
from game.view.scenery import Light, MapRenderer, Shadow
from game.view.scenery.glow import add_light
from game.view.scenery.props import Sorted
from game.view.scenery.tile_images import Pixel

Blit = tuple[pygame.Surface, Pixel]

MAX_LIGHTS = 24
MIN_ROUNDED = 4  # pixels of a stroke's width
_DEPTH, _BLIT = itemgetter(0), itemgetter(1, 2)


class Stroke(NamedTuple):
    """A line through pixels of the canvas, with round ends and corners."""

    colour: str
    points: list[Vector2]
    width: int

    def draw(self, canvas: pygame.Surface) -> None:
        if self.width < MIN_ROUNDED:
            pygame.draw.lines(canvas, self.colour, False, self.points, self.width)
            return
        # pygame's thick lines are thinner on a slant.
        for start, end in pairwise(self.points):
            if start != end:
                aside = (end - start).normalize().rotate(90) * (self.width - 1) / 2
                pygame.draw.polygon(
                    canvas, self.colour, [start - aside, end - aside, end + aside, start + aside]
                )
        for point in self.points:
            pygame.draw.circle(canvas, self.colour, point, self.width / 2)


@dataclass
class RenderQueue:
    """What one picture is made of, as a list for each layer, from the ground up."""

    camera: Pixel
    seconds: float
    bodies: list[pygame.Rect] = field(default_factory=list)
    """Where the fighters are on the canvas. What is written over the fight fades there."""
    lights: list[Light] = field(default_factory=list)
    shadows: list[Shadow] = field(default_factory=list)
    ground: list[Blit] = field(default_factory=list)
    ground_details: list[Blit] = field(default_factory=list)
    ground_strokes: list[Stroke] = field(default_factory=list)
    warnings: list[Blit] = field(default_factory=list)
    standing: list[Sorted] = field(default_factory=list)
    heroes: list[Sorted] = field(default_factory=list)
    enemies: list[Sorted] = field(default_factory=list)
    watched: list[tuple[float, float]] = field(default_factory=list)
    """Props fade where they would hide someone at one of these places."""
    silhouettes: list[Silhouette] = field(default_factory=list)
    """These show only where a fighter or a prop stands in front of them."""
    halos: list[tuple[Light, float]] = field(default_factory=list)
    """Lights in the air, each with its height."""
    strokes: list[Stroke] = field(default_factory=list)
    air: list[Blit] = field(default_factory=list)
    warning_edges: list[Blit] = field(default_factory=list)
    bars: list[Blit] = field(default_factory=list)
    labels: list[Blit] = field(default_factory=list)
    icons: list[Blit] = field(default_factory=list)
    screen: list[Blit] = field(default_factory=list)
    """What belongs to the screen rather than the world: flashes and banners."""

    def pixel(self, point: Point, height: float = 0.0, origin: Pixel = (0, 0)) -> Pixel:
        """Where to put an image so that its `origin` is `height` above a point of the ground."""
        return (
            round(point[0]) - self.camera[0] - origin[0],
            round(point[1] * Y_SCALE) - round(height) - self.camera[1] - origin[1],
        )

    def draw(self, canvas: pygame.Surface, scenery: MapRenderer, particles: ParticleField) -> None:
        camera, seconds = self.camera, self.seconds
        scenery.draw_ground(canvas, camera, seconds, self.lights[-MAX_LIGHTS:], self.shadows)
        canvas.fblits([*self.ground, *self.ground_details])
        for stroke in self.ground_strokes:
            stroke.draw(canvas)
        canvas.fblits(self.warnings)
        props = scenery.standing(canvas, camera, seconds, self.watched)
        solid = sorted([*self.enemies, *self.heroes, *props], key=_DEPTH)
        canvas.fblits(map(_BLIT, sorted([*solid, *self.standing], key=_DEPTH)))
        draw_silhouettes(canvas, self.silhouettes, solid)
        scenery.draw_overlay(canvas, camera, seconds)
        for (x, y, radius, colour, _), height in self.halos:
            add_light(canvas, *self.pixel((x, y), height), radius, colour)
        for stroke in self.strokes:
            stroke.draw(canvas)
        canvas.fblits(self.air)
        particles.draw(canvas, camera, seconds)
        canvas.fblits([*self.warning_edges, *self.bars, *self.labels, *self.icons, *self.screen])
