"""Hit shapes, drawn on the ground where the simulation tests them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import ColorLike, Point
from pymunk.autogeometry import to_convex_hull

from game.content.level import Area, Wall
from game.sim import tags
from game.sim.forecast.attacks import entity_threats, montage_threats
from game.sim.happenings import Happening, Swept
from game.sim.montages import open_windows
from game.sim.physics.geometry import Vec
from game.sim.run import Run
from game.sim.state.dangers import Circle
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.script_state import Searched
from game.view.colours import with_alpha
from game.view.display.window import CANVAS_SIZE
from game.view.projection import to_map
from game.view.ui.theme import PALETTE
from game.view.world.world_view import WorldView

SWEEP_TICKS = 24  # how long a sweep stays, fading
FILL_OPACITY, WALL_OPACITY = 0.4, 0.45
_RING = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 10)]


class Shapes(NamedTuple):
    """The hit shapes of one tick, on the ground."""

    outlines: list[tuple[Iterable[Point], ColorLike]]
    sweeps: list[tuple[int, Swept]]
    """Each after its age in ticks."""

    def draw(self, layer: pygame.Surface, to_pixel: Callable[[Point], Point]) -> None:
        """It clears `layer`, which must be translucent."""
        layer.fill(0)
        areas = [(age, list(map(to_pixel, piece))) for age, swept in self.sweeps for piece in pieces(swept)]
        # The fills replace all but the outer edge of these lines, which leaves one outline round the whole.
        for age, corners in areas:
            edge = with_alpha(PALETTE["red"].bright, 255 * (1 - age / SWEEP_TICKS))
            pygame.draw.polygon(layer, edge, corners, 3)
        for age, corners in areas:
            colour = PALETTE["red"].lit if age else PALETTE["ember"].bright
            pygame.draw.polygon(
                layer, with_alpha(colour, 255 * FILL_OPACITY * (1 - age / SWEEP_TICKS)), corners
            )
        for points, ink in self.outlines:
            pygame.draw.lines(layer, ink, True, list(map(to_pixel, points)))


class HitShapes:
    """Draws the outlines of walls, bodies, entities, areas and recent sweeps."""

    def __init__(self) -> None:
        self.sweeps: list[Swept] = []
        self.searches: list[Searched] = []

    def see(self, happenings: Iterable[Happening], tick: int, searches: Iterable[Searched] = ()) -> None:
        self.searches = [*(each for each in self.searches if 0 < tick - each.tick < SWEEP_TICKS), *searches]
        self.sweeps = [swept for swept in self.sweeps if 0 < tick - swept.tick < SWEEP_TICKS]
        self.sweeps += [happening for happening in happenings if isinstance(happening, Swept)]

    def draw(self, canvas: pygame.Surface, world: WorldView, run: Run) -> None:
        camera = world.camera.corner
        places = {actor: figure.position for actor, figure in world.fighter_views.in_view.items()}
        self.shapes(run, places).draw(self._layer, lambda point: to_map(point) - camera)
        canvas.blit(self._layer)

    def shapes(self, run: Run, places: Mapping[int, Point]) -> Shapes:
        """`places` are where the fighters to outline are shown."""
        ages = ((run.tick - swept.tick, swept) for swept in self.sweeps)
        sweeps = [(age, swept) for age, swept in ages if 0 <= age < SWEEP_TICKS]
        return Shapes(list(self._outlines(run, places)), sweeps)

    @cached_property
    def _layer(self) -> pygame.Surface:
        return pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)

    def _outlines(self, run: Run, places: Mapping[int, Point]) -> Iterator[tuple[Iterable[Point], ColorLike]]:
        for wall in (*run.level.walls, *(Wall(door.area.corners) for door in run.shut_doors)):
            yield wall.corners, with_alpha(PALETTE["blue" if wall.low else "dim"].bright, 255 * WALL_OPACITY)
        for entity in run.entities:
            if shape := entity.shape(run):
                yield _corners(shape), _entity_colour(entity, run)
        yield from script_shapes(run, self.searches)
        for actor, place in places.items():
            if (fighter := run.fighters.get(actor)) and fighter.alive:
                centre, colour = Vector2(place), _body_colour(fighter)
                yield ring(centre, fighter.radius), colour
                for area in pending_areas(fighter):
                    yield ring(centre + area.centre - fighter.position, area.radius), PALETTE["red"].bright
                yield [centre, centre + Vector2(fighter.facing) * fighter.radius], colour


def script_shapes(run: Run, searches: Iterable[Searched]) -> Iterator[tuple[list[Vec], ColorLike]]:
    """The outlines of what scripts are about to strike, and of what they have just searched."""
    threats = list(entity_threats(run))
    for fighter in run.fighters.values():
        if playback := fighter.system.playback:
            threats += montage_threats(fighter, playback)
    for threat in threats:
        yield threat.extent.corners(threat.origin, threat.direction), PALETTE["gold"].bright
    for each in searches:
        if 0 <= (age := run.tick - each.tick) < SWEEP_TICKS:
            fading = with_alpha(PALETTE["red"].bright, 255 * (1 - age / SWEEP_TICKS))
            yield each.extent.corners(each.origin, each.direction), fading


def pending_areas(fighter: Fighter) -> list[Circle]:
    """The ground that its open windows are about to hit."""
    playback = fighter.system.playback
    return [
        shape for window in (open_windows(playback) if playback else ()) if (shape := window.shape(fighter))
    ]


def _corners(shape: Circle | Area) -> Iterable[Point]:
    return ring(shape.centre, shape.radius) if isinstance(shape, Circle) else shape.corners


def _entity_colour(entity: Entity, run: Run) -> str:
    if ground := entity.ground_danger(run):
        return PALETTE["red" if ground.phase == "active" else "gold"].mid
    return PALETTE["red" if entity.moving_danger(run) else "green"].bright


def ring(centre: Point, radius: float) -> list[Vector2]:
    return [direction * radius + centre for direction in _RING]


@lru_cache(256)
def pieces(swept: Swept) -> list[list[tuple[float, float]]]:
    """The convex areas that a sweep hits in: from each place of the blade to the next, with its thickness."""
    clouds = (
        [(point.x, point.y) for end in (*last, *this) for point in ring(end, swept.thickness)]
        for last, this in pairwise(swept.blades)
    )
    hulls = ([(x, y) for x, y in to_convex_hull(cloud, 0)] for cloud in clouds)
    return [hull for hull in hulls if len(hull) > 2]


def _body_colour(fighter: Fighter) -> str:
    if fighter.system.has_tag(tags.INVULNERABLE):
        return PALETTE["magic"].lit
    return PALETTE["bone" if fighter.run.player_of(fighter) else "gold"].bright
