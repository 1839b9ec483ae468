"""The inspector's panel, the hit shapes and the frame meters, over whichever fight is on screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.lab.inspector.inspection import Inspection
from game.lab.inspector.meters import Meters
from game.lab.inspector.pages import PAGES, Page
from game.lab.inspector.shapes import HitShapes, ring
from game.lab.widgets import panel
from game.lab.widgets.panel import HINT_HEIGHT, LINE_HEIGHT, ROW_HEIGHT, Line, Row
from game.sim import tags
from game.sim.happenings import Happening
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.projection import to_map
from game.view.ui import text, text_layout
from game.view.ui.theme import PALETTE
from game.view.world.world_view import WorldView

KEYS = MappingContext(
    priority=30,
    bindings=(
        *bind("inspect_above", "UP"),
        *bind("inspect_below", "DOWN"),
        *bind("inspect_page_before", "LEFT"),
        *bind("inspect_page_after", "RIGHT"),
        *bind("inspect_next", "N"),
        *bind("inspect_previous", "LSHIFT+N", "RSHIFT+N"),
    ),
)
AREA = pygame.Rect(424, 6, 210, 294)
LIST_ROWS, SPACE = 10, 3
METERS_CORNER, METERS_WIDTH = (9, 298), 190
MARKER_MARGIN = 5  # units outside the body


class Inspected(NamedTuple):
    """What is on screen, and the run behind it. A replay that does not verify has none."""

    world: WorldView
    run: Run | None


class Inspector(Screen):
    """The one part of the screen that looks inside a run. It shows nothing while that is at another tick."""

    def __init__(self, inspected: Callable[[], Inspected], pages: Sequence[Page] = PAGES) -> None:
        self._inspected, self._pages = inspected, pages
        self.is_open = self.shows_shapes = False
        self._inspection: Inspection | None = None
        self._shapes, self._meters = HitShapes(), Meters()
        self._opponent = 0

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
        self._shapes.see(happenings, self.inspection.run.tick)

    def contexts(self) -> Sequence[MappingContext]:
        return (KEYS,) if self.is_open and self._has_a_subject() else ()

    def on_action(self, action: str) -> None:
        match action:
            case "inspect_above" | "inspect_below":
                self.inspection.move(1 if action == "inspect_below" else -1)
            case "inspect_page_before" | "inspect_page_after":
                self.inspection.turn_page(1 if action == "inspect_page_after" else -1)
            case "inspect_next" | "inspect_previous":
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
            _draw_panel(canvas, self.inspection)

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


def _draw_panel(canvas: pygame.Surface, inspection: Inspection) -> None:
    room, fighter = panel.backdrop(canvas, AREA), inspection.fighter
    tick = text.write(canvas, f"tick {inspection.run.tick}", "dim", topright=room.topright)
    heading = f"{inspection.name_of(fighter.id)} · level {fighter.level:g}"
    text.write(
        canvas, text_layout.ellipsize(heading, tick.left - room.left - SPACE), "gold", topleft=room.topleft
    )
    tabs = pygame.Rect(room.x, room.y + ROW_HEIGHT + 1, room.width, ROW_HEIGHT)
    listing = pygame.Rect(room.x, tabs.bottom + SPACE + 1, room.width, LIST_ROWS * ROW_HEIGHT)
    hints = room.move_to(top=room.bottom - HINT_HEIGHT + 2)
    top = listing.bottom + 2 * SPACE
    details = pygame.Rect(room.x, top, room.width, hints.top - SPACE - top)
    for part in listing, details, hints:
        panel.rule(canvas, room, part.y - SPACE)
    _draw_tabs(canvas, tabs, [page.title for page in inspection.pages], inspection.page_number)
    actor_key = KEYS.labels("inspect_next")[0]
    panel.draw_hints(
        canvas, hints, [("< >", "page"), ("Up Down", "row"), (actor_key, "actor"), ("F3", "close")]
    )

    if not (items := inspection.items()):
        panel.draw_lines(canvas, listing, [Line(inspection.page.when_empty, "dim")])
        return
    cursor = inspection.cursor(items)
    item = items[cursor]
    panel.draw_rows(canvas, listing, [Row(each.label, each.value, each.ink) for each in items], cursor)
    if item.note:
        panel.draw_lines(canvas, details, [Line(item.note, "red" if item.ink == "red" else "gold")])
        details = details.clip(
            details.move(0, len(text_layout.wrapped(item.note, room.width)) * LINE_HEIGHT + 1)
        )
    panel.draw_rows(canvas, details, [Row(*detail) for detail in item.details], pitch=LINE_HEIGHT)


def _draw_tabs(canvas: pygame.Surface, strip: pygame.Rect, titles: list[str], chosen: int) -> None:
    gap = (strip.width - sum(map(text_layout.width_of, titles))) // len(titles)
    x = strip.x + gap // 2
    for index, title in enumerate(titles):
        place = pygame.Rect(x, strip.y, text_layout.width_of(title), strip.height)
        if index == chosen:
            canvas.fill(PALETTE["gold"].dark, place.inflate(gap, 2))
        text.write(canvas, title, "bone" if index == chosen else "dim", topleft=place.topleft)
        x = place.right + gap
