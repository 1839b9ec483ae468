"""A figure for every fighter that needs one. Only those in view cost anything."""

import numpy as np
import pygame
from pygame import Vector2
from pygame.typing import Point

from game.sim.bodies import Body, Floats
from game.sim.fighter import Fighter
from game.sim.pose import Pose
from game.sim.run import Run
from game.view.art import character_atlas
from game.view.atlas import Atlas
from game.view.crowd import add_extras
from game.view.figure import Anchor, Figure
from game.view.picture import Picture
from game.view.projection import to_ground
from game.view.scenery import Scenery
from game.view.scenery.glow import Array, Rgb
from game.view.scenery.pictures import Pixel
from game.view.walking import CLIPS, LONGEST_STEP, Walks
from game.view.window import CANVAS_SIZE

MARGINS = pygame.Rect(-100, -40, 200, 200)  # beyond the canvas, where feet may be while the body shows
TINT_CELL = 16  # units; fighters this close together share a tint
FOREGROUND = 16  # beyond this many, the furthest are extras until they act or something happens to them
ROLL_CALL = 4  # ticks between looks for extras who have begun a move that fires no cue
LINGER = 40  # ticks for which a figure is kept, at least, after it was last wanted
BEACONS = (200, 255, 255), (255, 220, 110)  # of the first player's hero, and of the others'


class Cast:
    def __init__(self, run: Run, scenery: Scenery) -> None:
        self._run, self._scenery = run, scenery
        self._walks = Walks(run)
        self._figures: dict[int, Figure] = {}
        self._wanted: set[int] = set()
        self._ticks = 0
        self._tints: dict[tuple[float, float], Rgb] = {}
        self._view = pygame.FRect()
        self.in_view: dict[int, Figure] = {}
        """All but the extras of a crowd."""
        self._extras: tuple[Array, Floats, Floats, Floats] | None = None
        self._positions = run.bodies[Body.position].copy(), run.bodies.rows
        self._earlier = self._positions

    def tick(self) -> None:
        self._earlier = self._positions
        self._positions = self._run.bodies[Body.position].copy(), self._run.bodies.rows
        self._ticks += 1
        if self._ticks % LINGER == 0:
            for actor in self._figures.keys() - self._wanted:
                if (fighter := self._run.fighters.get(actor)) and not fighter.system.cues():
                    self._figures.pop(actor).in_view = False
                    self.in_view.pop(actor, None)
            self._wanted = {player.hero for player in self._run.players}

    def look_from(self, camera: Pixel) -> None:
        corner, size = Vector2(camera) + MARGINS.topleft, Vector2(CANVAS_SIZE) + MARGINS.size
        self._view = pygame.FRect(to_ground(corner), to_ground(size))

    def figure(self, actor: int) -> Figure | None:
        """Brought up to date if it was out of view. None for an actor that is not a fighter."""
        fighter, figure = self._run.fighters.get(actor), self._figures.get(actor)
        self._wanted.add(actor)
        if fighter and actor not in self.in_view:
            position, facing = Vector2(fighter.position), Vector2(fighter.facing)
            if figure is None:
                figure = self._figures[actor] = Figure(self._atlas_of(fighter), position, facing)
                figure.beacon = BEACONS[self._is_second(fighter)] if self._run.player_of(fighter) else None
            figure.position, figure.facing = position, facing
            figure.in_view = self._view.collidepoint(position)
        return figure

    def spot(self, at: Point) -> Anchor:
        """A place on the ground that belongs to no one."""
        spot = Anchor(Vector2(at), Vector2(1, 0))
        spot.in_view = self._view.collidepoint(at)
        return spot

    def faces(self) -> list[pygame.Rect]:
        """Of heroes and giants, in map pixels. Numbers and bars keep off them."""
        return [figure.face() for figure in self.in_view.values() if figure.beacon or figure.giant]

    def remove(self, actor: int) -> None:
        self._figures.pop(actor, None)

    def positions(self, blend: float) -> Floats:
        """Of every body, between the last two ticks: a row of x and a row of y."""
        bodies, (before, rows) = self._run.bodies, self._earlier
        now = bodies[Body.position]
        if blend == 1:
            return now.copy()
        if rows is not bodies.rows:  # fighters came or went; a newcomer takes its own present place
            columns = [rows.get(actor, len(rows) + row) for row, actor in enumerate(bodies.ids)]
            before = np.hstack([before, now])[:, columns]
        step = now - before
        between: Floats = now - step * (1 - blend) * (np.hypot(*step) < LONGEST_STEP)
        return between

    def update(self, elapsed: float, positions: Floats) -> list[Fighter]:
        """Poses the figures in view, and returns the fighters whose foot came down."""
        bodies, walks = self._run.bodies, self._walks
        walks.update(elapsed, positions)
        rows = self._featured(positions)
        columns = (*positions, *bodies[Body.facing], walks.clips, walks.progress, walks.stepped)
        in_view, stepping = {}, []
        for row, x, y, ahead_x, ahead_y, clip, progress, stepped in zip(
            rows.tolist(), *(column[rows].tolist() for column in columns), strict=True
        ):
            fighter = self._run.fighters[bodies.ids[row]]
            if figure := self.in_view.get(fighter.id) or self.figure(fighter.id):
                in_view[fighter.id], figure.in_view, figure.paused = figure, True, fighter.paused
                if figure.beacon:
                    figure.atlas = self._atlas_of(fighter)
                if (pose := fighter.pose) and pose.animation in figure.atlas.animations:
                    self._wanted.add(fighter.id)
                else:
                    pose = Pose(CLIPS[clip], "main", progress)
                    stepping += [fighter] * stepped
                figure.update(elapsed, Vector2(x, y), Vector2(ahead_x, ahead_y), pose)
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
        if self._extras:
            add_extras(picture, self._walks, *self._extras)

    def _featured(self, positions: Floats) -> Array:
        """The rows of the bodies in view that get a figure. It sets the rest aside as extras."""
        bodies, fighters, view, (x, y) = self._run.bodies, self._run.fighters, self._view, positions
        rows: Array = ((x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom)).nonzero()[0]
        ids, self._extras = bodies.ids, None
        if len(rows) <= FOREGROUND:
            self._wanted.update(ids[row] for row in rows.tolist())
            return rows
        heroes = [hero.position for hero in self._run.heroes] or [view.center]
        distances = np.min([np.hypot(x - hero_x, y - hero_y) for hero_x, hero_y in heroes], axis=0)
        rows = rows[np.argpartition(distances[rows], FOREGROUND)]
        actors = [ids[row] for row in rows.tolist()]
        busy = np.fromiter(map(self._figures.__contains__, actors), bool, len(actors))
        if self._ticks % ROLL_CALL == 0:
            busy |= [fighters[actor].system.playback is not None for actor in actors]
        busy[:FOREGROUND] = True
        self._extras = np.sort(rows[~busy]), positions, bodies[Body.facing], distances
        return np.sort(rows[busy])

    def _atlas_of(self, fighter: Fighter) -> Atlas:
        return character_atlas(fighter.sprite, second=self._is_second(fighter))

    def _is_second(self, fighter: Fighter) -> bool:
        return any(player.hero == fighter.id for player in self._run.players[1:])
