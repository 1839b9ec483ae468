"""The inspector's panel, the hit shapes and the frame meters, over whichever fight is on screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.lab.inspector.inspection import Inspection
from game.lab.inspector.meters import Meters
from game.lab.inspector.pages import PAGES, Page
from game.lab.inspector.panel import KEYS, InspectorPanel
from game.lab.inspector.shapes import HitShapes, ring
from game.sim import tags
from game.sim.happenings import Happening
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.projection import to_map
from game.view.ui.base import Widget
from game.view.ui.theme import PALETTE
from game.view.world.world_view import WorldView

METERS_CORNER, METERS_WIDTH = (9, 298), 190
MARKER_MARGIN = 5  # units outside the body


class Inspected(NamedTuple):
    """What is on screen, and the run behind it. A replay that does not verify has none."""

    world: WorldView
    run: Run | None


class Inspector(Screen):
    """The one part of the screen that looks inside a run. It shows nothing while that is at another tick."""

    def __init__(self, app: App, inspected: Callable[[], Inspected], pages: Sequence[Page] = PAGES) -> None:
        self._inspected, self._pages = inspected, pages
        self.is_open = self.shows_shapes = False
        self._inspection: Inspection | None = None
        self._shapes, self._meters = HitShapes(), Meters()
        self._opponent = 0
        self.panel = InspectorPanel(app, lambda: self.inspection, pages)

    @property
    def inspection(self) -> Inspection:
        (world, run), before = self._inspected(), self._inspection
        assert run is not None
        if before and before.run is run:
            return before
        self._inspection = Inspection(run, world.player, self._pages)
        if before:
            self._inspection.page_number = before.page_number
            self._shapes, self._meters = HitShapes(), Meters()
        return self._inspection

    @property
    def is_showing(self) -> bool:
        return self.is_open or self.shows_shapes

    def toggle_panel(self) -> None:
        self.is_open = not self.is_open

    def toggle_shapes(self) -> None:
        self.shows_shapes = not self.shows_shapes

    def on_events(self, happenings: Sequence[Happening]) -> None:
        """Call it after each step, open or not, so that there are hits to look back on."""
        self.inspection.see(happenings)
        run = self.inspection.run
        self._shapes.see(happenings, run.tick, run.scripts.searches)
        run.scripts.searches.clear()

    def contexts(self) -> Sequence[MappingContext]:
        return (KEYS,) if self.is_open and self._has_a_subject() else ()

    def focused(self) -> Sequence[Widget]:
        return (self.panel.tabs, self.panel.list, self.panel.details) if self.contexts() else ()

    def on_action(self, action: str) -> None:
        if action in ("inspect_next", "inspect_previous"):
            self.inspection.pick_actor(1 if action == "inspect_next" else -1)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        if not self._has_a_subject():
            return
        world = self._inspected().world
        if self.shows_shapes:
            metered = self._metered()
            self._shapes.draw(canvas, world, self.inspection.run)
            self._meters.draw(canvas, metered, METERS_CORNER, METERS_WIDTH)
        if self.is_open:
            self._mark(canvas, self.inspection.fighter)
            self.panel.draw(canvas)

    def _has_a_subject(self) -> bool:
        if not self.is_showing:
            return False
        world, run = self._inspected()
        return run is not None and run.tick == world.frame.tick and world.hero in run.fighters

    def _metered(self) -> list[Fighter]:
        """The hero, and the actor being inspected, else its target, else the last enemy to attack."""
        inspection = self.inspection
        hero, fighters = inspection.hero, inspection.run.fighters
        other = inspection.fighter if self.is_open and inspection.fighter is not hero else hero.target
        last = fighters.get(self._opponent)
        if not other and not (last and last.system.has_tag(tags.ATTACKING)):
            in_view = filter(None, map(fighters.get, self._inspected().world.fighter_views.in_view))
            attackers = (each for each in in_view if each is not hero and each.system.has_tag(tags.ATTACKING))
            other = min(attackers, key=hero.distance_to, default=None)
        other = other or last
        self._opponent = other.id if other else 0
        return [hero, other] if other else [hero]

    def _mark(self, canvas: pygame.Surface, fighter: Fighter) -> None:
        world = self._inspected().world
        figure = world.fighter_views.in_view.get(fighter.id)
        circle = ring((figure or fighter).position, fighter.radius + MARKER_MARGIN)
        points = [to_map(point) - Vector2(world.camera.corner) for point in circle]
        for start, end in zip(points[::3], points[1::3], strict=True):
            pygame.draw.line(canvas, PALETTE["gold"].bright, start, end, 2)
