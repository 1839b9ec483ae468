"""A figure for every fighter. Only those in view cost anything."""

import numpy as np
import pygame
from pygame import Vector2

from game.content.units import TICK_RATE
from game.sim.bodies import Body, Floats
from game.sim.run import Run
from game.view.figure import Figure
from game.view.picture import Picture
from game.view.projection import to_ground
from game.view.scenery import Scenery
from game.view.scenery.glow import Rgb
from game.view.scenery.pictures import Pixel
from game.view.window import CANVAS_SIZE

OVERHANG = 70  # pixels that a sprite may reach from its feet
LONGEST_STEP = 40  # units in a tick; anything further was a jump, and is not smoothed
TINT_CELL = 16  # units; fighters this close together share a tint
IDLE_STAGGER = 0.382  # of a cycle, from one fighter to the next, so that no two breathe together


class Cast:
    def __init__(self, run: Run, scenery: Scenery) -> None:
        self._run, self._scenery = run, scenery
        self._figures: dict[int, Figure] = {}
        self._tints: dict[tuple[float, float], Rgb] = {}
        self._view = pygame.FRect()
        self.in_view: dict[int, Figure] = {}
        self._positions = run.bodies[Body.position].copy(), run.bodies.rows
        self._earlier = self._positions

    def tick(self) -> None:
        self._earlier = self._positions
        self._positions = self._run.bodies[Body.position].copy(), self._run.bodies.rows

    def look_from(self, camera: Pixel) -> None:
        view = pygame.Rect(camera, CANVAS_SIZE).inflate(2 * OVERHANG, 2 * OVERHANG)
        self._view = pygame.FRect(to_ground(view.topleft), to_ground(view.size))

    def figure(self, actor: int) -> Figure | None:
        """Brought up to date if it was out of view. None for an actor that is not a fighter."""
        fighter, figure = self._run.fighters.get(actor), self._figures.get(actor)
        if fighter and actor not in self.in_view:
            position, facing = Vector2(fighter.position), Vector2(fighter.facing)
            if figure is None:
                figure = Figure(fighter.character.sprite, position, facing, actor * IDLE_STAGGER)
                self._figures[actor] = figure
            figure.position, figure.facing = position, facing
            figure.in_view = self._view.collidepoint(position)
        return figure

    def remove(self, actor: int) -> None:
        self._figures.pop(actor, None)

    def positions(self, blend: float) -> Floats:
        """Of every body, between the last two ticks: a row of x and a row of y."""
        bodies, (before, rows) = self._run.bodies, self._earlier
        now = bodies[Body.position]
        if rows is not bodies.rows:  # fighters came or went; a newcomer takes its own present place
            columns = [rows.get(actor, len(rows) + row) for row, actor in enumerate(bodies.ids)]
            before = np.hstack([before, now])[:, columns]
        step = now - before
        between: Floats = now - step * (1 - blend) * (np.hypot(*step) < LONGEST_STEP)
        return between

    def update(self, elapsed: float, positions: Floats) -> list[Figure]:
        """Poses the figures in view, and returns those whose foot came down."""
        bodies, view = self._run.bodies, self._view
        x, y = positions
        rows = ((x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom)).nonzero()[0]
        columns = positions, bodies[Body.facing], bodies[Body.velocity] * TICK_RATE
        motions = zip(*(map(Vector2, column.T[rows].tolist()) for column in columns), strict=True)
        in_view, stepping = {}, []
        for row, (position, facing, velocity) in zip(rows.tolist(), motions, strict=True):
            fighter = self._run.fighters[bodies.ids[row]]
            if figure := self.in_view.get(fighter.id) or self.figure(fighter.id):
                in_view[fighter.id], figure.in_view, figure.paused = figure, True, fighter.paused
                if figure.update(elapsed, position, facing, velocity, fighter.pose):
                    stepping.append(figure)
        for actor in self.in_view.keys() - in_view.keys():
            self.in_view[actor].in_view = False
        self.in_view = in_view
        return stepping

    def add_to(self, picture: Picture) -> None:
        for figure in self.in_view.values():
            cell = figure.position.x // TINT_CELL, figure.position.y // TINT_CELL
            if cell not in self._tints:
                self._tints[cell] = self._scenery.tint_at(cell[0] * TINT_CELL, cell[1] * TINT_CELL)
            figure.add_to(picture, self._tints[cell])
