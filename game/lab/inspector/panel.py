"""The inspector's panel: a tab for each page, the page's rows, and the details of the selected row."""

from collections.abc import Callable, Sequence

import pygame

from game.lab.inspector.inspection import Inspection
from game.lab.inspector.pages import Item, Page
from game.view.app import App
from game.view.controls import MappingContext, bind
from game.view.ui import layout, panel, text, text_layout
from game.view.ui.base import Selection, Widget
from game.view.ui.hints import draw_hints
from game.view.ui.panel import LINE_HEIGHT, ROW_HEIGHT
from game.view.ui.row_list import Row, RowList
from game.view.ui.tabs import Tabs
from game.view.ui.text_layout import Line

KEYS = MappingContext(
    priority=30,
    bindings=(
        *bind("up", "UP", "PAD_UP", repeats=True),
        *bind("down", "DOWN", "PAD_DOWN", repeats=True),
        *bind("left", "LEFT", "PAD_LEFT"),
        *bind("right", "RIGHT", "PAD_RIGHT"),
        *bind("scroll_up", "LSHIFT+UP", "RSHIFT+UP", "PAD_RS_UP", repeats=True),
        *bind("scroll_down", "LSHIFT+DOWN", "RSHIFT+DOWN", "PAD_RS_DOWN", repeats=True),
        *bind("inspect", "F3", "PAD_R3"),
        *bind("inspect_next", "N", "PAD_L3"),
        *bind("inspect_previous", "LSHIFT+N", "RSHIFT+N"),
    ),
)
HINTS = {"left right": "page", "up down": "row", "inspect_next": "actor", "inspect": "close"}
AREA = pygame.Rect(424, 6, 210, 294)
TAB_ROWS, LIST_ROWS, SPACE = 2, 10, 3


class InspectorPanel:
    """The inspection holds the page and the selected row, which follows its item as rows come and go."""

    def __init__(self, app: App, inspection: Callable[[], Inspection], pages: Sequence[Page]) -> None:
        self._app, self._inspection = app, inspection
        self._items: list[Item] | None = None
        """Kept while the panel is drawn, since working them out is most of its cost."""
        titles = [page.title for page in pages]
        self.tabs = Tabs(titles, Selection(lambda: inspection().page_number, self._select_page), TAB_ROWS)
        self.list = RowList(self._rows, Selection(self._cursor, self._select_row))
        self.details = RowList(self._detail_rows, row_height=LINE_HEIGHT, selectable=False)

    def draw(self, canvas: pygame.Surface) -> None:
        self._items = self._inspection().items()
        try:
            self._draw(canvas, self._inspection())
        finally:
            self._items = None

    def _draw(self, canvas: pygame.Surface, inspection: Inspection) -> None:
        ui, room, fighter = self._app.ui, panel.backdrop(canvas, AREA), inspection.fighter
        ui.draw(canvas, Widget(), AREA)
        header, listing, details, hints = layout.rows(
            room,
            (1 + TAB_ROWS) * ROW_HEIGHT - 1,
            LIST_ROWS * ROW_HEIGHT,
            layout.FILL,
            ROW_HEIGHT,
            gap=2 * SPACE,
        )
        title, tabs = layout.rows(header, ROW_HEIGHT, TAB_ROWS * ROW_HEIGHT, gap=1)
        tick = text.write(canvas, f"tick {inspection.run.tick}", "dim", topright=title.topright)
        heading = f"{inspection.name_of(fighter.id)} · level {fighter.level:g}"
        heading = text_layout.ellipsize(heading, tick.left - title.left - SPACE)
        text.write(canvas, heading, "gold", topleft=title.topleft)
        for part in listing, details, hints:
            panel.divider(canvas, room, part.y - SPACE)
        ui.draw(canvas, self.tabs, tabs)
        ui.draw(canvas, self.list, listing)
        draw_hints(canvas, ui, hints, self._app.hints(KEYS, HINTS))
        if not (item := self._selected()):
            panel.draw_lines(canvas, listing, [Line(inspection.page.when_empty, "dim")])
            return
        if item.note:
            height = len(text_layout.wrapped(item.note, room.width)) * LINE_HEIGHT
            note, details = layout.rows(
                details, min(height, details.height - LINE_HEIGHT), layout.FILL, gap=1
            )
            panel.draw_lines(canvas, note, [Line(item.note, "red" if item.ink == "red" else "gold")])
        ui.draw(canvas, self.details, details)

    def _current_items(self) -> list[Item]:
        return self._inspection().items() if self._items is None else self._items

    def _cursor(self) -> int:
        return self._inspection().cursor(self._current_items())

    def _selected(self) -> Item | None:
        items = self._current_items()
        return items[self._cursor()] if items else None

    def _rows(self) -> list[Row]:
        return [Row(item.label, item.value, item.ink) for item in self._current_items()]

    def _detail_rows(self) -> list[Row]:
        item = self._selected()
        return [Row(*detail) for detail in item.details] if item else []

    def _select_page(self, index: int) -> None:
        self._inspection().turn_page(index - self._inspection().page_number)
        self.details.scroll_to(0)

    def _select_row(self, index: int) -> None:
        self._inspection().move(index - self._cursor())
        self.details.scroll_to(0)
