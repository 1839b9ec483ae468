"""Hit shapes, drawn on the ground where the simulation tests them."""

from collections.abc import Iterable
from itertools import pairwise

import pygame
from pygame import Vector2
from pygame.typing import Point
from pymunk.autogeometry import to_convex_hull

from game.sim import tags
from game.sim.fighter import Fighter
from game.sim.happenings import Happening, Swept
from game.view.projection import to_map
from game.view.stage import Stage
from game.view.ui.theme import RAMPS
from game.view.window import CANVAS_SIZE

BLADE_TICKS = 24  # how long a sweep stays, fading
FILL_OPACITY = 110
_RING = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 18)]


class HitShapes:
    def __init__(self) -> None:
        self.sweeps: list[Swept] = []
        self._layer = pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)

    def see(self, happenings: Iterable[Happening], tick: int) -> None:
        self.sweeps = [swept for swept in self.sweeps if 0 < tick - swept.tick < BLADE_TICKS]
        self.sweeps += [happening for happening in happenings if isinstance(happening, Swept)]

    def draw(self, canvas: pygame.Surface, stage: Stage) -> None:
        run, camera = stage.run, stage.camera.corner
        self._layer.fill(0)
        for wall in run.level.walls:
            self._outline(wall.corners, camera, RAMPS["blue" if wall.low else "iron"].bright)
        for swept in self.sweeps:
            if 0 <= (age := run.tick - swept.tick) < BLADE_TICKS:
                self._draw_sweep(swept, age, camera)
        for projectile in run.projectiles:
            self._outline(ring(projectile.position, projectile.missile.radius), camera, RAMPS["red"].bright)
        for actor, figure in stage.cast.in_view.items():
            if (fighter := run.fighters.get(actor)) and fighter.alive:
                centre, colour = figure.position, _body_colour(fighter, stage.hero)
                self._outline(ring(centre, fighter.radius), camera, colour)
                self._outline([centre, centre + Vector2(fighter.facing) * fighter.radius], camera, colour)
        canvas.blit(self._layer)

    def _draw_sweep(self, swept: Swept, age: int, camera: Point) -> None:
        colour = pygame.Color(RAMPS["red"].lit if age else RAMPS["ember"].bright)
        colour.a = FILL_OPACITY * (BLADE_TICKS - age) // BLADE_TICKS
        for piece in pieces(swept):
            pygame.draw.polygon(self._layer, colour, [to_map(point) - camera for point in piece])
        colour.a = 255 * (BLADE_TICKS - age) // BLADE_TICKS
        near, far = swept.blades[-1]
        pygame.draw.line(self._layer, colour, to_map(near) - camera, to_map(far) - camera)

    def _outline(self, points: Iterable[Point], camera: Point, colour: str) -> None:
        pygame.draw.lines(self._layer, colour, True, [to_map(point) - camera for point in points])


def ring(centre: Point, radius: float) -> list[Vector2]:
    return [direction * radius + centre for direction in _RING]


def pieces(swept: Swept) -> list[list[tuple[float, float]]]:
    """The convex areas that a sweep hits in: from each place of the blade to the next, with its thickness."""
    clouds = (
        [(point.x, point.y) for end in (*last, *this) for point in ring(end, swept.thickness)]
        for last, this in pairwise(swept.blades)
    )
    hulls = ([(x, y) for x, y in to_convex_hull(cloud, 0)] for cloud in clouds)
    return [hull for hull in hulls if len(hull) > 2]


def _body_colour(fighter: Fighter, hero: Fighter) -> str:
    if fighter.system.has_tag(tags.INVULNERABLE):
        return RAMPS["magic"].lit
    return RAMPS["bone" if fighter.team == hero.team else "gold"].bright
