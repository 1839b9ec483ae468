"""One frame of the world, gathered layer by layer before any of it is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.content.tiled.classes import SQUASH
from game.view.effects.particles import ParticleField
from game.view.scenery import Light, Scenery, Shadow, Standing
from game.view.scenery.glow import add_pool
from game.view.scenery.pictures import Pixel

Blit = tuple[pygame.Surface, Pixel]

MOST_LIGHTS = 24


@dataclass
class Picture:
    camera: Pixel
    seconds: float
    lights: list[Light] = field(default_factory=list)
    shadows: list[Shadow] = field(default_factory=list)
    ground: list[Blit] = field(default_factory=list)
    standing: list[Standing] = field(default_factory=list)
    halos: list[tuple[Light, float]] = field(default_factory=list)
    """Lights in the air, each with its height."""
    air: list[Blit] = field(default_factory=list)
    bars: list[Blit] = field(default_factory=list)
    labels: list[Blit] = field(default_factory=list)
    screen: list[Blit] = field(default_factory=list)
    """What belongs to the glass rather than the world: flashes and banners."""

    def pixel(self, point: Point, height: float = 0.0, origin: Pixel = (0, 0)) -> Pixel:
        """Where to put an image so that its `origin` is `height` above a point of the ground."""
        return (
            round(point[0]) - self.camera[0] - origin[0],
            round(point[1] * SQUASH) - round(height) - self.camera[1] - origin[1],
        )

    def draw(
        self, canvas: pygame.Surface, scenery: Scenery, particles: ParticleField, watched: Iterable[Vector2]
    ) -> None:
        """Props turn sheer where they would hide one of the `watched` places."""
        camera, seconds = self.camera, self.seconds
        scenery.draw_ground(canvas, camera, seconds, self.lights[-MOST_LIGHTS:], self.shadows)
        canvas.fblits(self.ground)
        self.standing += scenery.standing(canvas, camera, seconds, [(x, y) for x, y in watched])
        self.standing.sort(key=attrgetter("depth"))
        canvas.fblits([(image, corner) for _, image, corner in self.standing])
        scenery.draw_overlay(canvas, camera, seconds)
        for (x, y, radius, colour), height in self.halos:
            add_pool(canvas, *self.pixel((x, y), height), radius, colour)
        canvas.fblits(self.air)
        particles.draw(canvas, camera, seconds)
        canvas.fblits([*self.bars, *self.labels, *self.screen])
